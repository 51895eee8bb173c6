#include "godot/tile_layers.h"

#include "base/text.h"
#include "tiling/left_by_rules.h"
#include "tiling/placed.h"
#include "tiling/tile_cache.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

/// The same collision, in plain colours.
Layer without_art(Layer layer) {
    constexpr Id no_such_tileset{~std::uint64_t{0}};
    for (Terrain& terrain : std::get<CellsLayer>(layer.kind).terrains) {
        terrain.tileset = {no_such_tileset};
    }
    return layer;
}

Layer without_collision(Layer layer) {
    for (Terrain& terrain : std::get<CellsLayer>(layer.kind).terrains) {
        terrain.collision = Collision::none;
    }
    return layer;
}

bool has_dual_grid(const TerrainTiler& tiler, const Layer& layer) {
    return std::ranges::any_of(std::get<CellsLayer>(layer.kind).terrains,
                               [&](const Terrain& terrain) {
                                   return tiler.skin(terrain.value).kind == AutotileKind::dual_grid;
                               });
}

/// What a cells layer is exported as. One whose art lies off the grid has a second, for collision.
struct TerrainPart {
    std::string key;
    Layer layer;
};

std::vector<TerrainPart> terrain_parts(const Project& project, const Area& area,
                                       const Layer& layer) {
    const std::string key = fmt::format("{} {} ", to_string(area.id), to_string(layer.id));
    if (layer.is_mask()) {
        return {{key + "main", without_art(layer)}};
    }
    if (layer.collides() && has_dual_grid(TerrainTiler(project, area, layer), layer)) {
        return {{key + "main", without_collision(layer)}, {key + "collision", without_art(layer)}};
    }
    return {{key + "main", layer}};
}

std::optional<TerrainPart> unruled_part(const Area& area, const Layer& layer) {
    const auto reads_it = [&](const Layer& other) {
        const auto* rules = std::get_if<RulesLayer>(&other.kind);
        return rules != nullptr && other.visible && rules->source.id == layer.id;
    };
    if (!layer.is_mask() || !layer.visible || std::ranges::none_of(area.layers, reads_it) ||
        std::ranges::none_of(std::get<CellsLayer>(layer.kind).terrains, is_left_by_rules)) {
        return std::nullopt;
    }
    return TerrainPart{fmt::format("{} {} unruled", to_string(area.id), to_string(layer.id)),
                       layer};
}

struct PlannedPart {
    std::string key;
    /// As `TerrainSet::recipe_of` gives it.
    std::string recipe;
};

std::vector<PlannedPart> parts_in(const Project& project) {
    std::vector<PlannedPart> all;
    for (const Shared<Area>& area : project.areas) {
        for (const Layer& layer : area->layers) {
            if (!std::holds_alternative<CellsLayer>(layer.kind)) {
                continue;
            }
            std::vector<TerrainPart> parts = terrain_parts(project, *area, layer);
            if (const std::optional<TerrainPart> unruled = unruled_part(*area, layer)) {
                parts.push_back(*unruled);
            }
            for (const TerrainPart& part : parts) {
                all.push_back({part.key, TerrainSet::recipe_of(project, *area, part.layer)});
            }
        }
    }
    return all;
}

