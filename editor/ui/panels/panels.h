// The panels around the level canvas. Each draws into the current pane.
//
// An edit replaces the workspace's project, so a panel that edits works from its own copy, which
// costs next to nothing.
#pragma once

#include "shell/ui.h"

namespace ghostline {

void draw_areas_panel(Ui& ui);
void draw_palette(Ui& ui);
void draw_tile_picker(Ui& ui);
void draw_layers_panel(Ui& ui);
/// Shows the layer in the inspector and, if it is painted, puts it under the brush.
void choose_layer(Ui& ui, const Layer& layer);
void draw_history_panel(Ui& ui);

/// Over the canvas while there is a game: pausing, stepping, slow motion and overlays.
void draw_playtest_bar(Ui& ui);

void draw_inspector(Ui& ui);
/// Shows the first selected one's fields. A change goes to all of them, apart from their places.
void inspect_entities(Ui& ui, const Project& project, const Area& area);
void draw_ghosts_panel(Ui& ui);
void draw_promises_panel(Ui& ui);
void draw_movement_panel(Ui& ui);

/// Over the canvas: whether the area can be beaten, gently and at full speed.
void draw_verdict_bar(Ui& ui);

void draw_timeline(Ui& ui);

/// The time, place and easing of one key of an entity's path.
void draw_key_fields(Ui& ui, Id owner, std::size_t key);

} // namespace ghostline
