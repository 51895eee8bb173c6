// The movement tuning, for the whole project or for one area.
#include "panels/panels.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// With no number, goes back to the project's value or to the default.
void set_tuning(Ui& ui, Id area, const TuningValue& value, std::optional<double> number,
                bool for_area) {
    ui.workspace().adjust(change_label(fmt::format("{} {}", value.group, label_of(value.info.key))),
                          [&](Project& project) {
                              if (!for_area) {
                                  value.set(project.tuning, number.value_or(value.get({})));
                              } else if (number) {
                                  edit_area(project, area).tuning[value.name] = *number;
                              } else {
                                  edit_area(project, area).tuning.erase(value.name);
                              }
                          });
}

void draw_tuning_value(Ui& ui, const Project& project, const Area& area, const TuningValue& value) {
    const std::string label = label_of(value.info.key);
    // An area's own value is the one that is felt, so it is the one shown and changed.
    const bool is_own = area.tuning.contains(value.name);
    const bool for_area = is_own || ui.panes.tunes_area_only;
    double number = is_own ? area.tuning.at(value.name) : value.get(project.tuning);
    const bool can_reset = for_area ? is_own : number != value.get({});

    const float width = property(is_own ? label + " •" : label, 1);
    int whole = rounded(number);
    if (value.whole ? number_field(label, whole, value.info, width)
                    : number_field(label, number, value.info, width)) {
        set_tuning(ui, area.id, value, value.whole ? whole : number, for_area);
    }
    if (can_reset && reset_button(label, is_own ? "This area has its own value. Use the project's"
                                                : "Go back to the default")) {
        set_tuning(ui, area.id, value, std::nullopt, for_area);
    }
}

} // namespace

void draw_movement_panel(Ui& ui) {
    const Playtest& playtest = ui.editor->playtest;
    const Project project = ui.workspace().project();
    const Area& area =
        **find_area(project, playtest.is_running() ? playtest.screen().game().area().id
                                                   : ui.workspace().area().id);

    static const std::array<Choice, 2> targets{
        {{"Whole project", "Changes apply to every area"},
         {"This area", "Changes apply to this area alone, and are marked •"}}};
    int target = ui.panes.tunes_area_only ? 1 : 0;
    segmented(targets, target);
    ui.panes.tunes_area_only = target == 1;

    std::string_view group;
    bool is_open = false;
    for (const TuningValue& value : tuning_values()) {
        if (std::exchange(group, value.group) != value.group) {
            is_open = folding_heading(label_of(group),
                                      group == "run" || group == "jump" || group == "dash");
        }
        if (is_open) {
            const Scope scope(label_of(group));
            draw_tuning_value(ui, project, area, value);
        }
    }
}

} // namespace ghostline