/// The key of each part's TileSet. All the parts that have one have one recipe. New layers share a
/// TileSet where they can. A layer keeps its own for as long as it can, and otherwise goes on in a
/// copy that has the same numbers.
const LedgerPage& plan_terrain_sets(Ledger& ledger, const Project& project) {
    LedgerPage& sets = ledger.page("cells layers");
    LedgerPage& recipes = ledger.page("cells recipes");

    // Of the layers that shared a TileSet, those that have not changed choose first. New ones last.
    std::vector<PlannedPart> parts = parts_in(project);
    std::ranges::stable_sort(parts, {}, [&](const PlannedPart& part) {
        const std::string* set = sets.find(part.key);
        const std::string* recipe = set != nullptr ? recipes.find(*set) : nullptr;
        return std::pair(set == nullptr, recipe == nullptr || *recipe != part.recipe);
    });
    std::set<std::string> chosen;
    // By the TileSet that a layer had, which is empty for a new layer, and by its recipe.
    std::map<std::pair<std::string, std::string>, std::string> moves;
    for (const PlannedPart& part : parts) {
        const std::string before = sets.find(part.key) != nullptr ? *sets.find(part.key) : "";
        std::string& now = moves[{before, part.recipe}];
        if (now.empty() && !before.empty() && chosen.insert(before).second) {
            now = before;
        }
        for (std::size_t number = recipes.entries().size(); now.empty(); ++number) {
            if (const std::string key = fmt::format("cells {}", number);
                recipes.find(key) == nullptr) {
                now = key;
                ledger.copy_pages(tile_set_title(before), tile_set_title(now));
            }
        }
        moves.try_emplace({"", part.recipe}, now);
        recipes.set(now, part.recipe);
        sets.set(part.key, now);
    }
    return sets;
}

/// Takes in every tile that the layer can give.
Rect all_pixels(const Area& area) {
    return area.bounds.grown(Image::largest_side);
}

/// Its keys are a grid and the id of a tileset that was ever placed on it.
LedgerPage& placed_tilesets(Bundle& bundle) {
    return bundle.ledger().page("placed tilesets");
}

/// Of the tiles that pass `test`: what they have in their cells, or else outside them.
template <class Test>
Planes terrain_planes(TerrainSet& set, const Project& project, const Area& area, const Layer& layer,
                      Test test, bool wants_fringes = false) {
    LayerTiles tiles;
    tiles.update(project, area, layer);
    // Finding tiles in their TileSet is quickest for a chunk at a time.
    CellWindow window;
    const auto find = [&](const Tile& tile) -> const CellTile* {
        if (!test(tile) || tile.is_fringe != wants_fringes) {
            return nullptr;
        }
        if (!window.cells().contains(tile.cell)) {
            window = tiles.window_around(tile.cell);
        }
        const TerrainTiler& tiler = *tiles.terrain_tiler();
        return set.find(tiler, tile, tiler.wanted_mask(window, tile));
    };

    const Rect cells = layer.cells_in(area.bounds);
    Planes planes(cells, layer.grid);
    if (!wants_fringes && !has_dual_grid(*tiles.terrain_tiler(), layer)) {
        for_each_point(cover(cells, chunk_size), [&](Point chunk) {
            for (const Tile& tile : tiles.tiles_of_chunk(chunk)) {
                if (const CellTile* found = find(tile)) {
                    planes.put(tile.cell, *found);
                }
            }
        });
        return planes;
    }
    // Tiles of a dual grid are on TileMapLayers that lie half a cell up and to the left.
    for (const Tile& tile : tiles.tiles_in(all_pixels(area))) {
        const Rect pixels = tiles.pixels_of(tile);
        const Point cell =
            tile.is_fringe ? tile.cell : floor_div(pixels.end() - Point{1, 1}, layer.grid);
        // Godot puts the middle of a tile on the middle of its cell.
        const Vec2 shift = to_real(pixels).centre() -
                           to_real(rect_at(cell * layer.grid, {layer.grid, layer.grid})).centre();
        if (const CellTile* found = find(tile)) {
            planes.stack({cell, *found, pixels, shift});
        }
    }
    return planes;
}

