import { Board } from './board.ts';

const [IN_SYNC, DONE, END] = [0x14, 0x10, 0x20];
const [LEAVE, SEEK, WRITE, READ, SIGN] = [0x51, 0x55, 0x64, 0x74, 0x75];
const PATIENCE_MS = 1000;

/**
 * A board whose bootloader is a byte-level model of STK500, since the real ones are GPL and cannot ship here.
 * Like optiboot, it starts the program after a second of silence or a malformed command. The program runs in avr8js.
 */
export class ModelledBoard extends Board {
  baud = 115_200;
  signature = [0x1e, 0x95, 0x0f];
  /** Given each command and its answer. Returns the answer that arrives. */
  interfere = (_command, answer) => answer;
  #command = [];
  #address = 0;
  /** Undefined once the program has started. */
  #quietMs;

  constructor(traits = {}) {
    super();
    Object.assign(this, traits);
  }

  reset() {
    this.#quietMs = 0;
    this.#command = [];
  }

  run(ms) {
    if (this.#quietMs === undefined) return super.run(ms);
    this.#quietMs += ms;
    for (const byte of this.line.queue.splice(0)) this.#take(byte);
    if (this.#quietMs >= PATIENCE_MS) this.#startProgram();
  }

  #startProgram() {
    this.#quietMs = undefined;
    super.reset('watchdog');
  }

  #take(byte) {
    if (this.#quietMs === undefined) return;
    if (this.line.baud !== this.baud) return this.#startProgram();
    this.#quietMs = 0;
    this.#command.push(byte);
    const [code, first, second] = this.#command;
    const size = first * 256 + second;
    const length = { [SEEK]: 4, [READ]: 5, [WRITE]: 5 + size }[code] ?? 2;
    if (this.#command.length !== length) return;
    if (byte !== END) return this.#startProgram();

    const command = this.#command.splice(0);
    if (code === SEEK) this.#address = 2 * (second * 256 + first);
    if (code === WRITE) this.flash.set(command.slice(4, -1), this.#address);
    const read = code === READ ? this.flash.subarray(this.#address, this.#address + size) : [];
    const answer = [IN_SYNC, ...(code === SIGN ? this.signature : read), DONE];
    for (const reply of this.interfere(command, answer)) this.line.onByte(reply);
    if (code === LEAVE) this.#startProgram();
  }
}
