#include "menus/splits_view.h"

#include "game/hud.h"
#include "game/inks.h"
#include "menus/menu.h"

#include <fmt/core.h>

namespace ghostline::menus {
namespace {

constexpr int most_live_splits = 4;
/// Until an area's par is this near, being ahead of it says nothing.
constexpr int countdown_ticks = 2 * ticks_per_second;

void draw_gap(MenuCanvas& canvas, const Split& split, Vec2 at, double size) {
    const std::optional<int> gap = split.gap();
    const bool is_near = split.status == Split::Status::current && gap > -countdown_ticks;
    if (gap && (split.status == Split::Status::done || is_near)) {
        canvas.text(format_gap(*gap), at, {size, gap_color(*gap), Align::right});
    }
}

void draw_live_split(MenuCanvas& canvas, const Split& split, const RectF& row) {
    constexpr double size = 6;
    const double y = row.centre().y;
    const bool is_done = split.status == Split::Status::done;
    if (split.status == Split::Status::current) {
        canvas.fill(row, inks::teal.faded(0.16));
        canvas.fill({row.x, row.y, 1, row.height}, inks::teal);
    }
    const Color ink = split.status == Split::Status::to_come ? inks::quiet : inks::plain;
    canvas.text(split.name, {row.x + 4, y}, {size, ink, Align::left, 54});
    draw_gap(canvas, split, {row.right() - 40, y}, size);
    const std::optional<int> shown = is_done ? split.ticks : split.par;
    const Color time_ink = is_done ? inks::plain : inks::quiet;
    canvas.text(shown ? format_timer(*shown) : "–", {row.right() - 4, y},
                {size, split.is_area_best ? inks::gold : time_ink, Align::right});
}

std::string heading_of(const Race& race) {
    if (race.course() == Course::one_area) {
        return "Area cleared";
    }
    return race.game().is_complete() ? "Run complete" : "Run stopped";
}

void draw_verdict(MenuCanvas& canvas, const Race& race, const Split& last) {
    constexpr double left = Menu::left;
    canvas.text(heading_of(race), {left, 44}, {11, inks::teal});
    canvas.text(format_timer(last.ticks), {left - 1, 68}, {23, inks::plain});
    double y = 92;
    if (race.is_record()) {
        canvas.shape(Shape::star, {left + 4, y}, 10, inks::gold);
        canvas.text("New personal best", {left + 12, y}, {9, inks::gold});
        y += 14;
    }
    if (const std::optional<int> best = race.time_to_beat()) {
        const std::string gap = format_gap(last.ticks - *best);
        canvas.text(gap, {left, y}, {7.5, gap_color(last.ticks - *best)});
        canvas.text("against " + format_timer(*best), {left + canvas.width_of(gap, 7.5) + 4, y},
                    {7.5, inks::quiet});
    }
    if (const std::string& obstacle = race.game().obstacle(); !obstacle.empty()) {
        canvas.text("It cannot go on: " + obstacle, {left, 22},
                    {7.5, inks::behind, Align::left, 420});
    }
}

/// The right edges of the columns.
constexpr double time_column = 310;
constexpr double gap_column = 346;
constexpr double par_column = 378;
constexpr double coins_column = 414;
constexpr double deaths_column = 450;
constexpr double name_column = 184;

void draw_result(MenuCanvas& canvas, const Split& split, const AreaResult& result, double y) {
    constexpr double size = 7.5;
    const bool has_all_coins = result.coins == result.coins_there;
    canvas.text(result.name, {name_column, y}, {size, inks::plain, Align::left, 73});
    if (split.is_area_best) {
        canvas.shape(Shape::star, {time_column - 47, y}, 7, inks::gold);
    }
    canvas.text(format_timer(result.lost_ticks + result.ticks), {time_column, y},
                {size, split.is_area_best ? inks::gold : inks::plain, Align::right});
    draw_gap(canvas, split, {gap_column, y}, size);
    if (result.coins_there > 0) {
        canvas.text(fmt::format("{} / {}", result.coins, result.coins_there), {coins_column, y},
                    {size, has_all_coins ? inks::gold : inks::plain, Align::right});
    }
    canvas.text(std::to_string(result.deaths), {deaths_column, y},
                {size, result.deaths > 0 ? inks::plain : inks::quiet, Align::right});
}

/// The statistics of a fight take the room of three rows.
int results_per_page(const Race& race) {
    return tally_of(statistics_of(race.game())).empty() ? 11 : 8;
}

void draw_tally(MenuCanvas& canvas, const std::vector<TallyEntry>& tally, const RectF& panel) {
    canvas.plate(panel, inks::panel.faded(0.94));
    const double pitch = (panel.width - 8) / static_cast<double>(tally.size());
    Vec2 at{panel.x + 4 + pitch / 2, panel.y + 12};
    for (const TallyEntry& entry : tally) {
        canvas.text(entry.value, at, {8.5, inks::gold, Align::centre});
        canvas.text(entry.name, at + Vec2{0, 11}, {6, inks::quiet, Align::centre});
        at.x += pitch;
    }
}

} // namespace

std::string format_gap(int ticks) {
    const std::string_view sign = ticks < 0 ? "−" : "+";
    const double seconds = to_seconds(std::abs(ticks));
    return fmt::format("{}{:.{}f}", ticks == 0 ? "±" : sign, seconds, seconds < 100 ? 2 : 0);
}

Color gap_color(int ticks) {
    return ticks > 0 ? inks::behind : inks::teal;
}

void draw_par_medals(MenuCanvas& canvas, const std::vector<ParGhost>& pars,
                     std::optional<int> ticks, Vec2 right_end) {
    constexpr double size = 7;
    Vec2 at = right_end - Vec2{size * (static_cast<double>(pars.size()) - 0.5), 0};
    for (const ParGhost& par : pars) {
        const bool is_earned = ticks && *ticks <= par.trace->ticks();
        canvas.shape(is_earned ? Shape::disc : Shape::ring, at, size - 1,
                     is_earned ? inks::gold : inks::quiet);
        at.x += size;
    }
}

void draw_splits(MenuCanvas& canvas, const std::vector<Split>& splits) {
    constexpr RectF first_row{8.5, 25, 124, 10};
    const auto count = static_cast<int>(splits.size());
    if (count == 1 && !splits.front().par) {
        return;
    }
    const auto reached = static_cast<int>(
        std::ranges::find(splits, Split::Status::to_come, &Split::status) - splits.begin());
    const int shown = std::min(count, most_live_splits);
    const int first = std::clamp(reached + 1 - shown, 0, count - shown);
    canvas.plate({first_row.x, first_row.y - 2, first_row.width, first_row.height * shown + 4},
                 inks::shade.faded(0.8));
    for (int row = 0; row < shown; ++row) {
        draw_live_split(canvas, splits[first + row], first_row.moved({0, first_row.height * row}));
    }
}

int result_pages(const Race& race) {
    const int rows = results_per_page(race);
    return (static_cast<int>(race.splits().size()) + rows - 1) / rows;
}

void draw_race_results(MenuCanvas& canvas, const Race& race, int page) {
    constexpr double pitch = 14;
    const std::vector<Split> splits = race.splits();
    draw_verdict(canvas, race, splits.back());

    const int first = page * results_per_page(race);
    const int rows = std::min(results_per_page(race), static_cast<int>(splits.size()) - first);
    const RectF panel{name_column - 10, 36, deaths_column - name_column + 20, 28 + pitch * rows};
    canvas.plate(panel, inks::panel.faded(0.94));
    const double top = panel.y + 12;
    canvas.text("Area", {name_column, top}, {6.5, inks::quiet});
    for (const auto& [name, x] : {std::pair("Time", time_column), std::pair("Split", gap_column),
                                  std::pair("Par", par_column), std::pair("Coins", coins_column),
                                  std::pair("Deaths", deaths_column)}) {
        canvas.text(name, {x, top}, {6.5, inks::quiet, Align::right});
    }
    canvas.fill({name_column, top + 7, deaths_column - name_column, 0.7}, inks::edge);
    for (int row = 0; row < rows; ++row) {
        const AreaResult& result = race.game().results()[first + row];
        const double y = top + 3 + pitch * (row + 1);
        draw_result(canvas, splits[first + row], result, y);
        draw_par_medals(canvas, race.pars(first + row),
                        result.is_cleared ? std::optional(result.ticks) : std::nullopt,
                        {par_column, y});
    }
    if (const auto tally = tally_of(statistics_of(race.game())); !tally.empty()) {
        draw_tally(canvas, tally, {panel.x, panel.bottom() + 4, panel.width, 33});
    }
    if (const int pages = result_pages(race); pages > 1) {
        canvas.text(fmt::format("←  Page {} of {}  →", page + 1, pages), {panel.centre().x, 227},
                    {7, inks::quiet, Align::centre});
    }
}

} // namespace ghostline::menus
