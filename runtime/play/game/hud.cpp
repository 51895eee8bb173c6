#include "game/hud.h"

#include "drawing/device_sheet.h"
#include "drawing/own_text.h"
#include "drawing/sprites.h"
#include "game/fight_hud.h"
#include "game/inks.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// The overlay is laid out in units of which the screen is this many high.
double hud_unit(const DrawList& list) {
    const Size size = list.view().size;
    return std::min(size.height / 270.0, size.width / 420.0);
}

/// The rooms that have been seen, around the one that the hero is in.
void draw_room_map(DrawList& list, const Game& game) {
    const Visit& here = game.visit();
    if (!here.map || here.room >= here.map->rooms.size() || here.map->rooms.size() == 1) {
        return;
    }
    const double unit = hud_unit(list);
    const Rect frame = enclosing({list.view().size.width - 70 * unit,
                                  list.view().size.height - 46 * unit, 64 * unit, 40 * unit});
    const RectF current = to_real(here.map->rooms[here.room].bounds);
    const double scale = 11 * unit / to_real(here.map->rooms.front().bounds).width;
    const auto show = [&](std::size_t room, Color color) {
        const RectF bounds = to_real(here.map->rooms[room].bounds).moved(current.centre() * -1.0);
        const Rect box =
            Rect::between(rounded(bounds.origin() * scale), rounded(bounds.end() * scale));
        list.add(nullptr,
                 {.target = box.moved(frame.centre()).grown(-1).clipped(frame), .tint = color});
    };
    list.add(nullptr, {.target = frame, .tint = inks::shade.faded(0.6)});
    std::set<std::size_t> seen;
    for (const AreaResult& result : game.results()) {
        if (result.visit.map == here.map) {
            seen.insert(result.visit.room);
        }
    }
    for (std::size_t room = 0; room < here.map->rooms.size(); ++room) {
        const bool is_next_door = std::ranges::any_of(here.map->links, [&](const auto& link) {
            return link.first.room == room && seen.contains(link.second.room);
        });
        show(room, room == here.room ? inks::teal
                                     : inks::quiet.faded(seen.contains(room) ? 0.8
                                                         : is_next_door      ? 0.25
                                                                             : 0));
    }
}

/// In a row under the timer, with a count beside any of which there are several.
void draw_keys_held(DrawList& list, Painter& painter, const Project& project, Keys keys) {
    const double unit = hud_unit(list);
    const OwnArt own = hud_art(list, project, unit);
    const int side = sprites::key({}).first.width * std::max(1, rounded(0.8 * unit));
    const auto width_of = [&](KeyColor color) {
        return keys[color] > 1 ? side + rounded(9 * unit) : side * keys[color];
    };
    int width = 0;
    for (const KeyColor color : values_of<KeyColor>()) {
        width += width_of(color);
    }
    if (width == 0) {
        return;
    }
    Point at{(list.view().size.width - width) / 2, rounded(26 * unit)};
    const Rect plate = rect_at(at, {width, side}).grown(rounded(2 * unit));
    if (!own.fill_output({Slot::hud_panel}, plate)) {
        draw_plate(list, plate, rounded(unit), inks::shade.faded(0.6));
    }
    for (const KeyColor color : values_of<KeyColor>()) {
        if (keys[color] > 0) {
            draw_icon(list, project, {Slot::key, std::string(name_of(color))},
                      rect_at(at, {side, side}));
        }
        if (keys[color] > 1) {
            draw_text(list, painter.font, std::to_string(keys[color]),
                      to_real(at + Point{side, side / 2}),
                      {rounded(6.5 * unit), inks::plain, Align::left});
        }
        at.x += width_of(color);
    }
}

} // namespace

Statistics statistics_of(const Game& game) {
    Statistics total;
    for (const AreaResult& result : game.results()) {
        total.add(result.statistics);
    }
    return total;
}

