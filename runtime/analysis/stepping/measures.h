// What a tuning comes to in play, measured with the game's own `step`, for the designer to see.
#pragma once

#include "replay/trace.h"
#include "stepping/effort.h"

namespace ghostline {

/// At full speed to the right on level ground, from feet at 0, 0 to the landing. Up is negative.
struct JumpArcs {
    /// The shortest press, or the small jump.
    Trace tap;
    Trace full;
};

/// Quick enough for every frame.
JumpArcs jump_arcs(const Tuning& tuning, Moveset moveset);

/// How far above its start a run gets, in pixels.
double apex_of(const Trace& trace);

/// How far past the end of a level floor perfect timing gets the front of the body.
struct LongestFlight {
    /// By the time that the feet are below the floor, and that they are `drop` lower than that.
    Length to_level = 0;
    Length to_drop = 0;
    /// The greatest `flying_speed` on the way.
    Speed top_speed = 0;
    /// False if an extreme tuning used up the work allowed.
    bool is_complete = true;
};

/// For the stage's hero, with all that it can come to have.
LongestFlight measure_flight(const Stage& stage, Length drop, const ShouldStop& should_stop);

/// The speed across that a hero carries through the air. A dash is soon over, and does not count.
inline Speed flying_speed(const Hero& hero) {
    return hero.body.on_floor || is_dashing(hero) ? 0 : std::abs(hero.body.velocity.x);
}

/// The best that perfect timing does from a level run-up, in whole pixels.
struct JumpLimits {
    Abilities abilities;
    /// Between floors of one height, landing on top with no help from the far wall.
    int widest_gap = 0;
    /// The top of a single wall. Empty if the hero can climb it for ever.
    std::optional<int> highest_ledge;
    /// False if an extreme tuning used up the work allowed. The hero can then do at least this.
    bool is_complete = true;

    bool operator==(const JumpLimits&) const = default;
};

JumpLimits measure_jump_limits(const Tuning& tuning, Moveset moveset, Upgrades powers,
                               const ShouldStop& should_stop = {});

/// One row for each useful set of abilities. If it is stopped, the answer means nothing.
std::vector<JumpLimits> measure_jump_limits(const Tuning& tuning, Moveset moveset,
                                            const ShouldStop& should_stop = {});

} // namespace ghostline
