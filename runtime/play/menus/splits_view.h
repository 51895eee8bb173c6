// A race's times: the splits beside the game, and the results after it.
#pragma once

#include "menus/menu_canvas.h"
#include "menus/race.h"

namespace ghostline::menus {

/// `+1.25` or `−0.40`, so that ahead and behind differ in more than colour.
std::string format_gap(int ticks);
Color gap_color(int ticks);

/// The few around the current one. Nothing, in a first area with no time to beat.
void draw_splits(MenuCanvas& canvas, const std::vector<Split>& splits);

/// `page` picks the rows of a long run.
void draw_race_results(MenuCanvas& canvas, const Race& race, int page);
int result_pages(const Race& race);

/// One for each par, filled in if that time earns it.
void draw_par_medals(MenuCanvas& canvas, const std::vector<ParGhost>& pars,
                     std::optional<int> ticks, Vec2 right_end);

} // namespace ghostline::menus
