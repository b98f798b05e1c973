#include "census.h"

#include <util/crc16.h>

namespace {

constexpr uint8_t REQA = 0x26, WUPA = 0x52, SHORT_FRAME_BITS = 7;
const uint8_t HLTA[] = {0x50, 0x00, 0x57, 0xCD};
const uint8_t CASCADE_LEVELS[] = {0x93, 0x95, 0x97};
constexpr uint8_t UID_CONTINUES = 0x04;

// A SELECT as it is sent. An anticollision frame is the first so many bits of one.
struct Select {
  uint8_t level;
  uint8_t size;     // Whole bytes in the high nibble, further bits in the low.
  uint8_t part[5];  // Four bytes of the UID, and their XOR.
  uint16_t crc;

  const uint8_t *bytes() const { return reinterpret_cast<const uint8_t *>(this); }
};

uint16_t crcA(const uint8_t *bytes, uint8_t count) {
  uint16_t crc = 0x6363;
  while (count--) crc = _crc_ccitt_update(crc, *bytes++);
  return crc;
}

// Fills in `frame.part` from one tag. Where tags differ it follows one of them, and the others drop out.
bool singleOut(const Reader &reader, Select &frame) {
  uint8_t known = 0;
  while (known <= 32) {
    const uint8_t whole = known / 8, split = known % 8;
    frame.size = (2 + whole) << 4 | split;
    Reply reply = reader.exchange(frame.bytes(), 16 + known, split);
    if (reply.kind == Reply::SILENCE || reply.kind == Reply::DAMAGED) return false;
    if (whole + reply.length > sizeof frame.part) return false;

    const uint8_t ours = (1 << split) - 1;
    reply.bytes[0] = (frame.part[whole] & ours) | (reply.bytes[0] & ~ours);
    memcpy(frame.part + whole, reply.bytes, reply.length);
    if (reply.kind == Reply::CLEAN) return whole + reply.length == sizeof frame.part;

    if (known > 0) {
      // Drivers disagree on where the chip counts a second collision from. Taking just the next bit
      // is right either way: all the tags sent it, or it collided and some tag has each value.
      known++;
    } else {
      if (reply.collisionAt == 0) return false;
      known = reply.collisionAt;
      frame.part[(known - 1) / 8] |= 1 << (known - 1) % 8;
    }
  }
  return false;
}

// Selects one of the tags that are awake, and reads its UID on the way.
bool select(const Reader &reader, Uid &uid) {
  uid.length = 0;
  for (const uint8_t level : CASCADE_LEVELS) {
    Select frame = {level, 0, {}, 0};
    if (!singleOut(reader, frame)) return false;
    if ((frame.part[0] ^ frame.part[1] ^ frame.part[2] ^ frame.part[3]) != frame.part[4]) return false;

    frame.size = 0x70;
    frame.crc = crcA(frame.bytes(), sizeof frame - sizeof frame.crc);
    const Reply sak = reader.exchange(frame.bytes(), 8 * sizeof frame);
    if (sak.kind != Reply::CLEAN || sak.length != 3 || crcA(sak.bytes, 3) != 0) return false;

    // A part that is not the last starts with a marker, which is no part of the UID.
    const uint8_t marker = sak.bytes[0] & UID_CONTINUES ? 1 : 0;
    memcpy(uid.bytes + uid.length, frame.part + marker, 4 - marker);
    uid.length += 4 - marker;
    if (!marker) return true;
  }
  return false;
}

}  // namespace

Census takeCensus(const Reader &reader) {
  Census census = {};
  while (census.count < TAGS_PER_PAD) {
    // WUPA wakes a tag in any state. REQA then leaves those that have been counted and halted asleep.
    const uint8_t call = census.count == 0 ? WUPA : REQA;
    const Reply::Kind answer = reader.exchange(&call, SHORT_FRAME_BITS).kind;
    if (answer == Reply::SILENCE) break;
    if (answer == Reply::DAMAGED || !select(reader, census.tags[census.count])) return census;
    census.count++;
    reader.exchange(HLTA, 8 * sizeof HLTA);
  }
  census.complete = true;
  return census;
}
