#include "shell/start_screen.h"

#include "base/files.h"
#include "base/text.h"
#include "formats/starter.h"
#include "shell/file_actions.h"
#include "widgets/icons.h"
#include "widgets/reorder.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// The recent projects that are still there, as the start screen opened.
using RecentProjects = std::optional<std::vector<std::string>>;

bool draw_start_screen(Ui& ui, RecentProjects& recent) {
    if (!recent) {
        recent = ui.preferences.recent_projects;
        std::erase_if(*recent, [](const std::string& path) { return !is_project_folder(path); });
    }
    const std::size_t waiting = ui.deferred.size();
    handle_desktop_events(ui);
    hint("Paint a level, press F5 to play it, and see after every edit whether it can still be "
         "beaten.");
    space(6);
    const float half = half_of(ImGui::GetContentRegionAvail().x);
    if (button("New project", {"Start with one playable area", shown_shortcut(ui.actions["new"])},
               {icon::file, Emphasis::primary, half})) {
        trigger(ui, "new");
    }
    ImGui::SameLine();
    action_button(ui, "open", half);
    action_button(ui, "import", -1);

    space(8);
    heading("Recent");
    if (recent->empty()) {
        hint("Projects that you open or save appear here.");
    }
    for (const std::string& path : *recent) {
        const IdScope id_scope({hash_bytes(path)});
        const std::string parent = std::filesystem::path(path).parent_path().string();
        if (list_row(folder_name(path), {path}, {icon::project, theme::accent, parent})) {
            ui.deferred.emplace_back([path](Ui& later) { open_path(later, path); });
        }
    }
    space(8);
    heading("Samples");
    for (const SampleInfo& sample : built_in_samples) {
        if (list_row(sample.name, {"Open a copy of this sample"},
                     {icon::ghost, theme::accent, sample.about})) {
            ui.deferred.emplace_back([&sample](Ui& later) {
                after_unsaved_work(
                    later, [&sample](Ui& then) { show_project(then, {sample_project(sample)}); });
            });
        }
    }
    return ui.deferred.size() == waiting && answer_buttons(ui, {{"Close"}});
}

void open_recovered(Ui& ui, const Recovery& recovery) {
    or_explain(ui, "That work could not be recovered", [&] {
        show_workspace(ui, recover(recovery));
        ui.dialogs.close_all();
        // The old copy is the only one until this editor has made its own.
        if (ui.editor->autosave) {
            ui.editor->autosave->replace(recovery);
        }
        ui.toasts.add("Recovered. Save to keep it, or undo to see what was saved.");
    });
}

} // namespace

Dialog start_screen() {
    return {"Ghostline", 560,
            [recent = RecentProjects()](Ui& ui) mutable { return draw_start_screen(ui, recent); }};
}

void offer_recoveries(Ui& ui) {
    for (const Recovery& recovery : find_recoveries(ui.host.recovery_folder, ui.host.is_running)) {
        const std::string where = recovery.original.empty()
                                      ? "It had never been saved."
                                      : "It belongs to " + recovery.original.string() + ".";
        ui.dialogs.open(
            question("Recover unsaved work?",
                     fmt::format("Ghostline closed with unsaved changes to {}. {}",
                                 in_quotes(recovery.name), where),
                     {{"Discard", Emphasis::normal, [recovery](Ui&) { discard(recovery); }},
                      {"Later"},
                      {"Recover", Emphasis::primary,
                       [recovery](Ui& later) { open_recovered(later, recovery); }}}));
    }
}

} // namespace ghostline
