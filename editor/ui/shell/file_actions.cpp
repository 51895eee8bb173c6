#include "shell/file_actions.h"

#include "base/error.h"
#include "base/text.h"
#include "exchange/import_dialog.h"
#include "import/import.h"
#include "shell/conflict_dialog.h"
#include "shell/file_browser.h"
#include "shell/play_actions.h"
#include "shell/start_screen.h"
#include "tilesets/studio_panes.h"
#include "widgets/icons.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

using Next = std::function<void(Ui&)>;

void save_as(Ui& ui, const Next& next);

/// `next` runs only if the save worked.
void save_with(Ui& ui, const std::function<void()>& write, const Next& next) {
    try {
        write();
    } catch (const Error& error) {
        ui.dialogs.open(
            question("The project was not saved", error.what(),
                     {{"Save as…", Emphasis::normal, [next](Ui& later) { save_as(later, next); }},
                      {"OK", Emphasis::primary}}));
        return;
    }
    remember_project(ui.preferences, ui.workspace().folder()->path());
    ui.toasts.add("Saved to " + ui.workspace().folder()->path().string());
    if (next) {
        next(ui);
    }
}

void save_as(Ui& ui, const Next& next) {
    ui.dialogs.open(file_browser({
        .title = "Save the project",
        .verb = "Save",
        .folder = starting_folder(ui),
        .new_name = ui.workspace().project().name,
        .is_choice = is_project_folder,
        .help = "A project is a folder. It is made here, with this name.",
        .then =
            [next](Ui& later, const std::filesystem::path& path) {
                save_with(
                    later, [&] { later.workspace().save_as(path); }, next);
            },
    }));
}

void save(Ui& ui, const Next& next) {
    ui.workspace().finish();
    if (ui.workspace().folder() == nullptr) {
        save_as(ui, next);
    } else if (const std::optional<DiskConflict> conflict = ui.editor->files.look(ui.workspace())) {
        ask_about_conflict(ui, *conflict, [next](Ui& later) { save(later, next); });
    } else {
        save_with(
            ui, [&] { ui.workspace().save(); }, next);
    }
}

void browse_for_project(Ui& ui) {
    ui.dialogs.open(file_browser({
        .title = "Open a project",
        .verb = "Open",
        .folder = starting_folder(ui),
        .is_choice =
            [](const auto& path) {
                return is_project_folder(path) || is_openable_file(path) || is_foreign_file(path);
            },
        .help =
            "Choose a project's folder, or a .sketch, Tiled or LDtk file to start a project from.",
        .then = open_path,
    }));
}

void start_new_project(Ui& ui) {
    after_unsaved_work(ui, [](Ui& later) { show_project(later, untitled_project()); });
}

void quit(Ui& ui) {
    after_unsaved_work(ui, [](Ui& later) { later.wants_to_quit = true; });
}

} // namespace

void after_unsaved_work(Ui& ui, const Next& next) {
    stop_playing(ui);
    ui.editor->tools.cancel_gesture(ui.workspace());
    ui.workspace().finish();
    if (!ui.workspace().document().has_unsaved_changes()) {
        next(ui);
        return;
    }
    ui.dialogs.open(question(
        "Save your changes?",
        fmt::format("{} has changes that are not saved.", in_quotes(ui.workspace().project().name)),
        {{"Don't save", Emphasis::normal, next},
         {"Cancel"},
         {"Save", Emphasis::primary, [next](Ui& later) { save(later, next); }}}));
}

void remember_open_area(Ui& ui) {
    if (const ProjectFolder* folder = ui.editor ? ui.workspace().folder() : nullptr) {
        remember_area(ui.preferences, folder->path(), ui.workspace().area().id);
    }
}

