// A colour and a name for a set, from how it looks.
#pragma once

#include "image/image.h"
#include "model/tileset.h"

namespace ghostline {

/// Of the set's tiles, or of the whole sheet if it has none yet.
Color average_color(const Image& image, const Tileset& tileset, const Autotile& set);

/// Such as "Green ground" or "Grey ledge". It goes by the top, which is what players see most of.
std::string name_by_look(const Image& image, const Tileset& tileset, const Autotile& set);

} // namespace ghostline
