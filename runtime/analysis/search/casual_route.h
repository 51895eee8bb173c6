// Finds a route that a newcomer could play: few presses, well apart, and none of them tight.
// It is a best-first search that tests the timing of each leg as it lands.
#pragma once

#include "search/search_context.h"

namespace ghostline {

/// A newcomer presses nothing for this long after being put down.
constexpr int reaction_ticks = ticks_per_second / 2;

struct CasualPlan {
    /// Its hold must be longer than `casual_slip`, so that no slip swaps two presses.
    Resolution resolution;
    /// The same for a hero on the floor who goes on as it is. Its hold may be shorter, which lets a
    /// jump begin in the very middle of a window that is only just wide enough.
    Resolution run_up = resolution;
    /// The changes of input allowed between take-off and landing.
    int changes_in_air = 0;
    /// How many tenths of a tick already taken are worth one that is still to go.
    int greed = 0;
    /// The price of each earlier state in the same niche.
    Cost crowding = 0;
    /// The price of each earlier state in the same cell, at any time and speed. It drives the
    /// search away from a shortcut that it cannot take.
    Cost roaming = 0;
    /// The work that it may do without a footing nearer the exit.
    Work stall_limit = unlimited_work;
    /// States this far behind the best footing are dropped, which keeps a careful search moving.
    Cost horizon = std::numeric_limits<Cost>::max();
};

/// How finely a casual search looks.
struct CasualRung {
    /// Of `StateSpace`.
    int rung = 0;
    int hold = 0;
    int changes_in_air = 0;
    /// A jump can begin on any tick. That is cheap only while flights are
    /// simple.
    bool times_take_off = false;
};

CasualPlan plan_casual(const StateSpace& space, CasualRung rung);

/// It may set out from the end of the kept ticks, which need not be forgiving, and from any later
/// landing of `origin` that is reached forgivingly.
SearchResult find_casual_route(const SearchContext& context, const CasualPlan& plan,
                               const SearchStart& origin);

/// The same inputs, put off until the reaction time is over if they begin sooner.
Inputs with_time_to_react(std::span<const Input> inputs);

/// True if the run from the start is forgiving, and uses only the stage's techniques.
bool is_casual(Runner& runner, std::span<const Input> inputs);

/// What the search keeps low: the time, and a price for each change of input.
Cost casual_cost(Runner& runner, std::span<const Input> inputs);

} // namespace ghostline
