#include "search/fingerprints.h"

#include "rooms/room_map.h"
#include "search/layout_faults.h"
#include "search/promises.h"

#include <bit>

namespace ghostline {
namespace {

std::uint64_t hash_scenario(const Scenario& scenario) {
    std::uint64_t hash =
        hash_of(scenario.trip.from.id.bits, scenario.trip.to.id.bits, scenario.loadout.id.bits);
    for (const Departure& each : scenario.variant) {
        hash = hash_of(hash, each.entity.bits, each.is_absent, each.shift.x, each.shift.y);
    }
    return hash;
}

} // namespace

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
    std::uint64_t hash = hash_of(project.seed, project.map.rooms, project.map.first_room.id.bits);
    for (const Shared<Area>& area : project.areas) {
        hash = hash_of(hash, area->id.bits, hash_bytes(area->name));
        for (const Entity& entity : *area->entities) {
            if (const auto* door = std::get_if<Door>(&entity.kind)) {
                const Rect box = bounds_of(entity);
                const Rect room = area->bounds;
                hash = hash_of(hash, entity.id.bits, door->side, door->leads_to.id.bits);
                hash = hash_of(hash, box.centre().x, box.bottom(), area->on_map, has_exit(*area));
                hash = hash_of(hash, room.x, room.y, room.width, room.height);
            } else if (std::holds_alternative<Spawn>(entity.kind)) {
                hash = hash_of(hash, entity.id.bits);
            }
        }
    }
    return hash;
}

std::uint64_t hash_route(std::uint64_t hash, const Route& route) {
    const Point start = route.start.value_or(Point{});
    hash = hash_of(hash, hash_bytes(route.name), route.arrives, route.start.has_value(), start.x,
                   start.y, route.carried.bits());
    hash = hash_of(hash, hash_scenario(route.scenario), hash_head_start(route.head_start));
    for (const Input input : route.inputs) {
        hash = scramble(hash + input.bits + 1);
    }
    return hash;
}

std::uint64_t hash_for_check(const Project& project, const Area& area, const Stage& stage) {
    std::uint64_t hash = hash_of(hash_for_scenarios(project, area, stage), area.teaches.bits);
    for (const std::string& fault : layout_faults(project, area, stage)) {
        hash = hash_of(hash, hash_bytes(fault));
    }
    for (Variant& variant : shipped_variants(project, area)) {
        hash = hash_of(hash, hash_scenario({.variant = std::move(variant)}));
    }
    for (const Promise& promise : area.promises) {
        // Its words say all that there is to it: a hundredth of a second is less than a tick.
        hash = hash_of(hash, hash_bytes(describe(project, area, promise)));
    }
    for (const Shared<Route>& route : area.routes) {
        hash = hash_route(hash, *route);
    }
    return hash;
}

} // namespace ghostline
