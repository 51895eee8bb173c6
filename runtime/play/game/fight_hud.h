// What is written over a fight: health, mana, energy, score, the wave, the boss and dialogue.
#pragma once

#include "drawing/own_art.h"
#include "drawing/painter.h"
#include "game/game.h"

namespace ghostline {

/// The user's art at the size that the HUD shows it.
OwnArt hud_art(DrawList& list, const Project& project, double unit);

/// Each part only where it applies. `unit` is the overlay's, and `top` is where the column at the
/// right may begin, in units.
void draw_fight_hud(DrawList& list, Painter& painter, const Game& game, double unit, double top);

/// `bar` is in output pixels. It has a white mark at the cost of a hit.
void draw_energy_bar(const OwnArt& own, Rect bar, Supply energy, const HeroCombat& hero_combat);

} // namespace ghostline
