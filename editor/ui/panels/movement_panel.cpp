// The moveset, its tuning and the loadouts, for the whole project or for one area.
#include "document/field_edits.h"
#include "document/movement_edits.h"
#include "fights/fights.h"
#include "panels/panels.h"
#include "widgets/icons.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void draw_tuning_value(Workspace& workspace, MovementPanelState& state, const Project& project,
                       const Area& area, const TuningValue& value) {
    const std::string label = label_of(value.info.key);
    // An area's own value is the one that is felt, so it is the one shown and changed.
    const bool is_own = area.tuning.contains(value.name);
    const bool for_area = is_own || state.tunes_area_only;
    double number = is_own ? area.tuning.at(value.name) : value.get(project.tuning);
    const bool can_reset = for_area ? is_own : number != value.get({});

    // A drag stops at the limits. A typed number past them is let through, to be refused by name.
    FieldInfo info = value.info;
    if (ImGui::GetIO().WantTextInput) {
        info.min = -coordinate_limit;
        info.max = coordinate_limit;
    }
    const float width = property(is_own ? label + " •" : label, 1);
    int whole = rounded(number);
    const auto set = [&](std::optional<double> wanted) {
        state.refusal = {value.name,
                         set_tuning(workspace, for_area ? area.id : Id{}, value, wanted)};
        // On its way to 80 a typed number was 8, which must not stay.
        if (!state.refusal.second.empty() && ImGui::GetIO().WantTextInput) {
            workspace.cancel();
        }
    };
    if (value.whole ? number_field(label, whole, info, width)
                    : number_field(label, number, info, width)) {
        set(value.whole ? whole : number);
    }
    if (can_reset && reset_button(label, is_own ? "This area has its own value. Use the project's"
                                                : "Go back to the default")) {
        set(std::nullopt);
    }
    if (const auto& [name, cause] = state.refusal; name == value.name && !cause.empty()) {
        hint(fmt::format("Refused. {}.", cause), theme::danger);
    }
}

void draw_tuning(Workspace& workspace, MovementPanelState& state, const Project& project,
                 const Area& area) {
    constexpr std::size_t groups_open_at_first = 3;
    const std::vector<std::string_view> groups = tuning_groups_of(area.settings.moveset);
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (!folding_heading(label_of(groups[index]), index < groups_open_at_first)) {
            continue;
        }
        if (groups[index] == "slash" || groups[index] == "hammer") {
            draw_attack(project, tuning_of(project, area),
                        groups[index] == "slash" ? Attack::slash : Attack::hammer);
        }
        const Scope scope(label_of(groups[index]));
        for (const TuningValue& value : tuning_values()) {
            if (value.group == groups[index]) {
                draw_tuning_value(workspace, state, project, area, value);
            }
        }
    }
}

void draw_moveset(Workspace& workspace, const MovementPanelState& state, const Project& project,
                  const Area& area) {
    Moveset moveset = area.settings.moveset;
    if (!inspect_value(
            {project,
             "Moveset",
             {.help = "How the hero moves. Abilities that you added or took away stay so"},
             property("Moveset")},
            moveset)) {
        return;
    }
    if (state.tunes_area_only) {
        set_moveset(workspace, area.id, moveset);
    } else {
        set_project_moveset(workspace, moveset);
    }
}

void draw_loadout(Workspace& workspace, const Project& project, const Loadout& loadout,
                  Moveset moveset) {
    const IdScope id_scope(loadout.id);
    Loadout edited = loadout;
    bool changed =
        text_field("Name", edited.name, {"What it is called in lists"}, property("Name", 1));
    if (corner_button("Delete", icon::remove, {"Delete this loadout"})) {
        delete_loadout(workspace, loadout.id);
        return;
    }
    changed |= inspect_abilities(edited.upgrades.abilities, moveset, "Added to those of the area",
                                 property("Abilities"));
    changed |=
        inspect_value({project, "Jump height", jump_height_field(&Upgrades::jump_height).info,
                       property("Jump height")},
                      edited.upgrades.jump_height);
    if (changed) {
        change_loadout(workspace, edited);
    }
    space(8);
}

void draw_loadouts(Workspace& workspace, const Project& project, Moveset moveset) {
    const Scope scope("Loadouts");
    if (project.loadouts.empty()) {
        hint("A loadout is a named set of upgrades to play and check with. The matrix tries each "
             "of them.");
    }
    for (const Shared<Loadout>& loadout : project.loadouts) {
        draw_loadout(workspace, project, *loadout, moveset);
    }
    if (button("New loadout", {"Add a set of upgrades"}, {.icon = icon::add, .width = -1})) {
        add_loadout(workspace);
    }
}

} // namespace

void draw_movement_panel(Workspace& workspace, RouteFinder& finder, MovementPanelState& state,
                         Id area_id) {
    const Project project = workspace.project();
    const Area& area = **find_area(project, area_id);

    static const std::array<Choice, 2> targets{
        {{"Whole project", "Changes apply to every area"},
         {"This area", "Changes apply to this area alone, and are marked •"}}};
    segmented(targets, state.tunes_area_only);

    const Tuning tuning = tuning_of(project, area);
    draw_moveset(workspace, state, project, area);
    if (!flies(area.settings.moveset)) {
        draw_jump(tuning, area.settings.moveset, cell_size(area));
        if (folding_heading("Gaps and ledges", false)) {
            draw_feats(finder, tuning, area.settings.moveset, cell_size(area));
        }
    }
    if (folding_heading("Loadouts", false)) {
        draw_loadouts(workspace, project, area.settings.moveset);
    }
    draw_tuning(workspace, state, project, area);
}

} // namespace ghostline
