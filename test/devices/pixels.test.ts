import { expect, test } from 'vitest';
import { iAmADie, pixelsDie } from './chips.ts';
import { hex, one } from './rig.ts';

const LEGACY = hex('02 06 01 02 00 00 00 00 78 56 34 12 00 10 00 03 2C 67 05 02 50 00');
const OF_2023 = hex('02 06 01 02 00 00 00 00 78 56 34 12 00 10 00 AD 56 65 01 02 50 00');
const CHUNKED = hex(`02 0F 00 01 00 03 2C 67 01 00 00 01 00 01 00 01 0A 78 56 34 12 01 02 06 01 00
  02 00 05 52 65 64 00 0D 00 00 00 00 00 10 00 00 00 20 00 00 05 50 00 05 02`);
const MARCH = iAmADie({ built: '2024-03-25', state: 1 });
const FIVE = ['03 03 00', '03 01 04'];
const everyFace = [0, 1, 2, 3, 4, 5].flatMap((index) => ['03 03 00', `03 01 0${index}`]);
const notD6 = [expect.stringContaining('not a d6')];

const die = (identity?) => one('pixels', (port) => pixelsDie(port, identity));

test.each([
  ['a throw', LEGACY, FIVE, [5]],
  ['a throw, after the chunked greeting', CHUNKED, FIVE, [5]],
  ['the faces in order', LEGACY, everyFace, [1, 2, 3, 4, 5, 6]],
  ['the faces of a d6 of 2023', OF_2023, everyFace, [1, 5, 4, 3, 2, 6]],
  ['a pipped d6 of 2023', iAmADie({ built: '2023-11-17', type: 8, leds: 21 }), everyFace, [1, 2, 3, 4, 5, 6]],
  ['a die of unknown type with 21 LEDs', iAmADie({ type: 0, leds: 21 }), FIVE, [5]],
  ['faces that pass while it rolls', LEGACY, ['03 03 01', '03 03 05', '03 01 02'], [3]],
  ['a duplicate', LEGACY, [...FIVE, '03 01 04'], [5]],
  ['put down', LEGACY, ['03 03 00', '03 05 02'], []],
  ['crooked', LEGACY, ['03 03 00', '03 04 02', '03 01 02'], []],
  ['falsely crooked, before May 2024', MARCH, ['03 03 00', '03 04 02'], [3]],
  ['connected while in the air', iAmADie({ state: 3 }), ['03 01 04'], [5]],
  [
    'fault 1: picking it up is no roll',
    MARCH,
    ['03 02 00', '03 01 03', '03 01 01', ...FIVE, ...FIVE],
    [5, 5],
  ],
  ['fault 2: an impossible face', LEGACY, ['03 03 00', '03 01 FF'], [expect.stringContaining('Roll again')]],
  ['20 on a d6', LEGACY, ['03 03 00', '03 01 13'], [expect.stringContaining('Roll again')]],
  ['a d20', iAmADie({ type: 7, leds: 20 }), FIVE, notD6],
  ['a d4, which also has 6 LEDs', iAmADie({ type: 1 }), FIVE, notD6],
  [
    'short and unknown messages',
    LEGACY,
    ['03 03 00', '', '03 01', '02 0F', '1E', 'EE 01 04', '03 01 00'],
    [1],
  ],
])('%s', async (_name, identity, messages, expected) => {
  const { port, readings } = await die(identity);
  for (const message of messages) port.write(hex(message));
  const results = readings.filter(({ type }) => type !== 'die').map(({ value, message }) => value ?? message);
  expect(results).toEqual(expected);
});

test('it says when it is in the air, and when it is cocked', async () => {
  const { port, readings } = await die();
  for (const message of ['03 02 00', '03 03 00', '03 04 02']) port.write(hex(message));
  expect(readings.map(({ state }) => state)).toEqual(['rolling', 'cocked']);
});

test('its battery is shown, and warned of once', async () => {
  const { port, device, status, time, heard } = await die(CHUNKED);
  expect(status().battery).toBe(80);
  port.write(hex('22 4B 02'));
  expect(status().battery).toBe(75);
  device.battery = 9;
  time.advance(60_000);
  expect(heard()).toEqual([expect.stringContaining('9%. Charge it')]);
});

test('it blinks red for no, and amber when it is time to roll', async () => {
  const { devices, device } = await die();
  devices.cue('no');
  devices.cue('turn');
  expect(device.blinks).toEqual([
    hex('1D 02 E8 03 00 00 FF 00 FF FF FF FF 00 01'),
    hex('1D 02 E8 03 00 B0 FF 00 FF FF FF FF 00 01'),
  ]);
});

test('a die that falls asleep is offline until it wakes', async () => {
  const { device, pass, status } = await die();
  device.asleep = true;
  await pass(4000);
  expect(status().state).toBe('offline');
  device.asleep = false;
  await pass(2000);
  expect(status().state).toBe('online');
});
