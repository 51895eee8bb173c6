// Turns a grown set into a result: where its main block lies, and whether it is sure.
#pragma once

#include "whole_sheets/found_set.h"
#include "whole_sheets/growth.h"

namespace ghostline::sheets {

FoundSet finished(const GrowingSet& set, const SheetTiles& sheet);

} // namespace ghostline::sheets
