// Points and lists as plain properties. Tiled has no points, has lists only from 1.12, and empties
// a class that its open project does not declare.
//
// The list `loot` is `loot[]` = "list" and `loot[0]`, `loot[1]`. An item with a name is
// `loot[2:name]`. The point `post` is `post[]` = "point", `post[x]` and `post[y]`.
#pragma once

#include "model/property.h"

namespace ghostline::tiled {

/// `origin` is the area's pixel at the map's top left. Tiled keeps one property of each name, so a
/// name that repeats gets a number.
Properties flattened(const Properties& properties, Point origin);

/// The reverse, for properties in any order.
Properties unflattened(Properties properties);

} // namespace ghostline::tiled
