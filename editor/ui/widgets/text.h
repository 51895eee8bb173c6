// Text in a pane's flow. It is shown as it is: nothing in it is read as a format or an id.
#pragma once

#include "widgets/theme.h"

namespace ghostline {

void text(std::string_view words, Color color = theme::text, ImFont* font = nullptr);
void paragraph(std::string_view words, Color color = theme::text, ImFont* font = nullptr);

/// Small quiet help, such as what to do first in an empty panel.
void hint(std::string_view words, Color color = theme::quiet);

void title(std::string_view words);

/// The heading of a part of a pane. Buttons may follow it through `align_right`.
void heading(std::string_view words);

/// A heading that folds what is under it away. Returns whether that is shown.
bool folding_heading(std::string_view words, bool starts_open);

void space(float height);

/// Puts the next item on the same line, `width` from the pane's right edge.
void align_right(float width);

/// The width of each of two controls that share `width`.
float half_of(float width);

/// The width of that many icon buttons side by side.
float icons_width(int count);

} // namespace ghostline
