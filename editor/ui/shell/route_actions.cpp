// The actions of the Routes menu.
#include "importing/game_dialog.h"
#include "shell/shell.h"
#include "widgets/icons.h"

namespace ghostline {
namespace {

/// The selected route if it is broken, and otherwise the first that is.
Id route_to_repair(const Ghosts& ghosts) {
    Id route;
    for (const auto& ghost : ghosts.all()) {
        if (ghost->breaks_at && (!route || ghost->key == ghosts.selected)) {
            route = ghost->key.id;
        }
    }
    return route;
}

void add_query_actions(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    Actions& actions = ui.commands.actions;
    RouteFinder& finder = editor.ghosts.finder;
    const auto query = [&]() -> Query& { return editor.ghosts.query(editor.workspace.area().id); };
    // By its key it takes the place under the pointer, and from a menu it asks for a click.
    const auto add_ask = [&](Action action, ClickPurpose asked) {
        const auto can_ask = [&, query, asked] {
            return finder.is_on &&
                   (asked != ClickPurpose::via || query().vias.size() < limits::vias);
        };
        actions.add(std::move(action), can_ask, [&, asked] {
            editor.canvas_state.next_click = asked;
            if (const std::optional<Vec2> pointer = editor.canvas_state.pointer) {
                add_to_query(editor.workspace, editor.ghosts, editor.navigator, editor.canvas_state,
                             asked, *pointer);
            }
        });
    };
    actions.start_group("Routes");
    add_ask({"ask_start", "Start here", {}, {"Shift+S"}}, ClickPurpose::route_start);
    add_ask({"ask_goal", "End here", {}, {"Shift+E"}}, ClickPurpose::goal);
    add_ask({"ask_via", "Go via this point", {}, {"Shift+P"}}, ClickPurpose::via);
    add_ask({"ask_avoid", "Keep away from this point"}, ClickPurpose::avoid);
    const auto is_asking = [query] { return query() != Query{}; };
    actions.add({"ask_nothing", "From the spawn to the exit again", {}, {"Shift+C"}}, is_asking,
                [query] { query() = {}; });
    const auto can_try = [&] { return finder.is_on && !finder.is_harder(); };
    actions.add({"harder", "Search harder", icon::search, {"Shift+R"}}, can_try,
                [&] { finder.search_harder(); });
}

void add_scenario_actions(Actions& actions, const Workspace& workspace, Ghosts& ghosts) {
    const auto add_seed = [&](Action action, int by) {
        action.repeats = true;
        action.enabled = [&] { return varies(workspace.area()); };
        actions.add(std::move(action), [&, by] {
            ScenarioChoice& choice = ghosts.scenario_choice(workspace.area().id);
            choice.set_seed(std::clamp(choice.seed + by, 0, limits::seeds));
        });
    };
    actions.start_group("Routes");
    actions.add_toggle({"matrix", "Matrix", icon::matrix, {"Ctrl+M"}}, ghosts.finder.shows_matrix);
    add_seed({"previous_seed", "Previous variant", icon::back, {"Ctrl+Shift+V"}}, -1);
    add_seed({"next_seed", "Next variant", icon::on_to, {"V"}}, 1);
}

void add_game_actions(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    const auto open = [&](bool confirms) {
        open_game_dialog({editor.workspace, editor.ghosts, editor.real_game, ui.commands,
                          ui.painter, ui.preferences.godot, ui.host.run_program},
                         confirms);
    };
    const auto has_area = [&] { return editor.workspace.shows_an_area() && ui.host.run_program; };
    Actions& actions = ui.commands.actions;
    actions.start_group("Routes", When::editing);
    actions.add({"your_game", "Your game…", icon::plug}, has_area, [open] { open(false); });
    actions.add({"confirm", "Confirm in your game…", icon::passed}, has_area,
                [open] { open(true); });
}

} // namespace

void add_route_actions(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    Actions& actions = ui.commands.actions;
    RouteFinder& finder = editor.ghosts.finder;
    add_query_actions(ui);

    const auto has_broken = [&] { return static_cast<bool>(route_to_repair(editor.ghosts)); };
    actions.start_group("Routes");
    actions.add_toggle({"finder", "Find routes as I edit", icon::ghost}, finder.is_on);
    actions.add({"repair", "Repair the broken route", icon::repair}, has_broken,
                [&] { finder.ask_repair(route_to_repair(editor.ghosts)); });
    actions.add({"promises", "Promises", icon::passed}, [&] {
        ui.view_options.panels = true;
        editor.navigator.tab = SideTab::promises;
    });

    std::optional<Abilities>& reach = finder.reach_abilities;
    int& guide = ui.view_options.guide;
    actions.start_group("Routes");
    Action& reach_map = actions.add({"reach", "Reach map", icon::reach, {"N"}}, [&] {
        reach = reach ? std::nullopt : std::optional(editor.workspace.area().settings.abilities);
    });
    reach_map.checked = [&] { return reach.has_value(); };
    Action& jump_guide = actions.add({"guide", "Jump guide", icon::guide, {"J"}},
                                     [&] { guide = guide == 0 ? 1 : 0; });
    jump_guide.checked = [&] { return guide != 0; };
    actions.add({"turn_guide", "Turn the jump guide round", {}, {"Shift+J"}},
                [&] { guide = guide < 0 ? 1 : -1; });
    add_scenario_actions(actions, editor.workspace, editor.ghosts);
    add_game_actions(ui);
}

} // namespace ghostline
