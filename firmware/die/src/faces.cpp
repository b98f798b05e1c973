#include "faces.h"

#include "common/store.h"

namespace {

// Distances between two readings of gravity: those of a tilt by 18 degrees, and by 45.
constexpr int16_t FLAT = G * 0.31, SAME_SIDE = G * 0.76;

// Cheap sensors are off by a good part of a g.
constexpr int16_t LEAST_GRAVITY = G * 0.6, MOST_GRAVITY = G * 1.4;

}  // namespace

void Faces::load() { store::load(store::FACES, ups, sizeof ups); }

uint8_t Faces::showing(const Vector &up) const { return nearest(up, FLAT); }

bool Faces::learn(uint8_t face, const Vector &up) {
  const uint32_t gravity = squaredLength(up);
  if (face < 1 || face > COUNT) return false;
  if (gravity < squared(LEAST_GRAVITY) || gravity > squared(MOST_GRAVITY)) return false;

  // If this side had another number, the two trade places. No two numbers ever share a side.
  if (const uint8_t former = nearest(up, SAME_SIDE)) ups[former - 1] = ups[face - 1];
  ups[face - 1] = up;
  store::save(store::FACES, ups, sizeof ups);
  return true;
}

uint8_t Faces::nearest(const Vector &up, int16_t within) const {
  uint8_t best = 0;
  uint32_t least = squared(within);
  for (uint8_t face = 1; face <= COUNT; face++) {
    const uint32_t distance = squaredDistance(up, ups[face - 1]);
    if (distance > least) continue;
    best = face;
    least = distance;
  }
  return best;
}
