// The project as a whole: the overview of its areas, its problems, its map of rooms, and the
// dialogs about its files.
#pragma once

#include "common/commands.h"
#include "common/navigator.h"
#include "common/thumbnails.h"
#include "dispatch/export.h"
#include "drawing/painter.h"
#include "jobs/route_finder.h"
#include "storage/art_watcher.h"
#include "storage/file_problems.h"
#include "storage/folder_watcher.h"

namespace ghostline {

void draw_overview(const Workspace& workspace, const RouteFinder& finder, Navigator& navigator,
                   Painter& painter, Thumbnails& thumbnails);

std::size_t count_problems(const Workspace& workspace, const RouteFinder& finder,
                           const std::vector<std::string>& bad_files);
void draw_problems_panel(Workspace& workspace, const RouteFinder& finder, Navigator& navigator,
                         Commands& commands, const std::vector<std::string>& bad_files);

struct MapPageState {
    Viewport viewport;
    /// The map and a picture of each room, as of this revision of the document.
    std::uint64_t revision = 0;
    std::shared_ptr<const RoomMap> map;
    std::vector<Picture> pictures;
};

/// Grows the map again after an edit. The next two show it.
void refresh_map(const Workspace& workspace, Painter& painter, MapPageState& page,
                 const Project& project, const Area& first);
void draw_map_canvas(const Workspace& workspace, Ghosts& ghosts, Navigator& navigator,
                     MapPageState& page, const Project& project);
/// `first` is null if no room can begin a map.
void draw_map_settings(Workspace& workspace, Commands& commands, const MapPageState& page,
                       const Project& project, const Area* first);

/// A line of the Export menu.
struct ExportChoice {
    ExportTarget target = ExportTarget::game;
    System system = System::gnu_linux;
};

using LastExport = std::optional<std::pair<ExportChoice, std::filesystem::path>>;

/// What an export works on.
struct Exporter {
    Workspace& workspace;
    const RouteFinder& finder;
    Commands& commands;
    const Players& players;
    LastExport& last_export;
};

void add_export_actions(const Exporter& exporter);

void show_sounds(Workspace& workspace, Commands& commands);
/// Asks what each is for.
void offer_sounds(Workspace& workspace, Commands& commands, const Paths& files);

/// `then` gets the ledger of a Godot export, with the choice of the levels alone and their scenes.
void ask_for_godot_scenes(Commands& commands, const Project& project, Ledger ledger,
                          std::function<void(const Ledger&)> then);

void browse_for_missing_art(Workspace& workspace, Commands& commands, const ProjectPath& image);

/// Asks which to keep where unsaved edits and a change on disk overlap. `next` runs after that.
void ask_about_conflict(Workspace& workspace, Commands& commands, Painter& painter,
                        const DiskConflict& conflict, const std::function<void()>& next = {});

} // namespace ghostline