/// The TileMapLayers of those tiles that pass `test`. Water shows through a ladder or a slope, and
/// Godot has room for one tile in a cell, so that water is on a child that does not collide.
template <class Test>
std::vector<Node> terrain_nodes(TerrainSet& set, Document& scene, const Project& project,
                                const Area& area, const Layer& layer, Test test) {
    const std::string tile_set = scene.external("TileSet", set.file().path());
    const auto& painted = std::get<CellsLayer>(layer.kind);
    const auto is_behind = [&](const Tile& tile) {
        return tile.shift == Point{} && tile.order != painted.cells.at(tile.cell) && test(tile);
    };
    bool has_water_behind = false;
    bool has_fringes = false;
    const auto is_own = [&](const Tile& tile) {
        has_fringes = has_fringes || tile.is_fringe;
        has_water_behind = has_water_behind || is_behind(tile);
        return test(tile) && !is_behind(tile);
    };
    std::vector<Node> nodes =
        terrain_planes(set, project, area, layer, is_own).nodes(tile_set, layer.offset);
    if (has_water_behind) {
        Node water =
            terrain_planes(set, project, area, layer, is_behind).nodes(tile_set, {}).front();
        water.name = "Water behind";
        // In place of its position, as it lies on its parent's grid.
        water.values.front() = {"show_behind_parent", "true"};
        water.values.emplace_back("collision_enabled", "false");
        nodes.front().children.push_back(std::move(water));
    }
    if (has_fringes) {
        for (Node& node :
             terrain_planes(set, project, area, layer, test, true).nodes(tile_set, layer.offset)) {
            node.name = "Overhangs";
            nodes.push_back(std::move(node));
        }
    }
    return nodes;
}

} // namespace

TileLayers::TileLayers(Bundle& bundle, const Project& project)
    : bundle_(bundle), project_(project), plan_(plan_terrain_sets(bundle.ledger(), project)) {}

std::vector<Node> TileLayers::nodes_of(Document& scene, const Area& area, const Layer& layer) {
    if (std::holds_alternative<CellsLayer>(layer.kind)) {
        return cells_nodes(scene, area, layer);
    }
    const Planes planes = std::holds_alternative<RulesLayer>(layer.kind)
                              ? rules_planes(area, layer)
                              : placed_planes(area, layer);
    return planes.nodes(scene.external("TileSet", decor_set(layer.grid).path()), layer.offset);
}

void TileLayers::write_tile_sets() {
    // Users may have painted with a tileset that no layer of the project has any more.
    for (const auto& [key, id] : placed_tilesets(bundle_).entries()) {
        const int grid =
            ledger_numbers(key.substr(0, key.find(' ')), 1, limits::grid_pixels).front();
        const Tileset* tileset = find_record(project_.tilesets, parse_id(id).value_or(Id{}));
        if (grid > 0 && tileset != nullptr && picture_of(project_, tileset->image)) {
            decor_set(grid).include(project_, *tileset);
        }
    }
    for (auto& [key, set] : terrain_sets_) {
        set.write();
    }
    for (auto& [grid, set] : decor_sets_) {
        set.write();
    }
}

TerrainSet& TileLayers::terrain_set(const std::string& part, const Area& area, const Layer& layer) {
    const std::string& key = *plan_.find(part);
    return terrain_sets_.try_emplace(key, bundle_, key, project_, area, layer).first->second;
}

std::vector<Node> TileLayers::unruled_nodes(Document& scene, const Area& area, const Layer& layer) {
    const std::optional<TerrainPart> part = unruled_part(area, layer);
    if (!part) {
        return {};
    }
    std::vector<Node> nodes = terrain_nodes(
        terrain_set(part->key, area, layer), scene, project_, area, layer, [&](const Tile& tile) {
            return is_left_by_rules(*find_terrain(std::get<CellsLayer>(layer.kind), tile.order));
        });
    for (Node& node : nodes) {
        node.values.emplace_back("collision_enabled", "false");
    }
    return {{.name = layer.name + " art",
             .type = "Node2D",
             .children = std::move(nodes),
             .key = "unruled " + to_string(layer.id)}};
}

