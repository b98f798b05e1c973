import { expect, onTestFinished, test } from 'vitest';
import { openPage } from '../support/browser.ts';
import { connect } from '../support/client.ts';
import { serve } from '../support/program.ts';
import { recordFile, sampleRecord, scratchFile } from '../support/scratch.ts';
import { stationOnPty } from '../support/station.ts';

const CARDS = [
  'yes',
  'no',
  'choice 1',
  'choice 2',
  ...Array.from({ length: 24 }, (_, n) => [`square ${n}`, `amount ${n + 1}`]).flat(),
];
const tagOf = (meaning, copy) => (0xa0000000 + 2 * CARDS.indexOf(meaning) + copy).toString(16).toUpperCase();
const KIT = [
  'id,is',
  ...CARDS.flatMap((meaning) => [0, 1].map((copy) => `${tagOf(meaning, copy)},${meaning}`)),
].join('\n');

/** The cards that a player scans to make a choice. */
function cardsFor(action, { prompts }) {
  if (action.type === 'deposit') return action.amount === 0 ? ['no'] : [`amount ${action.amount}`, 'yes'];
  if (action.type === 'give-business') return [`square ${action.square}`];
  if (action.type === 'buy' || action.type === 'pass') return [action.type === 'buy' ? 'yes' : 'no'];
  return [`choice ${prompts[0].offers.findIndex((offer) => offer.action.type === action.type) + 1}`];
}

test('a whole game goes from serial bytes to the winner in Chromium, and survives a SIGKILL', async () => {
  const { header, actions, summary } = sampleRecord('charity-wars');
  const { station, path, unplug } = stationOnPty({ pads: 8, dice: 1 });
  onTestFinished(unplug);
  let scans = 0;

  async function startHub(flags, options) {
    const { asked } = station;
    const hub = await serve(['--serial', path, ...flags], options);
    const watcher = await connect(hub.url);
    onTestFinished(watcher.close);
    await expect.poll(() => station.asked).toBeGreaterThan(asked);
    return { ...hub, watcher };
  }

  async function play({ watcher }, from, to) {
    for (const [index, action] of actions.slice(from, to).entries()) {
      if (action.type === 'roll') station.roll(0, action.value);
      // The same tag on the same pad twice in a moment is one touch, and this player is very quick.
      else
        for (const card of cardsFor(action, watcher.feeds.scene))
          station.scan(scans++ % 8, tagOf(card, (scans >> 3) % 2));
      await expect.poll(() => watcher.feeds.scene.step, { interval: 2 }).toBe(from + index + 1);
    }
  }

  const first = await startHub(['--load', recordFile([header]), '--kit', scratchFile('kit.csv', KIT)]);
  const page = await openPage(first.url);
  const headline = () => page.getByTestId('headline').innerText();
  await play(first, 0, 150);
  const before = first.watcher.feeds.scene;
  await expect.poll(headline).toContain(before.headline);
  await first.kill('SIGKILL');

  const second = await startHub([], { data: first.data });
  const after = second.watcher.feeds.scene;
  expect(second.url).toBe(first.url);
  expect(after).toMatchObject({ step: 150, view: before.view, clock: { running: true } });
  expect(after.clock.playedMs).toBeGreaterThan(0);
  const clock = () => page.getByTestId('clock').innerText();
  await expect.poll(clock).not.toBe(await clock());

  await play(second, 150, actions.length);
  await expect.poll(headline).toContain('Purple wins by reaching the goal');
  expect((await second.http('/api/state')).json).toEqual(summary);
  const times = (await second.http('/api/record')).text.match(/(?<="at":)\d+/g).map(Number);
  expect(times, 'the clock never went back').toEqual(times.toSorted((a, b) => a - b));
});
