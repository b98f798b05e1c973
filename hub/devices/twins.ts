import type { Time } from '../time.ts';
import type { Device } from './device.ts';
import type { Report } from './driver.ts';
import { alike } from './finder.ts';

/** A tag that a reader has this soon after it comes back was lying there, and confirms nothing. */
const RESTING_MS = 1500;

const twins = (a: Device, b: Device): boolean =>
  a.station !== 'named' &&
  b.station !== 'named' &&
  a.setup.driver === b.setup.driver &&
  alike(a.setup.adapter, b.setup.adapter);

const tagsOf = (report: Report): string[] => {
  if (report.type === 'scan') return [report.tag];
  return report.type === 'pad' ? report.tags : [];
};

/**
 * Readers that cannot say who they are, on adapters that look the same, may swap ports when they are unplugged
 * together. They are not believed until a person has scanned a tag on the one that is asked for.
 */
export class Twins {
  readonly #wasOnline = new WeakSet<Device>();
  readonly #doubted = new Map<Device, { backAt: number; resting: string[] }>();

  constructor(
    private readonly time: Time,
    private readonly ask: (source: string, question: string) => void,
  ) {}

  onState(device: Device, all: readonly Device[]): void {
    if (device.state === 'online') {
      this.#wasOnline.add(device);
      if (!this.#doubted.has(device)) return;
      this.#doubted.set(device, { backAt: this.time.now(), resting: [] });
      this.#askAbout(device);
    } else if (device.state === 'offline') {
      const away = all.filter(
        (other) => other.state === 'offline' && this.#wasOnline.has(other) && twins(device, other),
      );
      if (away.length > 1)
        for (const twin of away) this.#doubted.set(twin, { backAt: Infinity, resting: [] });
    }
  }

  question(device: Device): string | null {
    const asked = device.state === 'online' && this.#doubted.has(device) && this.#asked(device);
    return asked
      ? `Look-alike readers may have swapped ports. Scan any tag on ${asked.name} to confirm it.`
      : null;
  }

  /** Keeps a doubted reader's tags from play, and takes a new one as the answer. */
  intercept(device: Device, report: Report): boolean {
    const doubt = this.#doubted.get(device);
    if (!doubt || (report.type !== 'scan' && report.type !== 'pad')) return false;
    const tags = tagsOf(report);
    const isNew = tags.some((tag) => !doubt.resting.includes(tag));
    doubt.resting = report.type === 'pad' ? tags : [];
    if (isNew && this.time.now() - doubt.backAt > RESTING_MS) this.#confirm(device);
    return true;
  }

  forget(device: Device): void {
    this.#doubted.delete(device);
    const [last, ...more] = this.#doubtedWith(device);
    if (last && more.length === 0) this.#doubted.delete(last);
  }

  #confirm(device: Device): void {
    const asked = this.#asked(device) ?? device;
    const { name } = device.setup;
    device.change({ name: asked.setup.name });
    asked.change({ name });
    device.order({ type: 'cue', cue: 'ok' });
    this.forget(device);
    const [next] = this.#doubtedWith(device);
    if (next) this.#askAbout(next);
  }

  #askAbout(device: Device): void {
    const question = this.question(device);
    if (question) this.ask(device.name, question);
  }

  #doubtedWith(device: Device): Device[] {
    return [...this.#doubted.keys()].filter((other) => twins(device, other));
  }

  #asked(device: Device): Device | undefined {
    return this.#doubtedWith(device).sort((a, b) => a.name.localeCompare(b.name))[0];
  }
}
