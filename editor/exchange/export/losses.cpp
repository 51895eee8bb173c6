#include "export/losses.h"

#include "base/overloaded.h"
#include "tiling/placed_shapes.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

using Systems = std::set<std::string>;

void add_if(Systems& systems, bool is_used, const char* name) {
    if (is_used) {
        systems.insert(name);
    }
}

void add_lost_everywhere(const Area& area, Systems& systems) {
    add_if(systems, static_cast<bool>(area.settings.loadout.id), "loadouts");
    add_if(systems, !area.waves.empty(), "waves");
    add_if(systems, first_entity<Enemy>(area) != nullptr, "enemies");
    add_if(systems, first_entity<Turret>(area) != nullptr, "turrets");
    add_if(systems, has_doors(area), "doors and the random map");
    add_if(systems, varies(area), "optional entities and jitter");
}

void add_hero(const Project& project, const Area& area, Systems& systems) {
    const Abilities abilities = area.settings.abilities;
    if (area.settings.moveset != Moveset::dash_slide) {
        systems.insert(fmt::format("the {} moveset", name_of(area.settings.moveset)));
    }
    add_if(systems, abilities.has(Ability::double_jump), "the double jump");
    add_if(systems, !(abilities & attack_abilities).empty(), "attacks");
    add_if(systems, abilities.has(Ability::drop_through), "dropping through one-way floors");
    add_if(systems, abilities.has(Ability::stomp), "stomping");
    add_if(systems, tuning_of(project, area).body.step_height > 0,
           "the step height: the hero stops at the lowest step");
}

void add_surface(Surface surface, Systems& systems) {
    const Finish finish = surface.finish;
    add_if(systems, surface.collision == Collision::ladder, "ladders: the hero falls past them");
    add_if(systems, surface.collision == Collision::water, "water: the hero falls through it");
    add_if(systems, finish == Finish::ice, "ice: it is plain ground");
    add_if(systems, finish == Finish::conveyor_left || finish == Finish::conveyor_right,
           "conveyors: they are plain ground");
    add_if(systems, finish == Finish::crumbling, "crumbling blocks: they never give way");
}

void add_layer(const Project& project, const Area& area, const Layer& layer, Systems& systems) {
    for (const PlacedTileShape& placed : tile_shapes_on(project, area, layer)) {
        add_surface(surface_of(placed.shape), systems);
        add_if(systems, placed.shape.collision != Collision::none,
               "the collision shapes of tiles: your own bodies meet them, but the hero does not");
    }
    const auto* painted = std::get_if<CellsLayer>(&layer.kind);
    for (const int value : layer.collides() ? values_painted(*painted) : std::set<int>{}) {
        const Terrain& terrain = *find_terrain(*painted, value);
        const bool is_met = is_floor(terrain.collision) || terrain.collision == Collision::deadly;
        add_surface(surface_of(terrain), systems);
        add_if(systems, is_met && terrain.form != CellForm::full,
               "slopes and half cells: their tiles have the true polygons, but are drawn whole, "
               "and the hero meets the whole cell");
    }
}

void add_entity_systems(const Project& project, const Entity& entity, Systems& systems) {
    const Overloaded system{
        [](const Upgrade&) { return "upgrades"; },
        [](const Lever&) { return "switches and gates"; },
        [](const Gate&) { return "switches and gates"; },
        [](const Breakable&) { return "breakable blocks"; },
        [](const Pickup&) { return "pickups"; },
        [](const Spring&) { return "springs"; },
        [](const Refill&) { return "refills"; },
        [](const Key&) { return "keys and locks"; },
        [](const KeyLock&) { return "keys and locks"; },
        [](const Wind&) { return "wind"; },
        [](const Teleporter&) { return "teleporters"; },
        [](const CameraZone&) { return "camera zones"; },
        [&](const FreeShape& shape) {
            add_surface(surface_of(shape), systems);
            return shape.collision != Collision::none
                       ? "shapes: your own bodies meet them, but the hero does not"
                       : "";
        },
        [&](const Platform& platform) {
            return platform.passes_speed && moves(entity) ? "platforms that pass on their speed"
                                                          : "";
        },
        [&](const Custom&) {
            return acted_by(project, entity) ? "what your own entity types act as" : "";
        },
        [&](const auto&) {
            const Lock* lock = lock_of(entity);
            return lock != nullptr && lock->until != Until::not_locked ? "locked exits" : "";
        },
    };
    systems.insert(std::visit(system, entity.kind));
    add_if(systems, is_reactive(entity), "reactive platforms");
    if (is_one_of<Killzone, Platform>(entity)) {
        add_if(systems, schedule_of(entity)->is_timed,
               "schedules: timed killzones and platforms are always there");
        add_if(systems, on_signal_of(entity) != OnSignal::nothing,
               "wiring: killzones and platforms heed no signal");
    }
}

} // namespace

std::set<std::string> lost_in_tiled(const Project& project) {
    Systems systems;
    for (const Shared<Area>& area : project.areas) {
        add_lost_everywhere(*area, systems);
        add_if(systems, flies(area->settings.moveset) && area->settings.weapon.id,
               "the hero's weapon");
        for (const Entity& entity : *area->entities) {
            const std::optional<EntityArt> art = art_of(project, entity);
            add_if(systems, art && art->fit != ArtFit::stretch,
                   "how an entity's art is fitted: it is stretched");
        }
    }
    return systems;
}

std::set<std::string> lost_in_godot(const Project& project) {
    Systems systems;
    for (const Shared<Area>& area : project.areas) {
        add_lost_everywhere(*area, systems);
        add_hero(project, *area, systems);
        add_if(systems, !area->surround->openings.empty(), "the world: its rooms do not join");
        for (const Layer& layer : area->layers) {
            add_layer(project, *area, layer, systems);
        }
        for (const Entity& entity : *area->entities) {
            add_entity_systems(project, entity, systems);
        }
    }
    systems.erase("");
    return systems;
}

std::set<int> values_painted(const CellsLayer& layer) {
    std::array<bool, 256> is_painted{};
    for_each_filled(layer.cells, [&](Point, CellValue value) { is_painted[value] = true; });
    std::set<int> values;
    for (const Terrain& terrain : layer.terrains) {
        if (is_painted[terrain.value]) {
            values.insert(terrain.value);
        }
    }
    return values;
}

} // namespace ghostline
