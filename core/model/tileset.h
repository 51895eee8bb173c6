// A sheet of tiles, and the autotile sets marked on it.
#pragma once

#include "base/geometry.h"
#include "base/id.h"
#include "model/property.h"
#include "model/shape.h"
#include "schema/field.h"
#include "schema/names.h"

#include <optional>
#include <string>
#include <vector>

namespace ghostline {

/// The path of a file from the project's folder, which it never leaves.
struct ProjectPath {
    std::string path;

    auto operator<=>(const ProjectPath&) const = default;
};

/// Tiles are named by column and row, so a sheet that grows scrambles nothing.
constexpr int last_sheet_cell = 1023;

struct AutotileTile {
    /// The neighbours that it joins: see sheets/blob.h.
    int mask = 0;
    Point tile;
    /// How often it is chosen among the tiles with the same mask.
    int weight = 1;

    bool operator==(const AutotileTile&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&AutotileTile::mask, "mask").range(0, 255).required(),
            field(&AutotileTile::tile, "tile").range(0, last_sheet_cell).required(),
            field(&AutotileTile::weight, "weight").range(1, 1000),
        };
    }
};

/// What the masks of a set mean.
enum class AutotileKind {
    blob,      ///< The neighbours that a cell joins: 47 cases.
    edge,      ///< The same, but only the four sides: 16 cases.
    corner,    ///< The corners of a cell that terrain surrounds: 16 cases.
    dual_grid, ///< Tiles lie half a cell off the grid, and each corner is one cell: 16 cases.
    strip,     ///< Only left and right, as for a thin floor: 4 cases.
};

constexpr auto names_of(AutotileKind) {
    return names("blob", "edge", "corner", "dual_grid", "strip");
}

constexpr bool goes_by_sides(AutotileKind kind) {
    return kind == AutotileKind::edge || kind == AutotileKind::strip;
}

/// A tile for one arrangement of several sets, as Tiled's and Godot's terrains have.
struct MeetingTile {
    /// The set that it shows in each direction, clockwise from north. An empty name is open air.
    std::vector<std::string> around;
    Point tile;
    int weight = 1;

    bool operator==(const MeetingTile&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&MeetingTile::around, "around").required(),
            field(&MeetingTile::tile, "tile").range(0, last_sheet_cell).required(),
            field(&MeetingTile::weight, "weight").range(1, 1000),
        };
    }
};

/// Says that a set is the edge of one set where it touches another. Both go by name.
struct Transition {
    std::string inside;
    std::string outside;

    bool operator==(const Transition&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&Transition::inside, "inside").required(),
                          field(&Transition::outside, "outside").required()};
    }
};

/// A tile that is drawn for a slope or a half cell, in place of the generated one.
struct SlopeTile {
    CellForm form = CellForm::slope;
    Flips flips;
    Point tile;

    bool operator==(const SlopeTile&) const = default;
    CellShape shape() const { return {form, flips}; }
    static constexpr auto fields() {
        return FieldTable{
            field(&SlopeTile::form, "shape").required(),
            field(&SlopeTile::flips, "flips"),
            field(&SlopeTile::tile, "tile").range(0, last_sheet_cell).required(),
        };
    }
};

/// Terrains ask for these by name, so any tileset with the same names reskins an area.
struct Autotile {
    std::string name;
    /// What the art on the sheet is drawn as.
    AutotileKind kind = AutotileKind::blob;
    std::vector<AutotileTile> tiles;
    /// The tiles that it lacks are built from the quarters of those that it has.
    bool is_generated = false;
    /// Where a generated set's tiles are cut into quarters. With none, in the middle.
    std::optional<Point> cut;
    /// How far a generated set's art reaches out of its cells, to the sides and above. That art is
    /// in the tiles around them on the sheet.
    Point overhang;
    std::vector<SlopeTile> slopes;
    std::optional<Transition> transition;
    std::vector<MeetingTile> meetings;

