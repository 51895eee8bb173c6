#include "godot/terrain_set.h"

#include "base/text.h"
#include "export/lasting_names.h"
#include "image/png.h"
#include "sheets/layouts.h"

#include <fmt/core.h>

#include <limits>

namespace ghostline::godot {
namespace {

/// Deadly tiles are on a physics layer of their own, so that they stop no body.
Values physics_settings(const Layer& layer) {
    if (!layer.collides()) {
        return {};
    }
    // With Godot's numbers for a bool, a String and a PackedVector2Array.
    constexpr std::array<std::pair<const char*, int>, 5> custom_data{
        {{"deadly", 1}, {"ladder", 1}, {"water", 1}, {"finish", 4}, {"outline", 35}}};
    Values values{{"physics_layer_0/collision_layer", "1"},
                  {"physics_layer_1/collision_layer", "2"}};
    for (std::size_t index = 0; index < custom_data.size(); ++index) {
        const auto [name, type] = custom_data[index];
        append(values, {{fmt::format("custom_data_layer_{}/name", index), quote(name)},
                        {fmt::format("custom_data_layer_{}/type", index), std::to_string(type)}});
    }
    return values;
}

/// From the middle of its cell. A whole one-way cell is only its top.
std::string collider_corners(const Terrain& terrain, int grid) {
    const RectF cell = RectF{}.grown(grid / 2.0);
    if (terrain.form == CellForm::full) {
        const bool is_thin = terrain.collision == Collision::one_way;
        return corners(RectF{cell.x, cell.y, cell.width, cell.height / (is_thin ? 4 : 1)});
    }
    Polygon points = polygon_of(terrain.shape(), grid);
    for (Vec2& point : points) {
        point += cell.origin();
    }
    return corners(points);
}

Values collision_traits(const Terrain& terrain, int grid) {
    const std::string points = collider_corners(terrain, grid);
    if (terrain.collision == Collision::deadly) {
        return {{"physics_layer_1/polygon_0/points", points}, {"custom_data_0", "true"}};
    }
    Values traits;
    if (is_floor(terrain.collision)) {
        traits.emplace_back("physics_layer_0/polygon_0/points", points);
    }
    if (terrain.collision == Collision::one_way) {
        traits.emplace_back("physics_layer_0/polygon_0/one_way", "true");
    }
    if (const Finish finish = surface_of(terrain).finish; finish != Finish::plain) {
        traits.emplace_back("custom_data_3", quote(name_of(finish)));
    }
    if (terrain.collision == Collision::ladder || terrain.collision == Collision::water) {
        traits.emplace_back(
            terrain.collision == Collision::ladder ? "custom_data_1" : "custom_data_2", "true");
        if (terrain.form != CellForm::full) {
            traits.emplace_back("custom_data_4", points);
        }
    }
    return traits;
}

std::string outline_key(const CellOutline& outline) {
    std::string text;
    for_each_point(Rect{0, 0, 1, 1}.grown(1), [&](Point way) {
        const std::optional<CellShape> shape = outline.at(way);
        text += shape ? fmt::format("{}{}", index_of(shape->form), shape->flips.bits) : "-";
    });
    return text;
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

/// No terrain set has this number.
constexpr TileRole fringe_role{std::numeric_limits<int>::max()};

TileRole swatch_role(int terrain_set) {
    return {terrain_set, 0, 1};
}

TileRole skin_role(int terrain_set, int mask) {
    return {terrain_set, mask};
}

} // namespace

std::string TerrainSet::recipe_of(const Project& project, const Area& area, const Layer& layer) {
    const auto& painted = std::get<CellsLayer>(layer.kind);
    std::string recipe = fmt::format("{} {}", layer.grid, color(layer.tint));
    for (const Terrain& terrain : painted.terrains) {
        const Shared<Tileset>* tileset = tileset_for(project, area, painted, terrain);
        const bool has_art =
            tileset != nullptr && find_autotile(**tileset, terrain.autotile) != nullptr;
        recipe += fmt::format(" {} {} {} {} {} {} {} {}", terrain.value, terrain.symbol,
                              quote(terrain.name), name_of(terrain.collision), terrain.group,
                              has_art ? (*tileset)->id.bits : 0, quote(terrain.autotile),
                              color(terrain.color));
        if (terrain.priority != 0) {
            recipe += fmt::format(" over {}", terrain.priority);
        }
        if (terrain.form != CellForm::full) {
            recipe += fmt::format(" {} {}", name_of(terrain.form), terrain.flips.bits);
        }
        if (const Finish finish = surface_of(terrain).finish; finish != Finish::plain) {
            recipe += fmt::format(" {}", name_of(finish));
        }
    }
    return digest(recipe);
}

TerrainSet::TerrainSet(Bundle& bundle, const std::string& key, const Project& project,
                       const Area& area, const Layer& layer)
    : grid_(layer.grid), tint_(layer.tint),
      file_(bundle, key, layer.name, layer.grid, physics_settings(layer)) {
    const auto& painted = std::get<CellsLayer>(layer.kind);
    const TerrainTiler tiler(project, area, layer);
    for (const Terrain& terrain : painted.terrains) {
        const int number = lasting_terrain_number(file_.terrain_numbers(), terrain);
        Added& added =
            added_.emplace(number, Added{terrain, tiler.skin(terrain.value), number}).first->second;
        const bool has_art = !added.skin.tiles.empty();
        const bool is_whole = terrain.form == CellForm::full;
        file_.add_terrain(number, terrain.name,
                          has_art && is_whole ? added.skin.kind : AutotileKind::edge,
                          terrain.color);
        if (!is_whole) {
            // Godot's brush paints a slope as it looks by itself.
            Tile alone{.order = terrain.value};
            alone.art = has_art ? std::optional(added.skin.tiles.front().tile) : std::nullopt;
            alone.outline.set({}, terrain.shape());
            cut_tile(tiler, alone, swatch_role(number), 1);
        }
        if (!has_art) {
            add_swatch(added);
            continue;
        }
        warn_of_terrain_losses(bundle, painted.terrains, terrain, added.skin.sheet.geometry.tile,
                               grid_);
        const Tileset& tileset = **tileset_for(project, area, painted, terrain);
        const bool is_generated = find_autotile(tileset, terrain.autotile)->is_generated;
        added.sheet = file_.add_sheet(fmt::format("terrain {} {} {}", number,
                                                  is_generated ? "generated from" : "drawn on",
                                                  to_string(tileset.id)),
                                      terrain.name, added.skin.sheet, {grid_, grid_});
        // Generated tiles are not those that the fields were given to.
        if (!is_generated) {
            file_.add_fields(added.sheet, tileset);
        }
        add_skin(added);
    }
}

const CellTile* TerrainSet::find(const TerrainTiler& tiler, const Tile& tile, int mask) {
    if (tile.is_blended() || tile.is_fringe) {
        const TilePicture shown = tiler.art_of(tile, 0);
        const auto [made, is_new] =
            made_tiles_.try_emplace({tile.order, mask, shown.picture, shown.source.origin()});
        if (is_new) {
            made->second = tile.is_fringe
                               ? fringe_tile(tiler, tile)
                               : cut_tile(tiler, tile, skin_role(added_for(tile).number, mask), 0);
        }
        return &made->second;
    }
    const std::tuple key(tile.order, tile.art ? mask : 0, tile.art.value_or(Point{}), tile.outline);
    auto found = tiles_.find(key);
    if (found == tiles_.end() && !tile.outline.empty()) {
        const TileRole role = skin_role(added_for(tile).number, std::get<1>(key));
        found = tiles_.emplace(key, cut_tile(tiler, tile, role, 0)).first;
    }
    return found != tiles_.end() ? &found->second : nullptr;
}

void TerrainSet::write() {
    for (const AddressedTile& earlier : file_.earlier_tiles()) {
        if (const auto added = added_.find(earlier.role[0]); added != added_.end()) {
            keep(earlier, added->second);
        }
    }
    file_.write();
}

const TerrainSet::Added& TerrainSet::added_for(const Tile& tile) const {
    return std::ranges::find(added_, tile.order,
                             [](const auto& each) { return each.second.terrain.value; })
        ->second;
}

/// A sheet that holds only what this tile shows.
int TerrainSet::sheet_of_picture(const TerrainTiler& tiler, const Tile& tile,
                                 std::string_view what) {
    const Added& added = added_for(tile);
    const Point art = tile.art.value_or(Point{});
    const TilePicture shown = tiler.art_of(tile, 0);
    Image image(shown.source.size());
    sheets::copy_pixels(*shown.picture, shown.source.clipped(shown.picture->bounds()), image, {});
    const std::string key =
        tile.is_blended() || tile.is_fringe
            ? fmt::format("terrain {} {} {}", added.number, what, digest(encode_png(image)))
            : fmt::format("terrain {} cut to {} from {} {}", added.number,
                          outline_key(tile.outline), art.x, art.y);
    const auto [sheet, is_new] = cut_sheets_.try_emplace(key);
    if (is_new) {
        sheet->second = file_.add_sheet(
            key, fmt::format("{} {}", added.terrain.name, what),
            {{{std::make_shared<const Image>(std::move(image))}}, {shown.source.size()}},
            tiler.size_of(tile));
    }
    return sheet->second;
}

/// It belongs to no terrain set, and does not collide.
CellTile TerrainSet::fringe_tile(const TerrainTiler& tiler, const Tile& tile) {
    const Values traits = tint_ != white ? Values{{"modulate", color(tint_)}} : Values{};
    if (!tile.outline.empty()) {
        return *file_.tile(sheet_of_picture(tiler, tile, "overhang"), {}, fringe_role, traits);
    }
    const Added& added = added_for(tile);
    const std::string key = fmt::format("terrain {} overhangs", added.number);
    const auto [sheet, is_new] = cut_sheets_.try_emplace(key);
    if (is_new) {
        sheet->second = file_.add_sheet(key, added.terrain.name + " overhangs", added.skin.fringe,
                                        tiler.size_of(tile));
    }
    return *file_.tile(sheet->second, *tile.art, fringe_role, traits);
}

/// A slope, a cell that a slope's edge runs on into, or a blend.
CellTile TerrainSet::cut_tile(const TerrainTiler& tiler, const Tile& tile, const TileRole& role,
                              int weight) {
    const Added& added = added_for(tile);
    const int sheet = sheet_of_picture(tiler, tile, tile.is_blended() ? "blend" : "slope");
    const int mask = added.terrain.form == CellForm::full ? role[1] : 0;
    Values traits = tile.art ? skin_traits(added, mask, weight) : swatch_traits(added, weight);
    if (tiler.size_of(tile).height > grid_) {
        traits.emplace_back("texture_origin", vector2i(Point{0, -grid_ / 2}));
    }
    return *file_.tile(sheet, {}, role, std::move(traits));
}

/// A terrain with no art is a white square in its colour.
int TerrainSet::square_sheet() {
    if (!square_sheet_) {
        const Size size{grid_, grid_};
        const Sheet square{{{std::make_shared<const Image>(size, white)}}, {size}};
        square_sheet_ = file_.add_sheet("square", "Square", square, size);
    }
    return *square_sheet_;
}

Values TerrainSet::swatch_traits(const Added& added, int weight) const {
    Values traits = terrain_traits(added.number, 0, weight);
    traits.emplace_back("modulate", color(added.terrain.color));
    append(traits, collision_traits(added.terrain, grid_));
    return traits;
}

Values TerrainSet::skin_traits(const Added& added, int mask, int weight) const {
    Values traits = terrain_traits(added.number, mask, weight);
    append(traits, collision_traits(added.terrain, grid_));
    if (tint_ != white) {
        traits.emplace_back("modulate", color(tint_));
    }
    return traits;
}

void TerrainSet::add_swatch(const Added& added) {
    if (added.terrain.form != CellForm::full) {
        return;
    }
    tiles_[{added.terrain.value, 0, {}, {}}] =
        *file_.tile(square_sheet(), {}, swatch_role(added.number), swatch_traits(added, 1));
}

void TerrainSet::add_skin(const Added& added) {
    const Skin& skin = added.skin;
    if (added.terrain.form != CellForm::full) {
        return;
    }
    for (const int mask : masks_to_cover(skin)) {
        const int nearest = nearest_mask(skin.tiles, mask);
        for (const AutotileTile& variant : skin.tiles) {
            if (variant.mask == nearest) {
                tiles_[{added.terrain.value, mask, variant.tile, {}}] =
                    *file_.tile(added.sheet, variant.tile, skin_role(added.number, mask),
                                skin_traits(added, mask, variant.weight));
            }
        }
    }
}

/// Cells that were painted with a terrain's earlier art are still that terrain. With no weight,
/// Godot's brush does not choose them.
void TerrainSet::keep(const AddressedTile& earlier, const Added& added) {
    const std::vector<AutotileTile>& tiles = added.skin.tiles;
    if (tiles.empty() || earlier.role == swatch_role(added.number)) {
        file_.keep(earlier, square_sheet(), {}, swatch_traits(added, 0));
        return;
    }
    const int mask = nearest_mask(tiles, earlier.role[1] & 255);
    file_.keep(earlier, added.sheet, std::ranges::find(tiles, mask, &AutotileTile::mask)->tile,
               skin_traits(added, added.terrain.form == CellForm::full ? mask : 0, 0));
}

} // namespace ghostline::godot
