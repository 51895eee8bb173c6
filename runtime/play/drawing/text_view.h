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

/// Where `draw_text` puts the plate.
Rect plate_around(Font& font, std::string_view text, Vec2 anchor, const TextStyle& style);

double text_width(Font& font, std::string_view text, int size);

/// The text on one line, ending in an ellipsis if it would be wider than `room`.
std::string shortened(Font& font, std::string_view text, int size, double room);

/// The text in lines no wider than `room`, broken at spaces where there are any.
std::vector<std::string> wrapped(Font& font, std::string_view text, int size, double room);

/// A rectangle with its corners notched, to sit well beside pixel art.
void draw_plate(DrawList& list, Rect plate, int notch, Color color);

} // namespace ghostline
