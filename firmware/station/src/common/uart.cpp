#include "uart.h"

#include <avr/interrupt.h>

#include "timer.h"

namespace {

// One side is an interrupt. Each index is one byte, with one writer, so no lock is needed.
template <uint8_t SIZE>
class Queue {
  static_assert(256 % SIZE == 0, "the indexes wrap at 256");

 public:
  uint8_t count() const { return head - tail; }
  uint8_t room() const { return SIZE - count(); }

  void push(uint8_t value) {
    bytes[head % SIZE] = value;
    head++;
  }

  uint8_t pop() {
    const uint8_t value = bytes[tail % SIZE];
    tail++;
    return value;
  }

 private:
  volatile uint8_t bytes[SIZE];
  volatile uint8_t head;
  volatile uint8_t tail;
};

Queue<128> input;
Queue<128> output;

}  // namespace

ISR(USART_RX_vect) {
  const bool garbled = UCSR0A & (_BV(FE0) | _BV(DOR0));
  const uint8_t value = UDR0;
  // The last free place marks the gap that follows, so that two half lines never join into a command.
  if (input.room() > 0) input.push(garbled || input.room() == 1 ? uart::DAMAGE : value);
}

ISR(USART_UDRE_vect) {
  if (output.count() > 0) UDR0 = output.pop();
  else UCSR0B &= ~_BV(UDRIE0);
}

void uart::begin(uint32_t baud) {
  PORTD |= _BV(PD0);  // An RX pin with nothing on it would pick up noise.
  UCSR0A = _BV(U2X0);
  UBRR0 = (F_CPU / 8 + baud / 2) / baud - 1;
  UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
  UCSR0B = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0);
}

uint8_t uart::waiting() { return input.count(); }

uint8_t uart::read() { return input.pop(); }

void uart::write(uint8_t value) {
  while (output.room() == 0) timer::nap();
  output.push(value);
  UCSR0B |= _BV(UDRIE0);
}

bool uart::allSent() { return output.count() == 0; }
