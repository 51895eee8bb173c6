// How each of the standalone game's screens looks.
#include "base/text.h"
#include "drawing/own_text.h"
#include "game/hud.h"
#include "game/inks.h"
#include "menus/control_help.h"
#include "menus/splits_view.h"
#include "menus/standalone_game.h"
#include "rooms/area_choice.h"

namespace ghostline::menus {
namespace {

constexpr double name_room = whole_canvas.width - 2 * Menu::left;
constexpr Vec2 at_the_top{0.5, 0};
constexpr Vec2 at_the_bottom{0.5, 1};

/// Broken at the space nearest to its middle, if it has one.
std::vector<std::string_view> halves_of(std::string_view name) {
    const std::size_t middle = name.size() / 2;
    const std::size_t before = name.rfind(' ', middle);
    const std::size_t after = name.find(' ', middle);
    const bool takes_before = before != std::string_view::npos && middle - before <= after - middle;
    const std::size_t space = takes_before ? before : after;
    if (space == std::string_view::npos) {
        return {name};
    }
    return {name.substr(0, space), name.substr(space + 1)};
}

/// As large as fits, on one line or two, standing on `bottom`.
void draw_game_name(MenuCanvas& canvas, std::string_view name, double bottom) {
    constexpr double largest = 46;
    constexpr double largest_on_two_lines = 27;
    constexpr double smallest = 14;
    const auto size_for = [&](std::string_view line) {
        return std::floor(0.97 * largest * name_room /
                          std::max(1.0, canvas.width_of(line, largest)));
    };
    const std::vector<std::string_view> lines =
        size_for(name) >= largest_on_two_lines ? std::vector{name} : halves_of(name);
    const double size = std::clamp(std::min(size_for(lines.front()), size_for(lines.back())),
                                   smallest, lines.size() == 1 ? largest : largest_on_two_lines);
    const double pitch = 1.15 * size;
    Vec2 at{Menu::left - size / 20, bottom - pitch * (static_cast<double>(lines.size()) - 0.5)};
    for (const std::string_view line : lines) {
        canvas.text(line, at + Vec2{0, size / 16}, {size, inks::shade, Align::left, name_room});
        canvas.text(line, at, {size, inks::plain, Align::left, name_room});
        at.y += pitch;
    }
}

void draw_notice(MenuCanvas canvas, std::string_view notice, Color color, double top) {
    constexpr double size = 7;
    constexpr double room = 440;
    const double width = std::min(room, canvas.width_of(notice, size)) + 14;
    const RectF plate{whole_canvas.centre().x - width / 2, top, width, 15};
    canvas.plate(plate, color);
    canvas.text(notice, plate.centre(), {size, inks::shade, Align::centre, room});
}

} // namespace

DrawList StandaloneGame::draw(Painter& painter, Size window) const {
    const Project& project = bests_.project();
    font_of(painter, project);
    const Area* first = race_ ? nullptr : first_playable(project);
    const bool has_ghost =
        first != nullptr && bests_.options().ghost && bests_.of_area(first->id).ghost;
    DrawList list = race_
                        ? race_->draw(painter, window)
                        : backdrop_.draw(painter, project, window, seconds_,
                                         has_ghost ? &**bests_.of_area(first->id).ghost : nullptr);
    if (screen_ == Screen::playing) {
        draw_play(list, painter);
    } else {
        MenuCanvas canvas(list, painter);
        draw_screen(canvas, painter);
        menu().draw(canvas, chosen_);
        MenuCanvas footer(list, painter, at_the_bottom);
        draw_help_line(footer, menu_help(screen_ != Screen::title), menu_input_.uses_pad(),
                       is_touched_ ? 0 : 1);
    }
    if (seconds_ < notice_until_) {
        // In play it keeps clear of the timer.
        draw_notice({list, painter, at_the_top}, notice_,
                    is_notice_trouble_ ? inks::behind : inks::teal,
                    screen_ == Screen::playing ? 38 : 2);
    }
    return list;
}

void StandaloneGame::draw_screen(MenuCanvas& canvas, Painter& painter) const {
    if (screen_ == Screen::areas) {
        canvas.veil(inks::shade.faded(0.84));
        grid_.draw(canvas, painter, bests_);
        return;
    }
    canvas.veil(inks::shade.faded(screen_ == Screen::title ? 0 : 0.55));
    canvas.veil_left(inks::shade.faded(0.82), 60, 320);
    if (screen_ == Screen::title) {
        draw_title(canvas);
    } else if (screen_ == Screen::paused) {
        draw_pause(canvas);
    } else if (screen_ == Screen::results) {
        draw_race_results(canvas, *race_, results_page_);
    } else {
        draw_side_screen(canvas, painter);
    }
}

void StandaloneGame::draw_title(MenuCanvas& canvas) const {
    const Project& project = bests_.project();
    const double rule = std::min(84.0, menu().slot(0).y - 24);
    draw_game_name(canvas, project.name, rule - 4);
    canvas.fill({Menu::left, rule, 28, 2}, inks::teal);
    const Vec2 line{Menu::left, rule + 13};
    if (const BestRun& best = bests_.of_run(); !best.empty()) {
        canvas.shape(Shape::star, line + Vec2{4, 0}, 9, inks::gold);
        canvas.text("Best run  " + format_timer(best.back().split), line + Vec2{12, 0},
                    {8, inks::gold});
    } else if (first_playable(project) == nullptr) {
        canvas.text("No area has a spawn, so there is nothing to play", line, {8, inks::behind});
    } else {
        canvas.text(
            counted(std::ranges::count_if(project.areas,
                                          [](const Shared<Area>& area) { return !area->is_draft; }),
                    "area") +
                " against the clock",
            line, {8, inks::quiet});
    }
    if (shows_controls_) {
        draw_help_panel(canvas, game_help(project, controls_.bindings));
    }
}

void StandaloneGame::draw_pause(MenuCanvas& canvas) const {
    const Game& game = race_->game();
    canvas.text("Paused", {Menu::left - 1, 40}, {24, inks::plain});
    const std::string timer = format_timer(game.timer_ticks());
    const double indent = canvas.width_of(timer, 8) + 7;
    canvas.text(timer, {Menu::left, 62}, {8, inks::teal});
    canvas.text(game.area().name, {Menu::left + indent, 62},
                {8, inks::quiet, Align::left, name_room - indent});
    draw_help_panel(canvas, game_help(game, controls_.bindings));
}

void StandaloneGame::draw_play(DrawList& list, Painter& painter) const {
    draw_hud(list, painter, race_->game());
    MenuCanvas corner(list, painter, {0, 0});
    draw_splits(corner, race_->splits());
    if (race_->is_waiting()) {
        MenuCanvas top(list, painter, at_the_top);
        top.text("The clock starts when you do", {whole_canvas.centre().x, 30},
                 {6.5, inks::plain, Align::centre});
    }
    if (seconds_ < help_until_ && !is_touched_) {
        MenuCanvas footer(list, painter, at_the_bottom);
        draw_help_line(footer, game_help(race_->game(), controls_.bindings), menu_input_.uses_pad(),
                       std::min(1.0, help_until_ - seconds_));
    }
}

} // namespace ghostline::menus
