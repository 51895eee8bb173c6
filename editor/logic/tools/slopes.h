// The slope brush: a drag lays a ramp or a run of half cells.
#pragma once

#include "tools/painting.h"

namespace ghostline {

/// What a drag lays. With `any`, the one nearest to the drag's own angle.
enum class Incline { any, diagonal, gentle, steep, half };

struct SlopeBrush {
    Incline incline = Incline::any;
    /// The ramp faces down, and is filled above.
    bool is_ceiling = false;
};

/// Lays what a drag between those pixels of the area gives, and fills behind a ramp as far as the
/// ground or the drag's lower end. False if the layer has no room for another shape.
bool lay_slope(Area& area, const Brush& brush, SlopeBrush slope, Vec2 from, Vec2 to);

/// `brush` is for a layer of cells.
std::unique_ptr<Gesture> slope_gesture(const Brush& brush, SlopeBrush slope);

} // namespace ghostline