std::vector<Node> TileLayers::cells_nodes(Document& scene, const Area& area, const Layer& layer) {
    const auto nodes_for = [&](const TerrainPart& part) {
        std::vector<Node> nodes =
            terrain_nodes(terrain_set(part.key, area, part.layer), scene, project_, area,
                          part.layer, [](const Tile&) { return true; });
        if (part.layer.collides()) {
            nodes.front().values.emplace_back("metadata/layer", quote(to_string(layer.id)));
        }
        return nodes;
    };
    const std::vector<TerrainPart> parts = terrain_parts(project_, area, layer);
    std::vector<Node> nodes = nodes_for(parts.front());
    if (parts.size() > 1) {
        bundle_.warn(fmt::format("the layer {} is on a dual grid, so in Godot its art and its "
                                 "collision are painted separately",
                                 in_quotes(layer.name)));
        Node& collision = nodes.emplace_back(nodes_for(parts.back()).front());
        collision.name = "Collision";
        collision.values.emplace_back("visible", "false");
    }
    return nodes;
}

/// Each tile goes on the cell that it is nearest to, so that stamps need no alternatives.
Planes TileLayers::rules_planes(const Area& area, const Layer& layer) {
    Planes planes(layer.cells_in(area.bounds), layer.grid);
    const Shared<Tileset>* art = tileset_for(project_, area, std::get<RulesLayer>(layer.kind));
    const Tileset* tileset = include(area, layer, {art != nullptr ? (*art)->id : Id{}});
    if (tileset == nullptr) {
        return planes;
    }
    LayerTiles tiles;
    tiles.update(project_, area, layer);
    for (const Tile& tile : tiles.tiles_in(all_pixels(area))) {
        const Rect pixels = tiles.pixels_of(tile);
        const Point cell =
            floor_div(pixels.origin() + Point{layer.grid, layer.grid} / 2, layer.grid);
        stack(planes, layer.grid, *tileset, {*tile.art, cell, pixels, tile.flips, tile.tint.alpha});
    }
    return planes;
}

Planes TileLayers::placed_planes(const Area& area, const Layer& layer) {
    const auto& placed = std::get<TilesLayer>(layer.kind);
    std::vector<const Tileset*> tilesets;
    for (const Ref<Tileset> wanted : placed.tilesets) {
        tilesets.push_back(include(area, layer, wanted));
    }
    const Rect cells = layer.cells_in(area.bounds);
    Planes planes(cells, layer.grid, goes_leftwards(placed.order));
    for_each_point(cells, [&](Point step) {
        const Point cell = in_draw_order(placed.order, cells, step);
        for (const auto& plane : placed.planes) {
            const PlacedTile tile = PlacedTile::unpack(plane.at(cell));
            if (const Tileset* tileset = tile.sheet >= 0 ? tilesets[tile.sheet] : nullptr) {
                const Rect pixels = placed_pixels(cell, layer.grid, tileset->tile_size, tile.flips)
                                        .moved(tileset->offset);
                stack(planes, layer.grid, *tileset, {tile.tile, cell, pixels, tile.flips});
            }
        }
    });
    return planes;
}

DecorSet& TileLayers::decor_set(int grid) {
    return decor_sets_.try_emplace(grid, bundle_, grid).first->second;
}

const Tileset* TileLayers::include(const Area& area, const Layer& layer, Ref<Tileset> wanted) {
    const Shared<Tileset>* tileset = tileset_for(project_, area, wanted);
    if (tileset == nullptr || !picture_of(project_, (*tileset)->image)) {
        bundle_.warn(fmt::format("the layer {} of the area {} has no art for some of its tiles",
                                 in_quotes(layer.name), in_quotes(area.name)));
        return nullptr;
    }
    decor_set(layer.grid).include(project_, **tileset);
    const std::string id = to_string((*tileset)->id);
    placed_tilesets(bundle_).set(fmt::format("{} {}", layer.grid, id), id);
    return &**tileset;
}

void TileLayers::stack(Planes& planes, int grid, const Tileset& tileset,
                       const Decoration& decoration) {
    if (const std::optional<Piece> piece = decor_set(grid).piece(tileset, decoration)) {
        planes.stack(*piece);
    } else {
        bundle_.warn(fmt::format("tiles that lie outside the image of the tileset {} are left out",
                                 in_quotes(tileset.name)));
    }
}

} // namespace ghostline::godot
