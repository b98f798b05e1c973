#pragma once
#include <stdint.h>

// What outlives a power cut, in the EEPROM.
namespace store {

// Addresses. Each value is followed by two bytes of CRC. The station and the die share one map,
// so that a board can be flashed from one into the other.
enum Place : uint8_t { NAME = 8, PAD_COUNT = 32, FACES = 40 };

// Counts this boot, and gives its number.
uint16_t countBoot();

// False, with `value` untouched, if the place is blank, half written, or holds another sketch's data.
bool load(Place place, void *value, uint8_t size);
void save(Place place, const void *value, uint8_t size);

}  // namespace store
