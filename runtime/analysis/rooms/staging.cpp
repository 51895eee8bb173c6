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

/// Puts the spawn just inside that door, facing into the room.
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
    Area result = with_variant(area, scenario.variant);
    if (find_shared(project.loadouts, scenario.loadout.id) != nullptr) {
        result.settings.loadout = scenario.loadout;
    }
    enter_by(project, result, scenario.trip.from.id);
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
    add_earlier_lessons(project, result);
    if (is_room(area)) {
        close_other_ways(result, trip);
        std::erase_if(result.routes, [&](const Shared<Route>& route) {
            return trip_or_first(area, route->scenario.trip) != trip;
        });
    }
    return result;
}

} // namespace ghostline
