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

/// -1 for up, 1 for down, 0 for neither or both.
constexpr int vertical_of(Input input) {
    return (input.has(Button::down) ? 1 : 0) - (input.has(Button::up) ? 1 : 0);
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
    slash,
    hammer,
    fireball,
    /// The weapon of a hero who flies.
    shoot,
};

constexpr auto names_of(Ability) {
    return names("jump", "wall_jump", "dash", "slide", "double_jump", "slam", "run", "dash_jump",
                 "air_spin", "slash", "hammer", "fireball", "shoot");
}

using Abilities = Flags<Ability>;

/// What an area has when its file names none, so this can never change.
constexpr Abilities dash_slide_abilities{Ability::jump, Ability::wall_jump, Ability::dash,
                                         Ability::slide};

constexpr Abilities attack_abilities{Ability::slash, Ability::hammer, Ability::fireball,
                                     Ability::shoot};

enum class Moveset : std::uint8_t { dash_slide, dodge_roll, two_button, fly };

constexpr auto names_of(Moveset) {
    return names("dash_slide", "dodge_roll", "two_button", "fly");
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
    case Moveset::fly:
        return {Ability::shoot};
    }
    return dash_slide_abilities;
}

/// Every one that does anything in the moveset.
constexpr Abilities abilities_of(Moveset moveset) {
    Abilities extras{Ability::slash, Ability::hammer, Ability::fireball};
    extras.set(Ability::double_jump, moveset != Moveset::fly);
    if (moveset == Moveset::dodge_roll) {
        extras.set(Ability::wall_jump);
    } else if (moveset == Moveset::two_button) {
        extras =
            extras | Abilities{Ability::slam, Ability::run, Ability::dash_jump, Ability::air_spin};
    }
    return usual_abilities(moveset) | extras;
}

/// The same without the attacks.
constexpr Abilities moves_of(Moveset moveset) {
    return abilities_of(moveset).without(attack_abilities);
}

} // namespace ghostline
