// The actions that take a project out of the editor: the exports, and the standalone player.
#include "base/files.h"
#include "base/text.h"
#include "export/folder.h"
#include "export/targets.h"
#include "shell/file_actions.h"
#include "shell/file_browser.h"
#include "shell/ui.h"
#include "widgets/icons.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

struct TargetWords {
    std::string_view label;
    std::string_view title;
    std::string_view next_step;
};

/// In the order of ExportTarget.
constexpr std::array<TargetWords, 3> target_words{{
    {"Tiled maps…", "Export Tiled maps", "Open a .tmx, or the .world, in Tiled."},
    {"Godot 4 project…", "Export a Godot project", "Open its project.godot in Godot 4.4 or later."},
    {"Game for players…", "Export the game", "Players start ghostline-player in that folder."},
}};

void export_into(Ui& ui, ExportTarget target, const std::filesystem::path& folder) {
    ui.workspace().finish();
    or_explain(ui, "The export failed", [&] {
        const Exported exported =
            export_to(target, ui.workspace().project(), ui.host.player_program);
        write_export(exported, folder, ui.workspace().sources());
        ui.panes.last_export = {target, folder};
        const std::string done = fmt::format("Exported to {}. {}", folder.string(),
                                             target_words[static_cast<int>(target)].next_step);
        if (exported.warnings.empty()) {
            ui.toasts.add(done);
        } else {
            ui.dialogs.open(message("Exported, with notes",
                                    done + "\n\n" + join(exported.warnings, ".\n") + "."));
        }
    });
}

void confirm_export(Ui& ui, ExportTarget target, const std::filesystem::path& folder) {
    if (!has_files(folder) || holds_an_export(folder)) {
        export_into(ui, target, folder);
        return;
    }
    ui.dialogs.open(question(
        "Export among other files?",
        fmt::format(
            "{} already has files in it. Any with the name of an exported file is replaced, and "
            "the rest are left alone.",
            folder.string()),
        {{"Cancel"},
         {"Export", Emphasis::normal, [=](Ui& later) { export_into(later, target, folder); }}}));
}

Action export_action(ExportTarget target) {
    const TargetWords& words = target_words[static_cast<int>(target)];
    const auto browse = [target, &words](Ui& ui) {
        ui.dialogs.open(file_browser({
            .title = std::string(words.title),
            .verb = "Export",
            .folder = starting_folder(ui),
            .new_name = FileNames().take(ui.workspace().project().name, "project") + "-" +
                        std::string(name_of(target)),
            .is_choice = holds_an_export,
            .help = "A folder is made here. Name an earlier export to update it: your own files in "
                    "it stay.",
            .then =
                [target](Ui& later, const std::filesystem::path& folder) {
                    confirm_export(later, target, folder);
                },
            .takes_full_folders = true,
        }));
    };
    return {fmt::format("export_{}", name_of(target)), std::string(words.label), {}, {}, browse};
}

/// The player gets a copy, so that it plays the project as it is now, saved or not.
void launch_player(Ui& ui) {
    ui.workspace().finish();
    or_explain(ui, "The player could not be started", [&] {
        const std::filesystem::path copy =
            ui.host.player_folder / to_string(ui.workspace().project().area_template->id);
        std::error_code ignored;
        std::filesystem::remove_all(copy, ignored);
        ProjectFolder(copy).overwrite(ui.workspace().project());
        ui.host.start_program(ui.host.player_program,
                              {copy.string(), "--area-id", to_string(ui.workspace().area().id)});
    });
}

} // namespace

void add_export_actions(Actions& actions) {
    std::vector<Action> targets;
    std::ranges::transform(values_of<ExportTarget>(), std::back_inserter(targets), export_action);
    actions.add_group("File/Export", std::move(targets), When::editing);
    actions.add_group("File/Export",
                      {{"export_again",
                        "Export again",
                        {},
                        {"Ctrl+E"},
                        [](Ui& ui) {
                            export_into(ui, ui.panes.last_export->first,
                                        std::filesystem::path(ui.panes.last_export->second));
                        },
                        [](const Ui& ui) { return ui.panes.last_export.has_value(); }}},
                      When::editing);
    actions.add_group(
        "File",
        {{"launch",
          "Launch as player",
          icon::play,
          {"Ctrl+F5"},
          launch_player,
          [](const Ui& ui) { return ui.host.start_program && !ui.workspace().shows_template(); }}},
        When::editing);
}

} // namespace ghostline
