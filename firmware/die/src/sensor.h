#pragma once
#include "vector.h"

// One g, as a Sample counts it.
constexpr int16_t G = 1000;

struct Sample {
  Vector force;  // Thousandths of a g. At rest it points up.
  Vector spin;   // Degrees a second.
};

// An MPU-6050, or one of the near relatives that are sold under its name.
class Sensor {
 public:
  // Finds the chip and wakes it. Its first samples are of no use.
  bool start();

  // False if the chip does not answer, has lost its settings, or has stopped measuring.
  bool read(Sample &sample);

 private:
  bool configure() const;
  bool configured() const;

  uint8_t device = 0;
  uint8_t last[14] = {};
  uint8_t repeats = 0;
};