std::vector<TallyEntry> tally_of(const Statistics& statistics) {
    std::vector<TallyEntry> entries;
    if (statistics == Statistics{}) {
        return entries;
    }
    const auto add = [&](std::string_view name, int count) {
        if (count > 0) {
            entries.push_back({name, std::to_string(count)});
        }
    };
    add("Score", statistics.score);
    add("Beaten", statistics.kills);
    add("Damage", statistics.damage_dealt);
    if (statistics.shots > 0) {
        const double share = std::min(1.0, 1.0 * statistics.hits / statistics.shots);
        entries.push_back({"Accuracy", fmt::format("{}%", rounded(100 * share))});
    }
    add("Grazes", statistics.grazes);
    add("Gems", statistics.gems);
    entries.push_back({"Hits taken", std::to_string(statistics.hits_taken)});
    return entries;
}

void draw_hud(DrawList& list, Painter& painter, const Game& game) {
    Font& font = font_of(painter, game.project());
    draw_room_map(list, game);
    draw_keys_held(list, painter, game.project(), keys_of(game.state().hero));
    const double unit = hud_unit(list);
    const double width = list.view().size.width;
    const double line = 14 * unit;
    const Color plate = inks::shade.faded(0.6);
    const OwnArt own = hud_art(list, game.project(), unit);
    draw_text_on(own, Slot::hud_panel, painter, format_timer(game.timer_ticks()), {width / 2, line},
                 {.size = rounded(9 * unit), .color = inks::plain, .plate = plate});
    const int small = rounded(6.5 * unit);
    draw_text_on(own, Slot::hud_panel, painter,
                 shortened(font, game.area().name, small, width / 2 - 54 * unit), {12 * unit, line},
                 {small, inks::quiet, Align::left, plate});

    const AreaResult& result = game.results().back();
    if (result.coins_there > 0) {
        const Rect coin = sprites::coin.first;
        const int side = coin.width * std::max(1, rounded(0.7 * unit));
        const Point corner = rounded({width - 6 * unit - side, line - side / 2.0});
        draw_text_on(own, Slot::hud_panel, painter,
                     fmt::format("{} / {}", result.coins, result.coins_there),
                     {corner.x - 4 * unit, line}, {small, inks::gold, Align::right, plate});
        draw_icon(list, game.project(), {Slot::hud_coin}, rect_at(corner, {side, side}));
    }
    draw_fight_hud(list, painter, game, unit, result.coins_there > 0 ? 23 : 8);
}

void draw_results(DrawList& list, Painter& painter, const Game& game, std::string_view hint) {
    constexpr std::size_t most_rows = 10;
    constexpr double row_height = 13;
    const double unit = hud_unit(list);
    const Rect screen = rect_at({}, list.view().size);
    list.add(nullptr, {.target = screen, .tint = inks::shade.faded(0.86)});

    const std::span results =
        std::span(game.results()).last(std::min(most_rows, game.results().size()));
    const std::vector<TallyEntry> tally = tally_of(statistics_of(game));
    const double tally_height = tally.empty() ? 0 : 30;
    double y = -(110 + tally_height + row_height * static_cast<double>(results.size())) / 2;
    const auto write = [&](std::string_view text, double x, double size, Color color, Align align) {
        draw_text(list, font_of(painter, game.project()), text,
                  to_real(screen).centre() + Vec2{x, y} * unit,
                  {rounded(size * unit), color, align});
    };
    const auto write_row = [&](const std::array<std::string, 4>& cells, double size, Color color) {
        write(cells[0], -130, size, color, Align::left);
        write(cells[1], 30, size, color, Align::right);
        write(cells[2], 80, size, color, Align::right);
        write(cells[3], 130, size, color, Align::right);
        y += row_height;
    };

    write(game.obstacle().empty() ? "Run complete" : "Stopped: " + game.obstacle(), 0, 10,
          inks::teal, Align::centre);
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
    y += tally_height / 3;
    constexpr double pitch = 44;
    double x = -pitch * (static_cast<double>(tally.size()) - 1) / 2;
    for (const TallyEntry& entry : tally) {
        write(entry.value, x, 10, inks::gold, Align::centre);
        y += 12;
        write(entry.name, x, 6.5, inks::quiet, Align::centre);
        y -= 12;
        x += pitch;
    }
    y += 20 + tally_height / 3;
    write(hint, 0, 7, inks::quiet, Align::centre);
}

} // namespace ghostline
