// The game's player: where it is, what it collides with, and a first guess at how it moves.
#pragma once

#include "tscn/level_context.h"

namespace ghostline::tscn {

/// The first CharacterBody2D whose scripts read input, or else that is called a player. May be
/// null.
const Node* find_player(GameFolder& game, const Node& root);

/// Its own, and those of the nodes below it, such as a state machine's.
std::string scripts_of(GameFolder& game, const Node& node);

Senses senses_of(const Node& player);

/// The box around its shape. A player with none is a point.
RectF box_of_player(GameFolder& game, const Node& player);

/// The body and its sliding are as the scene has them. Speeds are the script's, where it names
/// them plainly, and otherwise those of Godot's own template. `player` may be null.
Tuning guess_tuning(GameContext& game, const Node* player);

} // namespace ghostline::tscn
