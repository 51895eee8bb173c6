// The parts of the window for enemies, weapons, attacks and waves.
#pragma once

#include "canvas/navigation.h"
#include "shell/ui.h"

namespace ghostline {

/// The page: the lists of definitions, the preview, and the open one's fields.
RectF draw_enemies_page(Ui& ui, RectF rest);
void draw_range_canvas(Ui& ui);
void draw_range_bar(Ui& ui);
void draw_enemy_fields(Ui& ui, const Project& project, const EnemyType& type);
void draw_weapon_fields(Ui& ui, const Project& project, const Weapon& weapon);

/// Opens the page or the area, and selects what is there.
void go_to(Ui& ui, const Whereabouts& where);

/// The side tab.
void draw_waves_panel(Ui& ui);

/// The chosen wave's enemies in the scene, and over it their ways in and their paths.
void draw_wave_skins(DrawList& list, const Ui& ui);
void draw_wave_marks(const Ui& ui, const CanvasFrame& canvas);

/// The hit areas, over a strip of the ticks that can be pointed at.
void draw_attack(const Project& project, const Tuning& tuning, Attack attack);
/// The same for the slash and the hammer among `abilities`, each under a heading.
void draw_attacks(const Project& project, const Area& area, Abilities abilities);

} // namespace ghostline
