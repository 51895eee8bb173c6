// Reads what keys and gamepads mean in menus.
#pragma once

#include "game/window_events.h"

#include <optional>

namespace ghostline::menus {

class MenuInput {
public:
    std::optional<MenuKey> read(const WindowEvent& event);
    /// A pad has no key repeat of its own: this gives a direction again while it is held.
    std::optional<MenuKey> repeat(double seconds);
    /// What is held now does not repeat until it is pressed again.
    void stop_repeating() { repeating_.reset(); }

    /// Whether the pad was touched more lately than the keyboard.
    bool uses_pad() const { return uses_pad_; }

private:
    std::optional<MenuKey> read_pad(const PadChanged& pad);
    MenuKey begin_press(MenuKey key);

    MenuKeys held_;
    std::optional<MenuKey> repeating_;
    double until_repeat_ = 0;
    bool uses_pad_ = false;
};

} // namespace ghostline::menus
