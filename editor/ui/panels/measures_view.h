// What a tuning comes to: its jump, drawn, and the gaps and ledges that it clears.
#pragma once

#include "shell/ui.h"

namespace ghostline {

/// `cell` is the size of a tile, in pixels.
void draw_jump(const Tuning& tuning, Moveset moveset, int cell);
void draw_feats(Ui& ui, const Tuning& tuning, Moveset moveset, int cell);

} // namespace ghostline
