// The geometry of Tiled's objects, the art of those that are turned, and the templates that fill
// them in.
#pragma once

#include "tiled/tilesets.h"

#include <filesystem>

namespace ghostline::tiled {

/// The object with what its template gives it. If its tile is the template's, `tileset` and
/// `firstgid` are added, with the tileset's full path. A missing template is noted.
Json with_template(const JsonPlace& object, const std::filesystem::path& file,
                   ImportContext& context);

/// A point given from the object's position, turned by its rotation about that position.
Vec2 place_of(const JsonPlace& object, Vec2 local);

/// "polygon", "polyline", "ellipse", "capsule", "point", "text", or empty for a rectangle.
std::string_view shape_name(const JsonPlace& object);

/// The outline of anything but a tile object.
DraftShape read_outline(const JsonPlace& object);

/// The art that fills the box around `frame`, whose corners are the tile's, clockwise from its top
/// left. Our quads are never turned, so right angles are flips. For any other angle a picture is
/// drawn, as a tileset of its own.
EntityArt rotated_art(EntityArt art, const DraftShape& frame, ImportContext& context);

} // namespace ghostline::tiled
