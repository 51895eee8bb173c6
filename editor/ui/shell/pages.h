// Lays out the page that is shown: its columns, its bars and its canvas.
#pragma once

#include "shell/ui.h"

namespace ghostline {

/// Returns the place over which messages belong.
RectF draw_page(Ui& ui, RectF rest);

RectF cut_left_column(Ui& ui, RectF& rest);

/// Takes the right column off `rest`, with the history at its foot if that is shown.
RectF cut_right_column(Ui& ui, RectF& rest);

} // namespace ghostline
