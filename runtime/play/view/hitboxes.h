// What the simulation sees, and what the player presses, drawn over the game.
#pragma once

#include "drawing/painter.h"
#include "stage/stage.h"

namespace ghostline {

/// The hero's box and capsule, and those of terrain, platforms, triggers, enemies, bullets and
/// attacks.
void draw_hitboxes(DrawList& list, Painter& painter, const Stage& stage, const State& state);

/// The buttons in a row at the bottom left, lit while held. `scale` is the display's.
void draw_input_display(DrawList& list, Painter& painter, Input held, double scale);

/// For the two-button moveset: a red glow on the left edge and a blue one on the right, while held.
void draw_button_overlay(DrawList& list, Input held);

} // namespace ghostline
