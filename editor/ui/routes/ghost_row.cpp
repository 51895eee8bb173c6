#include "common/problems.h"
#include "routes/routes.h"
#include "widgets/icons.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void ask_for_route_name(Workspace& workspace, Ghosts& ghosts, Commands& commands,
                        const Ghost& ghost) {
    prompt(commands, "Rename the route", ghost.name, "Rename",
           [&, key = ghost.key](const std::string& name) { ghosts.rename(workspace, key, name); });
}

/// Those of the selected ghost, which is the one that the actions take.
void draw_ghost_buttons(Workspace& workspace, Ghosts& ghosts, Navigator& navigator,
                        Commands& commands, const Ghost& ghost) {
    const GhostKey key = ghost.key;
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float third = std::floor((ImGui::GetContentRegionAvail().x - icons_width(1)) / 3 - gap);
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
        ask_for_route_name(workspace, ghosts, commands, ghost);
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

} // namespace

void draw_ghost_row(Workspace& workspace, Ghosts& ghosts, Navigator& navigator, Commands& commands,
                    const Ghost& ghost) {
    const IdScope id_scope(ghost.key.id);
    const bool is_selected = ghost.key == ghosts.selected;
    const bool is_shown = ghosts.is_shown(ghost);
    const std::string outcome = outcome_of(ghost);
    if (list_row(ghost.name, {"Select this ghost, to watch, race or keep it"},
                 {.icon = ghost.breaks_at ? icon::warning : icon::ghost,
                  .icon_color = outcome_color(ghost),
                  .detail = outcome,
                  .detail_color = outcome_color(ghost),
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
        draw_tightest_presses(ghosts, navigator, ghost);
        space(2);
    }
}

Color outcome_color(const Ghost& ghost) {
    if (ghost.is_provisional && ghost.is_approach()) {
        return theme::quiet;
    }
    if (ghost.search == Outcome::needs_fight) {
        return theme::caution;
    }
    if (ghost.breaks_at || ghost.is_approach()) {
        return theme::danger;
    }
    return ghost.trace.fate == Fate::exit ? theme::good : theme::quiet;
}

} // namespace ghostline
