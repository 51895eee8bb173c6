#include "tileset_studio/terrain_edits.h"

#include "base/text.h"
#include "document/lists.h"
#include "document/terrain_copies.h"
#include "model/terrain_pieces.h"
#include "schema/follow.h"
#include "tileset_studio/set_looks.h"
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

/// The value of the layer's first terrain that has that set, or 0.
int terrain_drawn_by(const Project& project, const Area& area, const Layer& layer, Id tileset,
                     const std::string& set) {
    const auto* painted = std::get_if<CellsLayer>(&layer.kind);
    for (const Terrain& terrain :
         painted != nullptr ? whole_terrains(*painted) : std::vector<Terrain>{}) {
        const Shared<Tileset>* art = tileset_for(project, area, *painted, terrain);
        if (art != nullptr && (*art)->id == tileset && terrain.autotile == set) {
            return terrain.value;
        }
    }
    return 0;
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

Joint joint_between(const Terrain& terrain, const Terrain& other) {
    if (terrain.group == 0 || terrain.group != other.group) {
        return Joint::apart;
    }
    if (terrain.priority == other.priority) {
        return Joint::straight;
    }
    return terrain.priority > other.priority ? Joint::over : Joint::under;
}

void set_joint(Project& project, TerrainPlace place, int other, Joint joint) {
    constexpr int highest = 999;
    const std::vector<Terrain> known = whole_terrains(terrains_everywhere(project, place.layer));
    Terrain own = *std::ranges::find(known, place.value, &Terrain::value);
    const Terrain next = *std::ranges::find(known, other, &Terrain::value);
    if (joint == Joint::apart) {
        change_terrain(project, {place.layer, other}, [](Terrain& terrain) { terrain.group = 0; });
        return;
    }
    const bool were_apart = joint_between(own, next) == Joint::apart;
    own.group = own.group != 0 ? own.group : next.group;
    if (own.group == 0) {
        for (own.group = 1; std::ranges::count(known, own.group, &Terrain::group) > 0;) {
            ++own.group;
        }
    }
    change_terrain(project, place, [&](Terrain& terrain) { terrain.group = own.group; });

    // The open terrain keeps its place among the rest. The other one moves, with any that it
    // brings.
    const int step = joint == Joint::straight ? 0 : joint == Joint::over ? -1 : 1;
    const bool is_in_order =
        joint_between(own, {.group = own.group, .priority = next.priority}) == joint;
    const int rise = is_in_order ? 0 : own.priority + step - next.priority;
    for (const Terrain& each : known) {
        if (each.value == other || (were_apart && next.group != 0 && each.group == next.group)) {
            change_terrain(project, {place.layer, each.value}, [&](Terrain& terrain) {
                terrain.group = own.group;
                terrain.priority = std::clamp(each.priority + rise, -highest, highest);
            });
        }
    }
}

void join_transitions(Project& project, const Tileset& tileset) {
    std::set<std::tuple<Id, int, int>> pairs;
    for_each_area(project, [&](const Shared<Area>& area) {
        for (const Layer& layer : area->layers) {
            for (const Autotile& set : tileset.autotiles) {
                const auto value_of = [&](const std::string& name) {
                    return terrain_drawn_by(project, *area, layer, tileset.id, name);
                };
                if (set.transition) {
                    pairs.emplace(layer.id, value_of(set.transition->inside),
                                  value_of(set.transition->outside));
                }
            }
        }
    });
    for (const auto& [layer, inside, outside] : pairs) {
        if (inside != 0 && outside != 0 && inside != outside) {
            set_joint(project, {layer, outside}, inside, Joint::under);
        }
    }
}

std::optional<TerrainPlace> give_set_to_terrain(Project& project, Id tileset, const Autotile& set,
                                                Id layer, std::optional<TerrainPlace> place,
                                                const std::string& name) {
    const Tileset art = *find_record(project.tilesets, tileset);
    for (const Terrain& terrain : whole_terrains(terrains_everywhere(project, layer))) {
        const Autotile* own = find_autotile(art, terrain.autotile);
        if (!place && terrain.tileset.id == tileset && (own == nullptr || own->name == set.name)) {
            place = {layer, terrain.value};
        }
    }
    if (!place && layer) {
        const bool is_ledge = set.kind == AutotileKind::strip;
        place = add_terrain(
            project, layer,
            {.name = name, .collision = is_ledge ? Collision::one_way : Collision::solid});
    }
    if (place) {
        const Color color = average_color(*picture_of(project, art.image), art, set);
        change_terrain(project, *place, [&](Terrain& terrain) {
            terrain.tileset = {tileset};
            terrain.autotile = set.name;
            terrain.color = color;
        });
    }
    return place;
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

void change_joint(Workspace& workspace, TerrainPlace place, int other, Joint joint) {
    workspace.edit("Change how terrains meet",
                   [&](Project& project) { set_joint(project, place, other, joint); });
}

} // namespace ghostline
