#include "store.h"

#include <avr/eeprom.h>
#include <util/crc16.h>

namespace {

constexpr uint8_t BOOT_NUMBER = 4;

uint8_t *byteAt(uint16_t address) { return reinterpret_cast<uint8_t *>(address); }
uint16_t *wordAt(uint16_t address) { return reinterpret_cast<uint16_t *>(address); }

uint16_t crcOf(store::Place place, uint8_t size) {
  uint16_t crc = 0x7A11;  // Neither a blank nor a zeroed EEPROM passes with this start.
  for (uint8_t i = 0; i < size; i++) crc = _crc_ccitt_update(crc, eeprom_read_byte(byteAt(place + i)));
  return crc;
}

}  // namespace

uint16_t store::countBoot() {
  // Kept inverted, so that a blank EEPROM is zero boots. It needs no CRC: any new number will do.
  const uint16_t number = ~eeprom_read_word(wordAt(BOOT_NUMBER)) + 1;
  eeprom_update_word(wordAt(BOOT_NUMBER), ~number);
  return number;
}

bool store::load(Place place, void *value, uint8_t size) {
  if (eeprom_read_word(wordAt(place + size)) != crcOf(place, size)) return false;
  eeprom_read_block(value, byteAt(place), size);
  return true;
}

void store::save(Place place, const void *value, uint8_t size) {
  eeprom_update_block(value, byteAt(place), size);
  eeprom_update_word(wordAt(place + size), crcOf(place, size));
}
