// The mouse, as tools see it: in the area's pixels, with no toolkit types.
#pragma once

#include "base/geometry.h"

namespace ghostline {

struct Modifiers {
    bool ctrl = false;
    bool shift = false;
    bool alt = false;

    bool operator==(const Modifiers&) const = default;
};

struct Pointer {
    Vec2 at;
    /// How near, in area pixels, is near enough to grab something at this zoom.
    double reach = 3;
    Modifiers keys;
    /// The timeline's tick, at which moving things are seen.
    int tick = 0;
};

enum class PointerButton { primary, secondary };

/// The longer part of a drag alone, for when Shift locks an axis.
template <class T>
BasicPoint<T> along_one_axis(BasicPoint<T> way) {
    return std::abs(way.x) >= std::abs(way.y) ? BasicPoint<T>{way.x, 0} : BasicPoint<T>{0, way.y};
}

} // namespace ghostline
