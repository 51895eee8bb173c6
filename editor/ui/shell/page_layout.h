// What the files that lay out the pages offer each other.
#pragma once

#include "shell/ui.h"
#include "widgets/panes.h"

namespace ghostline {

/// Takes a strip for one row of controls off `rest`.
void bar(std::string_view name, RectF& rest, PaneEdge edge, const std::function<void()>& draw);
RectF cut_left_column(Ui& ui, RectF& rest);
/// Takes the right column off `rest`, with the history at its foot if that is shown.
RectF cut_right_column(Ui& ui, RectF& rest);

void draw_level_page(Ui& ui, RectF& rest);
void draw_studio(Ui& ui, RectF& rest);

} // namespace ghostline
