import { describe, expect, test } from 'vitest';
import { TAGS } from './emulator/device.ts';
import { seeded } from './emulator/random.ts';
import { Station } from './emulator/station.ts';

const { A, B, C, LONG } = TAGS;
const padLines = (station) => station.tell('?').slice(1);
const tagsOn = (station, pad) => padLines(station)[pad].split(' ').slice(2).sort();

describe('finding the pads', () => {
  test.each([1, 3, 8])('a station with %i readers reports as many pads', (count) => {
    const lines = ['HELLO 1 - 1', ...Array.from({ length: count }, (_, pad) => `PAD ${pad} -`)];
    const station = new Station(count);
    expect(station.during(() => station.start())).toEqual(lines);
    expect(station.tell('?')).toEqual(lines);
  });

  test('with no reader at all, pad 0 is a fault', () => {
    expect(padLines(new Station(0).start())).toEqual(['PAD 0 FAULT']);
  });

  test('a gap in the row is a fault', () => {
    const station = new Station(3);
    station.readers[1].unplugged = true;
    expect(padLines(station.start())).toEqual(['PAD 0 -', 'PAD 1 FAULT', 'PAD 2 -']);
  });

  test('a reader that is plugged in later joins', () => {
    const station = new Station(1).start();
    station.readers[1].unplugged = false;
    station.readers[1].place(A);
    expect(station.during(300)).toEqual([`PAD 1 ${A}`]);
  });

  test('a last reader that came loose while the power was off is a fault, until the station is named again', () => {
    const station = new Station(2).start();
    station.readers[1].unplugged = true;
    expect(padLines(station.start())).toEqual(['PAD 0 -', 'PAD 1 FAULT']);
    station.tell('NAME north');
    expect(padLines(station.start())).toEqual(['PAD 0 -']);
  });

  test.each([
    ['a Fudan clone', { version: 0x88 }],
    ['a counterfeit', { version: 0x12 }],
    ['a chip that takes 50 ms to wake', { wakeMs: 50 }],
  ])('%s reads tags', (_, traits) => {
    const station = new Station(1);
    Object.assign(station.readers[0], traits).place(A);
    expect(station.during(() => station.start().run(2500))).toEqual(['HELLO 1 - 1', `PAD 0 ${A}`]);
  });
});

describe('reading tags', () => {
  test.each([
    ['4 bytes', C],
    ['7 bytes', A],
    ['10 bytes', LONG],
    ['leading zeros', '000A5E8C'],
    ['a first byte like the cascade marker', '885E8CAC'],
    ['a first byte like a random one', '085E8CAC'],
  ])('a UID with %s arrives once and leaves once', (_, id) => {
    const station = new Station(1).start();
    station.readers[0].place(id);
    expect(station.during(500)).toEqual([`PAD 0 ${id}`]);
    station.readers[0].lift(id);
    expect(station.during(300)).toEqual(['PAD 0 -']);
  });

  const STACKS = [
    ['two stickers', [A, B]],
    ['a sticker and a card', [A, C]],
    ['stickers that differ only in their last bit', [A, '04A3C6CAE26100']],
    ['cards that differ only in their first bit', [C, '0F3BE780']],
    ['cards that differ at the end of a byte', [C, '0EBBE780']],
    ['three cards that collide twice', [C, '0E3FE780', '0E3FE700']],
    ['four of the longest UIDs', ['01', '03', '07', '87'].map((end) => LONG.slice(0, -2) + end)],
  ];
  describe.each([
    ['the first byte received', false],
    ['the start of the level', true],
  ])('on a chip that counts collisions from %s', (_, countsFromLevel) => {
    test.each(STACKS)('%s are all read', (_, ids) => {
      const station = new Station(1).start();
      Object.assign(station.readers[0], { countsFromLevel }).place(...ids);
      expect(station.during(600)).toHaveLength(1);
      expect(tagsOn(station, 0)).toEqual(ids.toSorted());
    });
  });

  test('any stack of up to four tags is read', () => {
    const random = seeded(1);
    const pick = (list) => list[Math.floor(random() * list.length)];
    // Few different bytes make for many and late collisions.
    const anyId = () =>
      Array.from({ length: pick([4, 7, 10]) }, () => pick(['04', '05', '84', 'E4'])).join('');
    const station = new Station(1).start();
    for (let round = 0; round < 12; round++) {
      const ids = [...new Set(Array.from({ length: pick([2, 3, 4]) }, anyId))];
      station.readers[0].place(...ids);
      station.run(500);
      expect(tagsOn(station, 0)).toEqual(ids.sort());
      station.readers[0].lift(...ids);
    }
  });

  test('a fifth tag leaves four steadily reported', () => {
    const station = new Station(1).start();
    station.readers[0].place(A, B, C, LONG, '92256FEB');
    expect(station.during(1000)).toHaveLength(1);
    expect(tagsOn(station, 0)).toHaveLength(4);
  });

  test('one of two tags is lifted', () => {
    const station = new Station(1).start();
    station.readers[0].place(A, B);
    station.run(200);
    station.readers[0].lift(B);
    expect(station.during(400)).toEqual([`PAD 0 ${A}`]);
  });

  test('a swap between two polls is noticed', () => {
    const station = new Station(1);
    station.readers[0].place(A);
    station.start();
    station.readers[0].lift(A);
    station.readers[0].place(B);
    expect(station.during(400)).toEqual([`PAD 0 ${A} ${B}`, `PAD 0 ${B}`]);
  });

  test('a tag lifted between cascade levels gives no half UID', () => {
    const station = new Station(1).start();
    const [reader] = station.readers;
    reader.interfere = ([command]) => void (command === 0x95 && reader.lift(A));
    reader.place(A);
    expect(station.during(300)).toEqual([]);
    expect(() => reader.tag(A)).toThrow();
  });

  test('a phone, whose UID is new at each poll, is no tag and hides none', () => {
    const station = new Station(1).start();
    let serial = 100_000;
    station.readers[0].place(() => `08${serial++}`, A);
    expect(station.during(500)).toEqual([`PAD 0 ${A}`]);
  });

  test('each of eight pads reports its own tag, with one field on at a time', () => {
    const station = new Station(8).start();
    const ids = station.readers.map((_, pad) => `04A3C6CAE2610${pad}`);
    for (const [pad, id] of ids.entries()) station.readers[pad].place(id);
    expect(station.during(2500).sort()).toEqual(ids.map((id, pad) => `PAD ${pad} ${id}`));
    expect(station.mostFieldsOn).toBe(1);
  });
});
