// The colours of what is written over the game.
#pragma once

#include "base/color.h"

namespace ghostline::inks {

constexpr Color plain = rgb(0xf6faf7);
constexpr Color quiet = rgb(0x9fb2c8);
constexpr Color gold = rgb(0xffc844);
constexpr Color teal = rgb(0x3fd0b6);
constexpr Color behind = rgb(0xff7a66);
constexpr Color shade = rgb(0x090816);
constexpr Color panel = rgb(0x171a30);
constexpr Color edge = rgb(0x343a5c);

} // namespace ghostline::inks
