#include "rooms/staging.h"

#include "rooms/teaching.h"
#include "rooms/way_in.h"
#include "stage/free_place.h"

namespace ghostline {
namespace {

/// So that a hero who has just come in does not touch the door.
constexpr int door_clearance = 6;

/// A locked door is solid, which the exit that takes its place is not.
void gate_locked_doors(Area& area) {
    const Shared<std::vector<Entity>> entities = area.entities;
    for (const Entity& entity : *entities) {
        if (const auto* door = std::get_if<Door>(&entity.kind);
            door != nullptr && door->lock.until != Until::not_locked) {
            // No entity has an id as large as this.
            add_entity(area,
                       {{~entity.id.bits}, entity.position, Gate{*size_of(entity), door->lock}});
        }
    }
}

void close_other_ways(Area& area, Trip trip) {
    gate_locked_doors(area);
    for (Entity& entity : area.entities.edit()) {
        const bool is_door = std::holds_alternative<Door>(entity.kind);
        if (is_door) {
            entity.kind = Exit{*size_of(entity), {}, *lock_of(entity)};
        }
        const bool is_goal = trip.to.id ? entity.id == trip.to.id : !is_door;
        if (std::holds_alternative<Exit>(entity.kind) && !is_goal) {
            area.wrong_ways.exits.push_back(entity.id);
        }
    }
    for (const Opening& opening : area.adjoining->openings) {
        if (opening.id != trip.to.id) {
            area.wrong_ways.exits.push_back(opening.id);
        }
    }
    area.wrong_ways.has_every_ending = static_cast<bool>(trip.to.id);
}

Area with_variant_and_loadout(const Project& project, const Area& area, const Scenario& scenario) {
    Area result = with_variant(area, scenario.variant);
    if (find_shared(project.loadouts, scenario.loadout.id) != nullptr) {
        result.settings.loadout = scenario.loadout;
    }
    return result;
}

/// In place of the area's own spawn: just inside that door or opening of `drawn`, and facing into
/// the room. `stage` says where the walls are.
Entity enter_by(Area& area, const Area& drawn, Id door, const Stage& stage) {
    const Opening* opening = find_opening(drawn, door);
    const Entity* entity = find_entity(drawn, door);
    const Side side = opening != nullptr ? opening->side : std::get<Door>(entity->kind).side;
    // No entity has an id as large as this.
    Entity spawn{{~std::uint64_t{0}},
                 opening != nullptr ? way_in_by(stage, *opening).feet : arrival_at(stage, *entity),
                 Spawn{side == Side::right ? Facing::left : Facing::right}};
    std::erase_if(area.entities.edit(), is_one_of<Spawn>);
    add_entity(area, spawn);
    return spawn;
}

bool has_doorway(const Area& area, Id id) {
    return id && std::ranges::count(doorways_of(area), id) > 0;
}

/// `drawn` is the area that `result` was made from.
void keep_to_trip(const Project& project, const Area& drawn, Trip trip, Area& result) {
    const Lessons earlier = taught_before(project, drawn.id);
    result.teaches = result.teaches | earlier.abilities;
    result.techniques = result.techniques | earlier.techniques;
    if (is_room(drawn)) {
        close_other_ways(result, trip);
        std::erase_if(result.routes, [&](const Shared<Route>& route) {
            return trip_or_first(drawn, route->scenario.trip) != trip;
        });
    }
}

} // namespace

Point arrival_at(const Stage& stage, const Entity& door) {
    const Rect box = bounds_of(door);
    const int beside = whole_pixels(stage.shape.half_width) + door_clearance;
    const int under = whole_pixels(stage.shape.height) + door_clearance;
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

Area as_entered(const Project& project, const Area& area, const Scenario& scenario) {
    Area result = with_variant_and_loadout(project, area, scenario);
    if (has_doorway(result, scenario.trip.from.id)) {
        enter_by(result, Area(result), scenario.trip.from.id, compile(project, result));
    }
    return result;
}

void wall_up(Area& area, std::span<const Id> doors) {
    for (const Id id : doors) {
        const Entity* door = find_entity(area, id);
        if (door != nullptr && std::holds_alternative<Door>(door->kind)) {
            const Size size = *size_of(*door);
            edit_entity(area, id).kind = Platform{size, Solidity::solid};
        }
    }
}

Area staged(const Project& project, const Area& area, const Scenario& scenario) {
    const Trip trip = trip_or_first(area, scenario.trip);
    Area result = as_entered(project, area, {trip, scenario.variant, scenario.loadout});
    keep_to_trip(project, area, trip, result);
    return result;
}

StagedArea compile_staged(const Project& project, const Area& area, const Scenario& scenario) {
    const Trip trip = trip_or_first(area, scenario.trip);
    Area result = with_variant_and_loadout(project, area, scenario);
    // Staging turns its doors into exits.
    const Area varied = result;
    keep_to_trip(project, area, trip, result);
    // No wall depends on the spawn, so it can be put in afterwards.
    Stage stage = compile(project, result);
    if (has_doorway(varied, trip.from.id)) {
        const Entity spawn = enter_by(result, varied, trip.from.id, stage);
        stage.facing = std::get<Spawn>(spawn.kind).facing;
        stage = with_spawn(std::move(stage), spawn.position);
    }
    return {std::move(result), std::move(stage)};
}

} // namespace ghostline
