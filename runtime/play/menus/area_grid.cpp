#include "menus/area_grid.h"

#include "game/inks.h"
#include "menus/area_backdrop.h"
#include "menus/splits_view.h"
#include "rooms/area_choice.h"

#include <fmt/core.h>

namespace ghostline::menus {
namespace {

constexpr RectF first_card{24, 40, 138, 97};
constexpr double card_gap = 9;
constexpr Size card_picture{414, 198};
constexpr double picture_height = first_card.width * card_picture.height / card_picture.width;
constexpr std::size_t most_pictures = 60;

void draw_best_time(MenuCanvas& canvas, const Project& project, const AreaBest& best,
                    const RectF& line) {
    if (const std::optional<int> ticks = best.ticks()) {
        canvas.shape(Shape::star, {line.x + 3.5, line.y}, 8, inks::teal);
        canvas.text(format_timer(*ticks), {line.x + 10, line.y}, {7, inks::teal});
    } else {
        canvas.text("Not cleared", line.origin(), {7, inks::quiet});
    }
    if (best.coins_there > 0) {
        canvas.text(fmt::format("{} / {}", best.coins, best.coins_there),
                    {line.right() - 11, line.y},
                    {7, best.coins == best.coins_there ? inks::gold : inks::quiet, Align::right});
        canvas.icon(project, Slot::hud_coin, {line.right() - 10, line.y - 5.33, 10.67, 10.67});
    }
}

/// Over the corner of the picture.
void draw_next_par(MenuCanvas& canvas, const AreaBest& best, Vec2 corner) {
    if (const ParGhost* par = best.next_par()) {
        const std::string words = "Par " + format_timer(par->trace->ticks());
        const double width =
            canvas.width_of(words, 6) + 7 * static_cast<double>(best.pars.size()) + 9;
        canvas.plate({corner.x - width - 2, corner.y - 13, width, 11}, inks::shade.faded(0.85));
        canvas.text(words, corner - Vec2{width - 1, 7.5}, {6, inks::plain});
        draw_par_medals(canvas, best.pars, best.ticks(), corner - Vec2{4, 7.5});
    }
}

void draw_caption(MenuCanvas& canvas, const Bests& bests, const Area& area, int index,
                  const RectF& place) {
    const RectF line{place.x + 6, place.y + picture_height + 10, place.width - 12, 0};
    const std::string number = std::to_string(index + 1);
    const double indent = canvas.width_of(number, 8) + 5;
    canvas.text(number, line.origin(), {8, inks::quiet});
    canvas.text(
        area.name, {line.x + indent, line.y},
        {8, is_playable(area) ? inks::plain : inks::quiet, Align::left, line.width - indent});
    const RectF below = line.moved({0, 12});
    if (is_playable(area) && is_room(area)) {
        canvas.text("Plays the map from here", below.origin(), {7, inks::quiet});
    } else if (is_playable(area)) {
        draw_best_time(canvas, bests.project(), bests.of_area(area.id), below);
        draw_next_par(canvas, bests.of_area(area.id), {place.right(), place.y + picture_height});
    } else {
        canvas.text("No spawn: it cannot be played", below.origin(), {7, inks::behind});
    }
}

std::vector<Shared<Area>> areas_with_cards(const Project& project) {
    std::vector<Shared<Area>> areas = project.areas;
    std::erase_if(areas, [](const Shared<Area>& area) {
        return area->is_draft || (is_room(*area) && !is_playable(*area));
    });
    return areas.empty() ? project.areas : areas;
}

} // namespace

AreaGrid::AreaGrid(const Project& project)
    : areas_(areas_with_cards(project)), count_(static_cast<int>(areas_.size())) {}

void AreaGrid::choose_area(Id area) {
    if (const Shared<Area>* found = find_shared(areas_, area)) {
        choose(static_cast<int>(found - areas_.data()));
    }
}

void AreaGrid::choose(int index) {
    chosen_ = std::clamp(index, 0, count_ - 1);
    top_row_ = std::clamp(top_row_, chosen_ / columns - rows + 1, chosen_ / columns);
}

void AreaGrid::move(MenuKey direction) {
    const int row = chosen_ / columns;
    if (direction == MenuKey::left || direction == MenuKey::right) {
        choose((chosen_ + (direction == MenuKey::left ? count_ - 1 : 1)) % count_);
    } else if (direction == MenuKey::up && row > 0) {
        choose(chosen_ - columns);
    } else if (direction == MenuKey::down && row + 1 < row_count()) {
        choose(chosen_ + columns);
    }
}

void AreaGrid::scroll(int by_rows) {
    top_row_ = std::clamp(top_row_ + by_rows, 0, std::max(0, row_count() - rows));
    const int row = std::clamp(chosen_ / columns, top_row_, top_row_ + rows - 1);
    choose(row * columns + chosen_ % columns);
}

std::optional<RectF> AreaGrid::card(int index) const {
    const Point cell{index % columns, index / columns - top_row_};
    if (index >= count_ || cell.y < 0 || cell.y >= rows) {
        return std::nullopt;
    }
    return first_card.moved(
        {cell.x * (first_card.width + card_gap), cell.y * (first_card.height + card_gap)});
}

std::optional<int> AreaGrid::card_at(Vec2 point) const {
    for (int index = top_row_ * columns; card(index); ++index) {
        if (card(index)->contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

void AreaGrid::draw(MenuCanvas& canvas, Painter& painter, const Bests& bests) const {
    const double level = back_button.centre().y;
    canvas.text("Areas", {first_card.x, level}, {16, inks::plain});
    canvas.text(fmt::format("{} of {}", chosen_ + 1, count_),
                {first_card.x + canvas.width_of("Areas", 16) + 8, level + 3}, {7, inks::quiet});
    canvas.plate(back_button, inks::panel);
    canvas.shape(Shape::arrow, {back_button.x + 12, level}, 6, inks::quiet, true);
    canvas.text("Back", {back_button.x + 20, level}, {8, inks::plain});

    for (int index = top_row_ * columns; card(index); ++index) {
        const RectF place = *card(index);
        const bool is_chosen = index == chosen_;
        canvas.plate(place.grown(is_chosen ? 2 : 1), is_chosen ? inks::teal : inks::edge);
        canvas.fill(place, inks::panel);
        canvas.picture(picture_of(painter, bests.project(), index), rect_at({}, card_picture),
                       {place.x, place.y, place.width, picture_height},
                       is_chosen ? white : rgb(0xc4c4d0));
        draw_caption(canvas, bests, *areas_[index], index, place);
    }
    draw_scroll_bar(canvas);
}

const Picture& AreaGrid::picture_of(Painter& painter, const Project& project, int index) const {
    if (!pictures_.contains(index)) {
        if (pictures_.size() == most_pictures) {
            pictures_.clear();
        }
        pictures_[index] = AreaBackdrop(*areas_[index]).picture(painter, project, card_picture);
    }
    return pictures_[index];
}

void AreaGrid::draw_scroll_bar(MenuCanvas& canvas) const {
    if (row_count() <= rows) {
        return;
    }
    const RectF track{465, first_card.y, 3, rows * (first_card.height + card_gap) - card_gap};
    const double length = std::max(10.0, track.height * rows / row_count());
    const double offset = (track.height - length) * top_row_ / (row_count() - rows);
    canvas.fill(track, inks::edge);
    canvas.fill({track.x, track.y + offset, track.width, length}, inks::teal);
}

} // namespace ghostline::menus
