// Text in the user's font, on the user's panels.
#pragma once

#include "drawing/own_art.h"
#include "drawing/text_view.h"

namespace ghostline {

/// Gives the painter the project's font, for all text from now on.
Font& font_of(Painter& painter, const Project& project);

/// As `draw_text`, with the user's art for `panel`, if there is any, in place of the plate. The
/// art's scale is in output pixels.
void draw_text_on(const OwnArt& art, Slot panel, Painter& painter, std::string_view text,
                  Vec2 anchor, TextStyle style);

/// Those of the project's names, labels and dialogue.
std::set<char32_t> letters_shown(const Project& project);

} // namespace ghostline
