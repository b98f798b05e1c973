export const toBits = (bytes) =>
  [...bytes].flatMap((byte) => [0, 1, 2, 3, 4, 5, 6, 7].map((i) => (byte >> i) & 1));

export function toBytes(bits) {
  const bytes = Array(Math.ceil(bits.length / 8)).fill(0);
  for (const [i, bit] of bits.entries()) bytes[i >> 3] |= bit << (i % 8);
  return bytes;
}

export function withCrc(bytes) {
  let crc = 0x6363;
  for (const bit of toBits(bytes)) crc = (crc >> 1) ^ ((crc ^ bit) & 1 ? 0x8408 : 0);
  return [...bytes, crc & 0xff, crc >> 8];
}

const [REQA, WUPA, MARKER] = [0x26, 0x52, 0x88];
const same = (a, b) => a.join() === b.join();

/** A type A tag, by ISO 14443-3. It hears and answers in bits, least significant first. */
export class Tag {
  state = 'idle';
  #level = 0;
  #fallback = 'idle';

  /** `id` is hex, or a function that makes one up at each power-up, as a phone does. */
  constructor(id) {
    this.nextId = typeof id === 'function' ? id : () => id;
    this.powerUp();
  }

  powerUp() {
    this.state = 'idle';
    this.id = this.nextId();
    const uid = [...Buffer.from(this.id, 'hex')];
    this.parts = [];
    while (uid.length > 0) {
      const part = uid.length > 4 ? [MARKER, ...uid.splice(0, 3)] : uid.splice(0);
      this.parts.push([...part, part.reduce((a, b) => a ^ b)]);
    }
  }

  hear(bits) {
    const bytes = toBytes(bits);
    if (this.state === 'idle' || this.state === 'halt')
      return bits.length === 7 ? this.#wake(bytes[0]) : undefined;
    if (this.state === 'ready' && bytes[0] === 0x93 + 2 * this.#level) {
      const part = this.parts[this.#level];
      if (same(bits, toBits(withCrc([bytes[0], 0x70, ...part])))) return this.#selected();
      const sized = (bytes[1] >> 4) * 8 + (bytes[1] & 0x0f) === bits.length;
      if (sized && bits.length <= 48) {
        const known = bits.slice(16);
        const own = toBits(part);
        return same(known, own.slice(0, known.length)) ? own.slice(known.length) : undefined;
      }
    }
    const halts = this.state === 'active' && same(bits, toBits(withCrc([0x50, 0x00])));
    this.state = halts ? 'halt' : this.#fallback;
    return undefined;
  }

  #wake(command) {
    if (command !== WUPA && !(command === REQA && this.state === 'idle')) return undefined;
    this.#fallback = this.state;
    this.state = 'ready';
    this.#level = 0;
    return toBits([((this.parts.length - 1) << 6) | 0x04, 0x00]);
  }

  #selected() {
    if (++this.#level < this.parts.length) return toBits(withCrc([0x04]));
    this.state = 'active';
    return toBits(withCrc([this.parts.length === 1 ? 0x08 : 0x00]));
  }
}
