#pragma once
#include <stdint.h>

// What came back from the tags.
struct Reply {
  enum Kind : uint8_t { SILENCE, CLEAN, COLLISION, DAMAGED };

  Kind kind;
  // For a collision: the first bit on which tags differed, counted from 1, or 0 if the chip cannot say.
  uint8_t collisionAt;
  uint8_t length;
  uint8_t bytes[5];
};

// One MFRC522.
class Reader {
 public:
  explicit constexpr Reader(uint8_t pad) : pad(pad) {}

  // Whether selecting this pad changes what MISO reads, as even a miswired reader does.
  bool wired() const;

  void reset() const;

  // Sets the chip up after a reset. False if it is still waking, or does not keep what it is told.
  bool configure() const;

  void setField(bool on) const;

  // Whether the field is on and the settings have held. A deaf chip may still give its version.
  bool listening() const;

  // Sends `bits` of `frame`. A reply that completes a split byte starts at bit `replyFrom` of its first byte.
  Reply exchange(const uint8_t *frame, uint8_t bits, uint8_t replyFrom = 0) const;

 private:
  uint8_t read(uint8_t address) const;
  void write(uint8_t address, uint8_t value) const;
  Reply collect() const;

  uint8_t pad;
};
