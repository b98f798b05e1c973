#include "bus.h"

#include <avr/io.h>
#include <util/delay.h>

namespace {

constexpr uint8_t SELECTS_ON_B = _BV(PB2) | _BV(PB0);
constexpr uint8_t SELECTS_ON_D = 0xFC;
constexpr uint8_t RST = _BV(PB1);
constexpr uint8_t MOSI_AND_SCK = _BV(PB3) | _BV(PB5);
constexpr uint8_t MISO_PULL_UP = _BV(PB4);

// Mode 0 at 1 MHz. The chip can do 10, but a board's length of jumper wire cannot.
constexpr uint8_t SPI_SETTINGS = _BV(SPE) | _BV(MSTR) | _BV(SPR0);

// A byte takes about 20 turns of the waiting loop.
constexpr uint8_t PATIENCE = 100;

void deselectAll() {
  PORTB |= SELECTS_ON_B;
  PORTD |= SELECTS_ON_D;
}

}  // namespace

void bus::begin() {
  deselectAll();
  PORTB |= RST | MISO_PULL_UP;
  DDRB |= SELECTS_ON_B | RST | MOSI_AND_SCK;
  DDRD |= SELECTS_ON_D;
}

void bus::resetReaders() {
  PORTB &= ~RST;
  _delay_us(20);
  PORTB |= RST;
}

bus::Transaction::Transaction(uint8_t pad) {
  SPCR = SPI_SETTINGS;  // Set each time, so that a port which has been upset recovers.
  if (pad == 0) PORTB &= ~_BV(PB2);
  else if (pad < 7) PORTD &= ~_BV(pad + 1);
  else if (pad == 7) PORTB &= ~_BV(PB0);
}

bus::Transaction::~Transaction() { deselectAll(); }

uint8_t bus::Transaction::swap(uint8_t value) {
  SPDR = value;
  for (uint8_t turns = 0; turns < PATIENCE; turns++) {
    if (SPSR & _BV(SPIF)) return SPDR;
  }
  return 0xFF;  // As if no chip were there.
}
