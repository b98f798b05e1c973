#pragma once

// Restarts the firmware when it has not been fed for a second.
namespace watchdog {

// Call this first: after a watchdog reset, the next one is only 16 ms away.
void begin();
void feed();

}  // namespace watchdog
