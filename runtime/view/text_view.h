// Text in a draw list. Positions and sizes are in output pixels, so text is sharp at any zoom.
#pragma once

#include "image/draw_list.h"
#include "image/font.h"

#include <string_view>

namespace ghostline {

enum class Align { left, centre, right };

struct TextStyle {
    int size = 16;
    Color color = white;
    Align align = Align::centre;
    /// Drawn behind the text, with room around it.
    Color plate;
};

/// `anchor` is half way down the block of lines, at the side that it is aligned to.
void draw_text(DrawList& list, Font& font, std::string_view text, Vec2 anchor,
               const TextStyle& style);

} // namespace ghostline
