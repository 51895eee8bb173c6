// The column of choices on the title, pause and results screens, and the keys that work menus.
#pragma once

#include "game/window_events.h"
#include "menus/menu_canvas.h"

#include <optional>

namespace ghostline::menus {

enum class MenuChoice {
    start,
    reroll,
    resume,
    restart_area,
    restart_run,
    next_area,
    areas,
    controls,
    comment,
    pin_comment,
    save_play_test,
    options,
    sound_volume,
    music_volume,
    ghost,
    rival,
    fullscreen,
    bindings,
    rebind,
    reset_bindings,
    set_up_pad,
    back,
    title,
    quit,
};

struct MenuItem {
    MenuChoice choice;
    std::string label;
    /// What a setting now is.
    std::string value;
    /// The one to rebind.
    Button button = Button::jump;
};

struct Menu {
    /// Where it and the headings over it begin.
    static constexpr double left = 32;
    static constexpr double width = 144;

    std::vector<MenuItem> items;
    /// The room above this is for the heading.
    double highest = 76;

    /// The last item is always in the same place.
    RectF slot(int index) const;
    std::optional<int> item_at(Vec2 point) const;
    void draw(MenuCanvas& canvas, int chosen) const;
};

/// Reads what keys and gamepads mean in menus.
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
