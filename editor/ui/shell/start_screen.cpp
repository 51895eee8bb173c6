// What the editor offers when it starts: work to recover, recent projects and samples.
#include "base/files.h"
#include "base/text.h"
#include "formats/starter.h"
#include "shell/shell.h"
#include "widgets/icons.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

bool draw_start_screen(Ui& ui, const std::vector<std::string>& recent) {
    const std::size_t waiting = ui.commands.deferred.size();
    handle_desktop_events(ui);
    hint("Paint a level, press F5 to play it, and see after every edit whether it can still be "
         "beaten.");
    space(6);
    const float half = half_of(free_width());
    if (button("New project", {"Start with one playable area", ui.commands.shortcut("new")},
               {icon::file, Emphasis::primary, half})) {
        ui.commands.trigger("new");
    }
    ImGui::SameLine();
    action_button(ui.commands, "open", half);
    action_button(ui.commands, "import", -1);

    space(8);
    heading("Recent");
    if (recent.empty()) {
        hint("Projects that you open or save appear here.");
    }
    for (const std::string& path : recent) {
        const IdScope id_scope({hash_bytes(path)});
        const std::string parent = std::filesystem::path(path).parent_path().string();
        if (list_row(folder_name(path), {path}, {icon::project, theme::accent, parent})) {
            ui.commands.later([&ui, path] { open_path(ui, path); });
        }
    }
    space(8);
    heading("Samples");
    for (const SampleInfo& sample : built_in_samples) {
        if (list_row(sample.name, {"Open a copy of this sample"},
                     {icon::ghost, theme::accent, sample.about})) {
            ui.commands.later([&ui, &sample] {
                after_unsaved_work(ui,
                                   [&ui, &sample] { show_project(ui, {sample_project(sample)}); });
            });
        }
    }
    return ui.commands.deferred.size() == waiting && answer_buttons(ui.commands, {{"Close"}});
}

void open_recovered(Ui& ui, const Recovery& recovery) {
    or_explain(ui.commands, "That work could not be recovered", [&] {
        show_workspace(ui, recover(recovery));
        ui.commands.dialogs.close_all();
        // The old copy is the only one until this editor has made its own.
        if (ui.editor->autosave) {
            ui.editor->autosave->replace(recovery);
        }
        ui.commands.toasts.add("Recovered. Save to keep it, or undo to see what was saved.");
    });
}

} // namespace

void show_start_screen(Ui& ui) {
    std::vector<std::string> recent = ui.preferences.recent_projects;
    std::erase_if(recent, [](const std::string& path) { return !is_project_folder(path); });
    ui.commands.dialogs.open(
        {"Ghostline", 560, [&ui, recent] { return draw_start_screen(ui, recent); }});
}

void offer_recoveries(Ui& ui) {
    for (const Recovery& recovery : find_recoveries(ui.host.recovery_folder, ui.host.is_running)) {
        const std::string where = recovery.original.empty()
                                      ? "It had never been saved."
                                      : "It belongs to " + recovery.original.string() + ".";
        ask(ui.commands, "Recover unsaved work?",
            fmt::format("Ghostline closed with unsaved changes to {}. {}", in_quotes(recovery.name),
                        where),
            {{"Discard", Emphasis::normal, [recovery] { discard(recovery); }},
             {"Later"},
             {"Recover", Emphasis::primary, [&ui, recovery] { open_recovered(ui, recovery); }}});
    }
}

} // namespace ghostline
