#include "menus/menu.h"

#include "game/inks.h"

namespace ghostline::menus {

RectF Menu::slot(int index) const {
    constexpr double bottom = 232;
    constexpr double pitch = 19;
    return {left - 8, bottom - pitch * static_cast<double>(items.size() - index), width, pitch};
}

std::optional<int> Menu::item_at(Vec2 point) const {
    for (int index = 0; index < std::ssize(items); ++index) {
        if (slot(index).contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

void Menu::draw(MenuCanvas& canvas, int chosen) const {
    for (int index = 0; index < std::ssize(items); ++index) {
        const MenuItem& item = items[index];
        const RectF place = slot(index);
        const bool is_chosen = index == chosen;
        const Color ink = is_chosen ? inks::shade : inks::plain;
        if (is_chosen) {
            canvas.plate({place.x, place.y + 1, place.width, place.height - 2}, inks::teal);
        }
        canvas.text(item.label, {left, place.centre().y}, {9.5, ink});
        const Vec2 end{place.right() - 8, place.centre().y};
        if (item.is_on) {
            const Color lit = *item.is_on ? inks::teal : inks::quiet;
            canvas.text(*item.is_on ? "On" : "Off", end,
                        {7.5, is_chosen ? ink : lit, Align::right});
        } else if (is_chosen) {
            canvas.shape(Shape::arrow, end - Vec2{2, 0}, 7, ink);
        }
    }
}

} // namespace ghostline::menus
