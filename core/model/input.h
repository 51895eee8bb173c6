// What a player presses, and what the hero is able to do.
#pragma once

#include "base/flags.h"
#include "schema/names.h"

#include <cstdint>
#include <vector>

namespace ghostline {

enum class Button : std::uint8_t { left, right, up, down, jump, dash, slide, attack, aim };

constexpr auto names_of(Button) {
    return names("left", "right", "up", "down", "jump", "dash", "slide", "attack", "aim");
}

/// The buttons held during one tick.
using Input = Flags<Button>;
using Inputs = std::vector<Input>;

/// -1 for left, 1 for right, 0 for neither or both.
constexpr int direction_of(Input input) {
    return (input.has(Button::right) ? 1 : 0) - (input.has(Button::left) ? 1 : 0);
}

enum class Ability : std::uint8_t { jump, wall_jump, dash, slide };

constexpr auto names_of(Ability) {
    return names("jump", "wall_jump", "dash", "slide");
}

using Abilities = Flags<Ability>;

constexpr Abilities all_abilities{Ability::jump, Ability::wall_jump, Ability::dash, Ability::slide};

enum class Moveset : std::uint8_t { dash_slide };

constexpr auto names_of(Moveset) {
    return names("dash_slide");
}

} // namespace ghostline
