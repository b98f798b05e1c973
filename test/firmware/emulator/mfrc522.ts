import { Tag, toBits, toBytes } from './tag.ts';

export const REG = {
  command: 0x01,
  irq: 0x04,
  error: 0x06,
  status2: 0x08,
  fifo: 0x09,
  level: 0x0a,
  control: 0x0c,
  framing: 0x0d,
  coll: 0x0e,
  txMode: 0x12,
  rxMode: 0x13,
  txControl: 0x14,
  txAsk: 0x15,
  tMode: 0x2a,
  prescaler: 0x2b,
  reloadHigh: 0x2c,
  reloadLow: 0x2d,
  version: 0x37,
};
const RESET_VALUES = {
  1: 0x20,
  2: 0x80,
  4: 0x14,
  12: 0x10,
  14: 0xa0,
  17: 0x3f,
  20: 0x80,
  36: 0x26,
  38: 0x48,
};
const [TRANSCEIVE, SOFT_RESET, WAKING, RECEIVER_OFF] = [0x0c, 0x0f, 0x10, 0x20];
const IRQ = { tx: 0x40, rx: 0x20, error: 0x02, timer: 0x01 };
const ERROR = { hot: 0x40, overflow: 0x10, collision: 0x08, parity: 0x02 };

const CARRIER_KHZ = 13_560;
const ANSWER_DELAY_MS = 0.09;
/** The slowest tags that the standard allows: this long to start in a field, and to forget it afterwards. */
const TAG_POWER_MS = 5;

/** A frame has a start bit, a parity bit for each byte, and an end. Each takes 128 cycles of the carrier. */
const airTime = (bits) => ((bits + Math.floor(bits / 8) + 2) * 128) / CARRIER_KHZ;

/** An MFRC522 as its SPI pins see it, with the tags on its antenna. */
export class Mfrc522 {
  version = 0x92;
  /** How long it takes to wake from a reset. */
  wakeMs = 1;
  /** Whether it is cut off from the bus and the supply. */
  unplugged = false;
  /** A byte that MISO gives whatever is asked. */
  stuckAt;
  /** Ignores SPI until RST is pulsed. */
  latchedUp = false;
  /** Hears no tag until it is reset, with nothing to show in its registers. */
  deaf = false;
  /** Its field is shut off. That shows in the Error register, and not in TxControl. */
  overheated = false;
  /** Whether a collision is counted from the start of the cascade level, or from the first byte received. */
  countsFromLevel = false;
  /** Given each frame sent. May return `lost` or `parity` for what becomes of the answer. */
  interfere = (_frame) => undefined;
  polls = 0;
  registers = new Uint8Array(64);
  #now;
  #tags = new Map();
  #fifo = [];
  #pending = [];
  #address;
  #awakeAt = 0;
  #fieldChangedAt = Number.NEGATIVE_INFINITY;

  constructor(now) {
    this.#now = now;
    this.reset();
  }

  place(...ids) {
    for (const id of ids) this.#tags.set(id, { tag: new Tag(id), since: this.#now() });
  }

  lift(...ids) {
    for (const id of ids) this.#tags.delete(id);
  }

  tag = (id) => this.#tags.get(id).tag;

  get fieldOn() {
    return !this.unplugged && !this.overheated && (this.registers[REG.txControl] & 0x03) !== 0;
  }

  reset() {
    this.#write(REG.txControl, 0x80);
    this.registers.set(this.registers.map((_, address) => RESET_VALUES[address] ?? 0));
    this.#fifo = [];
    this.#pending = [];
    this.#awakeAt = this.#now() + this.wakeMs;
    this.deaf = false;
  }

  pulseRst() {
    this.latchedUp = false;
    this.reset();
  }

  deselect() {
    this.#address = undefined;
  }

