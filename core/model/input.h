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

/// The button for -1 or 1, and none for 0.
constexpr Input towards(int direction) {
    Input input;
    input.set(Button::left, direction < 0);
    input.set(Button::right, direction > 0);
    return input;
}

constexpr Input both_directions{Button::left, Button::right};

/// In the dodge-roll moveset, `dash` is the roll.
enum class Ability : std::uint8_t {
    jump,
    wall_jump,
    dash,
    slide,
    double_jump,
    slam,
    run,
    dash_jump,
    air_spin,
};

constexpr auto names_of(Ability) {
    return names("jump", "wall_jump", "dash", "slide", "double_jump", "slam", "run", "dash_jump",
                 "air_spin");
}

using Abilities = Flags<Ability>;

/// What an area has when its file names none, so this can never change.
constexpr Abilities dash_slide_abilities{Ability::jump, Ability::wall_jump, Ability::dash,
                                         Ability::slide};

enum class Moveset : std::uint8_t { dash_slide, dodge_roll, two_button };

constexpr auto names_of(Moveset) {
    return names("dash_slide", "dodge_roll", "two_button");
}

/// Those that a hero of the moveset has unless the designer says otherwise.
constexpr Abilities usual_abilities(Moveset moveset) {
    switch (moveset) {
    case Moveset::dash_slide:
        break;
    case Moveset::dodge_roll:
        return {Ability::jump, Ability::dash};
    case Moveset::two_button:
        return {Ability::jump};
    }
    return dash_slide_abilities;
}

/// Every one that does anything in the moveset.
constexpr Abilities abilities_of(Moveset moveset) {
    Abilities extras{Ability::double_jump};
    if (moveset == Moveset::dodge_roll) {
        extras.set(Ability::wall_jump);
    } else if (moveset == Moveset::two_button) {
        extras =
            extras | Abilities{Ability::slam, Ability::run, Ability::dash_jump, Ability::air_spin};
    }
    return usual_abilities(moveset) | extras;
}

} // namespace ghostline
