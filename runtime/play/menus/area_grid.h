// The area select: a card for each area, in rows that scroll.
#pragma once

#include "game/window_events.h"
#include "menus/bests.h"
#include "menus/menu_canvas.h"

namespace ghostline::menus {

class AreaGrid {
public:
    static constexpr int columns = 3;
    static constexpr int rows = 2;
    static constexpr RectF back_button{404, 15, 52, 16};

    /// Rooms that only doors lead to have no card.
    explicit AreaGrid(const Project& project);

    int chosen() const { return chosen_; }
    const Area& chosen_area() const { return *areas_[chosen_]; }
    /// Does nothing for one that has no card.
    void choose_area(Id area);
    /// Scrolls as far as is needed to show it.
    void choose(int index);
    void move(MenuKey direction);
    void scroll(int by_rows);

    /// Empty for a card that is scrolled out of sight.
    std::optional<RectF> card(int index) const;
    std::optional<int> card_at(Vec2 point) const;

    void draw(MenuCanvas& canvas, Painter& painter, const Bests& bests) const;

private:
    int row_count() const { return (count_ + columns - 1) / columns; }
    const Picture& picture_of(Painter& painter, const Project& project, int index) const;
    void draw_scroll_bar(MenuCanvas& canvas) const;

    std::vector<Shared<Area>> areas_;
    int count_;
    int chosen_ = 0;
    int top_row_ = 0;
    mutable std::map<int, Picture> pictures_;
};

} // namespace ghostline::menus
