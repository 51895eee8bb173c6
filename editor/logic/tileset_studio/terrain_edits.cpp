#include "tileset_studio/terrain_edits.h"

#include "base/text.h"
#include "document/lists.h"
#include "document/terrain_copies.h"
#include "schema/follow.h"
#include "tiling/skin.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void for_each_copy_of_layer(Project& project, Id id,
                            const std::function<void(CellsLayer&)>& visit) {
    for_each_area(project, [&](Shared<Area>& area) {
        const Layer* layer = find_layer(*area, id);
        if (layer != nullptr && std::holds_alternative<CellsLayer>(layer->kind)) {
            visit(std::get<CellsLayer>(find_layer(area.edit(), id)->kind));
        }
    });
}

} // namespace

std::optional<TerrainPlace> add_terrain(Project& project, Id layer, Terrain terrain) {
    CellsLayer known = terrains_everywhere(project, layer);
    terrain.name = unused_name(terrain.name, [&](const std::string& name) {
        return std::ranges::count(known.terrains, name, &Terrain::name) > 0;
    });
    if (add_terrain(known, terrain) == 0) {
        return std::nullopt;
    }
    terrain = known.terrains.back();
    for_each_copy_of_layer(project, layer,
                           [&](CellsLayer& copy) { copy.terrains.push_back(terrain); });
    return TerrainPlace{layer, terrain.value};
}

void add_where_missing(Project& project, Id layer, const Terrain& terrain) {
    for_each_copy_of_layer(project, layer, [&](CellsLayer& copy) {
        if (std::ranges::none_of(copy.terrains, [&](const Terrain& each) {
                return each.value == terrain.value || each.symbol == terrain.symbol ||
                       each.name == terrain.name;
            })) {
            copy.terrains.push_back(terrain);
        }
    });
}

void change_terrain(Project& project, TerrainPlace place,
                    const std::function<void(Terrain&)>& change) {
    for_each_copy_of_layer(project, place.layer, [&](CellsLayer& copy) {
        if (const auto found = std::ranges::find(copy.terrains, place.value, &Terrain::value);
            found != copy.terrains.end() && found->piece_of == 0) {
            change(*found);
            update_pieces(copy);
        }
    });
}

void delete_terrain(Workspace& workspace, TerrainPlace place) {
    workspace.notify(fmt::format("Erased {} from every area. Undo brings it back.",
                                 in_quotes(find_terrain(workspace.area(), place)->name)));
    workspace.edit("Delete terrain", [&](Project& project) {
        for_each_copy_of_layer(project, place.layer, [&](CellsLayer& copy) {
            std::vector<Terrain> wholes = whole_terrains(copy);
            if (std::erase_if(wholes,
                              [&](const Terrain& each) { return each.value == place.value; }) > 0) {
                set_whole_terrains(copy, std::move(wholes));
            }
        });
    });
}

void rename_in_terrains(Project& project, Id tileset, const std::string& old_name,
                        const std::string& name) {
    for_each_area(project, [&](Shared<Area>& shared) {
        Area& area = shared.edit();
        for (Layer& layer : area.layers) {
            auto* painted = std::get_if<CellsLayer>(&layer.kind);
            for (Terrain& terrain : painted != nullptr ? painted->terrains : std::span<Terrain>{}) {
                const Shared<Tileset>* art = tileset_for(project, area, *painted, terrain);
                if (art != nullptr && (*art)->id == tileset && terrain.autotile == old_name) {
                    terrain.autotile = name;
                }
            }
        }
    });
}

void set_joined(Workspace& workspace, TerrainPlace place, int other, bool joins) {
    const Area& area = workspace.area();
    const std::vector<Terrain>& terrains =
        std::get<CellsLayer>(find_layer(area, place.layer)->kind).terrains;
    int group = find_terrain(area, place)->group;
    group = group != 0 ? group : find_terrain(area, {place.layer, other})->group;
    if (group == 0) {
        for (group = 1; std::ranges::count(terrains, group, &Terrain::group) > 0;) {
            ++group;
        }
    }
    const auto regroup = [&](Terrain& terrain) { terrain.group = joins ? group : 0; };
    workspace.edit("Change what joins", [&](Project& project) {
        change_terrain(project, {place.layer, other}, regroup);
        if (joins) {
            change_terrain(project, place, regroup);
        }
    });
}

void add_terrain(Workspace& workspace, TilesetStudio& studio, Id layer) {
    const Autotile* autotile = studio.autotile_in(workspace.project());
    Terrain terrain{.name = "Terrain", .autotile = autotile != nullptr ? autotile->name : ""};
    terrain.collision =
        find_layer(workspace.area(), layer)->collides() ? Collision::solid : Collision::none;
    terrain.tileset.id =
        studio.tileset != workspace.area().settings.tileset.id ? studio.tileset : Id{};
    std::optional<TerrainPlace> place;
    workspace.edit("Add terrain",
                   [&](Project& project) { place = add_terrain(project, layer, terrain); });
    if (place) {
        studio.open_terrain(workspace, *place);
    } else {
        workspace.notify("This layer has as many terrains as it can hold.");
    }
}

void change_terrain(Workspace& workspace, TerrainPlace place, std::string_view field,
                    const Terrain& edited) {
    const Terrain before = *find_terrain(workspace.area(), place);
    workspace.adjust(change_of(field), [&](Project& project) {
        change_terrain(project, place, [&](Terrain& each) { copy_changes(each, before, edited); });
    });
}

} // namespace ghostline
