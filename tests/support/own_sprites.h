// Plain art for tests of the user's sprites.
#pragma once

#include "model/project.h"

namespace ghostline::test {

constexpr Color own_red = rgb(0xff0000);
constexpr Color own_green = rgb(0x00ff00);
constexpr Color own_blue = rgb(0x0000ff);

/// A frame for each colour, side by side. Each is clear but for `body`.
Image strip_of(const std::vector<Color>& colors, Size frame, Rect body);

/// Gives the slot frames of 8 x 8 px that are all one colour, with the pivot at the bottom's
/// middle.
SpriteClip& give_clip(Project& project, const SlotKey& key, const std::vector<Color>& colors);

/// The pixels of exactly that colour lie within this. Empty if there are none.
Rect extent_of_color(const Image& image, Color color);

} // namespace ghostline::test
