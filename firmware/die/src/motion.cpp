#include "motion.h"

#include <math.h>

namespace {

// Spins are in degrees a second. Stillness is judged by change, because a gyro at rest may read 20 on each axis.
constexpr int16_t STILL_FORCE_CHANGE = G * 0.06, STILL_SPIN_CHANGE = 6, STILL_SPIN = 60;

// A throw turns this far, faster than a wrist turns a die over,
constexpr uint16_t THROW_DEGREES = 180;
constexpr int16_t TUMBLING_SPIN = 400;

// and at some point is falling or bouncing.
constexpr int16_t FALLING_FORCE = G * 0.4, BOUNCING_FORCE = G * 2;

// A die that hardly turns for this long, and yet is not at rest, is in a hand.
constexpr int16_t CALM_SPIN = 120;
constexpr uint16_t CARRIED_MS = 600;

}  // namespace

Motion::Event Motion::update(const Sample &sample) {
  const bool wasThrown = thrown();
  const uint32_t spin = squaredLength(sample.spin), force = squaredLength(sample.force);

  if (spin >= squared(CALM_SPIN)) calmMs = 0;
  else if (calmMs < CARRIED_MS) calmMs += SAMPLE_MS;

  // A fall without spin is as steady as lying on the table.
  const bool falling = force < squared(FALLING_FORCE);
  if (!falling && stays(sample)) {
    if (atRest()) return NOTHING;
    stillMs += SAMPLE_MS;
    return atRest() ? end(LANDED, PUT_DOWN) : NOTHING;
  }
  anchor = sample;
  stillMs = 0;
  if (calmMs >= CARRIED_MS) return end(CARRIED, NOTHING);

  jolted |= falling || force > squared(BOUNCING_FORCE);
  if (spin >= squared(TUMBLING_SPIN) && tumbledDegrees < THROW_DEGREES) {
    tumbledDegrees += uint16_t(sqrt(spin)) / (1000 / SAMPLE_MS);
  }
  return thrown() && !wasThrown ? THROWN : NOTHING;
}

bool Motion::stays(const Sample &sample) const {
  return squaredDistance(sample.force, anchor.force) <= squared(STILL_FORCE_CHANGE) &&
         squaredDistance(sample.spin, anchor.spin) <= squared(STILL_SPIN_CHANGE) &&
         squaredLength(sample.spin) <= squared(STILL_SPIN);
}

bool Motion::thrown() const { return jolted && tumbledDegrees >= THROW_DEGREES; }

Motion::Event Motion::end(Event afterThrow, Event otherwise) {
  const Event event = thrown() ? afterThrow : otherwise;
  tumbledDegrees = 0;
  jolted = false;
  return event;
}
