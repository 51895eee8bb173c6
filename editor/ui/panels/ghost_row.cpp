#include "panels/ghost_row.h"

#include "panels/badge.h"
#include "rooms/rooms.h"
#include "shell/play_actions.h"
#include "widgets/icons.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Moves the playhead there, and the view too if the ghost would be out of sight.
void go_to_tick(Ui& ui, const Ghost& ghost, int tick) {
    ui.editor->playhead.go_to(tick);
    const Vec2 place = ghost.trace.at(tick).feet;
    Viewport& viewport = ui.editor->viewport();
    if (!viewport.view(ui.panes.canvas.size).visible().contains(place)) {
        viewport.look_at(place);
    }
}

void ask_for_route_name(Ui& ui, const Ghost& ghost) {
    ui.dialogs.open(prompt("Rename the route", ghost.name, "Rename",
                           [key = ghost.key](Ui& later, const std::string& name) {
                               later.editor->ghosts.rename(later.workspace(), key, name);
                           }));
}

void draw_ghost_buttons(Ui& ui, const std::shared_ptr<const Ghost>& ghost) {
    const GhostKey key = ghost->key;
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float third = std::floor((ImGui::GetContentRegionAvail().x - icons_width(1)) / 3 - gap);
    if (button("Watch", {"Run the timeline from the start"},
               {.icon = icon::play, .width = third})) {
        ui.editor->playhead.go_to(0);
        ui.editor->playhead.toggle();
    }
    ImGui::SameLine();
    if (button("Race", {"Play against this ghost", shown_shortcut(ui.actions["race"])},
               {.icon = icon::race, .width = third})) {
        ui.deferred.emplace_back([key](Ui& later) { race(later, key); });
    }
    ImGui::SameLine();
    if (key.kind != GhostKind::route) {
        if (button("Keep",
                   {"Save it with the area, as a named route", shown_shortcut(ui.actions["keep"])},
                   {.icon = icon::keep, .width = third})) {
            ask_to_keep(ui, ghost);
        }
    } else if (button("Name", {"Rename this route"}, {.icon = icon::rename, .width = third})) {
        ask_for_route_name(ui, *ghost);
    }
    if (key.kind == GhostKind::route || key.kind == GhostKind::attempt) {
        ImGui::SameLine();
        if (icon_button(
                "Delete", icon::remove,
                {key.kind == GhostKind::route ? "Delete this route" : "Forget this attempt"})) {
            ui.editor->ghosts.remove(ui.workspace(), key);
        }
    }
}

void draw_repair_button(Ui& ui, Id route) {
    RouteFinder& finder = ui.editor->ghosts.finder;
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

void draw_tightest_presses(Ui& ui, const Ghost& ghost) {
    constexpr std::size_t most_listed = 5;
    const TimingWindows* windows = ui.editor->ghosts.windows();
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
            go_to_tick(ui, ghost, window.tick);
        }
    }
}

} // namespace

void draw_ghost_row(Ui& ui, const std::shared_ptr<const Ghost>& ghost) {
    Ghosts& ghosts = ui.editor->ghosts;
    const IdScope id_scope(ghost->key.id);
    const bool is_selected = ghost->key == ghosts.selected;
    const bool is_shown = ghosts.is_shown(*ghost);
    const std::string outcome = outcome_of(*ghost);
    if (list_row(ghost->name, {"Select this ghost, to watch, race or keep it"},
                 {.icon = ghost->breaks_at ? icon::warning : icon::ghost,
                  .icon_color = outcome_color(*ghost),
                  .detail = outcome,
                  .detail_color = outcome_color(*ghost),
                  .is_selected = is_selected,
                  .buttons = 1})) {
        toggle_ghost(ui, *ghost);
    }
    const Scope scope(ghost->name);
    ImGui::SameLine();
    if (icon_button("Shown", is_shown ? icon::shown : icon::hidden,
                    {is_shown ? "Hide this ghost" : "Show this ghost"})) {
        ghosts.show(ghost->key, !is_shown);
    }
    if (ghost->breaks_at && !ghost->trace.samples.empty()) {
        draw_repair_button(ui, ghost->key.id);
    }
    if (is_selected && !ghost->trace.samples.empty()) {
        draw_ghost_buttons(ui, ghost);
        if (button("Take over at the playhead",
                   {"Play on from this tick of the ghost", shown_shortcut(ui.actions["take_over"])},
                   {.icon = icon::target, .width = -1})) {
            ui.deferred.emplace_back([ghost](Ui& later) { take_over(later, *ghost); });
        }
        draw_tightest_presses(ui, *ghost);
        space(2);
    }
}

void toggle_ghost(Ui& ui, const Ghost& ghost) {
    Ghosts& ghosts = ui.editor->ghosts;
    if (ghosts.selected == ghost.key) {
        ghosts.selected.reset();
        return;
    }
    ghosts.selected = ghost.key;
    ghosts.show(ghost.key, true);
    look_at_scenario(ui, ghost.scenario, "the variant of " + ghost.name);
    ui.panes.tab = SideTab::ghosts;
    if (ghost.breaks_at && !ghost.trace.samples.empty()) {
        go_to_tick(ui, ghost, *ghost.breaks_at);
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
