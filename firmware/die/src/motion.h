#pragma once
#include "sensor.h"

// Tells a throw from handling. A throw tumbles fast, falls or bounces, and then comes straight to rest.
class Motion {
 public:
  static constexpr uint8_t SAMPLE_MS = 10;

  // How long the die must lie still before it is read.
  static constexpr uint16_t REST_MS = 250;

  enum Event : uint8_t {
    NOTHING,
    THROWN,    // It is tumbling.
    LANDED,    // It has come to rest after a throw.
    CARRIED,   // What looked like a throw has ended in someone's hand.
    PUT_DOWN,  // It has come to rest without a throw.
  };

  Event update(const Sample &sample);

  bool atRest() const { return stillMs >= REST_MS; }

  // Which way is up, while at rest.
  const Vector &up() const { return anchor.force; }

 private:
  bool stays(const Sample &sample) const;
  bool thrown() const;
  Event end(Event afterThrow, Event otherwise);

  Sample anchor = {};  // The sample that began the present stillness.
  uint16_t stillMs = 0;
  uint16_t calmMs = 0;
  uint16_t tumbledDegrees = 0;
  bool jolted = false;
};
