import { toBits, toBytes } from './tag.ts';

const [UCSRA, UCSRB, UBRRL, UBRRH, UDR] = [0xc0, 0xc1, 0xc4, 0xc5, 0xc6];
const [RXC, UDRE, FRAME_ERROR, OVERRUN, DOUBLE_SPEED] = [0x80, 0x20, 0x10, 0x08, 0x02];
const RX_ENABLE = 0x10;

const level = (address, mask) => ({
  address,
  flagRegister: UCSRA,
  flagMask: mask,
  enableRegister: UCSRB,
  enableMask: mask,
  constant: true,
});
const RECEIVED = level(0x24, RXC);
const EMPTY = level(0x26, UDRE);

/** Two bytes wait in the chip's buffer and a third in its shift register. */
const DEPTH = 3;

/** What a receiver makes of `bytes` when each of its bits lasts `ratio` of theirs, and when, in their bits. */
function misread(bytes, ratio) {
  const wave = bytes.flatMap((byte) => [0, ...toBits([byte]), 1]);
  const frames = [];
  for (let edge = 0; edge < wave.length; edge++) {
    const bits = Array.from({ length: 10 }, (_, n) => wave[Math.floor(edge + (n + 0.5) * ratio)] ?? 1);
    if (wave[edge] === 1 || wave[edge - 1] === 0 || bits[0] === 1) continue;
    edge = Math.floor(edge + 9.5 * ratio);
    frames.push({ byte: toBytes(bits.slice(1, 9))[0], flags: bits[9] ? 0 : FRAME_ERROR, at: edge + 1 });
  }
  return frames;
}

/**
 * The ATmega328P's USART. avr8js has one, but it never overruns, takes any baud rate, and forgets pending
 * interrupts when UCSRB is written. `line` is the other end: its `baud`, its `queue` to send, and `onByte`.
 */
export function attachUart(cpu, hz, line) {
  const { data } = cpu;
  const received = [];
  const baud = () => hz / (data[UCSRA] & DOUBLE_SPEED ? 8 : 16) / (data[UBRRH] * 256 + data[UBRRL] + 1);
  const inTune = () => Math.abs(baud() / line.baud - 1) < 0.04;
  const garble = (byte) => (byte * 7) | 0x80;

  function offer() {
    data[UCSRA] = (data[UCSRA] & ~(FRAME_ERROR | OVERRUN)) | (received[0]?.flags ?? 0);
    if (received.length > 0) cpu.setInterruptFlag(RECEIVED);
    else cpu.clearInterrupt(RECEIVED);
  }

  function receive({ byte, flags }) {
    const overrun = received.length === DEPTH && received.pop() ? OVERRUN : 0;
    received.push({ byte, flags: flags | overrun });
    offer();
  }

  function arrive() {
    cpu.addClockEvent(arrive, Math.round((10 * hz) / line.baud));
    if (line.queue.length === 0) return;
    if (!(data[UCSRB] & RX_ENABLE)) line.queue.shift();
    else if (inTune()) receive({ byte: line.queue.shift(), flags: 0 });
    else {
      for (const frame of misread(line.queue.splice(0), line.baud / baud())) {
        cpu.addClockEvent(() => receive(frame), Math.round((frame.at * hz) / line.baud));
      }
    }
  }

  cpu.readHooks[UDR] = () => {
    const byte = received.shift()?.byte ?? 0;
    offer();
    return byte;
  };
  cpu.writeHooks[UDR] = (byte) => {
    cpu.clearInterrupt(EMPTY);
    const sent = () => {
      cpu.setInterruptFlag(EMPTY);
      line.onByte(inTune() ? byte : garble(byte) & 0xff);
    };
    cpu.addClockEvent(sent, Math.round((10 * hz) / baud()));
    return true;
  };
  cpu.writeHooks[UCSRA] = (value) => {
    data[UCSRA] = (data[UCSRA] & ~DOUBLE_SPEED) | (value & DOUBLE_SPEED);
    return true;
  };
  cpu.writeHooks[UCSRB] = (value) => {
    cpu.updateInterruptEnable(RECEIVED, value);
    cpu.updateInterruptEnable(EMPTY, value);
  };
  data[UCSRA] = UDRE;
  arrive();
}
