#pragma once
#include "sensor.h"

// What the sensor reads with each face up.
class Faces {
 public:
  void load();

  // The face that is up, or 0 if the die is cocked.
  uint8_t showing(const Vector &up) const;

  // Remembers that `face` is up now. False if there is no such face, or `up` cannot be gravity.
  bool learn(uint8_t face, const Vector &up);

 private:
  static constexpr uint8_t COUNT = 6;

  uint8_t nearest(const Vector &up, int16_t within) const;

  // Until it is calibrated, the die takes the sensor's Z axis to point at 1, X at 2 and Y at 3.
  Vector ups[COUNT] = {{0, 0, G}, {G, 0, 0}, {0, G, 0}, {0, -G, 0}, {-G, 0, 0}, {0, 0, -G}};
};
