#include "game/hud.h"

#include "game/inks.h"
#include "view/sprites.h"
#include "view/text_view.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// The overlay is laid out in units of which the screen is this many high.
double hud_unit(const DrawList& list) {
    const Size size = list.view().size;
    return std::min(size.height / 270.0, size.width / 420.0);
}

} // namespace

void draw_hud(DrawList& list, Painter& painter, const Game& game) {
    const double unit = hud_unit(list);
    const double width = list.view().size.width;
    const double line = 14 * unit;
    const Color plate = inks::shade.faded(0.6);
    draw_text(list, painter.font, format_timer(game.timer_ticks()), {width / 2, line},
              {.size = rounded(9 * unit), .color = inks::plain, .plate = plate});
    const int small = rounded(6.5 * unit);
    draw_text(list, painter.font,
              shortened(painter.font, game.area().name, small, width / 2 - 54 * unit),
              {12 * unit, line}, {small, inks::quiet, Align::left, plate});

    const AreaResult& result = game.results().back();
    if (result.coins_there > 0) {
        const Rect coin = sprites::coin.first;
        const int side = coin.width * std::max(1, rounded(0.7 * unit));
        const Point corner = rounded({width - 6 * unit - side, line - side / 2.0});
        draw_text(list, painter.font, fmt::format("{} / {}", result.coins, result.coins_there),
                  {corner.x - 4 * unit, line}, {small, inks::gold, Align::right, plate});
        list.add(picture_of(game.project(), game.project().sprites.props),
                 {rect_at(corner, {side, side}), coin});
    }
}

void draw_results(DrawList& list, Painter& painter, const Game& game, std::string_view hint) {
    constexpr std::size_t most_rows = 10;
    constexpr double row_height = 13;
    const double unit = hud_unit(list);
    const Rect screen = rect_at({}, list.view().size);
    list.add(nullptr, {.target = screen, .tint = inks::shade.faded(0.86)});

    const std::span results =
        std::span(game.results()).last(std::min(most_rows, game.results().size()));
    double y = -(110 + row_height * static_cast<double>(results.size())) / 2;
    const auto write = [&](std::string_view text, double x, double size, Color color, Align align) {
        draw_text(list, painter.font, text, to_real(screen).centre() + Vec2{x, y} * unit,
                  {rounded(size * unit), color, align});
    };
    const auto write_row = [&](const std::array<std::string, 4>& cells, double size, Color color) {
        write(cells[0], -130, size, color, Align::left);
        write(cells[1], 30, size, color, Align::right);
        write(cells[2], 80, size, color, Align::right);
        write(cells[3], 130, size, color, Align::right);
        y += row_height;
    };

    write(game.obstacle().empty() ? "Run complete" : "Stopped: " + game.obstacle(), 0, 10, inks::teal,
          Align::centre);
    y += 24;
    write(format_timer(game.timer_ticks()), 0, 24, inks::plain, Align::centre);
    y += 32;
    write_row({"Area", "Time", "Coins", "Deaths"}, 6.5, inks::quiet);
    for (const AreaResult& result : results) {
        write_row({result.name, format_timer(result.ticks),
                   fmt::format("{} / {}", result.coins, result.coins_there),
                   std::to_string(result.deaths)},
                  8, inks::plain);
    }
    y += 20;
    write(hint, 0, 7, inks::quiet, Align::centre);
}

} // namespace ghostline
