#pragma once
#include <stdint.h>

// The serial port, buffered both ways.
namespace uart {

// Stands in the input wherever bytes were garbled or lost.
constexpr uint8_t DAMAGE = 0;

void begin(uint32_t baud);
uint8_t waiting();
uint8_t read();

// Waits only while the buffer is full.
void write(uint8_t value);
bool allSent();

}  // namespace uart
