#include "rooms/staging.h"

#include "base/text.h"
#include "rooms/room_map.h"
#include "stage/free_place.h"

#include <fmt/core.h>

#include <bit>

namespace ghostline {
namespace {

/// So that a hero who has just come in does not touch the door.
constexpr int door_clearance = 6;

/// A hazard meets the hero's capsule and a door its box, so the hazard is a little larger.
constexpr int capsule_corner = 2;

const Lock* lock_of_door(const Entity& entity) {
    const auto* door = std::get_if<Door>(&entity.kind);
    return door != nullptr && door->lock.until != Until::not_locked ? &door->lock : nullptr;
}

/// A locked door is solid, which the exit or the hazard that takes its place is not.
void gate_locked_doors(Area& area) {
    const Shared<std::vector<Entity>> entities = area.entities;
    for (const Entity& entity : *entities) {
        if (const Lock* lock = lock_of_door(entity)) {
            // No entity has an id as large as this.
            add_entity(area, {{~entity.id.bits}, entity.position, Gate{*size_of(entity), *lock}});
        }
    }
}

void close_other_ways(Area& area, Trip trip) {
    gate_locked_doors(area);
    for (Entity& entity : area.entities.edit()) {
        const Rect box = bounds_of(entity);
        const bool is_door = std::holds_alternative<Door>(entity.kind);
        if (is_door && entity.id == trip.to.id) {
            entity.kind = Exit{{box.width, box.height}, {}, *lock_of(entity)};
        } else if (is_door || (trip.to.id && std::holds_alternative<Exit>(entity.kind))) {
            // Behind a gate it must not stick out, or leaning on the door would kill.
            const Rect grown = box.grown(lock_of_door(entity) != nullptr ? 0 : capsule_corner);
            entity.position = grown.origin();
            entity.kind = Killzone{{grown.width, grown.height}, KillzoneLook::none};
        }
    }
}

} // namespace

Point arrival_at(const Stage& stage, const Entity& door) {
    const Rect box = bounds_of(door);
    const int beside = whole_pixels(stage.physics.shape.half_width) + door_clearance;
    const int under = whole_pixels(stage.physics.shape.height) + door_clearance;
    // In the order of Side. A hero cannot stand on a door in the floor, so it comes up beside it.
    const std::array<Point, 4> usual{{{box.right() + beside, box.bottom()},
                                      {box.x - beside, box.bottom()},
                                      {box.centre().x, box.bottom() + under},
                                      {box.right() + beside, box.y}}};
    const Door& kind = std::get<Door>(door.kind);
    const Point wanted = usual[static_cast<int>(kind.side)] + kind.arrival;
    return kind.side == Side::bottom ? free_place_above(stage, within_limits(wanted))
                                     : free_place_near(stage, to_real(wanted));
}

void enter_by(const Project& project, Area& area, Id door) {
    const Entity* way_in = find_entity(area, door);
    if (way_in == nullptr || !std::holds_alternative<Door>(way_in->kind)) {
        return;
    }
    const bool is_right = std::get<Door>(way_in->kind).side == Side::right;
    // No entity has an id as large as this.
    const Entity spawn{{~std::uint64_t{0}},
                       arrival_at(compile(project, area), *way_in),
                       Spawn{is_right ? Facing::left : Facing::right}};
    std::erase_if(area.entities.edit(),
                  [](const Entity& entity) { return std::holds_alternative<Spawn>(entity.kind); });
    add_entity(area, spawn);
}

Area staged(const Project& project, const Area& area, const Scenario& scenario) {
    Area result = with_variant(area, scenario.variant);
    if (find_shared(project.loadouts, scenario.loadout.id) != nullptr) {
        result.settings.loadout = scenario.loadout;
    }
    if (is_room(area)) {
        const Trip trip = trip_or_first(area, scenario.trip);
        enter_by(project, result, trip.from.id);
        close_other_ways(result, trip);
        std::erase_if(result.routes, [&](const Shared<Route>& route) {
            return trip_or_first(area, route->scenario.trip) != trip;
        });
    }
    return result;
}

std::string fault_of_door(const Project& project, const Area& area, const Entity& entity) {
    const auto* door = std::get_if<Door>(&entity.kind);
    if (door == nullptr || !door->leads_to.id) {
        return {};
    }
    const std::string name =
        fmt::format("the {} door leads to", lowercase(door_name(area, entity.id)));
    const Shared<Area>* next = find_shared(project.areas, door->leads_to.id);
    if (next == nullptr) {
        return name + " an area that does not exist";
    }
    if (door_on(**next, opposite(door->side)) == nullptr) {
        return fmt::format("{} {}, which has no {} door", name, in_quotes((*next)->name),
                           name_of(opposite(door->side)));
    }
    return {};
}

std::uint64_t hash_for_scenarios(const Project& project, const Area& area, const Stage& stage) {
    std::uint64_t hash = hash_of(stage.hash, area.settings.loadout.id.bits);
    for (const Shared<Loadout>& loadout : project.loadouts) {
        hash = hash_of(hash, loadout->id.bits, loadout->upgrades.bits(), hash_bytes(loadout->name));
    }
    for (const Entity& entity : *area.entities) {
        if (const auto* door = std::get_if<Door>(&entity.kind)) {
            hash = hash_of(hash, entity.id.bits, door->side, door->arrival.x, door->arrival.y);
        }
        if (const Variation& each = entity.variation; each.varies()) {
            hash = hash_of(hash, entity.id.bits, std::bit_cast<std::uint64_t>(each.chance),
                           hash_bytes(each.group), each.at_least, each.jitter.x, each.jitter.y);
        }
    }
    return hash;
}

std::uint64_t hash_destinations(const Project& project) {
    std::uint64_t hash = 0;
    for (const Shared<Area>& area : project.areas) {
        hash = hash_of(hash, area->id.bits, hash_bytes(area->name));
        for (const Entity& entity : *area->entities) {
            if (const auto* door = std::get_if<Door>(&entity.kind)) {
                hash = hash_of(hash, door->side);
            } else if (std::holds_alternative<Spawn>(entity.kind)) {
                hash = hash_of(hash, entity.id.bits);
            }
        }
    }
    return hash;
}

std::uint64_t hash_scenario(const Scenario& scenario) {
    std::uint64_t hash =
        hash_of(scenario.trip.from.id.bits, scenario.trip.to.id.bits, scenario.loadout.id.bits);
    for (const Departure& each : scenario.variant) {
        hash = hash_of(hash, each.entity.bits, each.is_absent, each.shift.x, each.shift.y);
    }
    return hash;
}

} // namespace ghostline
