// The list of routes and attempts, and the key to their colours and marks.
#include "common/problems.h"
#include "importing/real_game.h"
#include "routes/routes.h"
#include "view/ghost_view.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Reserves a line of the key, and returns where its symbol goes.
RectF key_entry(std::string_view name, bool starts_line, float width) {
    if (!starts_line) {
        ImGui::SameLine();
    }
    const RectF rect = reserve(width, px(18));
    ink::fitted_text({rect.x + px(24), rect.y, rect.width - px(24), rect.height}, name,
                     theme::quiet, fonts().small);
    return {rect.x, rect.y, px(18), rect.height};
}

void draw_key(const Workspace& workspace, const Ghosts& ghosts, Painter& painter) {
    const float whole = free_width();
    const float half = half_of(whole);
    for (std::size_t index = 0; index < ghost_colors.size(); ++index) {
        const RectF symbol = key_entry(ghost_colors[index].name, index % 2 == 0, half);
        ink::fill({symbol.x, symbol.centre().y - px(2), symbol.width, px(4)},
                  ghost_colors[index].color, px(2));
    }
    space(2);
    const Vec2 corner = next_corner();
    DrawList marks({.size = {rounded(whole), rounded(px(400))}});
    int column = 0;
    for (const MarkStyle& mark : mark_styles) {
        const auto has_it = [&](const auto& ghost) {
            return ghost->trace.first(mark.kind) != nullptr;
        };
        if (!is_marked_in(workspace.area().settings.moveset, mark.kind) &&
            std::ranges::none_of(ghosts.all(), has_it)) {
            continue;
        }
        const bool is_wide = ink::measure(mark.name, fonts().small).x + px(24) > half;
        const RectF symbol = key_entry(mark.name, is_wide || column == 0, is_wide ? whole : half);
        column = is_wide ? 0 : 1 - column;
        painter.shapes.draw(marks, mark.shape, symbol.centre() - corner, rounded(px(14)),
                            mark.color);
    }
    show_scene(std::move(marks), corner);
}

/// Those of the selected ghost, which is the one that the actions take.
void draw_ghost_buttons(Workspace& workspace, Ghosts& ghosts, Navigator& navigator,
                        Commands& commands, const Ghost& ghost) {
    const GhostKey key = ghost.key;
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float third = std::floor((free_width() - icons_width(1)) / 3 - gap);
    if (button("Watch", {"Run the timeline from the start"},
               {.icon = icon::play, .width = third})) {
        navigator.run_timeline();
    }
    ImGui::SameLine();
    if (button("Race", {"Play against this ghost", commands.shortcut("race")},
               {.icon = icon::race, .width = third})) {
        commands.trigger("race");
    }
    ImGui::SameLine();
    if (key.kind != GhostKind::route) {
        if (button("Keep", {"Save it with the area, as a named route", commands.shortcut("keep")},
                   {.icon = icon::keep, .width = third})) {
            commands.trigger("keep");
        }
    } else if (button("Name", {"Rename this route"}, {.icon = icon::rename, .width = third})) {
        prompt(commands, "Rename the route", ghost.name, "Rename",
               [&, key](const std::string& name) { ghosts.rename(workspace, key, name); });
    }
    if (key.kind == GhostKind::route || key.kind == GhostKind::attempt) {
        ImGui::SameLine();
        if (icon_button(
                "Delete", icon::remove,
                {key.kind == GhostKind::route ? "Delete this route" : "Forget this attempt"})) {
            ghosts.remove(workspace, key);
        }
    }
}

void draw_repair_button(RouteFinder& finder, Id route) {
    const Disabled disabled(finder.repairing() == route);
    if (button(finder.repairing() == route ? "Repairing…" : "Repair",
               {"Keep the beginning that still works, and find the rest anew"},
               {.icon = icon::repair, .width = -1})) {
        finder.ask_repair(route);
    }
}

/// "Jump: 2 early, 8+ late". The tighter side is what gives the row its colour.
std::string brief_of(const TimingWindow& window) {
    const auto slip = [](int ticks) {
        return fmt::format("{}{}", ticks, ticks >= widest_slip ? "+" : "");
    };
    const std::string press = window.is_release ? "Let go" : label_of(name_of(window.button));
    return window.works
               ? fmt::format("{}: {} early, {} late", press, slip(window.early), slip(window.late))
               : press + ": falls short";
}

