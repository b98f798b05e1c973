#pragma once
#include <stdint.h>

// Time since boot, from Timer 1.
namespace timer {

void begin();
uint32_t milliseconds();

// Sleeps until the next interrupt, which is at most a fifth of a millisecond away.
void nap();

// Sleeps for at least `ms`.
void pause(uint8_t ms);

}  // namespace timer

class Stopwatch {
 public:
  void restart() { started = timer::milliseconds(); }
  uint32_t elapsed() const { return timer::milliseconds() - started; }

 private:
  uint32_t started = 0;
};
