// The column of choices on the title, pause and results screens.
#pragma once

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
    ghost,
    fullscreen,
    title,
    quit,
};

struct MenuItem {
    MenuChoice choice;
    std::string label;
    /// Set for a switch.
    std::optional<bool> is_on;
};

struct Menu {
    /// Where it and the headings over it begin.
    static constexpr double left = 32;
    static constexpr double width = 132;

    std::vector<MenuItem> items;

    /// The last item is always in the same place.
    RectF slot(int index) const;
    std::optional<int> item_at(Vec2 point) const;
    void draw(MenuCanvas& canvas, int chosen) const;
};

} // namespace ghostline::menus
