// What the artist has open in the tileset studio, and the tool in hand.
#pragma once

#include "document/workspace.h"
#include "tools/viewport.h"

namespace ghostline {

enum class SheetTool { select, collision, mark, pencil, eraser, fill, picker };
enum class PreviewKind { cases, scratch, area };

/// A terrain is the same in every area that has its layer.
struct TerrainPlace {
    Id layer;
    int value = 0;

    bool operator==(const TerrainPlace&) const = default;
};

/// A set of rules, or a group in it, or a rule in that.
struct RuleChoice {
    Id rule_set;
    std::optional<std::size_t> group;
    std::optional<std::size_t> rule;

    bool operator==(const RuleChoice&) const = default;
};

struct TilesetStudio {
    Id tileset;
    /// An index into the tileset's sets.
    std::optional<std::size_t> autotile;
    /// Columns and rows of the sheet.
    std::optional<Rect> selected_tiles;
    /// At most one of these two is open.
    std::optional<TerrainPlace> terrain;
    std::optional<RuleChoice> rules;

    SheetTool tool = SheetTool::select;
    Color color = white;
    bool mirror_x = false;
    bool mirror_y = false;
    /// The first points of a collision shape for the selected tile, until there are enough.
    Polygon first_points;
    /// The point being dragged: an index into the tileset's shapes, and one into that shape.
    std::optional<std::pair<std::size_t, std::size_t>> held_point;
    /// What a click on a rule's pattern asks for.
    int pattern_entry = pattern::any_terrain;

    PreviewKind preview = PreviewKind::cases;
    /// It is no part of the project.
    CellGrid scratch = starting_scratch();
    Viewport sheet_view;
    std::map<PreviewKind, Viewport> preview_views;

    static CellGrid starting_scratch();

    void open_tileset(const Project& project, Id id, std::string_view autotile_name = {});
    void open_terrain(const Workspace& workspace, TerrainPlace place);
    void open_rules(const Workspace& workspace, RuleChoice choice);

    /// Lets go of whatever an edit or an undo has taken away.
    void follow(const Workspace& workspace);

    // Each is null when none is open.
    const Tileset* tileset_in(const Project& project) const;
    const Autotile* autotile_in(const Project& project) const;
    const Rule* rule_in(const Project& project) const;
};

/// Null unless it is a whole terrain.
const Terrain* find_terrain(const Area& area, TerrainPlace place);

/// The area's first layer that runs these rules. May be null.
const Layer* layer_running(const Area& area, Id rule_set);

} // namespace ghostline
