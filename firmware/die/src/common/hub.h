#pragma once
#include <stdint.h>

// The part of the station protocol that every device shares: HELLO, ?, NAME and CUE.
namespace hub {

struct Device {
  // Sends the device's whole state.
  void (*report)();
  // Hears every sound line from the hub, known or not.
  void (*hear)(const char *line);
};

// Starts the watchdog, the timer, the cues and the serial port, and says HELLO.
void begin(uint32_t baud);

// Feeds the watchdog and does what the hub has asked. Call it many times a second.
void serve(const Device &device);

// What follows `prefix` in `line`, or null if it starts otherwise.
const char *after(const char *prefix, const char *line);

// The name in a well-formed NAME line, or null.
const char *nameIn(const char *line);

}  // namespace hub
