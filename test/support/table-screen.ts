import { expect } from 'vitest';
import { openPage } from './browser.ts';
import { testHub } from './hub.ts';

export const rolls = (...faces) => faces.map((value) => ({ type: 'roll', value }));

const SEATS = ['red', 'blue', 'yellow', 'purple'];

export const charityWars = (options = {}, count = 2) => ({
  game: 'charity-wars',
  players: SEATS.slice(0, count).map((id, index) => ({ id, charity: index + 1 })),
  options,
});

/** Settles a two-player order of Red, then Blue. */
export const RED_FIRST = rolls(6, 1);

/** A hub in this process with its table screen open: on a game if given a `header`, or else on the new-game screen. */
export async function tableScreen({ header, actions = [], settings, hub: hubOptions, ...pageOptions } = {}) {
  const hub = await testHub(hubOptions);
  if (header) await hub.start(header, actions, settings);
  const page = await openPage(hub.url, pageOptions);
  await page.locator(header ? 'game-table' : 'setup-card').waitFor();
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  return {
    hub,
    page,
    button,
    press: (name, within) => button(name, within).click(),
    panel: (player) => page.locator(`player-panel[player="${player}"]`),
    headline: (text) => expectText(page.getByTestId('headline'), text),
    balance: (account, amount) => expectText(page.locator(`[data-account="${account}"]`), String(amount)),
    /** Opens a page of the menu, or flips one of its switches. */
    async menu(name) {
      await button('Menu').click();
      await button(name, page.locator('table-menu')).click();
    },
  };
}

/** Waits for an element's text to be `text`, or to match it. */
export const expectText = (locator, text) => {
  const poll = expect.poll(async () => (await locator.textContent()).replace(/\s+/g, ' ').trim());
  return typeof text === 'string' ? poll.toBe(text) : poll.toMatch(text);
};

/** Records the `notes` that a page plays and the lines `said`. `take` empties either list. */
export async function listenTo(page) {
  await page.evaluate(() => {
    Object.assign(window, { notes: [], said: [] });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      notes.push(this.frequency.value);
      start.call(this, when);
    };
    speechSynthesis.speak = ({ text }) => said.push(text);
  });
  const take = (list) => page.evaluate((list) => window[list].splice(0), list);
  const soundOf = async (act) => {
    await act();
    await page.waitForFunction(() => notes.length > 0);
    return String(await take('notes'));
  };
  return { take, soundOf };
}
