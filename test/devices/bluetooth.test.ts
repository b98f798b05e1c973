import { createRequire } from 'node:module';
import { expect, test, vi } from 'vitest';
import { pixelsDie } from './chips.ts';
import { hex, rig } from './rig.ts';

// webbluetooth is real. Only SimpleBLE, its native layer, is played.
const { adapter } = createRequire(import.meta.url)('webbluetooth/dist/adapters');

const LEGACY = ['6e400001', '6e400001', '6e400002'].map((head) => `${head}-b5a3-f393-e0a9-e50e24dcca9e`);
const CURRENT = ['a6b90001', 'a6b90002', 'a6b90003'].map((head) => `${head}-7a5a-43f2-a962-350c8edc9b5b`);

function peripheral(address, [service, notify, write]) {
  const on = {};
  const send = (bytes) => on.notify(Uint8Array.from(bytes));
  const die = pixelsDie({ write: send, onData: (listener) => Object.assign(on, { write: listener }) });
  const characteristics = [
    { uuid: notify, canNotify: true, descriptors: [] },
    { uuid: write, canWriteCommand: true, descriptors: [] },
  ];
  return {
    address,
    identifier: `Pixel ${address}`,
    connectable: true,
    services: [{ uuid: service, characteristics }],
    connect: () => true,
    disconnect: () => true,
    setCallbackOnDisconnected: (lost) => Object.assign(on, { lost }),
    notify: (_service, _uuid, listener) => Object.assign(on, { notify: listener }),
    writeCommand(_service, uuid, bytes) {
      if (uuid === write) on.write(Buffer.from(bytes));
      return true;
    },
    die,
    leave: () => on.lost(),
    throwFive: () => ['03 03 00', '03 01 04'].map(hex).forEach(send),
  };
}

function radio(nearby, enabled = true) {
  let found;
  vi.spyOn(adapter, 'state', 'get').mockReturnValue(enabled);
  adapter.adapter = {
    setCallbackOnScanFound(listener) {
      found = listener;
    },
    scanStart: () => Boolean(setImmediate(() => nearby.forEach(found))),
    scanStop: () => true,
  };
}

const hub = (...addresses) =>
  rig({ serial: addresses.map((address) => `bluetooth:${address}`), openTransport: undefined });
const rolls = (heard) => heard().filter((reading) => reading.startsWith('roll'));

test('dice of both generations connect side by side, roll and blink', async () => {
  const dice = [peripheral('AA:01', LEGACY), peripheral('AA:02', CURRENT)];
  radio(dice);
  const { devices, heard } = await hub('AA:01', 'AA:02');
  for (const die of dice) die.throwFive();
  expect(rolls(heard)).toEqual(['roll pixels-aa01/die0 5', 'roll pixels-aa02/die0 5']);
  devices.cue('turn', 'pixels-aa02/die0');
  expect(dice.map(({ die }) => die.blinks.map(({ length }) => length))).toEqual([[], [14]]);
});

test('a die that goes out of range is looked for until it is back', async () => {
  const die = peripheral('AA:01', CURRENT);
  const nearby = [die, peripheral('AA:09', LEGACY)];
  radio(nearby);
  const { pass, status, heard } = await hub('AA:01');
  nearby.shift().leave();
  await expect.poll(() => pass(1000).then(() => status().message)).toContain('close the Pixels app');
  nearby.push(die);
  await expect.poll(() => pass(1000).then(() => status().state)).toBe('online');
  die.throwFive();
  expect(rolls(heard)).toEqual(['roll pixels-aa01/die0 5']);
});

test('a search lists dice, and no other gadget', async () => {
  radio([peripheral('AA:01', LEGACY), peripheral('BB:01', ['0000180d-0000-1000-8000-00805f9b34fb'])]);
  const { devices, until } = await hub();
  expect((await until(devices.pairing.dice())).value).toEqual([
    { path: 'bluetooth:AA:01', label: 'Pixel AA:01' },
  ]);
});

test('with Bluetooth off, the hub runs and says so', async () => {
  radio([], false);
  const { status } = await hub('AA:01');
  expect(status()).toMatchObject({ state: 'offline', message: expect.stringContaining('Bluetooth is off') });
});
