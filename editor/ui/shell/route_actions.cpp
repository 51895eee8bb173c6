#include "shell/route_actions.h"

#include "search/jump_guide.h"
#include "stage/free_place.h"
#include "widgets/icons.h"

namespace ghostline {
namespace {

void toggle_reach_map(Ui& ui) {
    std::optional<Abilities>& abilities = ui.editor->ghosts.finder.reach_abilities;
    abilities = abilities ? std::nullopt : std::optional(ui.workspace().area().settings.abilities);
}

/// The selected route if it is broken, and otherwise the first that is.
Id route_to_repair(const Ui& ui) {
    const Ghosts& ghosts = ui.editor->ghosts;
    Id route;
    for (const auto& ghost : ghosts.all()) {
        if (ghost->breaks_at && (!route || ghost->key == ghosts.selected)) {
            route = ghost->key.id;
        }
    }
    return route;
}

Query& query_of(const Ui& ui) {
    return ui.editor->ghosts.query(ui.workspace().area().id);
}

/// By its key it takes the place under the pointer, and from a menu it asks for a click.
Action ask_action(std::string id, std::string label, std::string shortcut, ClickPurpose asked) {
    return {.id = std::move(id),
            .label = std::move(label),
            .shortcuts = {std::move(shortcut)},
            .run =
                [asked](Ui& ui) {
                    ui.panes.canvas.next_click = asked;
                    if (ui.panes.canvas.pointer) {
                        add_to_query(ui, asked, *ui.panes.canvas.pointer);
                    }
                },
            .enabled =
                [asked](const Ui& ui) {
                    return ui.editor->ghosts.finder.is_on &&
                           (asked != ClickPurpose::via || query_of(ui).vias.size() < limits::vias);
                }};
}

} // namespace

Point asked_place(const Ui& ui, ClickPurpose asked, Vec2 pointer) {
    const Stage& stage = ui.editor->ghosts.stage();
    const Point free = free_place_near(stage, pointer);
    if (asked == ClickPurpose::play_start || stage.physics.moveset == Moveset::fly) {
        return free;
    }
    // A via may be in the air, unless the click is where a standing hero's body would be.
    const Point floor = floor_near(stage, free);
    const bool is_by_floor = floor.y - free.y <= whole_pixels(stage.physics.shape.height);
    return asked != ClickPurpose::via || is_by_floor ? floor : free;
}

void add_to_query(Ui& ui, ClickPurpose asked, Vec2 pointer) {
    const Point feet = asked_place(ui, asked, pointer);
    Query& query = query_of(ui);
    if (asked == ClickPurpose::via) {
        query.vias.push_back(feet);
    } else {
        (asked == ClickPurpose::goal ? query.goal : query.start) = feet;
    }
    ui.panes.canvas.next_click.reset();
    ui.view.ghosts = true;
}

void add_route_actions(Actions& actions) {
    actions.add_group("Routes",
                      {ask_action("ask_start", "Start here", "Shift+S", ClickPurpose::route_start),
                       ask_action("ask_goal", "End here", "Shift+E", ClickPurpose::goal),
                       ask_action("ask_via", "Go via this point", "Shift+P", ClickPurpose::via),
                       {.id = "ask_nothing",
                        .label = "From the spawn to the exit again",
                        .shortcuts = {"Shift+C"},
                        .run = [](Ui& ui) { query_of(ui) = {}; },
                        .enabled = [](const Ui& ui) { return query_of(ui) != Query{}; }},
                       {.id = "harder",
                        .label = "Search harder",
                        .icon = icon::search,
                        .shortcuts = {"Shift+R"},
                        .run = [](Ui& ui) { ui.editor->ghosts.finder.search_harder(); },
                        .enabled =
                            [](const Ui& ui) {
                                return ui.editor->ghosts.finder.is_on &&
                                       !ui.editor->ghosts.finder.is_harder();
                            }}});
    actions.add_group("Routes",
                      {
                          toggle_action(
                              {"finder", "Find routes as I edit", icon::ghost},
                              [](auto& ui) -> auto& { return ui.editor->ghosts.finder.is_on; }),
                          {"repair",
                           "Repair the broken route",
                           icon::repair,
                           {},
                           [](Ui& ui) { ui.editor->ghosts.finder.ask_repair(route_to_repair(ui)); },
                           [](const Ui& ui) { return static_cast<bool>(route_to_repair(ui)); }},
                          {"promises",
                           "Promises",
                           icon::passed,
                           {},
                           [](Ui& ui) {
                               ui.view.panels = true;
                               ui.panes.tab = SideTab::promises;
                           }},
                      });
    actions.add_group(
        "Routes",
        {
            {.id = "reach",
             .label = "Reach map",
             .icon = icon::reach,
             .shortcuts = {"N"},
             .run = toggle_reach_map,
             .checked =
                 [](const Ui& ui) { return ui.editor->ghosts.finder.reach_abilities.has_value(); }},
            {.id = "guide",
             .label = "Jump guide",
             .icon = icon::guide,
             .shortcuts = {"J"},
             .run = [](Ui& ui) { ui.view.guide = ui.view.guide == 0 ? 1 : 0; },
             .checked = [](const Ui& ui) { return ui.view.guide != 0; }},
            {"turn_guide",
             "Turn the jump guide round",
             {},
             {"Shift+J"},
             [](Ui& ui) { ui.view.guide = ui.view.guide < 0 ? 1 : -1; }},
        });
}

} // namespace ghostline
