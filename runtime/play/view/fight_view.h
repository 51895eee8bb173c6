// Draws a fight: enemies, bullets, pickups and the hero's attacks. Positions are in area pixels.
#pragma once

#include "view/entity_view.h"

namespace ghostline {

/// The state's drops, enemies, turrets and bullets. It goes over the entities, which are drawn
/// with `scene_of(stage, state)`.
void draw_fight(DrawList& list, Painter& painter, const Project& project, const Stage& stage,
                const State& state);

/// The same in two parts, so that the hero can go between them.
void draw_enemies(DrawList& list, Painter& painter, const Project& project, const Stage& stage,
                  const State& state);
void draw_bullets(DrawList& list, Painter& painter, const Project& project,
                  std::span<const Bullet> bullets, const Arsenal& arsenal, int tick);

/// The box that the look was drawn for. In any other it is scaled, by whole steps if it can be.
Size natural_size(EnemyLook look);

/// Whole and unhurt, with its box around `middle`. `facing` is -1, 1, or 0 for down the screen as
/// where the hero flies. Fade `tint` to see through it.
void draw_enemy(DrawList& list, const Project& project, const EnemyType& type, Vec2 middle,
                int facing = -1, int tick = 0, Color tint = white);

/// 0 degrees is right and 90 is down.
void draw_turret(DrawList& list, Painter& painter, const Project& project, Vec2 middle,
                 double degrees, Color tint = white);

void draw_pickup(DrawList& list, const Project& project, PickupKind kind, Vec2 middle, int tick = 0,
                 Color tint = white);

/// The hero of a state, with its attack, aim and shield. `tick` picks the frame.
void draw_fighter(DrawList& list, Painter& painter, const Project& project, const Stage& stage,
                  const State& state, int tick, PoseClock clock = {});

/// A standing hero, `elapsed` ticks after the press. `attack_shape` gives the shape.
void draw_attacking_hero(DrawList& list, const Project& project, Vec2 feet, int facing,
                         Attack attack, const AttackShape& shape, int elapsed);

} // namespace ghostline
