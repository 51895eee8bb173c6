// Which coins a hero can take and still finish. A death gives a coin back.
#pragma once

#include "search/finder.h"

#include <set>

namespace ghostline {

/// Those of `coins` for which no such run is found. `runs` are from the spawn, and need not
/// arrive: they may know ways that no search finds.
std::set<Id> coins_not_kept(const Stage& stage, const std::set<Id>& coins,
                            std::span<const Inputs> runs, const ShouldStop& should_stop);

} // namespace ghostline
