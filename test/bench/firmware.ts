// The shipped images in avr8js. Every figure is in emulated time, so it is the same on any machine.
import { FLASH_BYTES, RAM_BYTES } from '../firmware/emulator/board.ts';
import { IMAGES, TAGS } from '../firmware/emulator/device.ts';
import { Die } from '../firmware/emulator/die.ts';
import { thrown, UP } from '../firmware/emulator/moves.ts';
import { seeded } from '../firmware/emulator/random.ts';
import { Station } from '../firmware/emulator/station.ts';

const LONGEST_NAME = 'a-very-long-name';
const random = seeded(4);
const sticker = (n) => `04A3C6CAE2610${n}`;

/** The hub's question, once a second, whose answer a report may have to queue behind. */
function keepAsking(device) {
  const run = device.run.bind(device);
  let due = device.now;
  device.run = (ms) => {
    for (const end = device.now + ms; device.now < end; run(Math.min(end, due) - device.now)) {
      if (device.now < due) continue;
      device.write('?\n');
      due += 1000;
    }
  };
  return device;
}

function named(device) {
  device.start().tell(`NAME ${LONGEST_NAME}`);
  return keepAsking(device);
}

/** From a sticker arriving to the last byte of its line: on every pad, at random moments and at the worst. */
function arrivals(pads, held) {
  const station = named(new Station(pads));
  const times = [];
  const leaving = [];
  for (const [pad, reader] of station.readers.slice(0, pads).entries()) {
    const others = Array.from({ length: held }, (_, n) => station.readers[(pad + 1 + 2 * n) % pads]);
    for (const [n, other] of others.entries()) other.place(sticker(n));
    for (let trial = 0; trial < 160 / pads; trial++) {
      station.run(250 + 100 * random());
      // The worst moment is just after the pad's field has come on: the tag cannot start in time for that poll.
      if (trial % 2) {
        const { polls } = reader;
        station.until(() => reader.polls > polls);
      }
      const placedAt = station.now;
      reader.place(TAGS.A);
      times.push(station.next(`PAD ${pad} ${TAGS.A}`).at - placedAt);
      const liftedAt = station.now;
      reader.lift(TAGS.A);
      leaving.push(station.next(`PAD ${pad} -`).at - liftedAt);
    }
    for (const [n, other] of others.entries()) other.lift(sticker(n));
  }
  return { times, leaving };
}

function emptySweeps() {
  const station = named(new Station(8));
  const [first] = station.readers;
  const starts = Array.from({ length: 101 }, () => {
    const { polls } = first;
    station.until(() => first.polls > polls);
    return station.now;
  });
  return starts.slice(1).map((at, n) => at - starts[n]);
}

function rolls() {
  const die = named(new Die());
  const times = Array.from({ length: 120 }, (_, n) => {
    const face = 1 + Math.floor(6 * random());
    const restedAt = die.begin(thrown(UP[face], random));
    const { at } = die.next(new RegExp(`^ROLL 0 ${face} ${n + 1} `));
    die.run(100 * random());
    return at - restedAt;
  });
  return { times, ram: die.ramUsed };
}

function busiestStationRam() {
  const station = named(new Station(8));
  for (const reader of station.readers) reader.place(TAGS.A, TAGS.B, TAGS.C, TAGS.LONG);
  for (let n = 0; n < 50; n++) {
    station.write(`CUE TURN\nNAME n${n}\n`);
    station.run(100);
  }
  return station.ramUsed;
}

let missed = false;
function show(what, figure, worst, limit, unit) {
  const verdict = limit ? `${worst < limit ? 'under' : 'MISSES'} ${limit}${unit}` : '';
  missed ||= worst >= limit;
  console.log(`${what.padEnd(42)}${figure.padEnd(44)}${verdict}`.trimEnd());
}

function showTimes(what, times, limit?) {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)];
  show(
    what,
    `median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms of ${times.length}`,
    worst,
    limit,
    ' ms',
  );
}

function showUse(what, bytes, total) {
  const percent = (100 * bytes) / total;
  show(what, `${bytes} of ${total} bytes, ${percent.toFixed(0)}%`, percent, 75, '%');
}

const busy = arrivals(8, 3);
showTimes('Tag arrives, 8 pads, 3 others hold one', busy.times, 100);
showTimes('Tag leaves, the same', busy.leaving);
showTimes('Tag arrives, 1 pad', arrivals(1, 0).times, 100);
showTimes('Sweep of 8 empty pads', emptySweeps());
const die = rolls();
showTimes('Roll, from coming to rest', die.times, 400);
showUse('Station flash', IMAGES.station.length, FLASH_BYTES);
showUse('Station RAM, with the deepest stack', busiestStationRam(), RAM_BYTES);
showUse('Die flash', IMAGES.die.length, FLASH_BYTES);
showUse('Die RAM, with the deepest stack', die.ram, RAM_BYTES);
process.exitCode = missed ? 1 : 0;
