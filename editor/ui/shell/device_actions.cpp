// The actions that place ready-made devices, and that keep their cycles in time.
#include "base/text.h"
#include "document/cycle_edits.h"
#include "shell/shell.h"
#include "tools/device_presets.h"
#include "widgets/icons.h"

namespace ghostline {

void add_device_actions(Ui& ui) {
    Actions& actions = ui.commands.actions;
    Toolbox& tools = ui.editor->tools;
    const std::vector<EntityKind> plain_kinds = every_kind<EntityKind>();
    actions.start_group("Tools/Place");
    for (const DevicePreset& preset : device_presets()) {
        if (preset.kind == plain_kinds[preset.kind.index()]) {
            continue;
        }
        std::string id = "place_" + replaced(lowercase(preset.name), ' ', '_');
        std::erase(id, ':');
        actions.add({id, std::string(preset.name)}, [&] { tools.use_entity(preset.kind); })
            .checked = [&] { return tools.tool == Tool::place && tools.entity == preset.kind; };
    }

    TimelineState& timeline = ui.editor->timeline_state;
    actions.start_group("Play");
    actions.add_toggle({"beat_grid", "Beat grid", icon::beat, {"Ctrl+B"}}, timeline.shows_beats);
    actions.add(
        {"fit_cycles", "Fit the selection's cycles", icon::clock, {"Ctrl+Shift+B"}},
        [&] { return !ui.workspace().selection().empty(); },
        [&] { fit_cycles(ui.workspace(), timeline.shows_beats ? timeline.beat_ticks : 1); });
}

} // namespace ghostline
