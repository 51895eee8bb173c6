// The panes of the tileset studio. Like the level's panels, each works from its own copy of the
// project wherever it edits.
#pragma once

#include "common/commands.h"
#include "common/navigator.h"
#include "storage/art_watcher.h"
#include "tileset_studio/previews.h"
#include "tileset_studio/set_report.h"
#include "widgets/canvas_frame.h"

namespace ghostline {

struct StudioPageState {
    bool shows_seams = false;
    Size sheet_size{640, 480};
    /// Where the stroke in progress last was, and the tile on which a selection began.
    Vec2 last_point;
    Point first_tile;
    /// The tile of the sheet that the pointer is on in the preview.
    std::optional<Point> pointed_tile;

    // Each is kept with what it was worked out from.
    SetReport report;
    std::tuple<Tileset, std::string, Picture> reported;
    std::vector<Color> palette;
    Picture palette_source;
};

/// Tilesets, terrains and decoration rules.
void draw_library(Workspace& workspace, const Toolbox& tools, TilesetStudio& studio,
                  const ArtWatcher& art, Commands& commands);

void draw_sheet_bar(const Workspace& workspace, TilesetStudio& studio, StudioPageState& page);
void draw_sheet_canvas(Workspace& workspace, TilesetStudio& studio, const ArtWatcher& art,
                       StudioPageState& page);
void draw_preview_bar(TilesetStudio& studio);
void draw_preview_canvas(const Workspace& workspace, TilesetStudio& studio, Painter& painter,
                         StudioPageState& page);

void draw_sheet_inspector(Workspace& workspace, Toolbox& tools, TilesetStudio& studio,
                          ArtWatcher& art, Commands& commands);
void draw_set_inspector(Workspace& workspace, const TilesetStudio& studio, Commands& commands);
void draw_terrain_inspector(Workspace& workspace, Toolbox& tools, TilesetStudio& studio,
                            Commands& commands);
void draw_rule_inspector(Workspace& workspace, TilesetStudio& studio, Commands& commands);
void draw_seams_panel(const Workspace& workspace, TilesetStudio& studio, StudioPageState& page);

/// The faults of the open set, as of the last finished edit. Null if no set is open.
const SetReport* open_set_report(const Workspace& workspace, const TilesetStudio& studio,
                                 StudioPageState& page);

/// The lines between a sheet's tiles.
void draw_sheet_grid(const CanvasFrame& canvas, Rect image, const sheets::Geometry& geometry);

/// The tick at which animated tiles are shown in the studio.
int studio_tick();

/// Shows tiles of the open sheet as they lie on it, as large as fits in `box`.
void show_tiles(const Workspace& workspace, const TilesetStudio& studio,
                std::span<const Point> tiles, const RectF& box);

/// What bringing a sheet into the project works on.
struct SheetImporter {
    Workspace& workspace;
    TilesetStudio& studio;
    Toolbox& tools;
    ArtWatcher& art_watcher;
    Navigator& navigator;
    Commands& commands;
    Painter& painter;
};

void add_studio_actions(const SheetImporter& importer);

/// Reads the image, and shows the guess at its grid and its sets for the artist to accept.
void offer_sheet(const SheetImporter& importer, const std::filesystem::path& file);
using ImageChosen = std::function<void(const std::filesystem::path&, const ImageFile&)>;
void browse_for_image(const Workspace& workspace, Commands& commands, std::string name,
                      const ImageChosen& then);
/// An artist who brings a file from elsewhere will go on saving it there.
void follow_original(const Workspace& workspace, ArtWatcher& art, const ProjectPath& path,
                     const std::filesystem::path& original);
void browse_for_sheet(const SheetImporter& importer);
void browse_for_replacement(const SheetImporter& importer);
void ask_for_template(const SheetImporter& importer);
void ask_to_export(const Workspace& workspace, const TilesetStudio& studio, Commands& commands,
                   const sheets::Layout& layout);

/// Every layout's label, for a dropdown.
std::vector<Choice> layout_choices();

} // namespace ghostline
