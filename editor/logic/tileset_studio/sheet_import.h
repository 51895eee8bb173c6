// Bringing a sheet into a project: its sets become terrains, and the rest of it props.
#pragma once

#include "tileset_studio/studio.h"
#include "whole_sheets/whole_sheet.h"

namespace ghostline {

/// A set of a sheet, and what is to become of it.
struct OfferedSet {
    Autotile set;
    /// What its arrangement is called, and the block of the sheet to outline.
    std::string label;
    Rect rect;
    bool is_confident = true;
    bool is_wanted = true;
    /// The terrain whose art it becomes. With none, it is a new terrain.
    std::optional<TerrainPlace> replaces;

    bool operator==(const OfferedSet&) const = default;
    /// It is only the edge between two others.
    bool is_transition() const { return set.transition && set.transition->inside != set.name; }
};

/// A sheet, and how to read it.
struct SheetImport {
    std::string name;
    ProjectPath path;
    ImageFile image;
    sheets::Geometry geometry;
    bool is_grid_confident = false;
    std::vector<OfferedSet> sets;
    /// The levels' cells become the size of its tiles. Otherwise its terrains are scaled to them.
    bool changes_cells = false;
    /// It takes the place of the built-in terrain art and decoration: see reskinning.h.
    bool reskins = false;

    /// Finds its grid, unless that is given, and every set on it.
    void find_sets(const std::optional<sheets::Geometry>& grid = {});
    /// As one set, which is generated if the format cannot tile every shape by itself.
    void read_as(const sheets::Format& format);
    /// As one set that has no tiles yet.
    void leave_to_mark();
    /// For a set that was missed. It takes the place of those that it covers.
    void add_set_in(Rect cells);

    /// With the sets that are wanted, or with all of them.
    Tileset tileset(Id id, bool only_wanted = true) const;
};

/// The set that a layout gives when its first cell is at `origin`.
Autotile autotile_from(const sheets::Layout& layout, AutotileKind kind, Point origin = {});
Autotile autotile_from(const sheets::FoundSet& found);

/// A slate template in this format, to paint over.
SheetImport template_import(const Workspace& workspace, const sheets::Format& format);

/// Whether the levels could have cells of the size of its tiles, and do not.
bool fits_other_cells(const Workspace& workspace, const SheetImport& sheet);

/// Adds the tileset, a terrain for each set and a layer for its props as one step, and opens it.
/// Returns the first of those terrains.
std::optional<TerrainPlace> accept_sheet(Workspace& workspace, TilesetStudio& studio,
                                         const SheetImport& sheet);

/// For previews. The sheet is its last tileset, with every set.
Project with_offered_sheet(Project project, const SheetImport& sheet);

} // namespace ghostline
