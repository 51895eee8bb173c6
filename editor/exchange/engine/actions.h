// Which of a Godot game's input actions stands for each of our buttons.
#pragma once

#include "model/project.h"
#include "tscn/game_folder.h"

namespace ghostline::engine {

using InputMap = std::map<Button, std::string>;

/// Those that a classic hero has a use for.
inline constexpr std::array matched_buttons{Button::left, Button::right, Button::jump,
                                            Button::dash, Button::up,    Button::down};

/// The game's own, and Godot's that a platformer may use.
std::vector<std::string> actions_in(const tscn::GameFolder& game);

/// Those that the project has kept, or else a guess by their names and by what the player's scripts
/// read.
InputMap actions_for(const Project& project, tscn::GameFolder& game, const std::string& scene);

void keep_actions(Project& project, const InputMap& actions);

/// From `left=move_left,jump=ui_accept`, on top of `actions`. A button with no name is taken out.
InputMap parse_actions(std::string_view text, InputMap actions = {});
std::string format_actions(const InputMap& actions);

} // namespace ghostline::engine
