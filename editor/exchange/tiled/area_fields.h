// What Ghostline knows of an area and Tiled does not, as properties of its map.
#pragma once

#include "model/area.h"

namespace ghostline::tiled {

/// The area's own fields, and its name, edges, lessons, accepted traps and whether it is a draft.
Properties map_properties(const Area& area);

/// Moves those out of the area's fields and into their places. One that is missing, or that is not
/// what the export writes, changes nothing.
void take_map_properties(Area& area);

} // namespace ghostline::tiled
