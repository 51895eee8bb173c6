// Reads a level of a Godot 4 game, or all of them. None of the game's code is run.
#pragma once

#include "import/draft.h"

namespace ghostline::tscn {

/// The field of an area that names the scene that it came from, as `res://...`.
constexpr const char* scene_field = "godot_scene";

/// By its name: a scene, a project.godot, or a folder that has one.
bool is_godot_file(const std::filesystem::path& path);

void read_game(const std::filesystem::path& path, Draft& draft);

} // namespace ghostline::tscn
