#include "panels/tuning_view.h"

#include "document/movement_edits.h"
#include "fights/fights.h"
#include "widgets/buttons.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// A drag stops at the limits. A typed number past them is let through, to be refused by name.
FieldInfo open_while_typing(FieldInfo info) {
    if (ImGui::GetIO().WantTextInput) {
        info.min = -coordinate_limit;
        info.max = coordinate_limit;
    }
    return info;
}

/// `cause` is empty for a change that was taken.
void note_refusal(Workspace& workspace, MovementPanelState& state, std::string_view name,
                  std::string cause) {
    // On its way to 80 a typed number was 8, which must not stay.
    if (!cause.empty() && ImGui::GetIO().WantTextInput) {
        workspace.cancel();
    }
    state.refusal = {std::string(name), std::move(cause)};
}

void draw_refusal(const MovementPanelState& state, std::string_view name) {
    if (const auto& [refused, cause] = state.refusal; refused == name && !cause.empty()) {
        hint(fmt::format("Refused. {}.", cause), theme::danger);
    }
}

/// A switch, a list of choices or a number. True if it changed.
bool tuning_control(const Project& project, const TuningValue& value, const std::string& label,
                    bool is_own, double& number) {
    const std::string marked = is_own ? label + " •" : label;
    const float width = property(value.is_switch ? (is_own ? "•" : "") : marked, 1);
    const FieldInfo info = open_while_typing(value.info);
    if (!value.whole) {
        return number_field(label, number, info, width);
    }
    if (value.is_switch) {
        bool is_on = number != 0;
        const bool changed = checkbox(label, is_on, {info.help});
        number = is_on ? 1 : 0;
        return changed;
    }
    int whole = rounded(number);
    const bool changed = value.choices.empty()
                             ? number_field(label, whole, info, width)
                             : inspect_choice({project, label, info, width}, value.choices, whole);
    number = whole;
    return changed;
}

void draw_tuning_value(Workspace& workspace, MovementPanelState& state, const Project& project,
                       const Area& area, const TuningValue& value) {
    const std::string label = label_of(value.info.key);
    // An area's own value is the one that is felt, so it is the one shown and changed.
    const bool is_own = area.tuning.contains(value.name);
    const bool for_area = is_own || state.tunes_area_only;
    double number = is_own ? area.tuning.at(value.name) : value.get(project.tuning);
    const bool can_reset = for_area ? is_own : number != value.get({});

    const auto set = [&](std::optional<double> wanted) {
        note_refusal(workspace, state, value.name,
                     set_tuning(workspace, for_area ? area.id : Id{}, value, wanted));
    };
    if (tuning_control(project, value, label, is_own, number)) {
        set(number);
    }
    if (can_reset && reset_button(label, is_own ? "This area has its own value. Use the project's"
                                                : "Go back to the default")) {
        set(std::nullopt);
    }
    draw_refusal(state, value.name);
}

void draw_presets(Workspace& workspace, MovementPanelState& state, const Project& project,
                  const Area& area) {
    static const std::array<Choice, 3> presets{
        {{"Floaty", "Slow to start and to stop, with a long, high jump"},
         {"Tight", "Starts and stops almost at once, and falls faster than it rises"},
         {"Heavy", "Keeps its momentum, with a short jump and a fast fall"}}};
    const ClassicTuning present = tuning_of(project, area);
    int chosen = -1;
    for (const FeelPreset preset : values_of<FeelPreset>()) {
        chosen = preset_for(project, area, preset) == present ? static_cast<int>(preset) : chosen;
    }
    if (segmented(presets, chosen)) {
        note_refusal(workspace, state, "preset",
                     use_preset(workspace, {area.id, state.tunes_area_only},
                                values_of<FeelPreset>()[chosen]));
    }
    draw_refusal(state, "preset");
}

void draw_feel(Workspace& workspace, MovementPanelState& state, const Project& project,
               const Area& area) {
    const Scope scope("Feel");
    draw_presets(workspace, state, project, area);
    for_each_field<Feel>([&](const auto& each) {
        const std::string label = label_of(each.info.key);
        Feel feel = feel_of(tuning_of(project, area));
        if (number_field(label, feel.*each.member, open_while_typing(each.info),
                         property(label, 1))) {
            note_refusal(workspace, state, each.info.key,
                         set_feel(workspace, {area.id, state.tunes_area_only}, feel));
        }
        draw_refusal(state, each.info.key);
    });
}

} // namespace

void draw_tuning(Workspace& workspace, MovementPanelState& state, const Project& project,
                 const Area& area) {
    constexpr std::size_t groups_open_at_first = 3;
    const std::vector<std::string_view> groups = tuning_groups_of(area.settings.moveset);
    const Tuning tuning = tuning_of(project, area);
    if (area.settings.moveset == Moveset::classic && folding_heading("Feel", true)) {
        draw_feel(workspace, state, project, area);
    }
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (!folding_heading(label_of(groups[index]), index < groups_open_at_first)) {
            continue;
        }
        if (groups[index] == "slash" || groups[index] == "hammer") {
            draw_attack(project, tuning, groups[index] == "slash" ? Attack::slash : Attack::hammer);
        }
        const Scope scope(label_of(groups[index]));
        for (const TuningValue& value : tuning_values()) {
            if (value.group == groups[index] && value.applies(tuning)) {
                draw_tuning_value(workspace, state, project, area, value);
            }
        }
    }
}

} // namespace ghostline
