// Starting, opening, saving and closing projects, without ever losing work.
#pragma once

#include "shell/ui.h"

namespace ghostline {

/// Makes `opened` the project being edited.
void show_project(Ui& ui, OpenedProject opened);

void show_workspace(Ui& ui, Workspace workspace);

/// So that the project opens there next time.
void remember_open_area(Ui& ui);

/// Runs `next` at once, or once the user has saved or given up their changes.
void after_unsaved_work(Ui& ui, const std::function<void(Ui&)>& next);

void browse_for_missing_art(Ui& ui, const ProjectPath& image);

/// Opens a project, after asking about unsaved work.
void open_path(Ui& ui, const std::filesystem::path& path);

/// Where a file browser for the open project should start.
std::filesystem::path starting_folder(const Ui& ui);

/// Acts on a dropped file, and on the window's close button.
void handle_desktop_events(Ui& ui);

} // namespace ghostline
