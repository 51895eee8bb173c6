// The layers of an area. Tiles of cells and rules layers are never stored: see tiling/.
#pragma once

#include "base/color.h"
#include "image/draw_list.h"
#include "model/grid.h"
#include "model/limits.h"
#include "model/property.h"
#include "model/tileset.h"
#include "schema/names.h"

#include <variant>

namespace ghostline {

struct Layer;
struct RuleSet;

/// What one value of a cells layer means.
struct Terrain {
    int value = 1;
    /// Stands for it in the rows of a file.
    char symbol = '#';
    std::string name;
    Collision collision = Collision::solid;
    /// Terrains that share a group other than 0 join each other.
    int group = 0;
    /// With none, the layer's.
    Ref<Tileset> tileset;
    /// The name of its tiles in the tileset. Without any it is drawn in its colour.
    std::string autotile;
    Color color = rgb(0x808080);
    Finish finish = Finish::plain;
    CellForm form = CellForm::full;
    Flips flips;
    /// The value of the terrain that this is a slope or a half cell of, or 0. Apart from its shape
    /// it is the same as that one, and the palette does not list it.
    int piece_of = 0;
    /// A layer of placed tiles, on which painting this terrain puts its autotile's tiles down.
    Ref<Layer> tiles_on;
    /// Of two terrains that join, the one with the higher priority spreads over the other's edge.
    int priority = 0;

    bool operator==(const Terrain&) const = default;
    CellShape shape() const { return {form, flips}; }
    static constexpr auto fields() {
        return FieldTable{
            field(&Terrain::value, "value").range(1, 255).required().uninspected(),
            field(&Terrain::symbol, "symbol").required().uninspected(),
            field(&Terrain::name, "name", "Its name in the palette").required(),
            field(&Terrain::collision, "collision", "What it is to the hero").required(),
            finish_field(&Terrain::finish),
            field(&Terrain::form, "shape").uninspected(),
            field(&Terrain::flips, "flips").uninspected(),
            field(&Terrain::piece_of, "piece_of").range(0, 255).uninspected(),
            field(&Terrain::group, "group").range(0, 998).uninspected(),
            field(&Terrain::priority, "priority").range(-999, 999).uninspected(),
            field(&Terrain::tileset, "tileset",
                  "With none of its own, it is reskinned with the area"),
            field(&Terrain::autotile, "autotile").uninspected(),
            field(&Terrain::tiles_on, "tiles_on").uninspected(),
            field(&Terrain::color, "color", "Shown from far away, and when it has no tiles"),
        };
    }
};

struct CellsLayer {
    static constexpr std::string_view kind = "cells";
    /// With none, the area's.
    Ref<Tileset> tileset;
    std::vector<Terrain> terrains;
    CellGrid cells;
    /// Other layers are its art, so its colours are only shown while it is being painted.
    bool is_mask = false;

    bool operator==(const CellsLayer&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&CellsLayer::tileset, "tileset", "The art of this layer"),
            field(&CellsLayer::is_mask, "mask",
                  "Unseen in the game. The editor shows its colours while you paint it"),
            field(&CellsLayer::terrains, "terrains").uninspected(),
        };
    }
};

struct RulesLayer {
    static constexpr std::string_view kind = "rules";
    Ref<Layer> source;
    Ref<RuleSet> rules;
    Ref<Tileset> tileset;
    /// The rule set's optional groups that apply here.
    std::vector<Id> options;
    /// A layer of placed tiles. Where it has one, the rules give none.
    Ref<Layer> yields_to;

    bool operator==(const RulesLayer&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&RulesLayer::source, "source").required().uninspected(),
            field(&RulesLayer::rules, "rules").required().uninspected(),
            field(&RulesLayer::tileset, "tileset", "The art of this layer"),
            field(&RulesLayer::options, "options").uninspected(),
            field(&RulesLayer::yields_to, "yields_to").uninspected(),
        };
    }
};

/// A tile put down by hand. It stands on the bottom left corner of its cell.
struct PlacedTile {
    /// An index into the layer's tilesets.
    int sheet = 0;
    Point tile;
    Flips flips;

    static constexpr int most_sheets = 511;

    bool operator==(const PlacedTile&) const = default;

    /// Never zero, which is the empty cell.
    constexpr std::uint32_t packed() const {
        return static_cast<std::uint32_t>(sheet + 1) << 23 | tile.y << 13 | tile.x << 3 |
               flips.bits;
    }
    static constexpr PlacedTile unpack(std::uint32_t bits) {
        const auto part = [bits](int shift) { return static_cast<int>(bits >> shift & 1023); };
        return {part(23) - 1, {part(3), part(13)}, Flips::from_bits(bits & 7)};
    }
};

/// Along each row, and then from row to row. Later tiles cover earlier ones.
enum class DrawOrder { right_down, right_up, left_down, left_up };

