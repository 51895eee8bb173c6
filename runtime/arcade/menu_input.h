// Reads what keys and gamepads mean in menus.
#pragma once

#include "game/window_events.h"

#include <optional>

namespace ghostline::arcade {

class MenuInput {
public:
    std::optional<MenuKey> read(const WindowEvent& event);
    /// A pad has no key repeat of its own: this gives a direction again while it is held.
    std::optional<MenuKey> repeat(double seconds);

    /// Whether the pad was touched more lately than the keyboard.
    bool uses_pad() const { return uses_pad_; }

private:
    std::optional<MenuKey> read_pad(const PadChanged& pad);

    MenuKeys held_;
    std::optional<MenuKey> repeating_;
    double until_repeat_ = 0;
    bool uses_pad_ = false;
};

} // namespace ghostline::arcade
