// Judges one place where two tiles meet.
#pragma once

#include "sheets/border_stats.h"

namespace ghostline::sheets {

/// The rows of the two borders that do not continue, in rising order.
std::vector<int> faulty_rows(const Borders& borders, const SheetStats& stats, Contact contact);

} // namespace ghostline::sheets
