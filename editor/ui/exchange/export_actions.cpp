// The actions that take a project out of the editor: the exports, and the standalone player.
#include "base/files.h"
#include "base/text.h"
#include "export/folder.h"
#include "export/lasting_names.h"
#include "export/targets.h"
#include "panels/problem_row.h"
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
    /// Where to make changes that later exports leave in place.
    std::string_view lasting_changes;
};

/// In the order of ExportTarget.
constexpr std::array<TargetWords, 3> target_words{{
    {"Tiled maps…", "Export Tiled maps", "Open a .tmx, or the .world, in Tiled.",
     "To go on working on a map in Tiled, save it under another name."},
    {"Godot 4 project…", "Export a Godot project", "Open its project.godot in Godot 4.4 or later.",
     "Changes last if they are outside the folder ghostline. For an area, make an inherited scene "
     "in res://areas with the same file name."},
    {"Game for players…", "Export the game", "Players start ghostline-player in that folder.",
     "Changes last if they are made in the project, or in files of your own."},
}};

std::string copies_text(const std::vector<HandEdits::Copy>& copies, const TargetWords& words) {
    std::string text = fmt::format(
        "The export replaced {} that had been changed outside Ghostline. Your work is kept in:\n",
        counted(copies.size(), "file"));
    for (const HandEdits::Copy& copy : copies) {
        text += fmt::format("\n    {}", copy.kept_as);
    }
    return fmt::format("{}\n\n{}", text, words.lasting_changes);
}

std::string left_text(const std::vector<std::string>& names) {
    constexpr std::size_t most_named = 3;
    return fmt::format("Your changes to {} are left in place.", names.size() > most_named
                                                                    ? counted(names.size(), "file")
                                                                    : join(names, ", "));
}

/// The last are the export's own, which no other page shows.
std::string notes_text(std::vector<std::string> notes) {
    constexpr std::size_t most_shown = 10;
    if (notes.size() > most_shown) {
        const auto left_out = static_cast<std::ptrdiff_t>(notes.size() - most_shown);
        notes.erase(notes.begin(), notes.begin() + left_out);
        notes.push_back(fmt::format("the Overview lists {} more", left_out));
    }
    std::ranges::transform(notes, notes.begin(), capitalised);
    return join(notes, ".\n") + ".";
}

void export_into(Ui& ui, ExportTarget target, const std::filesystem::path& folder) {
    ui.workspace().finish();
    or_explain(ui, "The export failed", [&] {
        const Exported exported = export_to(target, ui.workspace().project(), problems_of(ui),
                                            ui.host.player_program, read_ledger(folder));
        const HandEdits edits = write_export(exported, folder, ui.workspace().sources());
        ui.panes.last_export = {target, folder};

        const TargetWords& words = target_words[static_cast<int>(target)];
        std::string text =
            fmt::format("Exported to {}. {}", folder.string(),
                        edits.left.empty() ? std::string(words.next_step) : left_text(edits.left));
        if (const RouteFinder& finder = ui.editor->ghosts.finder;
            !finder.is_on || finder.checks().busy()) {
            text += finder.is_on
                        ? " The check had not finished: see the Overview for what it finds."
                        : " Its routes were not checked.";
        }
        if (edits.copied.empty() && exported.warnings.empty()) {
            ui.toasts.add(text);
            return;
        }
        if (!edits.copied.empty()) {
            text = fmt::format("{}\n\n{}", copies_text(edits.copied, words), text);
        }
        if (!exported.warnings.empty()) {
            text += "\n\n" + notes_text(exported.warnings);
        }
        ui.dialogs.open(message(edits.copied.empty() ? "Exported, with notes"
                                                     : "Exported, and your edits were set aside",
                                text));
    });
}

void confirm_export(Ui& ui, ExportTarget target, const std::filesystem::path& folder) {
    if (!has_files(folder) || holds_an_export(folder)) {
        export_into(ui, target, folder);
        return;
    }
    ui.dialogs.open(question("Export among other files?",
                             fmt::format("{} already has files in it. Any with the name of an "
                                         "exported file is replaced, and kept as a copy. "
                                         "The rest are left alone.",
                                         folder.string()),
                             {{"Cancel"}, {"Export", Emphasis::normal, [=](Ui& later) {
                                               export_into(later, target, folder);
                                           }}}));
}

Action export_action(ExportTarget target) {
    const TargetWords& words = target_words[static_cast<int>(target)];
    const auto browse = [target, &words](Ui& ui) {
        ui.dialogs.open(file_browser({
            .title = std::string(words.title),
            .verb = "Export",
            .folder = starting_folder(ui),
            .new_name = file_stem(ui.workspace().project().name, "project") + "-" +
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