    bool operator==(const Autotile&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&Autotile::name, "name").required(),
            field(&Autotile::kind, "kind"),
            field(&Autotile::is_generated, "generated"),
            field(&Autotile::cut, "cut").range(1, 8192),
            field(&Autotile::overhang, "overhang").range(0, 8192),
            field(&Autotile::transition, "transition"),
            field(&Autotile::tiles, "tiles"),
            field(&Autotile::slopes, "slopes"),
            field(&Autotile::meetings, "meetings"),
        };
    }
};

/// Wherever `tile` is shown, it takes turns with the frames.
struct TileAnimation {
    Point tile;
    std::vector<Point> frames;
    int frame_ticks = 10;
    /// The tile only stands for its frames, and is not the first of them.
    bool hides_tile = false;

    bool operator==(const TileAnimation&) const = default;
    std::size_t turns() const {
        return std::max<std::size_t>(frames.size() + (hides_tile ? 0 : 1), 1);
    }
    Point shown_at(std::size_t turn) const {
        const std::size_t first = turns() - frames.size();
        return turn < first ? tile : frames[turn - first];
    }
    static constexpr auto fields() {
        return FieldTable{
            field(&TileAnimation::tile, "tile").range(0, last_sheet_cell).required().uninspected(),
            field(&TileAnimation::frames, "frames")
                .range(0, last_sheet_cell)
                .required()
                .uninspected(),
            field(&TileAnimation::frame_ticks, "frame_time", "How long each frame is shown")
                .in(Unit::duration)
                .range(1, 3600),
            field(&TileAnimation::hides_tile, "hides_tile").uninspected(),
        };
    }
};

struct TileProperties {
    Point tile;
    Properties properties;

    bool operator==(const TileProperties&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&TileProperties::tile, "tile").range(0, last_sheet_cell).required(),
                          properties_field(&TileProperties::properties)};
    }
};

/// How a placed tile collides, from its top left corner. A tile may have several.
struct TileShape {
    Point tile;
    FreeShape shape;

    bool operator==(const TileShape&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&TileShape::tile, "tile").range(0, last_sheet_cell).required(),
                          field(&TileShape::shape, "shape").required()};
    }
};

struct Tileset {
    Id id;
    std::string name;
    ProjectPath image;
    Size tile_size{16, 16};
    int margin = 0;
    int spacing = 0;
    std::vector<Autotile> autotiles;
    std::vector<TileAnimation> animations;
    Point offset;
    Properties properties;
    std::vector<TileProperties> tile_properties;
    std::vector<TileShape> tile_shapes;

    bool operator==(const Tileset&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&Tileset::id, "id").required().uninspected(),
            field(&Tileset::name, "name", "Its name in lists").required(),
            field(&Tileset::image, "image").required().uninspected(),
            field(&Tileset::tile_size, "tile_size", "The width and height of a tile")
                .in(Unit::pixels)
                .range(1, 8192),
            field(&Tileset::margin, "margin", "Before the first column and row")
                .in(Unit::pixels)
                .range(0, 1024),
            field(&Tileset::spacing, "spacing", "Between one tile and the next")
                .in(Unit::pixels)
                .range(0, 1024),
            field(&Tileset::offset, "offset", "Shifts its placed tiles from their cells")
                .in(Unit::pixels)
                .range(-8192, 8192),
            field(&Tileset::autotiles, "autotiles").uninspected(),
            field(&Tileset::animations, "animations").uninspected(),
            properties_field(&Tileset::properties),
            field(&Tileset::tile_properties, "tile_fields").uninspected(),
            field(&Tileset::tile_shapes, "tile_shapes").uninspected(),
        };
    }

    /// The pixels of the tile at a column and row.
    Rect source(Point tile) const {
        return rect_at({margin + tile.x * (tile_size.width + spacing),
                        margin + tile.y * (tile_size.height + spacing)},
                       tile_size);
    }
    /// The columns and rows that lie wholly in an image of this size.
    Size cells_in(Size pixels) const {
        return {std::max(0, (pixels.width - margin + spacing) / (tile_size.width + spacing)),
                std::max(0, (pixels.height - margin + spacing) / (tile_size.height + spacing))};
    }
    /// The pixels of a block of tiles, with the gaps between them.
    Rect span_of(Rect tiles) const {
        return source(tiles.origin()).joined(source(tiles.end() - Point{1, 1}));
    }
};

} // namespace ghostline
