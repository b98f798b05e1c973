#pragma once
#include <stdint.h>

struct Vector {
  int16_t x, y, z;
};

// Lengths are compared by their squares, which needs no roots. Parts must be within 16384 either way.
constexpr uint32_t squared(int32_t length) { return uint32_t(length * length); }

inline uint32_t squaredLength(const Vector &v) { return squared(v.x) + squared(v.y) + squared(v.z); }

inline uint32_t squaredDistance(const Vector &a, const Vector &b) {
  return squared(int32_t(a.x) - b.x) + squared(int32_t(a.y) - b.y) + squared(int32_t(a.z) - b.z);
}
