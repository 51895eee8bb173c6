// Tiled's custom properties as our fields, and back.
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

/// Points and lists as plain properties. Tiled has no points, has lists only from 1.12, and empties
/// a class that its open project does not declare.
///
/// The list `loot` is `loot[]` = "list" and `loot[0]`, `loot[1]`. An item with a name is
/// `loot[2:name]`. The point `post` is `post[]` = "point", `post[x]` and `post[y]`.
///
/// `origin` is the area's pixel at the map's top left. Tiled keeps one property of each name, so a
/// name that repeats gets a number.
Properties flattened(const Properties& properties, Point origin);

} // namespace ghostline::tiled
