#include "godot/terrain_plan.h"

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

std::string part_key(const Area& area, const Layer& layer, std::string_view part) {
    return fmt::format("{} {} {}", to_string(area.id), to_string(layer.id), part);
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
            const TerrainParts parts = terrain_parts(project, *area, layer);
            all.push_back({part_key(*area, layer, "main"),
                           TerrainSet::recipe_of(project, *area, parts.main)});
            if (parts.collision) {
                all.push_back({part_key(*area, layer, "collision"),
                               TerrainSet::recipe_of(project, *area, *parts.collision)});
            }
        }
    }
    return all;
}

} // namespace

TerrainParts terrain_parts(const Project& project, const Area& area, const Layer& layer) {
    if (layer.is_mask()) {
        return {without_art(layer)};
    }
    if (layer.collides() && has_dual_grid(TerrainTiler(project, area, layer), layer)) {
        return {without_collision(layer), without_art(layer)};
    }
    return {layer};
}

bool has_dual_grid(const TerrainTiler& tiler, const Layer& layer) {
    return std::ranges::any_of(std::get<CellsLayer>(layer.kind).terrains,
                               [&](const Terrain& terrain) {
                                   return tiler.skin(terrain.value).kind == AutotileKind::dual_grid;
                               });
}

TerrainPlan::TerrainPlan(Ledger& ledger, const Project& project) {
    LedgerPage& sets = ledger.page("cells layers");
    LedgerPage& recipes = ledger.page("cells recipes");
    sets_ = &sets;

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
}

std::string TerrainPlan::main_set(const Area& area, const Layer& layer) const {
    return *sets_->find(part_key(area, layer, "main"));
}

std::string TerrainPlan::collision_set(const Area& area, const Layer& layer) const {
    return *sets_->find(part_key(area, layer, "collision"));
}

} // namespace ghostline::godot
