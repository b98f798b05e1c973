#include "sensor.h"

#include <string.h>

#include "i2c.h"

namespace {

const uint8_t DEVICES[] = {0x68, 0x69};  // With AD0 low, and high.

enum Register : uint8_t {
  CONFIG = 0x1A,  // Then GYRO_CONFIG and ACCEL_CONFIG.
  ACCEL_CONFIG_2 = 0x1D,
  MEASUREMENTS = 0x3B,  // Force, temperature and spin: seven big-endian words.
  PWR_MGMT_1 = 0x6B,
};

constexpr uint8_t AWAKE_ON_GYRO_CLOCK = 0x01;
constexpr uint8_t FILTER_44_HZ = 0x03;  // Spreads a knock out, so that it cannot fall between two samples.
constexpr uint8_t RANGE_2000_DEGREES = 0x18, RANGE_8_G = 0x10;
constexpr int16_t FULL_SPIN = 2000, FULL_FORCE = 8 * G;

// From CONFIG on.
const uint8_t SETTINGS[] = {FILTER_44_HZ, RANGE_2000_DEGREES, RANGE_8_G};

// A live chip is noisy. This many samples that agree to the last bit come from one that has stopped.
constexpr uint8_t FROZEN = 20;

int16_t scale(const uint8_t *bytes, int16_t full) {
  return int32_t(int16_t(uint16_t(bytes[0]) << 8 | bytes[1])) * full / 32768;
}

Vector vectorAt(const uint8_t *bytes, int16_t full) {
  return {scale(bytes, full), scale(bytes + 2, full), scale(bytes + 4, full)};
}

}  // namespace

// WHO_AM_I is not asked: boards sold as MPU-6050 answer 68, 70 or 98, and all have these registers.
bool Sensor::start() {
  for (const uint8_t candidate : DEVICES) {
    device = candidate;
    i2c::restart();
    if (configure()) return true;
  }
  return false;
}

bool Sensor::configure() const {
  bool done = i2c::write(device, PWR_MGMT_1, AWAKE_ON_GYRO_CLOCK);
  for (uint8_t i = 0; i < sizeof SETTINGS; i++) done = done && i2c::write(device, CONFIG + i, SETTINGS[i]);
  // The relatives filter force apart from spin. On an MPU-6050 this is a threshold that nothing uses.
  return done && i2c::write(device, ACCEL_CONFIG_2, FILTER_44_HZ);
}

// A chip that is still waking drops what it is told, and a knock can break its supply for an instant.
// It then reads zero, like a fall, or on another scale.
bool Sensor::configured() const {
  uint8_t kept[sizeof SETTINGS];
  return i2c::read(device, CONFIG, kept, sizeof kept) && memcmp(kept, SETTINGS, sizeof kept) == 0;
}

bool Sensor::read(Sample &sample) {
  uint8_t bytes[sizeof last];
  if (!i2c::read(device, MEASUREMENTS, bytes, sizeof bytes) || !configured()) return false;

  if (memcmp(bytes, last, sizeof last) != 0) repeats = 0;
  else if (repeats < FROZEN) repeats++;
  memcpy(last, bytes, sizeof last);
  sample = {vectorAt(bytes, FULL_FORCE), vectorAt(bytes + 8, FULL_SPIN)};
  return repeats < FROZEN;
}
