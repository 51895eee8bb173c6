// The statistics of a run, as the results screens give them.
#pragma once

#include "game/game.h"

namespace ghostline {

/// Over every area and life so far.
Statistics statistics_of(const Game& game);

struct TallyEntry {
    std::string_view name;
    std::string value;
};

/// Empty if there was no fighting. What never came up in the run is left out.
std::vector<TallyEntry> tally_of(const Statistics& statistics);

} // namespace ghostline
