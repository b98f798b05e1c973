#pragma once
#include <stdint.h>

// The wires that the readers share. SCK is D13, MISO D12, MOSI D11 and RST D9.
// Pad 0 is selected by D10, and pads 1 to 7 by D2 to D8.
namespace bus {

constexpr uint8_t PADS = 8;
constexpr uint8_t NOBODY = PADS;

void begin();

// Pulses RST, which resets every reader.
void resetReaders();

// One SPI transaction, which lasts as long as this object.
class Transaction {
 public:
  explicit Transaction(uint8_t pad);
  ~Transaction();
  uint8_t swap(uint8_t value);
};

}  // namespace bus
