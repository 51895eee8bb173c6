#include "rooms/staging.h"

#include "rooms/teaching.h"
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
    area.wrong_ways.has_every_ending = static_cast<bool>(trip.to.id);
}

Area with_variant_and_loadout(const Project& project, const Area& area, const Scenario& scenario) {
    Area result = with_variant(area, scenario.variant);
    if (find_shared(project.loadouts, scenario.loadout.id) != nullptr) {
        result.settings.loadout = scenario.loadout;
    }
    return result;
}

/// A copy, as staging turns the door itself into an exit. Empty if the trip starts at the spawn.
std::optional<Entity> entrance_of(const Area& area, Trip trip) {
    const Entity* entity = find_entity(area, trip.from.id);
    const bool is_door = entity != nullptr && std::holds_alternative<Door>(entity->kind);
    return is_door ? std::optional(*entity) : std::nullopt;
}

/// Puts the spawn just inside the door, facing into the room. `stage` says where the walls are.
Entity enter_by(Area& area, const Entity& door, const Stage& stage) {
    const bool is_right = std::get<Door>(door.kind).side == Side::right;
    // No entity has an id as large as this.
    Entity spawn{{~std::uint64_t{0}},
                 arrival_at(stage, door),
                 Spawn{is_right ? Facing::left : Facing::right}};
    std::erase_if(area.entities.edit(),
                  [](const Entity& entity) { return std::holds_alternative<Spawn>(entity.kind); });
    add_entity(area, spawn);
    return spawn;
}

/// `drawn` is the area that `result` was made from.
void keep_to_trip(const Project& project, const Area& drawn, Trip trip, Area& result) {
    add_earlier_lessons(project, result);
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
    if (const std::optional<Entity> door = entrance_of(result, scenario.trip)) {
        enter_by(result, *door, compile(project, result));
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

void add_earlier_lessons(const Project& project, Area& area) {
    const Lessons earlier = taught_before(project, area.id);
    area.teaches = area.teaches | earlier.abilities;
    area.techniques = area.techniques | earlier.techniques;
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
    const std::optional<Entity> door = entrance_of(result, trip);
    keep_to_trip(project, area, trip, result);
    // No wall depends on the spawn, so it can be put in afterwards.
    Stage stage = compile(project, result);
    if (door) {
        const Entity spawn = enter_by(result, *door, stage);
        stage.facing = std::get<Spawn>(spawn.kind).facing;
        stage = with_spawn(std::move(stage), spawn.position);
    }
    return {std::move(result), std::move(stage)};
}

} // namespace ghostline
