// What a player presses.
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
    static_assert(Input{Button::left}.bits == 1 && Input{Button::right}.bits == 2);
    return (input.bits >> 1 & 1) - (input.bits & 1);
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

} // namespace ghostline
