import { describe, expect, test } from 'vitest';
import { expectAccessible, openPage } from '../support/browser.ts';
import { testHub } from '../support/hub.ts';
import { DEAL, everythingIn, OCCUPY, pay, payOn } from '../support/occupy-table.ts';
import { setHidden } from '../support/phone.ts';

const CASH = '$5,046';

const panel = (page, name) => page.getByRole('region', { name, exact: true });
const coverOf = (page) => page.locator('seat-cover');

async function warned(actions = [], { fakeClock = false } = {}) {
  const hub = await testHub();
  await hub.start(OCCUPY, [...DEAL, ...actions]);
  const page = await openPage(hub.url);
  if (fakeClock) await page.clock.install().then(() => page.reload());
  await panel(page, 'Ann').getByRole('button', { name: 'Decide in private' }).click();
  await page.getByRole('heading', { name: 'Everyone else, look away' }).waitFor();
  return { hub, page };
}

async function opened(actions = [], options = {}) {
  const table = await warned(actions, options);
  await table.page.getByRole('button', { name: 'Nobody is looking' }).click();
  await coverOf(table.page).getByRole('button', { name: 'Hide' }).waitFor();
  return table;
}

const ownScene = (page) => page.evaluate(`document.querySelector('table-page').link.feeds.scene.own`);

async function expectNothingLeft(page) {
  await coverOf(page).waitFor({ state: 'detached' });
  expect(await everythingIn(page)).not.toMatch(/5,046|\$317|4,729/);
  await expect.poll(() => ownScene(page)).toBeUndefined();
}

describe('the cover', () => {
  test('has no secret to show until nobody is looking', async () => {
    const { page } = await warned();
    await expectAccessible(page);
    expect(await ownScene(page)).toBeUndefined();
    await page.getByRole('button', { name: 'Not now' }).click();
    await expectNothingLeft(page);
  });

  test.each([
    ['the first', []],
    ['the last', [pay('car', 300), pay('dog', 300)]],
  ])('takes %s payment, closes itself and leaves nothing behind', async (_, before) => {
    const { hub, page } = await opened(before);
    await coverOf(page).getByText(CASH).first().waitFor();
    await expectAccessible(page);
    await payOn(page, 317);
    await expectNothingLeft(page);
    expect(hub.table.match.timeline.last.steps[0].action).toEqual(pay('hat', 317));
  });

  test('keeps a refusal to itself', async () => {
    const { page } = await opened();
    // The keypad stops such an amount, so it is sent from behind the keypad.
    await page
      .locator('amount-picker')
      .evaluate((picker) => picker.dispatchEvent(new CustomEvent('amount', { detail: 9000 })));
    await coverOf(page).getByRole('alert').getByText('more than you have').waitFor();
    await coverOf(page).getByRole('button', { name: 'Hide' }).click();
    await expectNothingLeft(page);
    expect(await everythingIn(page)).not.toContain('more than you have');
  });

  test('stays open from one bribe to the next, and closes on the pass', async () => {
    const streets = DEAL.slice(0, 6).map(({ deed, to }) => ({ type: 'place', player: to, deed }));
    const { hub, page } = await opened([pay('hat', 300), pay('car', 300), pay('dog', 300), ...streets]);
    await coverOf(page)
      .getByRole('button', { name: /Clear 1/ })
      .first()
      .click();
    await coverOf(page).getByText('$4,736').waitFor();
    await coverOf(page).getByRole('button', { name: 'No more bribes' }).click();
    await expectNothingLeft(page);
    expect(hub.table.match.asks.map(({ player }) => player)).toEqual(['car', 'dog']);
  });

  test.each([
    ['by its button', ({ page }) => coverOf(page).getByRole('button', { name: 'Hide' }).click()],
    ['by Escape', ({ page }) => page.keyboard.press('Escape')],
    ['when it is left alone', ({ page }) => page.clock.fastForward(40_000)],
    ['when the screen is hidden', ({ page }) => setHidden(page, true)],
    ['when the hub goes', ({ hub }) => hub.close()],
    [
      'when a phone takes the seat',
      async ({ hub }) => (await hub.phone()).call('seat:claim', { player: 'hat' }),
    ],
  ])('closes %s, with a half-typed payment in it', async (_, happen) => {
    const table = await opened([], { fakeClock: true });
    await table.page.getByRole('textbox', { name: 'Amount' }).fill('317');
    await happen(table);
    await expectNothingLeft(table.page);
  });
});
