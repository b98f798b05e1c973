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

  function arrive() {
    cpu.addClockEvent(arrive, Math.round((10 * hz) / line.baud));
    const byte = line.queue.shift();
    if (byte === undefined || !(data[UCSRB] & RX_ENABLE)) return;
    const flags = received.length === DEPTH && received.pop() ? OVERRUN : 0;
    received.push(inTune() ? { byte, flags } : { byte: garble(byte) & 0xff, flags: flags | FRAME_ERROR });
    offer();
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
