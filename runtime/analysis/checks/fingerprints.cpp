#include "checks/fingerprints.h"

#include "checks/layout.h"
#include "checks/promises.h"
#include "checks/tour.h"

#include <bit>

namespace ghostline {
namespace {

std::uint64_t hash_scenario(const Scenario& scenario) {
    std::uint64_t hash =
        hash_of(scenario.trip.from.id.bits, scenario.trip.to.id.bits, scenario.loadout.id.bits);
    for (const VariantChange& each : scenario.variant) {
        hash = hash_of(hash, each.entity.bits, each.is_absent, each.shift.x, each.shift.y);
    }
    return hash;
}

std::uint64_t hash_stop(std::uint64_t hash, const Stop& stop) {
    hash = hash_of(hash, hash_circumstances(stop.circumstances), stop.likelihood);
    for (const Leg& leg : stop.legs) {
        hash = hash_inputs(hash_of(hash, leg.finding.outcome, leg.way.entities.size()),
                           leg.finding.inputs);
    }
    return hash;
}

} // namespace

std::uint64_t hash_circumstances(const Circumstances& circumstances) {
    const auto& [scenario, shut_doors, carried, spent, taught, entrant] = circumstances;
    std::uint64_t hash = hash_of(hash_scenario(scenario), carried.bits(), taught.abilities.bits,
                                 taught.techniques.bits, hash_entrant(entrant));
    for (const Id door : shut_doors) {
        hash = hash_of(hash, door.bits);
    }
    for (const Id gone : spent) {
        hash = hash_of(hash, gone.bits, 1);
    }
    return hash;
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
    std::uint64_t hash = hash_of(project.seed, project.map.rooms, project.map.first_room.id.bits);
    for (const Shared<Area>& area : project.areas) {
        hash = hash_of(hash, area->id.bits, hash_bytes(area->name), area->is_draft,
                       area->place.has_value());
        for (const Entity& entity : *area->entities) {
            if (const auto* door = std::get_if<Door>(&entity.kind)) {
                const Rect box = bounds_of(entity);
                const Rect room = area->bounds;
                hash = hash_of(hash, entity.id.bits, door->side, door->leads_to.id.bits);
                hash = hash_of(hash, box.centre().x, box.bottom(), area->on_map, has_exit(*area));
                hash = hash_of(hash, room.x, room.y, room.width, room.height);
            } else if (std::holds_alternative<Spawn>(entity.kind)) {
                hash = hash_of(hash, entity.id.bits);
            } else if (const auto* exit = std::get_if<Exit>(&entity.kind)) {
                hash = hash_of(hash, entity.id.bits, exit->leads_to.id.bits);
            }
        }
    }
    return hash;
}

std::uint64_t hash_inputs(std::uint64_t hash, const Inputs& inputs) {
    for (const Input input : inputs) {
        hash = scramble(hash + input.bits + 1);
    }
    return hash;
}

std::uint64_t hash_route(std::uint64_t hash, const Route& route) {
    const Point start = route.start.value_or(Point{});
    hash = hash_of(hash, hash_bytes(route.name), route.arrives, route.start.has_value(), start.x,
                   start.y, route.carried.bits());
    hash = hash_of(hash, hash_scenario(route.scenario), hash_head_start(route.head_start));
    for (const auto& [input, ticks] : route.inputs.holds()) {
        hash = hash_of(hash, input.bits, ticks);
    }
    return hash;
}

std::uint64_t hash_entity_ids(std::uint64_t hash, const Stage& stage) {
    for (const Fixtures* fixtures : {&stage.platforms, &stage.triggers}) {
        for (const Fixture& fixture : fixtures->all()) {
            hash = hash_of(hash, fixture.entity.bits);
        }
    }
    return hash;
}

std::uint64_t hash_for_routes(const Stage& stage, const Area& area) {
    std::uint64_t hash = hash_of(stage.hash, area.teaches.bits);
    for (const Shared<Route>& route : area.routes) {
        hash = hash_route(hash, *route);
    }
    return hash;
}

std::uint64_t hash_for_check(const Project& project, const Area& area) {
    return hash_for_check(project, area, compile(project, area));
}

std::uint64_t hash_for_check(const Project& project, const Area& area, const Stage& stage) {
    std::uint64_t hash =
        hash_of(hash_entity_ids(hash_for_scenarios(project, area, stage), stage),
                hash_for_routes(stage, area), area.id.bits, area.is_draft, project.seed);
    for (const Verdict& problem : layout_problems(project, area, stage)) {
        hash = hash_of(hash, hash_bytes(problem.reason), problem.where.entity.bits);
    }
    for (const Promise& promise : area.promises) {
        // The description holds the whole promise: its hundredths of a second are finer than ticks.
        hash = hash_of(hash, hash_bytes(describe(project, area, promise)));
    }
    for (const Point place : area.accepted_traps) {
        hash = hash_of(hash, place.x, place.y);
    }
    return hash;
}

std::uint64_t hash_for_check(const Area& area, const Tour& tour) {
    const auto own = tour.area_keys.find(area.id);
    if (own == tour.area_keys.end()) {
        return 0;
    }
    std::uint64_t hash = hash_of(own->second, depends_on_whole_tour(area) ? tour.hash : 0);
    for (const Stop* stop : stops_at(tour, area.id)) {
        hash = hash_stop(hash, *stop);
    }
    return hash;
}

} // namespace ghostline
