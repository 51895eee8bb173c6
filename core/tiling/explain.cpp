#include "tiling/explain.h"

#include "base/text.h"
#include "model/terrain_pieces.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

std::string describe_variant(const Skin& skin, const Tile& tile, int wanted) {
    const int found = nearest_mask(skin.tiles, wanted);
    if (found != wanted) {
        return fmt::format(" No tile has that, so the nearest stands in: it {}.",
                           describe_mask(skin.kind, found));
    }
    int total = 0;
    int own = 0;
    for (const AutotileTile& variant : skin.tiles) {
        total += variant.mask == wanted ? variant.weight : 0;
        own += variant.mask == wanted && variant.tile == tile.art ? variant.weight : 0;
    }
    return own == total
               ? ""
               : fmt::format(" This variant is chosen {} in {}.", counted(own, "time"), total);
}

std::string blended_with(const CellsLayer& layer, const Terrain& own, const Tile& tile) {
    std::vector<std::string> names;
    for (const Terrain& other : whole_terrains(layer)) {
        if (other.name != own.name && std::ranges::count(tile.blend, other.value) > 0) {
            names.push_back(other.name);
        }
    }
    return join(names, " and ");
}

Explanation explain_terrain(const Project& project, const Area& area, const CellsLayer& layer,
                            const LayerTiles& tiles, const Tile& tile) {
    const Terrain& terrain = *find_terrain(layer, tile.order);
    if (!tile.art) {
        return {.what = terrain.name + ": its plain colour",
                .why = fmt::format("Its tileset has no tiles in a set called {}.",
                                   in_quotes(terrain.autotile))};
    }
    const Tileset& tileset = **tileset_for(project, area, layer, terrain);
    if (tile.is_fringe) {
        return {.what = fmt::format("{}: an overhang of {}", terrain.name, tileset.name),
                .why = "It is drawn on the sheet around the tile of this cell.",
                .tileset = tileset.id,
                .autotile = terrain.autotile};
    }
    if (tile.is_blended()) {
        return {.what = fmt::format("{}: a blend with {}", terrain.name,
                                    blended_with(layer, terrain, tile)),
                .why = "Transition tiles are used if the sheet has them. Otherwise the terrain "
                       "that lies over the other spreads into its cells.",
                .tileset = tileset.id,
                .autotile = terrain.autotile};
    }
    if (!tile.outline.empty()) {
        const SlopeTile* drawn = tiles.terrain_tiler()->slope_art(tile).drawn_for(terrain.shape());
        return {.what = fmt::format("{}: a {} tile of {}", terrain.name,
                                    drawn != nullptr ? "slope" : "generated", tileset.name),
                .why = drawn != nullptr
                           ? "The set has its own tile for this shape."
                           : "The set's edges are bent along the slope or half cell here.",
                .tileset = tileset.id,
                .tile = drawn != nullptr ? std::optional(drawn->tile) : std::nullopt,
                .autotile = terrain.autotile};
    }
    const bool is_generated = find_autotile(tileset, terrain.autotile)->is_generated;
    const Skin& skin = tiles.terrain_tiler()->skin(tile.order);
    const int wanted = tiles.terrain_tiler()->wanted_mask(tiles.window_around(tile.cell), tile);
    const std::string which =
        is_generated ? "a generated tile" : fmt::format("tile {}, {}", tile.art->x, tile.art->y);
    return {.what = fmt::format("{}: {} of {}", terrain.name, which, tileset.name),
            .why = fmt::format("It {}.{}", describe_mask(skin.kind, wanted),
                               describe_variant(skin, tile, wanted)),
            .tileset = tileset.id,
            .tile = is_generated ? std::nullopt : tile.art,
            .autotile = terrain.autotile};
}

Explanation explain_rule(const Project& project, const Area& area, const RulesLayer& layer,
                         const Tile& tile) {
    const RuleSet& rules = **find_shared(project.rule_sets, layer.rules.id);
    const RulePlace place = rule_of_order(rules, tile.order);
    const RuleGroup& group = rules.groups[place.group];
    const Rule& rule = group.rules[place.rule];
    std::vector<std::string> reasons{fmt::format("Its pattern fits cell {}, {}{}", tile.cell.x,
                                                 tile.cell.y,
                                                 tile.flips.empty() ? "" : " mirrored")};
    if (rule.modulo != Point{1, 1}) {
        reasons.push_back(fmt::format("that is on its {} × {} grid", rule.modulo.x, rule.modulo.y));
    }
    if (rule.noise) {
        reasons.emplace_back("it is in a patch of its noise");
    }
    if (rule.chance < 1) {
        reasons.push_back(fmt::format("it won a {:.0f}% chance", 100 * rule.chance));
    }
    return {.what = fmt::format("{}, rule {}: tile {}, {}", group.name, place.rule + 1, tile.art->x,
                                tile.art->y),
            .why = join(reasons, "; ") + ".",
            .tileset = (*tileset_for(project, area, layer))->id,
            .tile = tile.art,
            .rule_set = rules.id,
            .rule = place};
}

} // namespace

std::vector<Explanation> explain_at(TileCache& cache, const Project& project, const Area& area,
                                    Point pixel) {
    std::vector<Explanation> found;
    for (const Layer& layer : area.layers) {
        if (!layer.visible || !layer.derives_tiles()) {
            continue;
        }
        LayerTiles& tiles = cache.of(project, area, layer);
        const auto* painted = std::get_if<CellsLayer>(&layer.kind);
        for (const Tile& tile : tiles.tiles_in(rect_at(pixel - layer.offset, {1, 1}))) {
            found.push_back(
                painted != nullptr
                    ? explain_terrain(project, area, *painted, tiles, tile)
                    : explain_rule(project, area, std::get<RulesLayer>(layer.kind), tile));
            found.back().layer = layer.id;
            found.back().pixels = tiles.pixels_of(tile).moved(layer.offset);
        }
    }
    std::ranges::reverse(found);
    return found;
}

std::string describe_mask(AutotileKind kind, int mask) {
    constexpr std::array compass{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    std::vector<std::string> parts;
    for (int bit = 0; bit < 8; ++bit) {
        if ((mask >> bit & 1) != 0) {
            parts.emplace_back(compass[bit]);
        }
    }
    if (kind == AutotileKind::corner || kind == AutotileKind::dual_grid) {
        return parts.empty() ? "has no corner in the terrain"
                             : "has terrain at " + join(parts, ", ");
    }
    if (mask == 255) {
        return "is joined all round";
    }
    return parts.empty() ? "stands alone" : "joins " + join(parts, ", ");
}

} // namespace ghostline
