import { PinState } from 'avr8js';
import { describe, expect, test } from 'vitest';
import { signed, TAGS } from './emulator/device.ts';
import { Die } from './emulator/die.ts';
import { thrown, UP } from './emulator/moves.ts';
import { seeded } from './emulator/random.ts';
import { Station } from './emulator/station.ts';

const DEVICES = [
  {
    firmware: 'station',
    build: () => new Station(1),
    work: (station) => station.readers[0].place(TAGS.A),
    result: `PAD 0 ${TAGS.A}`,
  },
  {
    firmware: 'die',
    build: () => new Die(),
    work: (die) => die.begin(thrown(UP[4], seeded(1))),
    result: /^ROLL 0 4 1 /,
  },
];

const hello = (device) => device.tell('?')[0];

/** Counts the times that A0 (the buzzer) and A1 (the LED) go high. */
function watchPins(device) {
  const rises = [0, 0];
  device.ports.c.addListener((now, before) => {
    for (const pin of [0, 1]) rises[pin] += ((now & ~before) >> pin) & 1;
  });
  return rises;
}

describe.each(DEVICES)('the $firmware', ({ build, work, result }) => {
  test('keeps its name and counts its boots across power cuts', () => {
    const device = build().start();
    expect(device.tell('NAME a-very-long-name')[0]).toBe('HELLO 1 a-very-long-name 1');
    expect(device.tell('NAME north2')[0]).toBe('HELLO 1 north2 1');
    expect(device.during(() => device.start())[0]).toBe('HELLO 1 north2 2');
  });

  test('has the old name, the new one or none after a power cut at any moment of renaming', () => {
    const device = build().start();
    device.tell('NAME north');
    const before = device.eeprom.memory.slice();
    const names = new Set();
    for (let ms = 0; ms <= 80; ms += 5) {
      device.eeprom.memory.set(before);
      device.reset();
      device.run(70); // Until it is listening.
      device.write('NAME west\n');
      device.run(ms);
      device.line.queue.length = 0;
      device.reset();
      names.add(device.next(/^HELLO/).text.split(' ')[2]);
    }
    expect([...names]).toEqual(['north', '-', 'west']);
  });

  test.each([0x00, 0x61])('takes nothing from an EEPROM that another sketch filled with %i', (byte) => {
    const device = build();
    device.eeprom.memory.fill(byte);
    expect(hello(device.start())).toMatch(/^HELLO 1 - \d+$/);
    work(device);
    device.next(result);
  });

  test('takes CRLF, and checksums in either case', () => {
    const device = build().start();
    for (const line of ['?\r', '?*3F', '?*3f\r', signed('NAME east')]) {
      expect(device.tell(line)[0], line).toMatch(/^HELLO/);
    }
    expect(hello(device)).toBe('HELLO 1 east 1');
  });

  test('ignores lines that are unknown or damaged', () => {
    const device = build().start();
    const names = ['', 'North', 'two words', 'seventeen-letters', 'nor\0th', 'nor\xe9', 'north*00', 'north*'];
    const others = [
      '',
      '??',
      '?*3E',
      '?*3F0',
      'AT+CGMI',
      'CUE',
      'CAL',
      'CAL 0',
      'CAL x y',
      `${'x'.repeat(96)}?`,
    ];
    for (const line of [...names.map((name) => `NAME ${name}`), ...others]) {
      expect(device.tell(line), line).toEqual([]);
    }
    expect(hello(device)).toBe('HELLO 1 - 1');
  });

  const random = seeded(3);
  test.each([
    ['garbage', (count) => Array.from({ length: count }, () => Math.floor(random() * 256))],
    ['a line that never ends', (count) => 'x'.repeat(count)],
    ['a flood of questions', (count) => '?\n'.repeat(count / 2)],
    ['a flood of cues', (count) => 'CUE TURN\n'.repeat(count / 9)],
  ])('goes on working through %s', (_, flood) => {
    const device = build().start();
    const twoSeconds = device.line.baud / 5;
    device.write(flood(twoSeconds));
    work(device);
    device.next(result, 1900);
    device.until(() => device.line.queue.length === 0);
    device.run(100); // While its buffer is full, the newline that ends the flood would be lost too.
    device.tell('');
    expect(hello(device)).toBe('HELLO 1 - 1');
    expect(device.heard.filter(({ text }) => text.startsWith('BAD'))).toEqual([]);
  });

  test('goes on working as its clock wraps, after 49 days', () => {
    const device = build().start();
    expect(device.setMilliseconds(2 ** 32 - 20)).toBeGreaterThan(0);
    work(device);
    device.next(result);
    device.run(100);
    expect(device.during(2500)).toEqual([]);
    expect(hello(device)).toBe('HELLO 1 - 1');
  });

  test('ends the junk that comes before its greeting', () => {
    const device = build();
    for (const byte of [0xf0, 0x00, 0xfe]) device.line.onByte(byte);
    expect(device.during(() => device.start())).toContain('HELLO 1 - 1');
  });

  test.each([
    ['OK', 1, 2093 * 0.07],
    ['NO', 2, 392 * 0.16 + 294 * 0.24],
    ['TURN', 3, (1047 + 1319) * 0.08 + 1568 * 0.12],
    ['LOUD', 0, 0],
  ])('plays CUE %s with %i blinks, and falls silent', (cue, blinks, waves) => {
    const device = build().start();
    const rises = watchPins(device);
    device.tell(`CUE ${cue}`);
    device.run(600);
    expect(rises[1]).toBe(blinks);
    expect(Math.abs(rises[0] - waves)).toBeLessThan(3);
    expect([0, 1].map((pin) => device.ports.c.pinState(pin))).toEqual([PinState.Low, PinState.Low]);
  });

  test.each([
    ['without a reset, which would trap the old Nano bootloader', true, ['power']],
    ['by a reset, if interrupts were off', false, ['power', 'watchdog']],
  ])('restarts after a hang %s', (_, interrupts, resets) => {
    const device = build().start();
    device.hang({ interrupts });
    device.next('HELLO 1 - 2');
    expect(device.resets).toEqual(resets);
    device.run(400);
    work(device);
    device.next(result);
  });
});

test('input that overflows while the station is busy never joins two half lines into a name', () => {
  const station = new Station(1).start();
  const before = station.eeprom.memory.join();
  station.write('NAME a-very-long-name\n');
  station.until(() => station.eeprom.memory.join() !== before);
  station.tell(`${'NAME no'.padStart(128, '\n')}rth`);
  station.tell('se');
  expect(hello(station)).toBe('HELLO 1 a-very-long-name 1');
});
