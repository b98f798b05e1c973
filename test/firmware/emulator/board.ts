import * as avr from 'avr8js';
import { attachUart } from './uart.ts';

export const HZ = 16_000_000;
export const FLASH_BYTES = 32_768;
export const RAM_BYTES = 2048;
export const RESET_CAUSE = { power: 0x01, button: 0x02, watchdog: 0x08 };

const CYCLES_PER_MS = HZ / 1000;
const [MCUSR, SPMCSR, SREG] = [0x54, 0x57, 0x5f];
const [SLEEP, SPM, LOOP_FOR_EVER] = [0x9588, 0x95e8, 0xcfff];
const PAGE_BYTES = 128;
const RAM_START = 0x100;
const UNTOUCHED = 0xa5;

/**
 * An Uno or Nano in avr8js. Time passes only in `run` and `until`. Every reset builds a new chip, to which
 * each of `parts` attaches itself again.
 */
export class Board {
  flash = new Uint8Array(FLASH_BYTES).fill(0xff);
  eeprom = new avr.EEPROMMemoryBackend(1024);
  /** Where a reset starts: 0, or a bootloader's address. */
  entry = 0;
  parts = [];
  resets = [];
  line = { baud: 115_200, queue: [], onByte: (byte) => this.#emit(byte) };
  cpu;
  ports;
  #listeners = [];
  #bootedAt = 0;
  #asleep = false;
  #bitten = false;
  #page = new Uint8Array(PAGE_BYTES);

  /** Milliseconds since the first power-up. */
  get now() {
    return this.#bootedAt + (this.cpu?.cycles ?? 0) / CYCLES_PER_MS;
  }

  reset(cause = 'power') {
    this.#bootedAt = this.now;
    this.resets.push(cause);
    const cpu = new avr.CPU(new Uint16Array(this.flash.buffer), RAM_BYTES);
    this.cpu = cpu;
    this.#asleep = false;
    this.#bitten = false;
    cpu.data.fill(UNTOUCHED, RAM_START);
    cpu.data[MCUSR] = RESET_CAUSE[cause];
    cpu.pc = this.entry / 2;
    cpu.reset = () => {
      this.#bitten = true;
    };
    const [b, c, d] = [avr.portBConfig, avr.portCConfig, avr.portDConfig].map(
      (p) => new avr.AVRIOPort(cpu, p),
    );
    this.ports = { b, c, d };
    for (const timer of [avr.timer0Config, avr.timer1Config, avr.timer2Config]) new avr.AVRTimer(cpu, timer);
    new avr.AVREEPROM(cpu, this.eeprom);
    new avr.AVRWatchdog(cpu, avr.watchdogConfig, new avr.AVRClock(cpu, HZ, avr.clockConfig));
    attachUart(cpu, HZ, this.line);
    for (const attach of this.parts) attach(this);
  }

  write(bytes) {
    for (const byte of Buffer.from(bytes, 'latin1')) this.line.queue.push(byte);
  }

  onByte(listener) {
    this.#listeners.push(listener);
  }

  run(ms) {
    const end = this.now + ms;
    while (this.now < end) {
      this.#runTo(Math.floor((end - this.#bootedAt) * CYCLES_PER_MS) + 1);
      if (this.#bitten) this.reset('watchdog');
    }
  }

  /** Runs until `find` gives something, and returns that. */
  until(find, limitMs = 3000) {
    for (const end = this.now + limitMs; this.now < end; this.run(1)) {
      const found = find();
      if (found) return found;
    }
    throw new Error(`Not within ${limitMs} emulated ms: ${find}`);
  }

  /** Sends the program into an endless loop, as a bug or a glitch might. */
  hang({ interrupts }) {
    this.until(() => this.#asleep);
    this.#asleep = false;
    this.cpu.pc = 0x3000;
    this.cpu.progMem[this.cpu.pc] = LOOP_FOR_EVER;
    if (!interrupts) this.cpu.data[SREG] &= 0x7f;
  }

  /** Sets each word of RAM that counts milliseconds, and says how many do. The Arduino core adds its own. */
  setMilliseconds(value) {
    const word = (address) => this.cpu.dataView.getUint32(address, true);
    let addresses = Array.from({ length: RAM_BYTES - 3 }, (_, n) => RAM_START + n);
    for (let n = 0; n < 40; n++) {
      const before = addresses.map(word);
      this.run(7);
      addresses = addresses.filter((address, i) => Math.abs(word(address) - before[i] - 7) <= 1);
    }
    for (const address of addresses) this.cpu.dataView.setUint32(address, value, true);
    return addresses.length;
  }

  /** The most RAM in use since the last reset: all but the longest stretch that nothing has written. */
  get ramUsed() {
    let longest = 0;
    let stretch = 0;
    for (const byte of this.cpu.data.subarray(RAM_START)) {
      stretch = byte === UNTOUCHED ? stretch + 1 : 0;
      longest = Math.max(longest, stretch);
    }
    return RAM_BYTES - longest;
  }

  #emit(byte) {
    for (const listener of this.#listeners) listener(byte);
  }

  // avr8js leaves SLEEP and SPM to its host.
  #runTo(cycles) {
    const { cpu } = this;
    const { avrInstruction } = avr;
    while (cpu.cycles < cycles && !this.#bitten) {
      if (this.#asleep) {
        const { pc } = cpu;
        cpu.cycles = Math.max(cpu.cycles, Math.min(cycles, cpu.nextClockEvent.cycles));
        cpu.tick();
        this.#asleep = cpu.pc === pc;
        continue;
      }
      const opcode = cpu.progMem[cpu.pc];
      if (opcode === SPM) this.#storeProgram();
      avrInstruction(cpu);
      if (opcode === SLEEP) this.#asleep = true;
      else cpu.tick();
    }
  }

  #storeProgram() {
    const { data, dataView } = this.cpu;
    const address = dataView.getUint16(30, true) % FLASH_BYTES;
    const offset = address % PAGE_BYTES;
    const page = this.flash.subarray(address - offset, address - offset + PAGE_BYTES);
    const [fill, erase, write] = [0x01, 0x03, 0x05];
    if (data[SPMCSR] === fill) this.#page.set(data.subarray(0, 2), offset & ~1);
    if (data[SPMCSR] === erase) page.fill(0xff);
    if (data[SPMCSR] === write) page.set(page.map((old, i) => old & this.#page[i]));
    data[SPMCSR] = 0;
  }
}
