// Why no route was found, and what would give one.
#pragma once

#include "checks/fix.h"
#include "search/finder.h"

namespace ghostline {

struct Advice {
    /// "needs Slide, which this area does not teach". Empty if there is nothing to add.
    std::string why;
    std::optional<Fix> fix;
    /// The switch or the block that it is about.
    Id entity;

    bool operator==(const Advice&) const = default;
};

/// Tries short searches with what the hero lacks. `stage` is that of `area`, with the area's own
/// abilities, and a search in that style has ended with `outcome`.
Advice advise(const Stage& stage, const Area& area, RouteStyle style, Outcome outcome,
              const ShouldStop& should_stop);

/// "no route found: it needs Slide, which this area does not teach".
std::string describe(const Finding& finding, const Advice& advice);

} // namespace ghostline