constexpr auto names_of(DrawOrder) {
    return names("right_down", "right_up", "left_down", "left_up");
}

struct TilesLayer {
    static constexpr std::string_view kind = "tiles";
    static constexpr std::size_t most_stacked = 64;
    std::vector<Ref<Tileset>> tilesets;
    /// Packed tiles. Those that share a cell lie in successive planes, lowest first.
    std::vector<Grid<std::uint32_t>> planes;
    DrawOrder order = DrawOrder::right_down;
    bool uses_tile_shapes = true;

    bool operator==(const TilesLayer&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&TilesLayer::tilesets, "tilesets").uninspected(),
            field(&TilesLayer::order, "draw_order", "Which of two overlapping tiles is in front"),
            field(&TilesLayer::uses_tile_shapes, "tile_shapes",
                  "Its tiles collide by the shapes that they have in their tileset"),
        };
    }
};

/// The tileset's index in the layer's list, to which it is added if need be.
int sheet_slot(TilesLayer& layer, Ref<Tileset> tileset);

/// In place of what is on the cell, or with `stacks` on top of it.
void place_tile(TilesLayer& layer, Point cell, PlacedTile tile, bool stacks);
void erase_tiles(TilesLayer& layer, Rect cells);
/// Erases all but those.
void crop_tiles(TilesLayer& layer, Rect cells);

enum class ImageFit {
    single,
    repeat_x,
    repeat_y,
    repeat,
    backdrop, ///< Repeats along the area's bottom; its top row is stretched over the rest.
};

constexpr auto names_of(ImageFit) {
    return names("single", "repeat_x", "repeat_y", "repeat", "backdrop");
}

struct ImageLayer {
    static constexpr std::string_view kind = "image";
    ProjectPath image;
    ImageFit fit = ImageFit::single;

    bool operator==(const ImageLayer&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&ImageLayer::image, "image").required().uninspected(),
            field(&ImageLayer::fit, "fit", "How the image fills the area"),
        };
    }
};

using LayerKind = std::variant<CellsLayer, RulesLayer, TilesLayer, ImageLayer>;

struct Layer {
    /// A layer made from the template has the id of the template's.
    Id id;
    std::string name;
    bool visible = true;
    /// The editor does not change what is in a locked layer.
    bool locked = false;
    bool in_front = false;
    int grid = 16;
    Point offset;
    double opacity = 1;
    Vec2 parallax{1, 1};
    int seed = 0;
    LayerKind kind;
    Color tint = white;
    Properties properties;

    bool operator==(const Layer&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&Layer::id, "id").required().uninspected(),
            field(&Layer::name, "name", "Its name in the list of layers").required(),
            field(&Layer::visible, "visible").uninspected(),
            field(&Layer::locked, "locked").uninspected(),
            field(&Layer::in_front, "in_front", "Drawn over the hero and the entities"),
            field(&Layer::grid, "grid").range(1, limits::grid_pixels).uninspected(),
            field(&Layer::offset, "offset", "Shifts the whole layer").in(Unit::pixels),
            field(&Layer::opacity, "opacity", "1 is opaque").in(Unit::factor).range(0, 1),
            field(&Layer::tint, "tint", "Multiplies the colours of its art"),
            field(&Layer::parallax, "parallax", "1 moves with the world, 0 stays with the camera")
                .range(-16, 16)
                .only_if([](const Layer& layer) { return !layer.collides(); }),
            field(&Layer::seed, "seed", "Another number picks other tile variants and decorations")
                .range(0, 1e9)
                .only_if([](const Layer& layer) { return layer.derives_tiles(); }),
            properties_field(&Layer::properties),
            field(&Layer::kind, "kind").required(),
        };
    }

    bool collides() const;
    bool derives_tiles() const;
    bool is_mask() const;
    bool has_tile_art() const { return !is_mask() && !std::holds_alternative<ImageLayer>(kind); }
    /// True for the kinds that are painted: cells and placed tiles.
    bool has_cells() const;
    bool is_editable() const { return has_cells() && visible && !locked; }

    Point cell_at(Point pixel) const { return floor_div(pixel - offset, grid); }
    Rect pixels_of(Rect cells) const {
        return Rect::between(cells.origin() * grid, cells.end() * grid).moved(offset);
    }
    /// The cells that the layer has in an area with these bounds. The offset shifts them all.
    Rect cells_in(Rect area_bounds) const { return cover(area_bounds, grid); }
};

const Terrain* find_terrain(const CellsLayer& layer, int value);

/// Gives it a value and a symbol that are free, keeping its own if they are. Returns the value, or
/// 0 if the layer has no room.
int add_terrain(CellsLayer& layer, Terrain terrain);

/// The value of that terrain in another shape, which is added if need be. 0 if there is no room.
int shaped_terrain(CellsLayer& layer, int value, CellShape shape);

} // namespace ghostline
