// Starting, opening, saving and closing projects, and the actions of the File menu.
#include "base/error.h"
#include "base/text.h"
#include "dispatch/import.h"
#include "import/scaling.h"
#include "importing/import_dialog.h"
#include "shell/shell.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

using Next = std::function<void()>;

void save_as(Ui& ui, const Next& next);

/// `next` runs only if the save worked.
void save_with(Ui& ui, const Next& next, const std::function<void()>& write) {
    try {
        write();
    } catch (const Error& error) {
        ask(ui.commands, "The project was not saved", error.what(),
            {{"Save as…", Emphasis::normal, [&ui, next] { save_as(ui, next); }},
             {"OK", Emphasis::primary}});
        return;
    }
    if (const ProjectFolder* folder = ui.workspace().folder()) {
        remember_project(ui.preferences, folder->path());
        ui.commands.toasts.add("Saved to " + folder->path().string());
    } else {
        ui.commands.toasts.add("Saved to " + link_file_of(ui.workspace().link()->source).string());
    }
    if (next) {
        next();
    }
}

void save_as(Ui& ui, const Next& next) {
    browse(ui.commands, ui.workspace(),
           {.title = "Save the project",
            .verb = "Save",
            .new_name = ui.workspace().project().name,
            .is_choice = is_project_folder,
            .help = "A project is a folder. It is made here, with this name."},
           [&ui, next](const std::filesystem::path& path) {
               save_with(ui, next, [&] { ui.workspace().save_as(path); });
           });
}

void ask_about_level_edits(Ui& ui, const Next& next) {
    const auto drop = [&ui, next] { save_with(ui, next, [&] { ui.workspace().save(); }); };
    ask(ui.commands, "Some edits belong in the source",
        fmt::format(
            "Ghostline never writes {}. Beside it, it keeps the hero, settings, spawns, exits, "
            "promises and routes, but not your edits to the level or its art. A project of "
            "your own keeps everything, and no longer follows the source.",
            ui.workspace().link()->source.filename().string()),
        {{"Drop those edits", Emphasis::normal, drop},
         {"Cancel"},
         {"Save as a project…", Emphasis::primary, [&ui, next] { save_as(ui, next); }}});
}

void save(Ui& ui, const Next& next) {
    ProjectUi& editor = *ui.editor;
    editor.workspace.finish();
    const bool is_linked = editor.workspace.link() != nullptr;
    if (editor.workspace.folder() == nullptr && !is_linked) {
        save_as(ui, next);
    } else if (const std::optional<DiskConflict> conflict =
                   editor.folder_watcher.look(editor.workspace)) {
        ask_about_conflict(editor.workspace, ui.commands, ui.painter, *conflict,
                           [&ui, next] { save(ui, next); });
    } else if (is_linked && editor.workspace.as_linked() != editor.workspace.project()) {
        ask_about_level_edits(ui, next);
    } else {
        save_with(ui, next, [&] { editor.workspace.save(); });
    }
}

/// The browser goes into a game's folder, where one level can be chosen too.
bool is_foreign_source(const std::filesystem::path& path) {
    return is_file(path) && is_foreign_file(path);
}

void browse_for_project(Ui& ui) {
    const auto can_open = [](const std::filesystem::path& path) {
        return is_project_folder(path) || is_openable_file(path) || is_foreign_source(path);
    };
    browse(ui.commands, ui.workspace(),
           {.title = "Open a project",
            .verb = "Open",
            .is_choice = can_open,
            .help = "Choose a project's folder, or a .sketch, Tiled, LDtk or Godot file to start a "
                    "project from."},
           [&](const auto& path) { open_path(ui, path); });
}

void offer_new_project(Ui& ui) {
    const auto draw = [&ui, cell = usual_tile_size]() mutable {
        const FieldInfo info{"cell", "The side of a tile in your art", Unit::pixels,
                             smallest_new_cell, largest_new_cell};
        number_field("Cell size", cell, info, property("Cell size"));
        hint("The hero's size, speed and jump are scaled to suit.");
        const auto create = [&ui, cell] {
            after_unsaved_work(ui, [&ui, cell] {
                show_project(ui, {with_cell_size(untitled_project().project, cell)});
            });
        };
        return answer_buttons(ui.commands, {{"Cancel"}, {"Create", Emphasis::primary, create}});
    };
    ui.commands.dialogs.open({"New project", 400, draw});
}

