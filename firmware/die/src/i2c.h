#pragma once
#include <stdint.h>

// The I2C bus: SDA is A4 and SCL is A5. Every wait has a limit, and a failed transfer gives false.
namespace i2c {

// Frees the bus if a device is holding it, and starts afresh.
void restart();

bool write(uint8_t device, uint8_t address, uint8_t value);
bool read(uint8_t device, uint8_t address, uint8_t *bytes, uint8_t count);

}  // namespace i2c
