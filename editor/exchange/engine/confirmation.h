// A route as the real game plays it, beside the same route in ours.
#pragma once

#include "engine/game_run.h"

namespace ghostline::engine {

struct Confirmation {
    /// Unhurt, the game's player reaches the exit that ours does or, with none, ends where ours
    /// does.
    bool arrives = false;
    /// The furthest that the two are apart, in pixels.
    double error = 0;
    /// The first of the hero's ticks on which they are over 2 px apart.
    std::optional<int> first_apart;
    /// That tick, or an earlier one on which the player was hurt.
    std::optional<int> first_trouble;
    /// After each of those ticks.
    std::vector<Vec2> ours;
    std::vector<Vec2> theirs;
    /// One sentence on all that.
    std::string account;
    std::vector<std::string> warnings;
};

/// The request has the route's inputs, in the hero's ticks.
Confirmation confirm_route(const Project& project, const Area& area, RunRequest request,
                           const RunProgram& run, const std::function<bool()>& should_stop);

} // namespace ghostline::engine
