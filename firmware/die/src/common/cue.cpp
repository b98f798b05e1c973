#include "cue.h"

#include <avr/interrupt.h>
#include <string.h>
#include <util/atomic.h>

namespace {

constexpr uint8_t BUZZER = _BV(PC0);
constexpr uint8_t LED = _BV(PC1);
constexpr uint32_t TIMER_HZ = F_CPU / 256;

struct Note {
  uint8_t halfPeriod;
  uint16_t halfWaves;
  bool sounds;
};

constexpr Note note(uint32_t hz, uint16_t ms, bool sounds = true) {
  return {uint8_t(TIMER_HZ / 2 / hz - 1), uint16_t(2 * hz * ms / 1000), sounds};
}
constexpr Note rest(uint16_t ms) { return note(500, ms, false); }
constexpr Note END = {0, 0, false};

// One, two and three blinks, so that the cues differ without a buzzer too.
const Note OK[] = {note(2093, 70), END};
const Note NO[] = {note(392, 160), rest(70), note(294, 240), END};
const Note TURN[] = {note(1047, 80), rest(50), note(1319, 80), rest(50), note(1568, 120), END};

const Note *playing;
uint16_t halfWavesLeft;

void sound(const Note *next) {
  playing = next;
  halfWavesLeft = next->halfWaves;
  PORTC = (PORTC & ~(BUZZER | LED)) | (next->sounds ? LED : 0);
  OCR2A = next->halfPeriod;
  TCNT2 = 0;
  TCCR2B = halfWavesLeft > 0 ? _BV(CS22) | _BV(CS21) : 0;
  TIMSK2 = halfWavesLeft > 0 ? _BV(OCIE2A) : 0;
}

void start(const Note *tune) {
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { sound(tune); }
}

}  // namespace

ISR(TIMER2_COMPA_vect) {
  if (playing->sounds) PORTC ^= BUZZER;
  if (--halfWavesLeft == 0) sound(playing + 1);
}

void cue::begin() {
  DDRC |= BUZZER | LED;
  TCCR2A = _BV(WGM21);
  start(&END);
}

void cue::play(const char *name) {
  if (strcmp(name, "OK") == 0) start(OK);
  if (strcmp(name, "NO") == 0) start(NO);
  if (strcmp(name, "TURN") == 0) start(TURN);
}
