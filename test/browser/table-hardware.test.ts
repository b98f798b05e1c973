import { expect, test } from 'vitest';
import { MemoryPort, openMemory } from '../../hub/devices/transports/memory.ts';
import { expectAccessible } from '../support/browser.ts';
import { fixedWorld } from '../support/hub.ts';
import { pass, SimulatedStation, TAG_A, TAG_B } from '../support/station.ts';
import { charityWars, expectText, listenTo, RED_FIRST, tableScreen } from '../support/table-screen.ts';

const YES = TAG_A;
const NO = TAG_B;

/** Red is to move, at a table with a simulated station. */
async function withStation() {
  const world = fixedWorld();
  const port = new MemoryPort('/dev/ttyUSB0');
  const station = new SimulatedStation(port, { time: world.time, pads: 1, dice: 1 });
  const screen = await tableScreen({
    header: charityWars(),
    actions: RED_FIRST,
    hub: {
      world,
      kit: [
        { id: YES, is: 'yes' },
        { id: NO, is: 'no' },
      ],
      devices: {
        ports: [{ path: port.path, driver: 'station', baud: 115200 }],
        openTransport: openMemory([port]),
      },
    },
  });
  await pass(world.time, 1000);
  return { ...screen, station, port };
}

test('a simulated station’s scans are answered beside the headline, and a refusal sounds unlike an acceptance', async () => {
  const { hub, page, press, menu, headline, station } = await withStation();
  const { soundOf } = await listenTo(page);
  await press('Rule');
  await press('Close');
  const refusal = await soundOf(() => station.scan(0, YES));
  await page.locator('gesture-strip').getByRole('status').getByText(/\w/).first().waitFor();
  await expectAccessible(page);

  await soundOf(() => station.roll(0, 4));
  await headline('Red may buy business 4 for 2');
  await expectText(page.getByRole('list', { name: 'What to scan' }), /Buy for 2/);
  await pass(hub.time, 1000);
  expect(await soundOf(() => station.scan(0, NO))).not.toContain(refusal);
  await headline('Blue may deposit, then rolls to move');

  await menu('Tag the pieces');
  await page.locator('kit-page').getByRole('button').first().waitFor();
});
