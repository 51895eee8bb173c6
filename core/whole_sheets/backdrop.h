// Finds the colour that stands in for transparency on a sheet.
#pragma once

#include "sheets/tile_look.h"

#include <optional>
#include <span>

namespace ghostline::sheets {

/// Empty if the sheet has none. The tiles are in reading order.
std::optional<Color> backdrop_of(std::span<const TileLook> looks);

} // namespace ghostline::sheets
