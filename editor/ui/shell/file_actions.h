// Starting, opening, saving and closing projects, without ever losing work.
#pragma once

#include "shell/ui.h"

namespace ghostline {

/// Makes `opened` the project being edited.
void show_project(Ui& ui, OpenedProject opened);

/// Opens a project, after asking about unsaved work.
void open_path(Ui& ui, const std::filesystem::path& path);

/// Where a file browser for the open project should start.
std::filesystem::path starting_folder(const Ui& ui);

} // namespace ghostline
