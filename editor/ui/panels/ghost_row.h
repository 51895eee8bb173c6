// One ghost in a list, with what can be done to it.
#pragma once

#include "shell/ui.h"

namespace ghostline {

void draw_ghost_row(Ui& ui, const std::shared_ptr<const Ghost>& ghost);

/// Selects the ghost and makes sure that it is shown, or deselects it if it was selected.
void toggle_ghost(Ui& ui, const Ghost& ghost);

Color outcome_color(const Ghost& ghost);

} // namespace ghostline
