// How a new entity suits itself to the terrain where it is dropped.
#pragma once

#include "model/area.h"

namespace ghostline {

/// Of the area's main layer, in pixels.
Rect cell_under(const Area& area, Vec2 at);

/// The entity that a click would place, still without an id. Snapped, it stands on the bottom of
/// the cell under the pointer. Spikes and springs turn to stand on the nearest terrain, and gates,
/// locks and lasers reach across a corridor or a shaft.
Entity placement(const Area& area, const EntityKind& kind, Vec2 at, bool snaps);

/// A laser down the middle of a row or a column of cells. More cells than that, it fills.
Rect beam_through(Rect cells, int cell);

} // namespace ghostline
