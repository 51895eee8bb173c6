#include "godot/terrain_set.h"

#include "base/text.h"
#include "sheets/layouts.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

/// Deadly tiles are on a physics layer of their own, so that they stop no body.
Values physics_settings(const Layer& layer) {
    if (!layer.collides()) {
        return {};
    }
    return {{"physics_layer_0/collision_layer", "1"},
            {"physics_layer_1/collision_layer", "2"},
            {"custom_data_layer_0/name", quote("deadly")},
            {"custom_data_layer_0/type", "1"}};
}

Values collision_traits(Collision collision, int grid) {
    const RectF cell = RectF{}.grown(grid / 2.0);
    switch (collision) {
    case Collision::none:
        break;
    case Collision::one_way:
        return {{"physics_layer_0/polygon_0/points",
                 corners({cell.x, cell.y, cell.width, cell.height / 4})},
                {"physics_layer_0/polygon_0/one_way", "true"}};
    case Collision::solid:
        return {{"physics_layer_0/polygon_0/points", corners(cell)}};
    case Collision::deadly:
        return {{"physics_layer_1/polygon_0/points", corners(cell)}, {"custom_data_0", "true"}};
    }
    return {};
}

/// Those that have art of their own come first, so that a stand-in is only ever an alternative.
std::vector<int> masks_to_cover(const Skin& skin) {
    std::vector<int> masks = sheets::masks_of(skin.kind);
    if (skin.kind == AutotileKind::dual_grid) {
        std::erase(masks, 0);
    }
    std::stable_partition(masks.begin(), masks.end(),
                          [&](int mask) { return nearest_mask(skin.tiles, mask) == mask; });
    return masks;
}

void warn_of_terrain_losses(Bundle& bundle, const std::vector<Terrain>& terrains,
                            const Terrain& terrain, Size art, int grid) {
    if (art.width > grid || art.height > grid) {
        bundle.warn(fmt::format("the art of the terrain {} is scaled down to its {} px cells",
                                in_quotes(terrain.name), grid));
    }
    if (terrain.group != 0 && std::ranges::count(terrains, terrain.group, &Terrain::group) > 1) {
        bundle.warn(fmt::format("when painted in Godot, the terrain {} will not join the others of "
                                "its group",
                                in_quotes(terrain.name)));
    }
}

} // namespace

TerrainSet::Recipe TerrainSet::recipe_of(const Project& project, const Area& area,
                                         const Layer& layer) {
    const auto& painted = std::get<CellsLayer>(layer.kind);
    Recipe recipe{painted.terrains, layer.grid, layer.tint};
    for (Terrain& terrain : recipe.terrains) {
        const Shared<Tileset>* tileset = tileset_for(project, area, painted, terrain);
        const bool has_art =
            tileset != nullptr && find_autotile(**tileset, terrain.autotile) != nullptr;
        terrain.tileset = {has_art ? (*tileset)->id : Id{}};
    }
    return recipe;
}

TerrainSet::TerrainSet(Bundle& bundle, const Project& project, const Area& area, const Layer& layer)
    : recipe_(recipe_of(project, area, layer)),
      file_(bundle, layer.name, layer.grid, physics_settings(layer)) {
    const TerrainTiler tiler(project, area, layer);
    for (const Terrain& terrain : recipe_.terrains) {
        const Skin& skin = tiler.skin(terrain.value);
        if (skin.tiles.empty()) {
            add_swatch(terrain);
            continue;
        }
        warn_of_terrain_losses(bundle, recipe_.terrains, terrain, skin.sheet.geometry.tile,
                               layer.grid);
        const int sheet = file_.add_sheet(terrain.name, skin.sheet, {layer.grid, layer.grid});
        // Generated tiles are not those that the fields were given to.
        if (const Tileset& tileset = **find_shared(project.tilesets, terrain.tileset.id);
            !find_autotile(tileset, terrain.autotile)->source) {
            file_.add_fields(sheet, tileset);
        }
        add_skin(terrain, skin, sheet);
    }
}

const CellTile* TerrainSet::find(const Tile& tile, int mask) const {
    const auto found = tiles_.find({tile.order, tile.art ? mask : 0, tile.art.value_or(Point{})});
    return found != tiles_.end() ? &found->second : nullptr;
}

/// A terrain with no art is a white square in its colour.
void TerrainSet::add_swatch(const Terrain& terrain) {
    const Size size{recipe_.grid, recipe_.grid};
    if (!swatch_sheet_) {
        const Sheet square{{{std::make_shared<const Image>(size, white)}}, {size}};
        swatch_sheet_ = file_.add_sheet("Square", square, size);
    }
    Values traits =
        terrain_traits(file_.add_terrain(terrain.name, AutotileKind::edge, terrain.color), 0, 1);
    traits.emplace_back("modulate", color(terrain.color));
    append(traits, collision_traits(terrain.collision, recipe_.grid));
    tiles_[{terrain.value, 0, {}}] = *file_.tile(*swatch_sheet_, {}, traits);
}

void TerrainSet::add_skin(const Terrain& terrain, const Skin& skin, int sheet) {
    const int set = file_.add_terrain(terrain.name, skin.kind, terrain.color);
    Values common = collision_traits(terrain.collision, recipe_.grid);
    if (recipe_.tint != white) {
        common.emplace_back("modulate", color(recipe_.tint));
    }
    for (const int mask : masks_to_cover(skin)) {
        const int nearest = nearest_mask(skin.tiles, mask);
        for (const AutotileTile& variant : skin.tiles) {
            if (variant.mask == nearest) {
                Values traits = terrain_traits(set, mask, variant.weight);
                append(traits, common);
                tiles_[{terrain.value, mask, variant.tile}] =
                    *file_.tile(sheet, variant.tile, traits);
            }
        }
    }
}

} // namespace ghostline::godot
