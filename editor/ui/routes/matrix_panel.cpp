// The matrix: a row for each trip, a column for each loadout.
#include "document/area_edits.h"
#include "rooms/skips.h"
#include "routes/routes.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

struct GradeLook {
    std::string_view icon;
    std::string_view words;
    Color color;
};

/// In the order of Grade.
constexpr std::array<GradeLook, 3> grade_looks{{{icon::passed, "Casual", theme::good},
                                                {icon::expert, "Expert only", theme::caution},
                                                {icon::failed, "No route found", theme::danger}}};

void show_cell(const Workspace& workspace, Navigator& navigator, const Matrix& matrix,
               const MatrixCell& cell, const std::string& name) {
    navigator.look_at_scenario(cell.scenario, matrix.sample.variants[cell.variant].name);
    if (cell.finding.found()) {
        navigator.show_run({.inputs = cell.finding.inputs,
                            .stage = compile(workspace.project(), workspace.area(), cell),
                            .scenario = cell.scenario},
                           name);
    }
}

void add_matrix_promise(Workspace& workspace, Navigator& navigator, const EveryVariant& promise) {
    if (std::ranges::count(workspace.area().promises, Promise{promise}) == 0) {
        add_promise(workspace, {promise});
    }
    navigator.tab = SideTab::promises;
}

void draw_matrix_cell(Workspace& workspace, const Ghosts& ghosts, Navigator& navigator,
                      const Latest<Matrix>& latest, std::size_t trip, std::size_t column,
                      float width) {
    const Matrix& matrix = *latest;
    const MatrixCell* cell = matrix.at(trip, column);
    const Loadout& loadout = matrix.loadouts[column];
    const IdScope id_scope({column});
    if (cell == nullptr) {
        ImGui::Dummy({width, row_height()});
        ink::centred_text(item_rect().centre(), icon::waiting, theme::quiet.faded(0.5));
        return;
    }
    const GradeLook& look = grade_looks[static_cast<int>(cell->grade)];
    const bool is_found = cell->grade != Grade::none;
    const std::string tip =
        fmt::format("{}: {}.\nClick to see it. Right-click to promise it",
                    is_found ? "The hardest variant" : "It fails in the variant",
                    matrix.sample.variants[cell->variant].name);
    const bool is_viewed = ghosts.scenario() == cell->scenario;
    if (blank_button(loadout.name, {tip}, width, is_viewed) && !latest.is_stale) {
        show_cell(workspace, navigator, matrix, *cell, loadout.name);
    }
    const RectF rect = item_rect();
    context_menu([&] {
        for (const bool is_casual : {true, false}) {
            if (menu_item(is_casual ? "Promise that it is always casual"
                                    : "Promise that it always has a route")) {
                add_matrix_promise(workspace, navigator,
                                   {is_casual, {{loadout.id}}, matrix.trips[trip]});
            }
        }
    });
    const ShownAnswer grade{std::string(look.words), look.color};
    const auto [words, full_color] = workspace.area().doubts.empty() ? grade : in_doubt(grade);
    const Color color = full_color.faded(latest.is_stale ? 0.4 : 1);
    const std::string time = is_found ? format_seconds(cell->finding.ticks()) : "";
    const double time_width = ink::measure(time).x;
    ink::centred_text({rect.x + px(14), rect.centre().y}, look.icon, color);
    ink::fitted_text({rect.x + px(28), rect.y, rect.width - px(38) - time_width, rect.height},
                     words, color);
    ink::fitted_text({rect.right() - px(8) - time_width, rect.y, time_width + 1, rect.height}, time,
                     theme::text);
    record_text(fmt::format("{}/{}", loadout.name, words), rect);
}

void draw_matrix_label(std::string_view words, float width, Color color, ImFont* font = nullptr) {
    ink::fitted_text(reserve(width).moved({px(4), 0}), words, color, font);
}

void draw_skips(Workspace& workspace, Navigator& navigator, const Latest<Matrix>& latest,
                std::size_t trip) {
    const TightRows tight;
    for (std::size_t index = 0; index < latest->skips.size(); ++index) {
        const Skip& skip = latest->skips[index];
        if (skip.trip != trip) {
            continue;
        }
        const IdScope id_scope({index});
        if (list_row(describe(workspace.area(), *latest, skip),
                     {"With this loadout the challenge need not be faced at all. Click to see how"},
                     {.icon = icon::skip, .icon_color = theme::caution, .is_dim = true}) &&
            !latest.is_stale) {
            show_cell(workspace, navigator, *latest, skip.way, latest->loadouts[skip.loadout].name);
            workspace.select({skip.entity});
        }
    }
}

void draw_matrix_table(Workspace& workspace, const Ghosts& ghosts, Navigator& navigator,
                       const Latest<Matrix>& latest) {
    const Matrix& matrix = *latest;
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float label = px(128);
    const float room = free_width() - label - ImGui::GetStyle().ScrollbarSize;
    const float width =
        std::min(px(200), std::floor(room / static_cast<float>(matrix.loadouts.size()) - gap));
    draw_matrix_label("", label, theme::quiet);
    for (const Loadout& loadout : matrix.loadouts) {
        ImGui::SameLine();
        draw_matrix_label(loadout.name, width, theme::quiet, fonts().bold);
    }
    scrolling("rows", 0, [&] {
        for (std::size_t trip = 0; trip < matrix.trips.size(); ++trip) {
            const std::string name = describe(workspace.area(), matrix.trips[trip]);
            const Scope scope(name);
            draw_matrix_label(name, label, theme::text);
            for (std::size_t column = 0; column < matrix.loadouts.size(); ++column) {
                ImGui::SameLine();
                draw_matrix_cell(workspace, ghosts, navigator, latest, trip, column, width);
            }
            ImGui::Indent(label + gap);
            draw_skips(workspace, navigator, latest, trip);
            ImGui::Unindent(label + gap);
        }
    });
}

} // namespace

void draw_matrix_panel(Workspace& workspace, const Ghosts& ghosts, Navigator& navigator) {
    const Latest<Matrix> latest = ghosts.finder.matrix();
    const float promise = button_width("Promise it", true);
    ImGui::Dummy({free_width() - promise - px(8), row_height()});
    const bool is_guessed = !workspace.area().doubts.empty();
    const std::string status =
        fmt::format("{}{}{}", latest ? "Over " + describe(latest->sample) + "." : "",
                    is_guessed ? " It rests on the import's guesses." : "",
                    latest.is_searching ? " Searching…" : "");
    ink::fitted_text(item_rect().moved({px(4), 0}), "Matrix", theme::text, fonts().bold);
    ink::fitted_text(
        {item_rect().x + px(64), item_rect().y, item_rect().width - px(64), item_rect().height},
        status, is_guessed ? theme::caution : theme::quiet);
    record_text(status, item_rect());
    if (trips_of(workspace.area()).empty()) {
        hint("This area has no trip. Give it a spawn or a door, and an exit or another door.");
        return;
    }
    align_right(promise);
    if (const Disabled until_known(!latest || latest.is_stale || latest.is_searching); button(
            "Promise it", {"Hold every cell to what the worst is now, here and in ghostline check"},
            {icon::passed})) {
        add_matrix_promise(workspace, navigator,
                           {.is_casual = std::ranges::count(latest->cells, Grade::expert,
                                                            &MatrixCell::grade) == 0});
    }
    if (latest) {
        draw_matrix_table(workspace, ghosts, navigator, latest);
    }
}

} // namespace ghostline
