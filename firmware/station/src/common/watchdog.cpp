#include "watchdog.h"

#include <avr/interrupt.h>
#include <avr/wdt.h>

// The old Nano bootloader does not stop the watchdog, so a watchdog reset traps it until the power is cut.
// The first timeout therefore restarts the program without a reset. Only a hang with interrupts off
// lasts until the second timeout, which does reset the chip.
ISR(WDT_vect) {
  TIMSK1 = 0;
  TIMSK2 = 0;
  UCSR0B = 0;
  asm volatile("jmp 0");
}

void watchdog::begin() {
  MCUSR = 0;
  wdt_enable(WDTO_1S);
  WDTCSR |= _BV(WDIE);
}

void watchdog::feed() { wdt_reset(); }
