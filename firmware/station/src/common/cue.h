#pragma once

// A passive buzzer on A0 and an LED on A1. A cue plays by itself, from Timer 2.
namespace cue {

void begin();

// Starts "OK", "NO" or "TURN", in place of any cue still playing. Other names do nothing.
void play(const char *name);

}  // namespace cue