void draw_tightest_presses(const Ghosts& ghosts, Navigator& navigator, const Ghost& ghost) {
    constexpr std::size_t most_listed = 5;
    const TimingWindows* windows = ghosts.windows();
    if (windows == nullptr || windows->empty()) {
        return;
    }
    TimingWindows tightest = *windows;
    std::ranges::stable_sort(tightest, {}, &TimingWindow::ticks);
    tightest.resize(std::min(tightest.size(), most_listed));
    hint("The tightest presses, and by how many ticks each may be off.");
    const TightRows tight;
    for (const TimingWindow& window : tightest) {
        const IdScope id_scope({hash_of(window.tick, window.button)});
        const std::string time = format_seconds(window.tick);
        if (list_row(brief_of(window), {describe(window) + ". Click to go there"},
                     {.icon = icon::clock, .icon_color = window_color(window), .detail = time})) {
            navigator.go_to_tick(ghost, window.tick);
        }
    }
}

void draw_ghost_row(Workspace& workspace, Ghosts& ghosts, Navigator& navigator, Commands& commands,
                    const Ghost& ghost) {
    const IdScope id_scope(ghost.key.id);
    const bool is_selected = ghost.key == ghosts.selected;
    const bool is_shown = ghosts.is_shown(ghost);
    const std::optional<bool> arrives = ghosts.is_confirmed(ghost);
    const std::string outcome = outcome_of(ghost) + (ghosts.rests_on_guesses(ghost) ? "?"
                                                     : !arrives                     ? ""
                                                     : *arrives                     ? ", confirmed"
                                                                : ", not in your game");
    const Color color = outcome_color(ghosts, ghost);
    if (list_row(ghost.name, {"Select this ghost, to watch, race or keep it"},
                 {.icon = ghost.breaks_at ? icon::warning : icon::ghost,
                  .icon_color = color,
                  .detail = outcome,
                  .detail_color = color,
                  .is_selected = is_selected,
                  .buttons = 1})) {
        navigator.toggle_ghost(ghost);
    }
    const Scope scope(ghost.name);
    ImGui::SameLine();
    if (icon_button("Shown", is_shown ? icon::shown : icon::hidden,
                    {is_shown ? "Hide this ghost" : "Show this ghost"})) {
        ghosts.show(ghost.key, !is_shown);
    }
    if (ghost.breaks_at && !ghost.trace.samples.empty()) {
        draw_repair_button(ghosts.finder, ghost.key.id);
    }
    if (is_selected && !ghost.trace.samples.empty()) {
        draw_ghost_buttons(workspace, ghosts, navigator, commands, ghost);
        if (button("Take over at the playhead",
                   {"Play on from this tick of the ghost", commands.shortcut("take_over")},
                   {.icon = icon::target, .width = -1})) {
            commands.trigger("take_over");
        }
        if (comes_from_godot(workspace.area()) && !ghost.is_approach()) {
            action_button(commands, "confirm", -1);
        }
        draw_tightest_presses(ghosts, navigator, ghost);
        space(2);
    }
}

void draw_ghost_list(Workspace& workspace, Ghosts& ghosts, Navigator& navigator, Commands& commands,
                     std::initializer_list<GhostKind> kinds, std::string_view name,
                     std::string_view when_empty) {
    heading(name);
    bool is_empty = true;
    for (const auto& ghost : std::vector(ghosts.all())) {
        if (std::ranges::count(kinds, ghost->key.kind) > 0) {
            draw_ghost_row(workspace, ghosts, navigator, commands, *ghost);
            is_empty = false;
        }
    }
    if (is_empty) {
        hint(when_empty);
    }
    space(6);
}

} // namespace

void draw_ghosts_panel(Workspace& workspace, Ghosts& ghosts, Navigator& navigator,
                       Commands& commands, Painter& painter) {
    draw_ghost_list(
        workspace, ghosts, navigator, commands, {GhostKind::casual, GhostKind::fastest}, "Found",
        ghosts.finder.is_on ? "Searching…"
                            : "The route finder is off. Turn it on in the Routes menu.");
    draw_ghost_list(
        workspace, ghosts, navigator, commands, {GhostKind::route}, "Kept routes",
        "Keep an attempt to save it with the area. It is replayed after every edit, and "
        "shows where it breaks.");
    draw_ghost_list(workspace, ghosts, navigator, commands, {GhostKind::attempt}, "Attempts",
                    "Press F5 and play. Each life leaves a ghost here.");
    if (ghosts.testers.empty()) {
        space(4);
        action_button(commands, "open_play_tests", -1);
    }
    if (folding_heading("Key", true)) {
        draw_key(workspace, ghosts, painter);
    }
}

Color outcome_color(const Ghosts& ghosts, const Ghost& ghost) {
    if (ghost.is_provisional && ghost.is_approach()) {
        return theme::quiet;
    }
    if (ghost.search == Outcome::needs_fight || ghosts.rests_on_guesses(ghost)) {
        return theme::caution;
    }
    if (ghost.breaks_at || ghost.is_approach() || ghosts.is_confirmed(ghost) == false) {
        return theme::danger;
    }
    return ghost.trace.fate == Fate::exit ? theme::good : theme::quiet;
}

} // namespace ghostline
