// The numbers by which a stage's terrain and devices change how the hero moves.
#pragma once

#include "hero/hero.h"

namespace ghostline {

constexpr Speed fastest_wind = to_speed(limits::wind_speed);
/// A platform passes on no more speed than this.
constexpr Speed fastest_launch = to_speed(1200);

struct Surroundings {
    /// The hero's physics in each.
    Physics on_ice;
    Physics under_water;
    /// In water with its head out, where a jump is a full one.
    Physics at_surface;
    Speed ladder_speed = 0;
    Speed conveyor_speed = 0;
    Speed stroke_speed = 0;
    /// That of a hero who has been thrown upwards.
    Speed gravity = 0;

    /// What the stage may have, so that a tick need not look for the rest.
    Flags<Collision> collisions;
    Flags<Finish> finishes;
    bool has_wind = false;
    bool has_launching_platforms = false;
    /// Where any of that can bear on a hero within a tick. Elsewhere a tick is a plain one.
    BucketIndex places;
};

} // namespace ghostline
