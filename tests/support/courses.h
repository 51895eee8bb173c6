// Levels made to order, to try the route finder on what nobody tuned it for.
#pragma once

#include "base/geometry.h"

#include <string>
#include <string_view>

namespace ghostline::test {

/// The sketch of a left-to-right course of gaps, steps, spikes, ladders and islands, in cells.
/// A plain jump with forgiving timing gets over all of them.
std::string random_course(Size size, unsigned seed);

/// The same with ramps, ladders, springs, keys, lasers, refills, water and the other surfaces.
std::string random_device_course(Size size, unsigned seed);

/// The sketch with left and right swapped.
std::string mirrored(std::string_view sketch);

} // namespace ghostline::test
