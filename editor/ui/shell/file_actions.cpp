#include "shell/file_actions.h"

#include "base/text.h"
#include "shell/file_browser.h"
#include "widgets/icons.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

using Next = std::function<void(Ui&)>;

/// `next` runs only if the save worked.
void save_with(Ui& ui, const std::function<void()>& write, const Next& next) {
    if (or_explain(ui, "The project was not saved", write)) {
        ui.toasts.add("Saved to " + ui.workspace().folder()->path().string());
        if (next) {
            next(ui);
        }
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
    if (ui.workspace().folder() == nullptr) {
        save_as(ui, next);
    } else {
        save_with(
            ui, [&] { ui.workspace().save(); }, next);
    }
}

void after_unsaved_work(Ui& ui, const Next& next) {
    ui.editor->playtest.stop(ui.editor->ghosts);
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

void browse_for_project(Ui& ui) {
    ui.dialogs.open(file_browser({
        .title = "Open a project",
        .verb = "Open",
        .folder = starting_folder(ui),
        .is_choice =
            [](const auto& path) { return is_project_folder(path) || is_openable_file(path); },
        .help = "Choose a project's folder, or a .sketch to start a project from.",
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

void show_project(Ui& ui, OpenedProject opened) {
    if (!opened.warnings.empty()) {
        ui.dialogs.open(
            message("Opened with warnings", join(std::exchange(opened.warnings, {}), "\n\n")));
    }
    ui.editor = std::make_unique<Editor>(std::move(opened));
    ui.panes = {};
}

void open_path(Ui& ui, const std::filesystem::path& path) {
    // Read after the question, as its answer may be to save into this very folder.
    after_unsaved_work(ui, [path](Ui& later) {
        or_explain(later, "That could not be opened",
                   [&] { show_project(later, open_project(path)); });
    });
}

std::filesystem::path starting_folder(const Ui& ui) {
    const ProjectFolder* folder = ui.workspace().folder();
    return folder != nullptr ? folder->path() / ".." : ui.home;
}

void add_file_actions(Actions& actions) {
    actions.add_group("File",
                      {
                          {"new", "New project", icon::file, {"Ctrl+N"}, start_new_project},
                          {"open", "Open…", icon::folder, {"Ctrl+O"}, browse_for_project},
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
    actions.add_group("File", {{.id = "quit",
                                .label = "Quit",
                                .shortcuts = {"Ctrl+Q"},
                                .run = quit,
                                .when = When::always}});
}

} // namespace ghostline
