// What is written over the game: the timer, the coins, the keys, the area's name and the results.
#pragma once

#include "drawing/painter.h"
#include "game/game.h"

namespace ghostline {

void draw_hud(DrawList& list, Painter& painter, const Game& game);

/// `hint` says which keys go on from here.
void draw_results(DrawList& list, Painter& painter, const Game& game, std::string_view hint);

/// Over every area and life so far.
Statistics statistics_of(const Game& game);

struct TallyEntry {
    std::string_view name;
    std::string value;
};

/// Empty if there was no fighting. What never came up in the run is left out.
std::vector<TallyEntry> tally_of(const Statistics& statistics);

} // namespace ghostline
