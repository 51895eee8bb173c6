// The actions of the Routes menu.
#include "shell/ui.h"
#include "widgets/icons.h"

namespace ghostline {
namespace {

void toggle_reach_map(Ui& ui) {
    std::optional<Abilities>& abilities = ui.editor->finder.reach_abilities;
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

} // namespace

void add_route_actions(Actions& actions) {
    actions.add_group("Routes",
                      {
                          toggle_action(
                              {"finder", "Find routes as I edit", icon::ghost},
                              [](auto& ui) -> auto& { return ui.editor->finder.is_on; }),
                          {"repair",
                           "Repair the broken route",
                           icon::repair,
                           {},
                           [](Ui& ui) { ui.editor->finder.repair(route_to_repair(ui)); },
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
             .checked = [](const Ui& ui) { return ui.editor->finder.reach_abilities.has_value(); }},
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