void show_imported(Ui& ui, const OpenedProject& opened) {
    show_project(ui, opened);
    if (opened.link) {
        ui.commands.toasts.add(fmt::format("Linked. Each save of {} is reloaded here.",
                                           opened.link->source.filename().string()));
    } else {
        ui.workspace().mark_unsaved();
        ui.commands.toasts.add("Imported. Save to make it a project of its own.");
    }
    if (const Area& area = ui.workspace().area();
        comes_from_godot(area) &&
        std::ranges::count(area.doubts, DoubtTopic::hero, &Doubt::topic) > 0) {
        ui.commands.trigger("your_game");
    }
}

void import_file(Ui& ui, const std::filesystem::path& file) {
    offer_import(ui.commands, file, [&](const OpenedProject& opened) {
        after_unsaved_work(ui, [&ui, opened] { show_imported(ui, opened); });
    });
}

void browse_for_import(Ui& ui) {
    browse(ui.commands, ui.workspace(),
           {.title = "Import a level",
            .verb = "Next",
            .is_choice = is_foreign_source,
            .help = "A Tiled map, world or tileset, an LDtk project, or a Godot 4 scene or "
                    "project.godot. Your files are only read."},
           [&](const auto& file) { import_file(ui, file); });
}

/// What is dropped together is taken to be of one kind.
void take_dropped_files(Ui& ui, const Paths& files) {
    stop_playing(ui);
    const std::filesystem::path& file = files.front();
    const Page page = ui.editor->navigator.page;
    const bool is_for_studio = page == Page::studio && is_sheet_file(file);
    if (std::ranges::any_of(files, is_play_test_file) ||
        std::ranges::any_of(entries_of(file), is_play_test_file, &FolderEntry::path)) {
        open_play_tests(ui, files);
    } else if (has_sound_extension(file.string())) {
        offer_sounds(ui.workspace(), ui.commands, files);
    } else if ((is_for_sprites(files) && !is_for_studio) ||
               (page == Page::sprites && is_art_file(file))) {
        offer_sprites(ui.sprites_page(), files);
    } else {
        is_sheet_file(file) ? offer_sheet(ui.sheet_importer(), file) : open_path(ui, file);
        if (files.size() > 1) {
            ui.commands.toasts.add(fmt::format("Only {} was taken. Drop the others one at a time.",
                                               file.filename().string()));
        }
    }
}

} // namespace

void after_unsaved_work(Ui& ui, const Next& next) {
    stop_playing(ui);
    ui.editor->tools.cancel_gesture(ui.workspace());
    ui.workspace().finish();
    if (!ui.workspace().document().has_unsaved_changes()) {
        next();
        return;
    }
    ask(ui.commands, "Save your changes?",
        fmt::format("{} has changes that are not saved.", in_quotes(ui.workspace().project().name)),
        {{"Don't save", Emphasis::normal, next},
         {"Cancel"},
         {"Save", Emphasis::primary, [&ui, next] { save(ui, next); }}});
}

void bookmark_project(Preferences& preferences, const Editor& editor) {
    const Workspace& workspace = editor.workspace;
    if (const ProjectFolder* folder = workspace.folder()) {
        set_bookmark(preferences, folder->path(), workspace.area().id,
                     editor.art_watcher.links(workspace.saved_project()),
                     editor.ghosts.testers.files());
    }
}

