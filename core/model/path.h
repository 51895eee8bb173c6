// The keyframed path of a platform or killzone.
#pragma once

#include "base/geometry.h"
#include "model/limits.h"
#include "schema/field.h"
#include "schema/names.h"

#include <vector>

namespace ghostline {

enum class Easing { linear, ease_in, ease_out, ease_in_out };

constexpr auto names_of(Easing) {
    return names("linear", "ease_in", "ease_out", "ease_in_out");
}

enum class Repeat { once, loop, ping_pong };

constexpr auto names_of(Repeat) {
    return names("once", "loop", "ping_pong");
}

struct PathKey {
    int tick = 0;
    Point offset;
    Easing easing = Easing::ease_in_out;
    /// How far the middle of the segment after this key is from the straight way.
    Point bend;

    bool operator==(const PathKey&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&PathKey::tick, "time", "When it reaches this key")
                .in(Unit::duration)
                .range(0, limits::route_ticks)
                .required(),
            field(&PathKey::offset, "offset", "Where this key is, from the resting place")
                .in(Unit::pixels),
            field(&PathKey::easing, "easing", "How it speeds up and slows down after this key"),
            field(&PathKey::bend, "bend", "Curves the way to the next key, by moving its middle")
                .in(Unit::pixels)
                .range(-limits::bend_pixels, limits::bend_pixels),
        };
    }
};

struct Path {
    /// In strictly rising order of time. With none, the owner stands still.
    std::vector<PathKey> keys;
    Repeat repeat = Repeat::ping_pong;
    int return_ticks = ticks_per_second;
    int phase_ticks = 0;

    bool operator==(const Path&) const = default;
    static bool moves(const Path& path) { return path.keys.size() > 1; }
    static bool loops(const Path& path) { return moves(path) && path.repeat == Repeat::loop; }
    static constexpr auto fields() {
        return FieldTable{
            field(&Path::keys, "keys").uninspected(),
            field(&Path::repeat, "repeat", "What happens after the last key").only_if(moves),
            field(&Path::return_ticks, "return_time",
                  "The time from the last key back to the first")
                .in(Unit::duration)
                .range(1, limits::route_ticks)
                .only_if(loops),
            field(&Path::phase_ticks, "phase", "How far along the path it is when the area starts")
                .in(Unit::duration)
                .range(0, limits::route_ticks)
                .only_if(moves),
        };
    }
};

/// The ticks until the motion repeats or, for a path run once, ends. Zero for a still one.
int cycle_ticks(const Path& path);

} // namespace ghostline
