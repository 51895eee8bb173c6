// How each kind of promise is put to the test.
#pragma once

#include "checks/arrivals.h"

namespace ghostline {

/// "Needs dash", "The fastest route is under 4.00 s".
std::string describe(const Project& project, const Area& area, const Promise& promise);

/// One verdict for each of the area's promises, in order. Each must hold in all the arrivals.
std::vector<Verdict> judge_promises(const Project& project, const Area& area, const Tour& tour,
                                    const std::vector<Arrival>& arrivals,
                                    const ShouldStop& should_stop);

} // namespace ghostline
