// How each of the arcade's screens looks.
#include "base/text.h"
#include "game/hud.h"
#include "game/inks.h"
#include "menus/arcade.h"
#include "menus/control_help.h"
#include "menus/splits_view.h"
#include "rooms/area_choice.h"

namespace ghostline::arcade {
namespace {

constexpr double name_room = whole_board.width - 2 * Menu::left;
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
void draw_game_name(Board& board, std::string_view name, double bottom) {
    constexpr double largest = 46;
    constexpr double largest_on_two_lines = 27;
    constexpr double smallest = 14;
    const auto size_for = [&](std::string_view line) {
        return std::floor(0.97 * largest * name_room /
                          std::max(1.0, board.width_of(line, largest)));
    };
    const std::vector<std::string_view> lines =
        size_for(name) >= largest_on_two_lines ? std::vector{name} : halves_of(name);
    const double size = std::clamp(std::min(size_for(lines.front()), size_for(lines.back())),
                                   smallest, lines.size() == 1 ? largest : largest_on_two_lines);
    const double pitch = 1.15 * size;
    Vec2 at{Menu::left - size / 20, bottom - pitch * (static_cast<double>(lines.size()) - 0.5)};
    for (const std::string_view line : lines) {
        board.text(line, at + Vec2{0, size / 16}, {size, inks::shade, Align::left, name_room});
        board.text(line, at, {size, inks::plain, Align::left, name_room});
        at.y += pitch;
    }
}

void draw_notice(Board board, std::string_view notice) {
    constexpr double size = 7;
    constexpr double room = 440;
    const double width = std::min(room, board.width_of(notice, size)) + 14;
    const RectF plate{whole_board.centre().x - width / 2, 2, width, 15};
    board.plate(plate, inks::behind);
    board.text(notice, plate.centre(), {size, inks::shade, Align::centre, room});
}

} // namespace

DrawList Arcade::draw(Painter& painter, Size window) const {
    const Project& project = bests_.project();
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
        Board board(list, painter);
        draw_screen(board, painter);
        menu().draw(board, chosen_);
        Board footer(list, painter, at_the_bottom);
        draw_help_line(footer, menu_help(screen_ != Screen::title), menu_input_.uses_pad());
    }
    if (seconds_ < notice_until_) {
        draw_notice({list, painter, at_the_top}, notice_);
    }
    return list;
}

void Arcade::draw_screen(Board& board, Painter& painter) const {
    if (screen_ == Screen::areas) {
        board.veil(inks::shade.faded(0.84));
        grid_.draw(board, painter, bests_);
        return;
    }
    board.veil(inks::shade.faded(screen_ == Screen::title ? 0 : 0.55));
    board.veil_left(inks::shade.faded(0.82), 60, 320);
    if (screen_ == Screen::title) {
        draw_title(board);
    } else if (screen_ == Screen::paused) {
        draw_pause(board);
    } else {
        draw_race_results(board, *race_, results_page_);
    }
}

void Arcade::draw_title(Board& board) const {
    const Project& project = bests_.project();
    const double rule = std::min(84.0, menu().slot(0).y - 24);
    draw_game_name(board, project.name, rule - 4);
    board.fill({Menu::left, rule, 28, 2}, inks::teal);
    const Vec2 line{Menu::left, rule + 13};
    if (const BestRun& best = bests_.of_run(); !best.empty()) {
        board.shape(Shape::star, line + Vec2{4, 0}, 9, inks::gold);
        board.text("Best run  " + format_timer(best.back().split), line + Vec2{12, 0},
                   {8, inks::gold});
    } else if (first_playable(project) == nullptr) {
        board.text("No area has a spawn, so there is nothing to play", line, {8, inks::behind});
    } else {
        board.text(
            counted(std::ranges::count_if(project.areas,
                                          [](const Shared<Area>& area) { return !area->is_draft; }),
                    "area") +
                " against the clock",
            line, {8, inks::quiet});
    }
    if (shows_controls_) {
        draw_help_panel(board, game_help(project));
    }
}

void Arcade::draw_pause(Board& board) const {
    const Game& game = race_->game();
    board.text("Paused", {Menu::left - 1, 40}, {24, inks::plain});
    const std::string timer = format_timer(game.timer_ticks());
    const double indent = board.width_of(timer, 8) + 7;
    board.text(timer, {Menu::left, 62}, {8, inks::teal});
    board.text(game.area().name, {Menu::left + indent, 62},
               {8, inks::quiet, Align::left, name_room - indent});
    draw_help_panel(board, game_help(game));
}

void Arcade::draw_play(DrawList& list, Painter& painter) const {
    draw_hud(list, painter, race_->game());
    Board corner(list, painter, {0, 0});
    draw_splits(corner, race_->splits());
    if (seconds_ < help_until_) {
        Board footer(list, painter, at_the_bottom);
        draw_help_line(footer, game_help(race_->game()), menu_input_.uses_pad(),
                       std::min(1.0, help_until_ - seconds_));
    }
}

} // namespace ghostline::arcade
