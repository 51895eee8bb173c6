// What designers' names say that a thing is.
#pragma once

#include "import/draft.h"

namespace ghostline {

/// The words of a name in lower case: `PlayerStart_2` and `playerstart` give "player" and "start".
std::vector<std::string> words_of(std::string_view name);

/// Whether the name has one of the words, which are separated by spaces. A plural counts, and so do
/// two words in a row: "oneway" is in `One-way floors`.
bool mentions(std::string_view name, std::string_view words);

constexpr std::string_view collision_words =
    "collision collide collider collidable colliding collisionmap solid blocking blocked hitbox "
    "impassable obstacle physics";
/// What a level is built of, as against what that is made of, such as rock.
constexpr std::string_view structure_words =
    "wall ground terrain floor ceiling block land bounds boundary";
constexpr std::string_view door_words = "door doorway portal warp transition";
constexpr std::string_view slope_words = "slope sloped ramp incline";
constexpr std::string_view motion_words =
    "moving movable moveable mover elevator lift path track route patrol";

/// "Non-collidable", "NoCollide", "notsolid".
bool denies_collision(std::string_view name);

/// Empty if no word of the name says anything.
std::optional<Guess> guess_from_name(std::string_view name, SubjectKind kind);

} // namespace ghostline
