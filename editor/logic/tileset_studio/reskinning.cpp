#include "tileset_studio/reskinning.h"

#include "formats/starter.h"
#include "tileset_studio/rule_edits.h"
#include "tiling/skin.h"
#include "tools/painting.h"

namespace ghostline {
namespace {

constexpr std::array<Surface, 3> plain_surfaces{
    {{Collision::solid}, {Collision::one_way}, {Collision::none}}};

bool suits(const Autotile& set, Surface surface) {
    return (surface.collision == Collision::one_way) == (set.kind == AutotileKind::strip) &&
           (!set.transition || set.transition->inside == set.name);
}

bool is_built_in(const Project& project, const Shared<Tileset>* tileset) {
    return tileset != nullptr && is_built_in_art(*project.images->at((*tileset)->image));
}

std::optional<TerrainPlace> first_terrain_with(const Area& area, Surface surface) {
    for (const Brush& brush : terrain_brushes(area)) {
        if (const TerrainPlace place{brush.layer, brush.terrain};
            surface_of(*find_terrain(area, place)) == surface) {
            return place;
        }
    }
    return std::nullopt;
}

bool is_built_in_scenery(const Project& project, const Area& area, const Layer& layer) {
    const auto* placed = std::get_if<TilesLayer>(&layer.kind);
    const auto is_mere_art = [&](Ref<Tileset> reference) {
        const Shared<Tileset>* tileset = tileset_for(project, area, reference);
        return is_built_in(project, tileset) && (*tileset)->tile_shapes.empty();
    };
    return placed != nullptr && !placed->tilesets.empty() &&
           std::ranges::all_of(placed->tilesets, is_mere_art);
}

void reskin_layer(const Project& project, const Area& area, Layer& layer, const Tileset& tileset) {
    constexpr Color dimmed = rgb(0x6a6a82);
    auto& painted = std::get<CellsLayer>(layer.kind);
    for (Terrain& terrain : painted.terrains) {
        const Surface surface = surface_of(terrain);
        const auto set = std::ranges::find_if(
            tileset.autotiles, [&](const Autotile& each) { return suits(each, surface); });
        if (set != tileset.autotiles.end() && std::ranges::count(plain_surfaces, surface) > 0 &&
            is_built_in(project, tileset_for(project, area, painted, terrain))) {
            terrain.tileset = {tileset.id};
            terrain.autotile = set->name;
        }
        if (terrain.tileset.id == tileset.id && !layer.collides() && !layer.in_front &&
            layer.tint == white) {
            layer.tint = dimmed;
        }
    }
}

} // namespace

void plan_reskin(const Area& area, SheetImport& sheet, bool reskins) {
    sheet.reskins = reskins;
    std::vector<Surface> surfaces(plain_surfaces.begin(), plain_surfaces.end());
    for (OfferedSet& offered : sheet.sets) {
        const auto suited = std::ranges::find_if(
            surfaces, [&](Surface surface) { return suits(offered.set, surface); });
        offered.replaces.reset();
        if (reskins && offered.is_wanted && suited != surfaces.end()) {
            offered.replaces = first_terrain_with(area, *suited);
            surfaces.erase(suited);
        }
    }
}

void reskin_other_terrains(Project& project, const Tileset& tileset) {
    for_each_area(project, [&](Shared<Area>& shared) {
        Area& area = shared.edit();
        for (Layer& layer : area.layers) {
            if (std::holds_alternative<CellsLayer>(layer.kind) && !layer.is_mask()) {
                reskin_layer(project, area, layer, tileset);
            }
        }
    });
}

void drop_built_in_decoration(Project& project) {
    for (const Shared<RuleSet>& rules : std::vector(project.rule_sets)) {
        const RulesLayer running{.rules = {rules->id}};
        if (is_built_in(project, tileset_for(project, *project.area_template, running))) {
            remove_rule_set(project, rules->id);
        }
    }
    for_each_area(project, [&](Shared<Area>& area) {
        for (const Layer& layer : std::vector(area->layers)) {
            if (is_built_in_scenery(project, *area, layer)) {
                remove_layer(area.edit(), layer.id);
            }
        }
    });
}

void drop_starter_rules(Project& project) {
    IdSource ids(0);
    for (const Shared<RuleSet>& starter : starter_project({}, ids).rule_sets) {
        const RuleSet* own = find_record(project.rule_sets, starter->id);
        if (own != nullptr && own->groups == starter->groups) {
            remove_rule_set(project, starter->id);
        }
    }
}

void use_as_backdrop(Workspace& workspace, const SheetImport& sheet) {
    // Nothing this small is a whole sky, so it is a pattern.
    constexpr int largest_pattern = 128;
    const bool is_pattern = sheet.image.picture()->size().height <= largest_pattern &&
                            is_opaque(*sheet.image.picture(), sheet.image.picture()->bounds());
    const Layer backdrop{
        .id = workspace.new_id(),
        .name = sheet.name,
        .grid = cell_size(workspace.area()),
        .parallax = {0.2, 0.15},
        .kind = ImageLayer{sheet.path, is_pattern ? ImageFit::repeat : ImageFit::backdrop}};
    workspace.edit("Add backdrop", [&](Project& project) {
        add_image(project, sheet.path, sheet.image);
        for_each_area(project, [&](Shared<Area>& area) {
            std::vector<Layer>& layers = area.edit().layers;
            std::erase_if(layers, [&](const Layer& layer) {
                const auto* shown = std::get_if<ImageLayer>(&layer.kind);
                return shown != nullptr && is_built_in_art(*project.images->at(shown->image));
            });
            const auto in_front = std::ranges::find_if(layers, [](const Layer& layer) {
                return !std::holds_alternative<ImageLayer>(layer.kind);
            });
            layers.insert(in_front, layers.size() < limits::layers ? 1 : 0, backdrop);
        });
    });
}

} // namespace ghostline
