// A colour and names for a set, from how it looks.
#pragma once

#include "image/image.h"
#include "model/tileset.h"

namespace ghostline {

/// Of the set's tiles, or of the whole sheet if it has none yet.
Color average_color(const Image& image, const Tileset& tileset, const Autotile& set);

/// Such as "Green ground" or "Grey ledge". It goes by the top, which is what players see most of.
std::string name_by_look(const Image& image, const Tileset& tileset, const Autotile& set);

std::string unused_set_name(const Tileset& tileset, std::string_view wanted);

/// "solid" or "one_way" if that is free, as the same names let any tileset reskin an area.
/// Otherwise by its look.
std::string name_for_new_set(const Image& image, const Tileset& tileset, const Autotile& set);

} // namespace ghostline
