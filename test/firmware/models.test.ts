import { describe, expect, test } from 'vitest';
import { TAGS } from './emulator/device.ts';
import { Mfrc522 } from './emulator/mfrc522.ts';
import { withCrc } from './emulator/tag.ts';

// The firmware is only as well tested as the chip model is true. So the model is held to exchanges that were
// worked out apart from both, and is driven here with the bytes that other MFRC522 drivers send.

const bytes = (hex) => [...Buffer.from(hex.replaceAll(' ', ''), 'hex')];
const hex = (list) => Buffer.from(list).toString('hex').toUpperCase().replace(/..\B/g, '$& ');
const USUAL_SETUP = [
  '24 00',
  '26 00',
  '48 26',
  '54 80',
  '56 A9',
  '58 03',
  '5A E8',
  '2A 40',
  '22 3D',
  '28 83',
];

function rig(tags, setup = USUAL_SETUP) {
  let now = 0;
  const chip = new Mfrc522(() => now);
  function spi(text) {
    const answer = bytes(text).map((byte) => chip.transfer(byte));
    chip.deselect();
    return answer.slice(1);
  }
  function exchange(frame, framing = 0, waitMs = 30) {
    for (const step of ['02 00', '08 7F', '14 80', `12 ${frame}`, '02 0C']) spi(step);
    spi(`1A ${hex([0x80 | framing])}`);
    now += waitMs;
    const [irq, error, level, coll] = spi('88 8C 94 9C 00');
    if (!(irq & 0x20)) return irq & 0x01 ? 'silence' : 'waiting';
    return error & 0x08 ? `collision at ${coll & 0x1f}` : hex(spi(`${'92'.repeat(level)}00`));
  }
  chip.place(...tags);
  now += 50;
  for (const step of setup) spi(step);
  now += 5;
  return { spi, exchange };
}

test.each([
  ['00 00', 'A0 1E'],
  ['12 34', '26 CF'],
  ['50 00', '57 CD'],
])('the CRC of %s is %s', (data, crc) => expect(hex(withCrc(bytes(data)))).toBe(`${data} ${crc}`));

describe('the MFRC522 model', () => {
  const WUPA = (answer) => ['52', answer, 0x07];
  const REQA = (answer) => ['26', answer, 0x07];
  const SELECT_C = [
    ['93 20', '0E 3B E7 80 52'],
    ['93 70 0E 3B E7 80 52 3C 4C', '08 B6 DD'],
  ];
  const HALT = ['50 00 57 CD', 'silence'];

  test.each([
    [
      'a card that is halted wakes only to WUPA',
      [TAGS.C],
      [WUPA('04 00'), ...SELECT_C, HALT, REQA('silence'), WUPA('04 00')],
    ],
    ['REQA alone finds a tag every other time', [TAGS.C], [REQA('04 00'), REQA('silence'), REQA('04 00')]],
    ['a wrong CRC gets no answer', [TAGS.C], [WUPA('04 00'), ['93 70 0E 3B E7 80 52 3C 4D', 'silence']]],
    ['WUPA in eight bits gets no answer', [TAGS.C], [['52', 'silence']]],
    [
      'a sticker takes two levels',
      [TAGS.A],
      [
        WUPA('44 00'),
        ['93 20', '88 04 A3 C6 E9'],
        ['93 70 88 04 A3 C6 E9 03 7F', '04 DA 17'],
        ['95 20', 'CA E2 61 80 C9'],
        ['95 70 CA E2 61 80 C9 E2 83', '00 FE 51'],
      ],
    ],
    [
      'two stickers collide, and are told apart',
      [TAGS.A, TAGS.B],
      [
        WUPA('44 00'),
        ['93 20', 'collision at 19'],
        ['93 43 88 04 07', 'E7 16 7D', 0x33],
        ['93 70 88 04 E7 16 7D 82 97', '04 DA 17'],
        ['95 20', 'D2 2F 66 80 1B'],
        ['95 70 D2 2F 66 80 1B 4E A4', '00 FE 51'],
        HALT,
        REQA('44 00'),
        ['93 20', '88 04 A3 C6 E9'],
      ],
    ],
  ])('%s', (_, tags, script) => {
    const { exchange } = rig(tags);
    expect(script.map(([frame, , framing]) => exchange(frame, framing))).toEqual(
      script.map((step) => step[1]),
    );
  });

  test.each([
    ['the field', '28 83', 'silence'],
    ['full modulation', '2A 40', 'silence'],
  ])('no tag answers without %s', (_, left, outcome) => {
    const setup = USUAL_SETUP.filter((step) => step !== left);
    expect(rig([TAGS.A], setup).exchange('52', 0x07)).toBe(outcome);
  });

  test('the usual timer settings wait 25 ms for a tag', () => {
    const { exchange } = rig([]);
    expect([exchange('52', 0x07, 24.9), exchange('52', 0x07, 25.3)]).toEqual(['waiting', 'silence']);
  });

  test('a value comes back during the byte after its address', () =>
    expect(rig([]).spi('EE 00')).toEqual([0x92]));
});
