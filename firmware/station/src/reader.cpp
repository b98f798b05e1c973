#include "reader.h"

#include "bus.h"
#include "common/timer.h"

namespace {

enum Register : uint8_t {
  COMMAND = 0x01,
  COM_IRQ = 0x04,
  ERROR = 0x06,
  STATUS_2 = 0x08,
  FIFO_DATA = 0x09,
  FIFO_LEVEL = 0x0A,
  BIT_FRAMING = 0x0D,
  COLL = 0x0E,
  TX_CONTROL = 0x14,
  TX_ASK = 0x15,
  T_MODE = 0x2A,
  T_PRESCALER = 0x2B,
  T_RELOAD_LOW = 0x2D,
  VERSION = 0x37,
};

constexpr uint8_t IDLE = 0x00, TRANSCEIVE = 0x0C, SOFT_RESET = 0x0F, WAKING = 0x10;  // COMMAND
constexpr uint8_t RECEIVED = 0x20, TIMED_OUT = 0x01, CLEAR_ALL = 0x7F;               // COM_IRQ
constexpr uint8_t OVERHEATED = 0x40, COLLIDED = 0x08, BAD_FRAME = 0x13;              // ERROR
constexpr uint8_t ENCRYPTING = 0x08;                                                 // STATUS_2
constexpr uint8_t FLUSH = 0x80;                                                      // FIFO_LEVEL
constexpr uint8_t START_SEND = 0x80;                                                 // BIT_FRAMING
constexpr uint8_t NO_POSITION = 0x20, POSITION = 0x1F;                               // COLL
constexpr uint8_t FIELD_OFF = 0x80, FIELD_ON = 0x83;                                 // TX_CONTROL

struct Setting {
  Register address;
  uint8_t value;
};

// The rest keep their reset values. That includes the gain, whose maximum upsets neighbouring readers.
const Setting SETTINGS[] = {
    {T_MODE, 0x80},       // Start the timer when a frame has been sent,
    {T_PRESCALER, 0xA9},  // in steps of 25 microseconds,
    {T_RELOAD_LOW, 19},   // for half a millisecond. A tag starts to answer within a fifth of that.
    {TX_ASK, 0x40},       // Type A tags need full modulation.
};

// The longest exchange takes under 2 ms. After this, the chip itself has stopped.
constexpr uint8_t DEADLINE_MS = 5;

}  // namespace

uint8_t Reader::read(uint8_t address) const {
  bus::Transaction spi(pad);
  spi.swap(0x80 | address << 1);
  return spi.swap(0);
}

void Reader::write(uint8_t address, uint8_t value) const {
  bus::Transaction spi(pad);
  spi.swap(address << 1);
  spi.swap(value);
}

bool Reader::wired() const { return read(VERSION) != Reader(bus::NOBODY).read(VERSION); }

void Reader::reset() const { write(COMMAND, SOFT_RESET); }

// Clones give all sorts of versions, so a chip proves itself by keeping its settings instead.
bool Reader::configure() const {
  if (read(COMMAND) & WAKING) return false;
  for (const Setting &setting : SETTINGS) {
    write(setting.address, setting.value);
    if (read(setting.address) != setting.value) return false;
  }
  write(COLL, 0);  // Bits after a collision read as zero.
  return true;
}

void Reader::setField(bool on) const { write(TX_CONTROL, on ? FIELD_ON : FIELD_OFF); }

bool Reader::listening() const {
  for (const Setting &setting : SETTINGS) {
    if (read(setting.address) != setting.value) return false;
  }
  return read(TX_CONTROL) == FIELD_ON && !(read(ERROR) & OVERHEATED) && !(read(STATUS_2) & ENCRYPTING);
}

Reply Reader::exchange(const uint8_t *frame, uint8_t bits, uint8_t replyFrom) const {
  write(COMMAND, IDLE);
  write(COM_IRQ, CLEAR_ALL);
  write(FIFO_LEVEL, FLUSH);
  {
    bus::Transaction spi(pad);
    spi.swap(FIFO_DATA << 1);
    for (uint8_t sent = 0; sent < bits; sent += 8) spi.swap(*frame++);
  }
  const uint8_t framing = replyFrom << 4 | bits % 8;
  write(BIT_FRAMING, framing);
  write(COMMAND, TRANSCEIVE);
  write(BIT_FRAMING, START_SEND | framing);

  Stopwatch waited;
  waited.restart();
  while (waited.elapsed() <= DEADLINE_MS) {
    timer::nap();
    const uint8_t flags = read(COM_IRQ);
    if (flags & RECEIVED) return collect();
    if (flags & TIMED_OUT) return {Reply::SILENCE, 0, 0, {}};
  }
  return {Reply::DAMAGED, 0, 0, {}};
}

Reply Reader::collect() const {
  Reply reply = {Reply::DAMAGED, 0, 0, {}};
  const uint8_t errors = read(ERROR);
  const uint8_t length = read(FIFO_LEVEL);
  if (length > sizeof reply.bytes) return reply;
  while (reply.length < length) reply.bytes[reply.length++] = read(FIFO_DATA);

  // Colliding bits spoil the parity too, so a collision is looked for first.
  if (errors & COLLIDED) {
    const uint8_t coll = read(COLL);
    reply.kind = Reply::COLLISION;
    if (!(coll & NO_POSITION)) reply.collisionAt = coll & POSITION ? coll & POSITION : 32;
  } else if (!(errors & BAD_FRAME)) {
    reply.kind = Reply::CLEAN;
  }
  return reply;
}
