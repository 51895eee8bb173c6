// The parts of the window for areas that can be met in more than one way.
#pragma once

#include "canvas/navigation.h"
#include "shell/ui.h"

namespace ghostline {

/// Whether the open area has doors or variants, or the project has loadouts.
bool has_scenarios(const Ui& ui);

/// Over the canvas: the trip, the loadout and the variant that are shown and played.
void draw_scenario_bar(Ui& ui);

/// In place of the timeline.
void draw_matrix_panel(Ui& ui);

/// The page: the map, with its settings beside it.
RectF draw_map_page(Ui& ui, RectF rest);

/// What marks doors, optional entities and jitter on the canvas.
void draw_room_marks(const Ui& ui, const CanvasFrame& canvas);

/// Makes that the scenario on the canvas.
void look_at_scenario(Ui& ui, const Scenario& scenario, std::string variant_name);

} // namespace ghostline
