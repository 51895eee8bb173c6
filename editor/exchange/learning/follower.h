// Our hero, made to follow a recording through the game's own `step`, to see how the two differ.
#pragma once

#include "learning/recording.h"
#include "stage/stage.h"
#include "state/state.h"

namespace ghostline {

struct HeroGuess {
    Tuning tuning;
    Abilities abilities;
};

/// How a tick of ours ended, beside the recording's. Both are in pixels.
struct Miss {
    Vec2 place;
    /// For each tick.
    Vec2 speed;
};

class Follower {
public:
    /// The area's hero must be `classic`, at the recording's rate.
    Follower(const Project& project, const Area& area, const Recording& recording);

    const Recording& recording() const { return recording_; }
    double rate() const { return 1.0 * steps_ * ticks_per_second; }

    /// One for each tick. Our hero is put in the recorded state before the ticks that `resumes_at`
    /// has, and goes on by itself through the others.
    const std::vector<Miss>& follow(const HeroGuess& hero, const std::vector<bool>& resumes_at);

private:
    void resume(State& state, const RecordedTick& from) const;

    const Recording& recording_;
    int steps_;
    Stage stage_;
    std::vector<Miss> misses_;
};

} // namespace ghostline
