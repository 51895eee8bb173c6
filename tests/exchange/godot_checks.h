// Comparisons between a project in Ghostline and its export in a real Godot.
#pragma once

#include "exchange/godot_engine.h"
#include "game/game_screen.h"

namespace ghostline::godot_test {

struct Run {
    std::size_t area = 0;
    Point start;
    Inputs inputs;
};

/// The buttons as controls.gd numbers them.
Json buttons_of(const Inputs& inputs);

Json job_for(const GodotProject& godot, const Run& run);

/// The hero must be in the same place to the bit, and the same pose, on every tick, and meet the
/// same fate.
void check_same_run(const Project& project, const Run& run, const Json& answer);
void check_same_runs(const Project& project, const GodotProject& godot,
                     const std::vector<Run>& runs);

/// Plays the scene with real key events beside Ghostline's own game, and returns the last answer.
Json check_same_game(const Project& project, const GodotProject& godot, const std::string& scene,
                     GameScreen& screen, const Inputs& inputs);

/// For each area that has a spawn: its kept routes, and what the route finder comes up with.
std::vector<Run> routes_of(const Project& project);
std::vector<Run> random_runs(const Project& project, int count, int ticks);

/// Every shape that the physics server has must be where a cell or an entity is, and no other.
void check_same_colliders(const Project& project, const GodotProject& godot);

/// Each area whole, and a part of it at a later tick and with parallax. Labels are left out.
void check_same_pictures(const Project& project, const GodotProject& godot);

} // namespace ghostline::godot_test