void show_workspace(Ui& ui, Workspace workspace) {
    remember_open_area(ui);
    ui.editor = std::make_unique<Editor>(std::move(workspace));
    ui.panes = {};
    if (!ui.host.recovery_folder.empty()) {
        ui.editor->autosave.emplace(ui.host.recovery_folder, ui.host.process);
    }
    if (const ProjectFolder* folder = ui.workspace().folder()) {
        remember_project(ui.preferences, folder->path());
        ui.workspace().show_area(remembered_area(ui.preferences, folder->path()));
    }
}

void show_project(Ui& ui, OpenedProject opened) {
    if (!opened.warnings.empty()) {
        std::vector<Answer> answers{{"OK", Emphasis::primary}};
        if (const std::vector<ProjectPath> missing = missing_art(opened.project);
            !missing.empty()) {
            answers = {{"Later"},
                       {"Locate…", Emphasis::primary, [path = missing.front()](Ui& later) {
                            browse_for_missing_art(later, path);
                        }}};
        }
        ui.dialogs.open(question("Opened with warnings",
                                 join(std::exchange(opened.warnings, {}), "\n\n"), answers));
    }
    show_workspace(ui, Workspace(std::move(opened)));
}

void browse_for_missing_art(Ui& ui, const ProjectPath& image) {
    const auto take = [image](Ui& later, const std::filesystem::path& file) {
        or_explain(later, "That image could not be read", [&] {
            later.toasts.add(
                fmt::format("Found {}. Save to put them in the project.",
                            counted(locate_art(later.workspace(), image, file), "image")));
        });
    };
    ui.dialogs.open(file_browser({.title = "Locate " + image.path,
                                  .verb = "Use it",
                                  .folder = starting_folder(ui),
                                  .is_choice = is_sheet_file,
                                  .help = "Other missing images are looked for beside it.",
                                  .then = take}));
}

void open_path(Ui& ui, const std::filesystem::path& path) {
    if (is_foreign_file(path)) {
        offer_import(ui, path);
        return;
    }
    // Read after the question, as its answer may be to save into this very folder.
    after_unsaved_work(ui, [path](Ui& later) {
        or_explain(later, "That could not be opened",
                   [&] { show_project(later, open_project(path)); });
    });
}

void handle_desktop_events(Ui& ui) {
    if (ui.input.close_requested) {
        trigger(ui, "quit");
    }
    if (!ui.input.dropped.empty()) {
        ui.deferred.emplace_back([file = ui.input.dropped.front()](Ui& later) {
            stop_playing(later);
            is_sheet_file(file) ? offer_sheet(later, file) : open_path(later, file);
        });
    }
}

std::filesystem::path starting_folder(const Ui& ui) {
    const ProjectFolder* folder = ui.workspace().folder();
    return folder != nullptr ? folder->path() / ".." : ui.host.home;
}

void add_file_actions(Actions& actions) {
    actions.add_group("File",
                      {
                          {"new", "New project", icon::file, {"Ctrl+N"}, start_new_project},
                          {"open", "Open…", icon::folder, {"Ctrl+O"}, browse_for_project},
                          {"start_screen",
                           "Recent projects and samples…",
                           {},
                           {"Ctrl+Shift+O"},
                           [](Ui& ui) { ui.dialogs.open(start_screen()); }},
                      },
                      When::editing);
    actions.add_group(
        "File",
        {
            {.id = "save",
             .label = "Save",
             .icon = icon::save,
             .shortcuts = {"Ctrl+S"},
             .run = [](Ui& ui) { save(ui, {}); },
             .when = When::always},
            {"save_as", "Save as…", {}, {"Ctrl+Shift+S"}, [](Ui& ui) { save_as(ui, {}); }},
        },
        When::editing);
    actions.add_group(
        "File", {{"import", "Import Tiled or LDtk…", {}, {"Ctrl+Shift+I"}, browse_for_import}},
        When::editing);
    add_export_actions(actions);
    actions.add_group("File", {{.id = "quit",
                                .label = "Quit",
                                .shortcuts = {"Ctrl+Q"},
                                .run = quit,
                                .when = When::always}});
}

} // namespace ghostline
