#include "hub.h"

#include <string.h>

#include "cue.h"
#include "line.h"
#include "store.h"
#include "timer.h"
#include "uart.h"
#include "watchdog.h"

namespace {

constexpr uint8_t PROTOCOL = 1;
constexpr uint8_t LONGEST_NAME = 16;

char name[LONGEST_NAME + 1] = "-";
uint16_t bootNumber;
LineReader reader;
bool asked;

void sayHello() { Line("HELLO").number(PROTOCOL).text(name).number(bootNumber).send(); }

void obey(const char *line) {
  if (strcmp(line, "?") == 0) asked = true;
  if (const char *which = hub::after("CUE ", line)) cue::play(which);
  if (const char *newName = hub::nameIn(line)) {
    strncpy(name, newName, sizeof name);
    store::save(store::NAME, name, sizeof name);
    asked = true;
  }
}

}  // namespace

void hub::begin(uint32_t baud) {
  watchdog::begin();
  cue::begin();
  uart::begin(baud);
  timer::begin();
  store::load(store::NAME, name, sizeof name);
  bootNumber = store::countBoot();
  uart::write('\n');  // Ends whatever a reset or a bootloader left on the line.
  sayHello();
}

void hub::serve(const Device &device) {
  watchdog::feed();
  // Only the bytes already here, so that a flood cannot keep the device from its work.
  for (uint8_t left = uart::waiting(); left > 0; left--) {
    const char *line = reader.take(uart::read());
    if (!line) continue;
    obey(line);
    device.hear(line);
    watchdog::feed();  // A run of commands that each write the EEPROM is slow, but not stuck.
  }
  // Questions that come faster than they can be answered share an answer.
  if (!asked || !uart::allSent()) return;
  asked = false;
  sayHello();
  device.report();
}

const char *hub::after(const char *prefix, const char *line) {
  const size_t length = strlen(prefix);
  return strncmp(line, prefix, length) == 0 ? line + length : nullptr;
}

const char *hub::nameIn(const char *line) {
  const char *given = after("NAME ", line);
  if (!given) return nullptr;
  const size_t length = strspn(given, "abcdefghijklmnopqrstuvwxyz0123456789-");
  return length > 0 && length <= LONGEST_NAME && !given[length] ? given : nullptr;
}
