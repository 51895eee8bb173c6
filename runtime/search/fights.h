// What the route finder makes of enemies, locks and waves. It dodges, and never attacks.
#pragma once

#include "search/finder.h"
#include "sim/state.h"

namespace ghostline {

/// Where and on what cycle enemies and turrets make the time matter, as moving hazards.
std::vector<Fixture> threats_of(const Stage& stage);

/// The inputs as far as the end of the area, if they get there by attacking, by taking hits, or
/// by outlasting its waves. A search can neither follow nor improve such a route.
std::optional<Finding> fought_route(const Stage& stage, Point start, const Inputs& inputs);

/// True if no exit is open at the start.
bool is_locked_in(const Stage& stage);

/// True if something that attacks could remove may be in the way.
bool could_fight_through(const Stage& stage);

/// The attacks that trip a switch or break a block. None for other props.
Abilities attacks_on(const Prop& prop);

/// True if the hero has an attack that may reach a switch, a block or an enemy that it can beat.
bool could_strike(const Stage& stage, const Hero& hero, const Fight& fight);

} // namespace ghostline
