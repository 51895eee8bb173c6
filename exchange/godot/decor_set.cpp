#include "godot/decor_set.h"

#include "tiling/placed.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

/// The engine's time to load a sheet grows with the square of its tiles. Of a larger one, only
/// those in use are declared.
constexpr int most_spare_tiles = 1024;
constexpr int first_flip_bit = 12;
constexpr std::array flip_traits{"flip_h", "flip_v", "transpose"};

/// Godot centres a tile on its cell, and then moves it back by a whole `texture_origin`.
struct Anchoring {
    Point texture_origin;
    /// The half pixel that may be left over.
    Vec2 shift;
};

Anchoring anchoring_of(Rect pixels, Point cell, int grid) {
    const Point doubled = (cell * grid - pixels.origin()) * 2 + Point{grid, grid} - pixels.extent();
    const Point odd{doubled.x & 1, doubled.y & 1};
    return {(doubled + odd) / 2, to_real(odd) / 2.0};
}

Values origin_traits(Point texture_origin) {
    return texture_origin == Point{} ? Values{}
                                     : Values{{"texture_origin", vector2i(texture_origin)}};
}

} // namespace

DecorSet::DecorSet(Bundle& bundle, int grid)
    : grid_(grid), file_(bundle, fmt::format("decoration {}", grid), grid) {}

void DecorSet::include(const Project& project, const Tileset& tileset) {
    const auto [entry, is_new] = included_.try_emplace(tileset.id);
    if (!is_new) {
        return;
    }
    const Sheet sheet = sheet_of(project, tileset);
    Included& included = entry->second;
    included.sheet = file_.add_sheet(tileset.name, sheet, tileset.tile_size);
    file_.add_fields(included.sheet, tileset);
    const Rect standing = placed_pixels({}, grid_, tileset.tile_size, {}).moved(tileset.offset);
    included.standing = origin_traits(anchoring_of(standing, {}, grid_).texture_origin);
    for (const Autotile& autotile : tileset.autotiles) {
        if (!autotile.source) {
            add_terrain(included, autotile, skin_of(project, tileset, autotile));
        }
    }
    if (const Size all = tileset.cells_in(sheet.picture_at(0)->size());
        all.width * all.height <= most_spare_tiles) {
        for_each_point(rect_at({}, all), [&](Point art) {
            if (!sheets::is_blank(*sheet.picture_at(0), sheet.geometry, art)) {
                plain_tile(included, art);
            }
        });
    }
}

std::optional<Piece> DecorSet::piece(const Tileset& tileset, const Decoration& decoration) {
    Included& included = included_.at(tileset.id);
    const std::optional<CellTile> plain = plain_tile(included, decoration.art);
    if (!plain) {
        return std::nullopt;
    }
    const Anchoring anchoring = anchoring_of(decoration.pixels, decoration.cell, grid_);
    Values traits = origin_traits(anchoring.texture_origin);
    // Versions of Godot disagree on whether a cell's flips turn the origin too. A tile's never do.
    const Flips cell_flips = traits.empty() ? decoration.flips : Flips{};
    for (std::size_t bit = 0; bit < flip_traits.size(); ++bit) {
        if (decoration.flips.without(cell_flips).has(static_cast<Flip>(bit))) {
            traits.emplace_back(flip_traits[bit], "true");
        }
    }
    if (decoration.alpha != 255) {
        traits.emplace_back("modulate", color({255, 255, 255, decoration.alpha}));
    }
    CellTile tile =
        traits == included.standing ? *plain : *file_.tile(included.sheet, decoration.art, traits);
    tile.alternative |= cell_flips.bits << first_flip_bit;
    return Piece{decoration.cell, tile, decoration.pixels, anchoring.shift};
}

std::optional<CellTile> DecorSet::plain_tile(Included& included, Point art) {
    const auto [entry, is_new] = included.plain_tiles.try_emplace(art);
    if (is_new) {
        entry->second = file_.tile(included.sheet, art, included.standing);
    }
    return entry->second;
}

void DecorSet::add_terrain(Included& included, const Autotile& autotile, const Skin& skin) {
    const int set = file_.add_terrain(autotile.name, skin.kind, Terrain{}.color);
    for (const AutotileTile& marked : skin.tiles) {
        Values traits = terrain_traits(set, marked.mask, marked.weight);
        append(traits, included.standing);
        included.plain_tiles.try_emplace(marked.tile,
                                         file_.tile(included.sheet, marked.tile, traits));
    }
}

} // namespace ghostline::godot
