// The panels around the level canvas. Each draws into the current pane.
//
// An edit replaces the workspace's project, so a panel that edits works from its own copy, which
// costs next to nothing.
#pragma once

#include "common/commands.h"
#include "common/navigator.h"

namespace ghostline {

/// Each list scrolls to the open row whenever that is not the one that it last scrolled to.
void draw_areas_panel(Workspace& workspace, const RouteFinder& finder, Navigator& navigator,
                      Commands& commands, Id& scrolled_to);
void draw_history_panel(Workspace& workspace, Commands& commands, std::size_t& scrolled_to);

void draw_palette(Workspace& workspace, Toolbox& tools, Navigator& navigator, Commands& commands,
                  Painter& painter);
void draw_tile_picker(const Workspace& workspace, Toolbox& tools, Commands& commands);
void draw_layers_panel(Workspace& workspace, const Toolbox& tools, Navigator& navigator,
                       Commands& commands);

void inspect_area(Workspace& workspace, Commands& commands, const Project& project,
                  const Area& area, bool shows_everything);
void draw_inspector(Workspace& workspace, Toolbox& tools, Navigator& navigator, Commands& commands,
                    bool shows_everything);
/// Shows the first selected one's fields. A change goes to all of them, apart from their places.
void inspect_entities(Workspace& workspace, Toolbox& tools, Navigator& navigator,
                      Commands& commands, const Project& project, const Area& area);
/// Shows nothing unless the selection has a part of a prefab's copy.
void inspect_copy(Workspace& workspace, Toolbox& tools, Commands& commands, const Project& project,
                  const Area& area);
void inspect_entity_type(Workspace& workspace, Commands& commands, const EntityType& type);
/// The time, place and easing of one key of an entity's path.
void draw_key_fields(Workspace& workspace, Id owner, std::size_t key);

struct MovementPanelState {
    bool tunes_area_only = false;
    /// The key of the tuning value whose last change was refused, and why.
    std::pair<std::string, std::string> refusal;
};

void draw_movement_panel(Workspace& workspace, RouteFinder& finder, MovementPanelState& state,
                         Id area_id);

/// It starts from the brush's terrain and tile.
void show_replace_dialog(Workspace& workspace, const Toolbox& tools, Commands& commands);

} // namespace ghostline
