import { seeded } from './random.ts';

const [CONFIG, GYRO_CONFIG, ACCEL_CONFIG, ACCEL_CONFIG_2, MEASUREMENTS, POWER, WHO_AM_I] = [
  0x1a, 0x1b, 0x1c, 0x1d, 0x3b, 0x6b, 0x75,
];
const [SLEEPING, RESET] = [0x40, 0x80];
/** The low-pass filter's delay for each DLPF_CFG, which is modelled as a moving average. */
const FILTER_DELAY_MS = [0, 2, 3, 4.9, 8.5, 13.8, 19, 0];

/** An MPU-6050 as its I2C pins see it. `feel(ms)` gives the true force in g and spin in degrees a second. */
export class Mpu6050 {
  address = 0x68;
  /** Any other identity is a later chip, such as an MPU-6500, whose accelerometer has a filter of its own. */
  identity = 0x68;
  /** How long it goes on ignoring settings once it has been told to wake. */
  wakeMs = 0;
  /** The data sheet's worst offsets at zero. */
  forceOffset = [0.05, -0.05, 0.08];
  spinOffset = [20, -20, 20];
  frozen = false;
  registers = new Uint8Array(128);
  #pointer;
  #awakeAt = 0;
  #random = seeded(6050);
  #now;
  #feel;

  constructor(now, feel) {
    this.#now = now;
    this.#feel = feel;
    this.reset();
  }

  reset() {
    this.registers.fill(0);
    this.registers[POWER] = SLEEPING;
  }

  /** Gives whether it acknowledges. A burst of reads sees one instant. */
  connect(address, writing) {
    if (address !== this.address) return false;
    if (writing) this.#pointer = undefined;
    else if (!this.frozen && !(this.registers[POWER] & SLEEPING)) this.#measure();
    return true;
  }

  write(byte) {
    if (this.#pointer === undefined) this.#pointer = byte;
    else if (this.#pointer === POWER && byte & RESET) this.reset();
    else {
      const asleep = this.registers[POWER] & SLEEPING;
      if (asleep) this.#awakeAt = this.#now() + this.wakeMs;
      const heeds = this.#pointer === POWER || (!asleep && this.#now() >= this.#awakeAt);
      if (heeds) this.registers[this.#pointer++] = byte;
    }
  }

  read() {
    const address = this.#pointer++;
    return address === WHO_AM_I ? this.identity : this.registers[address];
  }

  #measure() {
    const { registers } = this;
    const filters = { spin: CONFIG, force: this.identity === 0x68 ? CONFIG : ACCEL_CONFIG_2 };
    const counts = (what, offsets, noise, perUnit) => {
      const span = Math.round(2 * FILTER_DELAY_MS[registers[filters[what]] & 7]) + 1;
      const felt = Array.from({ length: span }, (_, ago) => this.#feel(this.#now() - ago));
      return offsets.map((offset, axis) => {
        const mean = felt.reduce((sum, moment) => sum + moment[what][axis], 0) / span;
        return (mean + offset + noise * (2 * this.#random() - 1)) * perUnit;
      });
    };
    const range = (address) => 2 ** ((registers[address] >> 3) & 3);
    const words = [
      ...counts('force', this.forceOffset, 0.008, 16_384 / range(ACCEL_CONFIG)),
      (22 - 36.53) * 340,
      ...counts('spin', this.spinOffset, 0.3, 131 / range(GYRO_CONFIG)),
    ];
    const view = new DataView(registers.buffer, MEASUREMENTS);
    for (const [i, word] of words.entries()) view.setInt16(2 * i, Math.max(-32_768, Math.min(32_767, word)));
  }
}
