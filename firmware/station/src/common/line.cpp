#include "line.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "uart.h"

namespace {

char hexDigit(uint8_t nibble) { return nibble < 10 ? '0' + nibble : 'A' + nibble - 10; }

// Cuts off the checksum, if there is one, and says whether the line can be believed.
bool stripChecksum(char *line) {
  char *star = strchr(line, '*');
  if (!star) return true;
  *star = '\0';
  uint8_t sum = 0;
  while (*line) sum ^= *line++;
  return toupper(star[1]) == hexDigit(sum >> 4) && toupper(star[2]) == hexDigit(sum & 0x0F) && !star[3];
}

}  // namespace

Line::Line(const char *keyword) {
  while (*keyword) put(*keyword++);
}

Line &Line::text(const char *field) {
  put(' ');
  while (*field) put(*field++);
  return *this;
}

Line &Line::number(uint32_t field) {
  char digits[sizeof "4294967295"];
  return text(ultoa(field, digits, 10));
}

Line &Line::hex(const uint8_t *bytes, uint8_t count) {
  put(' ');
  while (count--) putHex(*bytes++);
  return *this;
}

void Line::send() {
  uart::write('*');
  putHex(checksum);
  uart::write('\n');
}

void Line::put(char letter) {
  checksum ^= letter;
  uart::write(letter);
}

void Line::putHex(uint8_t value) {
  put(hexDigit(value >> 4));
  put(hexDigit(value & 0x0F));
}

const char *LineReader::take(uint8_t value) {
  if (value == '\r') return nullptr;
  if (value != '\n') {
    if (length < LONGEST && isprint(value)) letters[length++] = value;
    else spoiled = true;
    return nullptr;
  }
  letters[length] = '\0';
  const bool whole = !spoiled;
  length = 0;
  spoiled = false;
  return whole && stripChecksum(letters) ? letters : nullptr;
}
