// The parts of the window for enemies, weapons, attacks and waves.
#pragma once

#include "common/commands.h"
#include "common/navigator.h"
#include "drawing/painter.h"

namespace ghostline {

// The Enemies page. `faults` are those of every definition.
void draw_definition_lists(EnemyEditor& editor, Navigator& navigator, Commands& commands,
                           const Project& project, const std::vector<Mention>& faults);
void draw_definition(Workspace& workspace, Toolbox& tools, EnemyEditor& editor,
                     Navigator& navigator, Commands& commands, const Project& project,
                     const std::vector<Mention>& faults);
void draw_range_canvas(const Workspace& workspace, EnemyEditor& editor, Viewport& viewport,
                       Painter& painter);
void draw_range_bar(const Workspace& workspace, EnemyEditor& editor);
void draw_weapon_fields(Workspace& workspace, EnemyEditor& editor, Commands& commands,
                        const Project& project, const Weapon& weapon);

/// The side tab.
void draw_waves_panel(Workspace& workspace, Toolbox& tools, Ghosts& ghosts, Playhead& playhead,
                      Commands& commands);

/// The hit areas, over a strip of the ticks that can be pointed at.
void draw_attack(const Project& project, const Tuning& tuning, Attack attack);
/// The same for the slash and the hammer among `abilities`, each under a heading.
void draw_attacks(const Project& project, const Area& area, Abilities abilities);

} // namespace ghostline
