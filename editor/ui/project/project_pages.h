// The project as a whole: the overview of its areas, its problems and its map of rooms.
#pragma once

#include "common/commands.h"
#include "common/navigator.h"
#include "common/thumbnails.h"
#include "storage/art_watcher.h"
#include "storage/folder_watcher.h"

namespace ghostline {

void draw_overview(const Workspace& workspace, const RouteFinder& finder, Navigator& navigator,
                   Painter& painter, Thumbnails& thumbnails);

/// Files that went bad while the project was open.
std::vector<std::string> file_problems(const Workspace& workspace, const ArtWatcher& art,
                                       const FolderWatcher& files);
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

} // namespace ghostline
