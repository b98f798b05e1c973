#include "timer.h"

#include <avr/interrupt.h>
#include <avr/sleep.h>
#include <util/atomic.h>

namespace {

// Eight pads wait some forty times a sweep, and whole milliseconds would round each wait up too far.
constexpr uint8_t TICKS_PER_MS = 5;
constexpr uint8_t PRESCALER = 64;

volatile uint8_t tick;
volatile uint32_t sinceBoot;

}  // namespace

ISR(TIMER1_COMPA_vect) {
  if (++tick < TICKS_PER_MS) return;
  tick = 0;
  sinceBoot++;
}

void timer::begin() {
  TCCR1A = 0;
  TCCR1B = _BV(WGM12) | _BV(CS11) | _BV(CS10);
  OCR1A = F_CPU / PRESCALER / 1000 / TICKS_PER_MS - 1;
  TCNT1 = 0;
  TIMSK1 = _BV(OCIE1A);
  set_sleep_mode(SLEEP_MODE_IDLE);
  sei();
}

uint32_t timer::milliseconds() {
  uint32_t now;
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { now = sinceBoot; }
  return now;
}

void timer::nap() { sleep_mode(); }

void timer::pause(uint8_t ms) {
  // One more than it takes, because the first is already under way.
  for (uint16_t left = ms * TICKS_PER_MS + 1; left > 0; left--) {
    const uint8_t was = tick;
    while (tick == was) nap();
  }
}
