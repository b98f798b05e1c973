import { describe, expect, test } from 'vitest';
import { TAGS } from './emulator/device.ts';
import { REG } from './emulator/mfrc522.ts';
import { seeded } from './emulator/random.ts';
import { Station } from './emulator/station.ts';

const { A, B } = TAGS;

/** A station with A resting on pad 0. */
function resting(count = 1) {
  const station = new Station(count);
  station.readers[0].place(A);
  return { station: station.start(), reader: station.readers[0] };
}

describe('tags that are hard to read', () => {
  test.each([1, 4, 8])(
    'one that flickers every 100 ms arrives once and leaves once, with %i pads',
    (count) => {
      const station = new Station(count).start();
      const lines = station.during(() => {
        for (let flicker = 0; flicker < 25; flicker++) {
          station.readers[0].place('92256FEB');
          station.run(100);
          station.readers[0].lift('92256FEB');
          station.run(100);
        }
        station.run(400);
      });
      expect(lines).toEqual(['PAD 0 92256FEB', 'PAD 0 -']);
    },
  );

  test('one that answers every other poll stays', () => {
    const { station, reader } = resting(8);
    reader.interfere = () => (reader.polls % 2 ? 'lost' : undefined);
    expect(station.during(1500)).toEqual([]);
  });

  test('a second of damaged replies is no removal', () => {
    const { station, reader } = resting();
    reader.interfere = () => 'parity';
    expect(station.during(1000)).toEqual([]);
    reader.interfere = () => undefined;
    expect(station.during(1000)).toEqual([]);
  });

  test('damaged replies do not keep a tag for ever', () => {
    const { station, reader } = resting();
    reader.interfere = () => 'parity';
    expect(station.during(1700)).toEqual(['PAD 0 -']);
  });

  test('one that was left halted through 2 seconds of silence is found again where it lies', () => {
    const { station, reader } = resting();
    station.until(() => reader.tag(A).state === 'halt');
    reader.interfere = () => 'lost';
    expect(station.during(2000)).toEqual(['PAD 0 -']);
    reader.tag(A).state = 'halt';
    reader.interfere = () => undefined;
    expect(station.during(100)).toEqual([`PAD 0 ${A}`]);
  });

  test.each([
    ['lost', 'lost'],
    ['damaged', 'parity'],
  ])('one whose first replies after a power cut are %s is never missing', (_, fate) => {
    const { station, reader } = resting();
    const { polls } = reader;
    reader.interfere = () => (reader.polls <= polls + 2 ? fate : undefined);
    expect(station.during(() => station.start())).toEqual(['HELLO 1 - 2', `PAD 0 ${A}`]);
  });

  test('one that two readers see is reported by both, for the hub to settle', () => {
    const { station } = resting(2);
    station.readers[1].place(A);
    expect(station.during(300)).toEqual([`PAD 1 ${A}`]);
    station.readers[0].lift(A);
    expect(station.during(300)).toEqual(['PAD 0 -']);
  });
});

describe('readers that fail', () => {
  const setting = (address, value) => (reader) => {
    reader.registers[address] = value;
  };

  test.each([
    ['goes back to its reset values', (reader) => reader.reset()],
    ['loses its modulation', setting(REG.txAsk, 0)],
    ['switches on encryption', setting(REG.status2, 0x08)],
    ['drops its field', setting(REG.txControl, 0x80)],
  ])('one that %s is a fault, is revived, and never looks empty', (_, strike) => {
    const { station, reader } = resting();
    station.until(() => reader.fieldOn);
    strike(reader);
    expect(station.during(300)).toEqual(['PAD 0 FAULT', `PAD 0 ${A}`]);
  });

  test('one that overheats is a fault until it has cooled, and never looks empty', () => {
    const { station, reader } = resting();
    reader.overheated = true;
    expect(station.during(1000)).toEqual(['PAD 0 FAULT']);
    reader.overheated = false;
    expect(station.during(300)).toEqual([`PAD 0 ${A}`]);
  });

  test('one that goes deaf with healthy registers keeps its resting tag', () => {
    const { station, reader } = resting();
    reader.deaf = true;
    expect(station.during(600)).toEqual([]);
    expect(reader.deaf).toBe(false);
  });

  test('an empty one that goes deaf with healthy registers reads again within about 2 seconds', () => {
    const station = new Station(1).start();
    station.readers[0].deaf = true;
    station.readers[0].place(A);
    expect(station.during(2100)).toEqual([`PAD 0 ${A}`]);
  });

  test('one that takes no commands is revived by RST, unnoticed by its neighbour', () => {
    const { station } = resting(2);
    station.readers[1].latchedUp = true;
    expect(station.during(5500)).toEqual(['PAD 1 FAULT', 'PAD 1 -']);
  });

  test('one that is unplugged is unknown, and comes back with what is on it by then', () => {
    const { station, reader } = resting(2);
    reader.unplugged = true;
    expect(station.during(400)).toEqual(['PAD 0 FAULT']);
    reader.lift(A);
    reader.place(B);
    reader.unplugged = false;
    expect(station.during(400)).toEqual([`PAD 0 ${B}`]);
  });

  test('a second one whose version reads 00 is a fault, and the first keeps working', () => {
    const station = new Station(2);
    station.readers[1].stuckAt = 0x00;
    station.start().readers[0].place(A);
    station.run(100);
    expect(station.tell('?')).toEqual(['HELLO 1 - 1', `PAD 0 ${A}`, 'PAD 1 FAULT']);
  });
});

describe('a stuck SPI bus', () => {
  const random = seeded(2);

  test.each([
    ['MISO held low', { misoStuckAt: 0x00 }],
    ['MISO held high', { misoStuckAt: 0xff }],
    ['noise on MISO', { misoStuckAt: () => Math.floor(random() * 256) }],
    ['transfers that never finish', { spiStalled: true }],
  ])('with %s, every pad is a fault, the hub is answered, and it recovers', (_, fault) => {
    const { station, reader } = resting(2);
    station.until(() => reader.fieldOn);
    Object.assign(station, fault).run(1200);
    expect(station.tell('?')).toEqual(['HELLO 1 - 1', 'PAD 0 FAULT', 'PAD 1 FAULT']);

    Object.assign(station, { misoStuckAt: undefined, spiStalled: false }).run(300);
    expect(station.tell('?')).toEqual(['HELLO 1 - 1', `PAD 0 ${A}`, 'PAD 1 -']);
  });

  test('MISO held low from the start does not invent eight pads', () => {
    const station = Object.assign(new Station(2), { misoStuckAt: 0x00 }).start();
    expect(station.tell('?')).toEqual(['HELLO 1 - 1', 'PAD 0 FAULT']);
  });
});
