// Tiled's custom properties as our fields.
#pragma once

#include "formats/json_place.h"
#include "model/property.h"

namespace ghostline::tiled {

/// Those of a map, layer, tileset, tile or object. A link holds the object's number in its map,
/// until `renumber_links` is called.
Properties read_properties(const JsonPlace& owner);

/// From an object of names and plain values, as JSON had before Tiled 1.2.
Properties read_plain_properties(const JsonPlace& values);

void renumber_links(Properties& properties, const std::map<Id, Id>& ids);

/// Tiled 1.9 alone calls an object's or a tile's `type` its `class`.
std::string class_of(const JsonPlace& owner);

} // namespace ghostline::tiled
