import { EventEmitter } from 'node:events';
import type { DeviceStatus } from '../../shared/wire/devices.ts';
import { messageOf } from '../errors.ts';
import type { Shelf, Stored } from '../stored.ts';
import type { Time } from '../time.ts';
import { Device, type Surroundings } from './device.ts';
import { Notes } from './notes.ts';
import { type ListPorts, Ports } from './ports.ts';
import type { Cue, Hardware, Reading } from './reading.ts';
import { Settler } from './settling/settler.ts';
import { newSetup, type Setup, setupsSchema } from './setup.ts';
import type { PortSpec } from './spec.ts';
import type { OpenTransport } from './transport.ts';
import { Radio } from './transports/bluetooth.ts';
import { openHardware } from './transports/hardware.ts';
import { Twins } from './twins.ts';

/** Status is gathered for this long, so that it is never sent ahead of a roll, nor once for each line. */
const STATUS_MS = 100;

export interface DevicesOptions {
  time: Time;
  /** Keeps the devices that were added on the device page. */
  shelf: Shelf;
  /** The `--serial` flags. They are not remembered. */
  ports: readonly PortSpec[];
  warn(text: string): void;
  /** Stands in for real hardware, which is then neither opened nor listed. */
  openTransport?: OpenTransport;
  listPorts?: ListPorts;
}

/** Every die and reader at one table. */
export class Devices implements Hardware {
  readonly #events = new EventEmitter<{ reading: [Reading]; status: [DeviceStatus[]] }>();
  readonly #stored: Stored<Setup[]>;
  readonly #around: Surroundings;
  readonly #radio: Radio;
  readonly #twins: Twins;
  readonly #warned: Notes;
  #devices: Device[] = [];
  #cancelStatus: (() => void) | undefined;
  #lastStatus = '';
  #closed = false;

  constructor({ time, shelf, ports, warn, openTransport, listPorts }: DevicesOptions) {
    this.#stored = shelf('devices', setupsSchema, []);
    this.#radio = new Radio(time);
    this.#warned = new Notes(time);
    this.#twins = new Twins(time, (source, message) => this.#emit({ type: 'trouble', source, message }));
    this.#around = {
      time,
      warn,
      ports: new Ports(time, warn, listPorts ?? (openTransport && (async () => []))),
      settler: new Settler(time, (reading) => this.#emit(reading)),
      openTransport: openTransport ?? openHardware(this.#radio),
      all: () => this.#devices,
      emit: (reading) => this.#emit(reading),
      intercept: (device, report) => this.#twins.intercept(device, report),
      onState: (device) => this.#twins.onState(device, this.#devices),
      onChange: () => this.#publishSoon(),
      onSetup: () => void this.#save().catch((error) => warn(messageOf(error))),
    };
    const remembered = this.#stored.value.filter(({ path }) => !ports.some((port) => port.path === path));
    this.#devices = remembered.map((setup) => new Device(setup, true, this.#around));
    for (const spec of ports) {
      const others = this.#devices.map((device) => device.setup);
      this.#devices.push(new Device(newSetup(spec, others), false, this.#around));
    }
  }

  /** Resolves once each port has been tried. It never rejects: a device that is not there is offline. */
  async start(): Promise<void> {
    await Promise.all(this.#devices.map((device) => device.start()));
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelStatus?.();
    this.#radio.close();
    await Promise.all(this.#devices.map((device) => device.close()));
    this.#around.settler.close();
    this.#warned.clear();
  }

  onReading(listener: (reading: Reading) => void): () => void {
    this.#events.on('reading', listener);
    return () => void this.#events.off('reading', listener);
  }

  cue(cue: Cue, source?: string): void {
    const name = source?.split('/')[0];
    for (const device of this.#devices) if (!name || device.name === name) device.order({ type: 'cue', cue });
  }

  status(): DeviceStatus[] {
    return this.#devices.map((device) => {
      const status = device.status();
      return { ...status, message: this.#twins.question(device) ?? status.message };
    });
  }

  onStatus(listener: (status: DeviceStatus[]) => void): () => void {
    this.#events.on('status', listener);
    return () => void this.#events.off('status', listener);
  }

  #emit(reading: Reading): void {
    if (reading.type === 'trouble') {
      const text = `${reading.source}: ${reading.message}`;
      if (this.#warned.add(text)) this.#around.warn(text);
    }
    this.#events.emit('reading', reading);
  }

  #publishSoon(): void {
    if (this.#closed || this.#cancelStatus) return;
    this.#cancelStatus = this.#around.time.after(STATUS_MS, () => {
      this.#cancelStatus = undefined;
      const status = this.status();
      const text = JSON.stringify(status);
      if (text === this.#lastStatus) return;
      this.#lastStatus = text;
      this.#events.emit('status', status);
    });
  }

  /** Saves where the remembered devices are now. */
  async #save(): Promise<void> {
    const now = (setup: Setup) =>
      this.#devices.find((device) => device.remembered && device.setup.id === setup.id)?.setup ?? setup;
    const setups = this.#stored.value.map(now);
    if (setups.some((setup, at) => setup !== this.#stored.value[at])) await this.#stored.set(setups);
  }
}
