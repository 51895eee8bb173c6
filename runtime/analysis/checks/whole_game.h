// What a tour says of the game as a whole.
#pragma once

#include "checks/playthrough.h"

namespace ghostline {

struct GameVerdicts {
    /// That it can be finished, that no player can get where it cannot, and which areas nobody
    /// meets.
    std::vector<Verdict> verdicts;
    /// To the end or, unless the first verdict passes, to where the game is stopped.
    Playthrough run;
};

/// Where the rooms of a world are joined, the game can be finished only if one unbroken run does
/// so. `request` is for that run, and with none there is a run only for a world.
GameVerdicts judge_game(const TourSearches& searches, const Tour& tour,
                        const std::optional<PlaythroughRequest>& request = {});

} // namespace ghostline
