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

/// The first number of a tile's role.
enum class DecorRole {
    /// As it is placed on its cell. It is also the first that an autotile set marks.
    plain,
    /// With the number of a terrain set, and a mask.
    marked,
    /// With the numbers of a TileLook.
    altered,
};

/// How an alternative tile differs from the art.
struct TileLook {
    Point texture_origin;
    Flips flips;
    std::uint8_t alpha = 255;

    /// The numbers of a role have no sign.
    static constexpr Point bias{1 << 24, 1 << 24};

    static TileLook of(const TileRole& role) {
        return {Point{role[1], role[2]} - bias, Flips::from_bits(role[3] >> 8 & 7),
                static_cast<std::uint8_t>(role[3])};
    }

    TileRole role() const {
        const Point origin = texture_origin + bias;
        return {static_cast<int>(DecorRole::altered), origin.x, origin.y, flips.bits << 8 | alpha};
    }

    Values traits() const {
        Values values = origin_traits(texture_origin);
        for (std::size_t bit = 0; bit < flip_traits.size(); ++bit) {
            if (flips.has(static_cast<Flip>(bit))) {
                values.emplace_back(flip_traits[bit], "true");
            }
        }
        if (alpha != 255) {
            values.emplace_back("modulate", color({255, 255, 255, alpha}));
        }
        return values;
    }
};

constexpr TileRole plain_role{static_cast<int>(DecorRole::plain)};

} // namespace

DecorSet::DecorSet(Bundle& bundle, int grid)
    : grid_(grid),
      file_(bundle, fmt::format("decoration {}", grid), fmt::format("decoration {}", grid), grid) {}

void DecorSet::include(const Project& project, const Tileset& tileset) {
    const auto [entry, is_new] = included_.try_emplace(tileset.id);
    if (!is_new) {
        return;
    }
    const Sheet sheet = sheet_of(project, tileset);
    Included& included = entry->second;
    included.sheet = file_.add_sheet(to_string(tileset.id), tileset.name, sheet, tileset.tile_size);
    file_.add_fields(included.sheet, tileset);
    const Rect standing = placed_pixels({}, grid_, tileset.tile_size, {}).moved(tileset.offset);
    included.standing = origin_traits(anchoring_of(standing, {}, grid_).texture_origin);
    for (const Autotile& autotile : tileset.autotiles) {
        if (!autotile.is_generated) {
            add_terrain(included, tileset, autotile, skin_of(project, tileset, autotile));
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
    // Versions of Godot disagree on whether a cell's flips turn the origin too. A tile's never do.
    const Flips cell_flips = anchoring.texture_origin == Point{} ? decoration.flips : Flips{};
    const TileLook look{anchoring.texture_origin, decoration.flips.without(cell_flips),
                        decoration.alpha};
    const Values traits = look.traits();
    CellTile tile = traits == included.standing
                        ? *plain
                        : *file_.tile(included.sheet, decoration.art, look.role(), traits);
    tile.alternative |= cell_flips.bits << first_flip_bit;
    return Piece{decoration.cell, tile, decoration.pixels, anchoring.shift};
}

void DecorSet::write() {
    for (const AddressedTile& earlier : file_.earlier_tiles()) {
        const auto owner = std::ranges::find(included_, earlier.art.sheet,
                                             [](const auto& each) { return each.second.sheet; });
        if (owner != included_.end()) {
            const bool is_altered = earlier.role[0] == static_cast<int>(DecorRole::altered);
            file_.keep(earlier, earlier.art.sheet, earlier.art.place,
                       is_altered ? TileLook::of(earlier.role).traits() : owner->second.standing);
        }
    }
    file_.write();
}

std::optional<CellTile> DecorSet::plain_tile(Included& included, Point art) {
    const auto [entry, is_new] = included.plain_tiles.try_emplace(art);
    if (is_new) {
        entry->second = file_.tile(included.sheet, art, plain_role, included.standing);
    }
    return entry->second;
}

void DecorSet::add_terrain(Included& included, const Tileset& tileset, const Autotile& autotile,
                           const Skin& skin) {
    const Point first = autotile.tiles.empty() ? Point{} : autotile.tiles.front().tile;
    const int set = file_.terrain_numbers().number_by_likeness(
        fmt::format("{} {}", tileset.id.bits, autotile.name),
        fmt::format("{} {} {}", tileset.id.bits, first.x, first.y));
    file_.add_terrain(set, autotile.name, skin.kind, Terrain{}.color);
    for (const AutotileTile& marked : skin.tiles) {
        Values traits = terrain_traits(set, marked.mask, marked.weight);
        append(traits, included.standing);
        const TileRole role = included.plain_tiles.contains(marked.tile)
                                  ? TileRole{static_cast<int>(DecorRole::marked), set, marked.mask}
                                  : plain_role;
        included.plain_tiles.try_emplace(marked.tile,
                                         file_.tile(included.sheet, marked.tile, role, traits));
    }
}

} // namespace ghostline::godot