  /** One byte each way. Gives undefined when it leaves MISO alone. */
  transfer(byte) {
    if (this.unplugged) return void this.reset();
    if (this.latchedUp) return undefined;
    while (this.#pending[0]?.at <= this.#now()) this.#pending.shift().happen();
    const address = this.#address;
    let answer = 0;
    if (address === undefined || address & 0x80) this.#address = byte;
    if (address & 0x80) answer = this.#read((address >> 1) & 0x3f);
    else if (address !== undefined && this.#now() >= this.#awakeAt) this.#write(address >> 1, byte);
    return this.stuckAt ?? answer;
  }

  #read(address) {
    if (address === REG.fifo) return this.#fifo.shift() ?? 0;
    if (address === REG.level) return this.#fifo.length;
    if (address === REG.version) return this.version;
    if (address === REG.error && this.overheated) return this.registers[address] | ERROR.hot;
    const waking = address === REG.command && this.#now() < this.#awakeAt;
    return this.registers[address] | (waking ? WAKING : 0);
  }

  #write(address, value) {
    const { registers } = this;
    if (address === REG.fifo) {
      if (this.#fifo.length < 64) this.#fifo.push(value);
      else registers[REG.error] |= ERROR.overflow;
    } else if (address === REG.level) {
      if (value & 0x80) this.#fifo = [];
    } else if (address === REG.irq) {
      registers[address] = value & 0x80 ? registers[address] | (value & 0x7f) : registers[address] & ~value;
    } else if (address === REG.coll) {
      registers[address] = (registers[address] & 0x7f) | (value & 0x80);
    } else {
      const fieldWasOn = this.fieldOn;
      registers[address] = value;
      if (this.fieldOn !== fieldWasOn) this.#switchField();
      if (address === REG.command) this.#pending = [];
      if (address === REG.command && (value & 0x0f) === SOFT_RESET) this.reset();
      const transceiving = (registers[REG.command] & 0x0f) === TRANSCEIVE;
      if (address === REG.framing && value & 0x80 && transceiving) this.#exchange();
    }
  }

  #switchField() {
    const drained = this.#now() - this.#fieldChangedAt >= TAG_POWER_MS;
    this.#fieldChangedAt = this.#now();
    if (!this.fieldOn) return;
    this.polls++;
    if (drained) for (const { tag } of this.#tags.values()) tag.powerUp();
  }

  #exchange() {
    const { registers } = this;
    const frame = this.#fifo.splice(0);
    const bits = toBits(frame).slice(0, 8 * frame.length - ((8 - (registers[REG.framing] & 7)) % 8));
    const fate = this.interfere(frame);
    const answers = this.#listeners().flatMap((tag) => [tag.hear(bits)].filter(Boolean));
    const heard = !this.deaf && fate !== 'lost' && !(registers[REG.command] & RECEIVER_OFF);

    const sentAt = this.#now() + airTime(bits.length);
    const raise = (flag) => () => {
      registers[REG.irq] |= flag;
    };
    registers[REG.error] = 0;
    this.#pending = [{ at: sentAt, happen: raise(IRQ.tx) }];
    const timeout = registers[REG.tMode] & 0x80 ? this.#timeoutMs() : Number.POSITIVE_INFINITY;
    if (heard && answers.length > 0 && timeout > ANSWER_DELAY_MS + airTime(3)) {
      const at = sentAt + ANSWER_DELAY_MS + airTime(answers[0].length);
      this.#pending.push({ at, happen: () => this.#receive(answers, bits.length, fate) });
    } else {
      this.#pending.push({ at: sentAt + timeout, happen: raise(IRQ.timer) });
    }
  }

  #listeners() {
    const { registers } = this;
    const plain =
      registers[REG.txMode] === 0 && registers[REG.rxMode] === 0 && !(registers[REG.status2] & 0x08);
    if (!this.fieldOn || !(registers[REG.txAsk] & 0x40) || !plain) return [];
    const powered = ({ since }) => this.#now() - Math.max(since, this.#fieldChangedAt) >= TAG_POWER_MS;
    return [...this.#tags.values()].filter(powered).map(({ tag }) => tag);
  }

  #timeoutMs() {
    const { registers } = this;
    const prescaler = ((registers[REG.tMode] & 0x0f) << 8) | registers[REG.prescaler];
    const reload = (registers[REG.reloadHigh] << 8) | registers[REG.reloadLow];
    return ((2 * prescaler + 1) * (reload + 1)) / CARRIER_KHZ;
  }

  #receive(answers, bitsSent, fate) {
    const { registers } = this;
    const align = (registers[REG.framing] >> 4) & 7;
    const keepsRest = registers[REG.coll] & 0x80;
    const clash = answers[0].findIndex((bit, i) => answers.some((other) => other[i] !== bit));
    const merged = answers[0].map((_, i) =>
      clash >= 0 && i > clash && !keepsRest ? 0 : Math.max(...answers.map((answer) => answer[i] ?? 0)),
    );
    // The bits below RxAlign are undefined, so a driver must not count on zeros.
    this.#fifo = toBytes([...Array(align).fill(1), ...merged]);
    const position = clash + 1 + (this.countsFromLevel ? Math.max(0, bitsSent - 16) : align);
    registers[REG.coll] = keepsRest | (clash < 0 || position > 32 ? 0x20 : position % 32);
    registers[REG.control] = 0x10 | ((align + merged.length) % 8);
    registers[REG.error] = (clash >= 0 ? ERROR.collision : 0) | (fate === 'parity' ? ERROR.parity : 0);
    registers[REG.irq] |= IRQ.rx | (registers[REG.error] ? IRQ.error : 0);
  }
}
