// What a die feels as it is handled. These are made-up traces, not recordings of a real die.
// A move is a list of stretches: how long each lasts, and its force (g) and spin (degrees a second) over time.

/** Which way is up for each face, in the sensor's axes, when it is mounted as the firmware first assumes. */
export const UP = { 1: [0, 0, 1], 2: [1, 0, 0], 3: [0, 1, 0], 4: [0, -1, 0], 5: [-1, 0, 0], 6: [0, 0, -1] };

const times = (v, k) => v.map((part) => part * k);
const plus = (a, b) => a.map((part, i) => part + b[i]);
const dot = (a, b) => a.reduce((sum, part, i) => sum + part * b[i], 0);
const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];
const unit = (v) => times(v, 1 / Math.hypot(...v));
const wave = (ms, hz) => Math.sin((2 * Math.PI * hz * ms) / 1000);
const between = (random, low, high) => low + (high - low) * random();
const anyWay = (random) => unit([random() - 0.5, random() - 0.5, random() - 0.5]);

export const squareTo = (v) => unit(cross(v, Math.abs(v[0]) < 0.9 ? [1, 0, 0] : [0, 1, 0]));

export function turned(v, axis, degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return plus(plus(times(v, cos), times(cross(axis, v), sin)), times(axis, dot(axis, v) * (1 - cos)));
}

export const tilted = (up, degrees) => turned(up, squareTo(up), degrees);

export const lying = (up, ms = 0) => [{ ms, feel: () => ({ force: up, spin: [0, 0, 0] }) }];

/** In a hand, which trembles and drifts. */
export const held = (up, ms) => [
  {
    ms,
    feel: (t) => ({
      force: plus(up, [0.04 * wave(t, 9), 0.05 * wave(t, 1.3), 0.03 * wave(t, 7)]),
      spin: [8 * wave(t, 9), 20 * wave(t, 1.1), 6 * wave(t, 6)],
    }),
  },
];

/** A push along `way` that peaks at `g`: a lift, or a knock on the table. */
export const pushed = (up, g, ms, way = up) => [
  { ms, feel: (t) => ({ force: plus(up, times(way, g * wave(t, 500 / ms))), spin: [0, 0, 0] }) },
];

/** Turned over by a wrist, which starts and stops smoothly. */
export const turnedOver = (up, degrees, ms) => [
  {
    ms,
    feel: (t) => ({
      force: tilted(up, (degrees * (1 - Math.cos((Math.PI * t) / ms))) / 2),
      spin: times(squareTo(up), ((-500 * Math.PI * degrees) / ms) * wave(t, 500 / ms)),
    }),
  },
];

export const shaken = (up, ms, spin = 700) => [
  {
    ms,
    feel: (t) => ({
      force: plus(up, [2.5 * wave(t, 5), 0, wave(t, 5)]),
      spin: [0, spin * wave(t + 50, 5), 0],
    }),
  },
];

export const falling = (ms, spin = [0, 0, 0]) => [{ ms, feel: () => ({ force: [0, 0, 0], spin }) }];

/** Whirling like a top, with one face up all the while, slower and slower. */
export const whirling = (up, ms) => [
  { ms, feel: (t) => ({ force: up, spin: times(up, 900 * Math.min(1, (2 * (ms - t)) / ms)) }) },
];

/** Rolling over its edges, slower and slower, to end with `up` up. */
const rolling = (up, ms, speed) => [
  {
    ms,
    feel(t) {
      const left = 1 - t / ms;
      const degrees = (speed * left * left * ms) / 2000;
      const bump = 1 + 0.8 * left * Math.cos((degrees * Math.PI) / 45);
      return { force: times(tilted(up, degrees), bump), spin: times(squareTo(up), speed * left) };
    },
  },
];

const rocking = (up, ms) => [
  {
    ms,
    feel(t) {
      const sway = (1 - t / ms) * wave(t, 14);
      return { force: tilted(up, 6 * sway), spin: times(squareTo(up), 300 * sway) };
    },
  },
];

/** Leaves the hand, flies, bounces, rolls and rocks to rest. */
export function thrown(up, random) {
  const speed = between(random, 700, 2500);
  const bounces = Array.from({ length: Math.floor(between(random, 1, 4)) }, (_, n) => [
    ...falling(between(random, 80, 220) / (n + 1), times(anyWay(random), speed)),
    ...pushed(anyWay(random), between(random, 6, 20), 6),
  ]);
  return [
    ...held(anyWay(random), 100),
    ...bounces.flat(),
    ...rolling(up, between(random, 300, 700), speed),
    ...rocking(up, between(random, 60, 250)),
    ...lying(up),
  ];
}
