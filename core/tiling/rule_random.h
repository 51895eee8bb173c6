// The hash and the noise behind decoration rules. Both give LDtk's numbers bit for bit, so that
// rules made there keep their tiles here.
#pragma once

#include "base/geometry.h"

#include <cstdint>

namespace ghostline {

/// A number from 0 to `count` - 1 that depends only on the seed and the cell.
int rule_hash(std::int64_t seed, Point cell, int count);

/// Gradient noise around 0. Rules only use its sign.
double rule_noise(std::int64_t seed, Vec2 at, int octaves);

} // namespace ghostline
