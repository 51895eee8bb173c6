#include "tileset_studio/studio.h"

#include "tiling/skin.h"

namespace ghostline {

CellGrid TilesetStudio::starting_scratch() {
    CellGrid cells;
    for (const Rect block : {Rect{1, 9, 16, 4}, Rect{12, 6, 5, 3}, Rect{5, 4, 4, 1},
                             Rect{20, 3, 11, 2}, Rect{21, 9, 10, 4}, Rect{29, 5, 2, 4}}) {
        cells.fill(block, 1);
    }
    return cells;
}

void TilesetStudio::open_tileset(const Project& project, Id id, std::string_view autotile_name) {
    if (std::exchange(tileset, id) != id) {
        selected_tiles.reset();
        sheet_view = {};
    }
    terrain.reset();
    rules.reset();
    const std::vector<Autotile>& sets = tileset_in(project)->autotiles;
    const Autotile* named = find_autotile(*tileset_in(project), autotile_name);
    autotile = sets.empty()
                   ? std::nullopt
                   : std::optional<std::size_t>(named != nullptr ? named - sets.data() : 0);
}

void TilesetStudio::open_terrain(const Workspace& workspace, TerrainPlace place) {
    const Area& area = workspace.area();
    const Terrain& opened = *find_terrain(area, place);
    const auto& layer = std::get<CellsLayer>(find_layer(area, place.layer)->kind);
    if (const Shared<Tileset>* art = tileset_for(workspace.project(), area, layer, opened)) {
        open_tileset(workspace.project(), (*art)->id, opened.autotile);
    }
    rules.reset();
    terrain = place;
}

void TilesetStudio::open_rules(const Workspace& workspace, RuleChoice choice) {
    const Layer* layer = layer_running(workspace.area(), choice.rule_set);
    const RulesLayer running = layer != nullptr ? std::get<RulesLayer>(layer->kind)
                                                : RulesLayer{.rules = {choice.rule_set}};
    if (!rules || rules->rule_set != choice.rule_set) {
        pattern_entry = pattern::any_terrain;
        sheet_view = {};
    }
    if (const Shared<Tileset>* art = tileset_for(workspace.project(), workspace.area(), running)) {
        open_tileset(workspace.project(), (*art)->id);
    }
    terrain.reset();
    rules = choice;
    tool = SheetTool::select;
    preview = preview == PreviewKind::cases ? PreviewKind::area : preview;
}

void TilesetStudio::follow(const Workspace& workspace) {
    const Project& project = workspace.project();
    if (project.tilesets.empty()) {
        tileset = {};
    } else if (tileset_in(project) == nullptr) {
        const Shared<Tileset>* areas_own = tileset_for(project, workspace.area(), Ref<Tileset>{});
        open_tileset(project, (areas_own != nullptr ? *areas_own : project.tilesets.front())->id);
    }
    if (const Tileset* open = tileset_in(project); open == nullptr || open->autotiles.empty()) {
        autotile.reset();
    } else {
        autotile = std::min(autotile.value_or(0), open->autotiles.size() - 1);
    }
    if (terrain && find_terrain(workspace.area(), *terrain) == nullptr) {
        terrain.reset();
    }
    const Shared<RuleSet>* rule_set =
        rules ? find_shared(project.rule_sets, rules->rule_set) : nullptr;
    if (rule_set == nullptr) {
        rules.reset();
    } else if (rules->group && *rules->group >= (*rule_set)->groups.size()) {
        rules = RuleChoice{rules->rule_set};
    } else if (rules->rule && *rules->rule >= (*rule_set)->groups[*rules->group].rules.size()) {
        rules->rule.reset();
    }
}

const Tileset* TilesetStudio::tileset_in(const Project& project) const {
    return find_record(project.tilesets, tileset);
}

const Autotile* TilesetStudio::autotile_in(const Project& project) const {
    const Tileset* open = tileset_in(project);
    return open != nullptr && autotile && *autotile < open->autotiles.size()
               ? &open->autotiles[*autotile]
               : nullptr;
}

const Rule* TilesetStudio::rule_in(const Project& project) const {
    if (!rules || !rules->rule) {
        return nullptr;
    }
    return &(*find_shared(project.rule_sets, rules->rule_set))
                ->groups[*rules->group]
                .rules[*rules->rule];
}

const Terrain* find_terrain(const Area& area, TerrainPlace place) {
    const Layer* layer = find_layer(area, place.layer);
    const auto* painted = layer != nullptr ? std::get_if<CellsLayer>(&layer->kind) : nullptr;
    const Terrain* terrain = painted != nullptr ? find_terrain(*painted, place.value) : nullptr;
    return terrain != nullptr && terrain->piece_of == 0 ? terrain : nullptr;
}

const Layer* layer_running(const Area& area, Id rule_set) {
    const auto found = std::ranges::find_if(area.layers, [&](const Layer& layer) {
        const auto* rules = std::get_if<RulesLayer>(&layer.kind);
        return rules != nullptr && rules->rules.id == rule_set;
    });
    return found != area.layers.end() ? &*found : nullptr;
}

} // namespace ghostline
