// How each kind of promise is put to the test.
#pragma once

#include "search/check.h"

namespace ghostline {

/// "Needs dash", "The fastest route is under 4.00 s".
std::string describe(const Project& project, const Area& area, const Promise& promise);

/// One verdict for each of the area's promises, in order.
std::vector<Verdict> judge_promises(const Project& project, const Area& area,
                                    const ShouldStop& should_stop);

/// Some route in each variant that ships: what is asked of an area that promises nothing of them.
Verdict judge_any_route(const Project& project, const Area& area, const ShouldStop& should_stop);

} // namespace ghostline
