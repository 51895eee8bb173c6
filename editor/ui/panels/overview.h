// The project at a glance: its areas and how they lead to each other, and what is wrong with them.
#pragma once

#include "canvas/navigation.h"
#include "shell/ui.h"

namespace ghostline {

void draw_overview(Ui& ui);
void draw_problems_panel(Ui& ui);
std::size_t count_problems(Ui& ui);

/// In a corner of the canvas, while the area does not fit in it.
void draw_minimap(Ui& ui, const CanvasFrame& canvas);

/// The area, drawn to fit `size`. It is drawn again after an edit, but not during one.
const Thumbnail& thumbnail_of(Ui& ui, const Shared<Area>& area, Size size);
void show_thumbnail(const Thumbnail& thumbnail, Vec2 corner);

} // namespace ghostline
