// What a tour says of the world: in what order its rooms open up, and where there is no way back.
#pragma once

#include "checks/tour.h"

namespace ghostline {

/// All but its run.
WorldReport report_on_world(const Project& project, const Tour& tour);

/// A line for `check` on the one-way drops, and one on the rooms with no way back, if there are
/// any.
std::vector<Verdict> describe_ways_back(const Project& project, const WorldReport& report);

/// Both are about the ways to the area, and not about the area alone.
Verdict judge_order(const TourSearches& searches, const Tour& tour, const Area& area,
                    const NotBefore& promise);
Verdict judge_way_back(const Project& project, const Tour& tour, const Area& area);

/// "Not reached before Double jump".
std::string describe(const Project& project, const Area& area, const NotBefore& promise);

} // namespace ghostline
