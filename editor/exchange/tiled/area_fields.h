// What Ghostline knows of an area and Tiled does not, as properties of its map.
#pragma once

#include "base/geometry.h"
#include "model/project.h"

#include <string_view>

namespace ghostline::tiled {

/// The area's own fields, and its name, edges, hero, lessons, accepted traps and whether it is a
/// draft.
Properties map_properties(const Project& project, const Area& area);

/// Moves those out of the area's fields and into their places. One that is missing, or that is not
/// what the export writes, changes nothing.
void take_map_properties(Area& area);

/// The same for its tuning, and returns whether the map gives that. A value that makes no sense is
/// an Error.
bool take_map_tuning(Area& area);

// Tiled measures parallax from the view's middle to the map's origin. Ghostline measures it from
// the view's bottom left corner to the area's. So the same picture needs another offset in each.

/// The map's property for a camera that sees more or less than usual.
constexpr std::string_view view_height_property = "area_view_height";

/// The middle of a wide screen that shows the bottom left corner of `bounds`.
inline Vec2 home_view_middle(Rect bounds, int view_height) {
    const double width = std::min(view_height * 16.0 / 9, 1.0 * bounds.width);
    const double height = std::min(view_height, bounds.height);
    return {bounds.x + width / 2, bounds.bottom() - height / 2};
}

/// How far Tiled moves a layer when the view's middle is that far from the map's parallax origin.
inline Point parallax_shift(Vec2 parallax, Vec2 middle) {
    return rounded(Vec2{(1 - parallax.x) * middle.x, (1 - parallax.y) * middle.y});
}

/// `position` is where a world has the map, if one does.
void take_world_place(Area& area, std::optional<Point> position);

} // namespace ghostline::tiled
