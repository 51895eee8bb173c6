// What an Area2D or a body is to the player. That lives in scripts, so it is guessed from names and
// from words in them. They are never run.
#pragma once

#include "import/property_clues.h"
#include "tscn/level_context.h"

namespace ghostline::tscn {

/// The instanced scene that a node is a part of, such as a slime for its hitbox. Else the node.
const Node& thing_of(const Node& node);

/// What things like it are called: its scene's name, or else its own without a number.
std::string kind_name(const Node& node);

PropertyClue guess_area(GameContext& game, const Node& area);
/// Whether touching it seems to hurt, wherever it may be.
bool is_harmful(GameContext& game, const Node& area);
/// For one that the player's body collides with.
PropertyClue guess_body(GameContext& game, const Node& body, bool is_one_way, bool has_path);

/// Whether a script of its own, or of its thing's, seems to move it.
bool is_moved_by_script(GameFolder& game, const Node& node);

} // namespace ghostline::tscn
