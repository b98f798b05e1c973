#pragma once
#include <stdint.h>

// One line to the hub, as in Line("DIE").number(0).text("STILL").send().
class Line {
 public:
  explicit Line(const char *keyword);
  Line &text(const char *field);
  Line &number(uint32_t field);
  Line &hex(const uint8_t *bytes, uint8_t count);
  void send();

 private:
  void put(char letter);
  void putHex(uint8_t value);

  uint8_t checksum = 0;
};

// Gathers the hub's bytes into lines. It drops those that are too long, not text, or fail their checksum.
class LineReader {
 public:
  // Gives the line that `value` ends, without its checksum, or null. The line lasts until the next call.
  const char *take(uint8_t value);

 private:
  static constexpr uint8_t LONGEST = 96;

  char letters[LONGEST + 1];
  uint8_t length;
  bool spoiled;
};
