// The dialogs about the project's files: importing, exporting, missing art and changes on disk.
#pragma once

#include "common/commands.h"
#include "dispatch/export.h"
#include "jobs/route_finder.h"
#include "storage/folder_watcher.h"
#include "view/painter.h"

namespace ghostline {

/// Reads a Tiled or LDtk file and shows its guesses for correction, or says why not.
void offer_import(Commands& commands, const std::filesystem::path& file,
                  const std::function<void(const OpenedProject&)>& accept);

using LastExport = std::optional<std::pair<ExportTarget, std::filesystem::path>>;

/// What an export works on.
struct Exporter {
    Workspace& workspace;
    const RouteFinder& finder;
    Commands& commands;
    const std::filesystem::path& player_program;
    LastExport& last_export;
};

void add_export_actions(const Exporter& exporter);

void browse_for_missing_art(Workspace& workspace, Commands& commands, const ProjectPath& image);

/// Asks which to keep where unsaved edits and a change on disk overlap. `next` runs after that.
void ask_about_conflict(Workspace& workspace, Commands& commands, Painter& painter,
                        const DiskConflict& conflict, const std::function<void()>& next = {});

} // namespace ghostline