void show_workspace(Ui& ui, Workspace workspace) {
    if (ui.editor) {
        bookmark_project(ui.preferences, *ui.editor);
    }
    ui.editor.emplace(std::move(workspace), ui.view_options);
    if (!ui.host.recovery_folder.empty()) {
        ui.editor->autosave.emplace(ui.host.recovery_folder, ui.host.process);
    }
    if (const ProjectFolder* folder = ui.workspace().folder()) {
        remember_project(ui.preferences, folder->path());
        const Bookmark bookmark = bookmark_of(ui.preferences, folder->path());
        ui.workspace().show_area(bookmark.area);
        ui.editor->art_watcher.resume(ui.workspace(), bookmark.art);
        // One that has since been deleted is simply no longer open.
        ui.editor->ghosts.testers.add({bookmark.play_tests.begin(), bookmark.play_tests.end()});
    }
}

void show_project(Ui& ui, OpenedProject opened) {
    if (!opened.warnings.empty()) {
        std::vector<Answer> answers{{"OK", Emphasis::primary}};
        if (const std::vector<ProjectPath> missing = missing_art(opened.project);
            !missing.empty()) {
            answers = {{"Later"}, {"Locate…", Emphasis::primary, [&ui, path = missing.front()] {
                                       browse_for_missing_art(ui.workspace(), ui.commands, path);
                                   }}};
        }
        ask(ui.commands, "Opened with warnings", join(std::exchange(opened.warnings, {}), "\n\n"),
            answers);
    }
    show_workspace(ui, Workspace(std::move(opened)));
}

void open_path(Ui& ui, const std::filesystem::path& path) {
    if (is_foreign_file(path) && !path_exists(link_file_of(source_named(path)))) {
        import_file(ui, source_named(path));
        return;
    }
    // Read after the question, as its answer may be to save into this very folder.
    after_unsaved_work(ui, [&ui, path] {
        or_explain(ui.commands, "That could not be opened",
                   [&] { show_project(ui, open_or_import(path)); });
    });
}

void handle_desktop_events(Ui& ui) {
    if (frame_input().close_requested) {
        ui.commands.trigger("quit");
    }
    if (!frame_input().dropped.empty()) {
        ui.commands.later([&ui, files = frame_input().dropped] { take_dropped_files(ui, files); });
    }
}

void add_file_actions(Ui& ui) {
    Actions& actions = ui.commands.actions;
    actions.start_group("File", When::editing);
    actions.add({"new", "New project…", icon::file, {"Ctrl+N"}}, [&] { offer_new_project(ui); });
    actions.add({"open", "Open…", icon::folder, {"Ctrl+O"}}, [&] { browse_for_project(ui); });
    actions.add({"start_screen", "Start screen…", {}, {"Ctrl+Shift+O"}},
                [&] { show_start_screen(ui); });

    actions.start_group("File", When::editing);
    actions.add({"save", "Save", icon::save, {"Ctrl+S"}}, [&] { save(ui, {}); }).when =
        When::always;
    actions.add({"save_as", "Save as…", {}, {"Ctrl+Shift+S"}}, [&] { save_as(ui, {}); });

    actions.start_group("File", When::editing);
    actions.add({"import", "Import Tiled, LDtk or Godot…", {}, {"Ctrl+Shift+I"}},
                [&] { browse_for_import(ui); });
    actions.add({"choose_sprites", "Import sprites or a font…"},
                [&] { browse_for_sprites(ui.sprites_page()); });
    actions.add({"sounds", "Sounds and music…", icon::beat},
                [&] { show_sounds(ui.workspace(), ui.commands); });
    actions.add(
        {"correct_import", "Correct the import…"}, [&] { return ui.workspace().link() != nullptr; },
        [&] {
            // The dialog starts from the link file, so that has to be up to date.
            after_unsaved_work(ui, [&ui, source = ui.workspace().link()->source] {
                offer_import(ui.commands, source,
                             [&ui](const OpenedProject& opened) { show_imported(ui, opened); });
            });
        });
    add_export_actions({ui.workspace(), ui.editor->ghosts.finder, ui.commands, ui.host.players,
                        ui.editor->last_export});

    add_tester_actions(ui);

    actions.start_group("File", When::always);
    actions.add({"quit", "Quit", {}, {"Ctrl+Q"}},
                [&] { after_unsaved_work(ui, [&] { ui.wants_to_quit = true; }); });
}

} // namespace ghostline
