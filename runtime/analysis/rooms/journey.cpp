#include "rooms/journey.h"

#include "base/text.h"
#include "rooms/area_choice.h"
#include "rooms/staging.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

Visit visit_to_room(const Project& project, const Visit& from, Doorway doorway) {
    const PlacedRoom& room = from.map->rooms[doorway.room];
    const Variant variant = variant_for(**find_area(project, room.area), room.seed);
    return {room.area, {{{doorway.door}}, variant, from.scenario.loadout}, from.map, doorway.room};
}

Onward through_door(const Project& project, const Visit& from, const Entity& door) {
    const Door& kind = std::get<Door>(door.kind);
    if (const Shared<Area>* named = find_shared(project.areas, kind.leads_to.id)) {
        const Entity* way_in = door_on(**named, opposite(kind.side));
        if (way_in == nullptr) {
            return {.obstacle = fmt::format("the area {} has no {} door", in_quotes((*named)->name),
                                            name_of(opposite(kind.side)))};
        }
        const std::vector<PlacedRoom>& rooms = from.map->rooms;
        if (const auto placed = std::ranges::find(rooms, (*named)->id, &PlacedRoom::area);
            placed != rooms.end()) {
            return {visit_to_room(project, from,
                                  {static_cast<std::size_t>(placed - rooms.begin()), way_in->id})};
        }
        // The map comes along, for a way back into it.
        return {Visit{(*named)->id,
                      {{{way_in->id}}, variant_for(**named, project.seed), from.scenario.loadout},
                      from.map,
                      rooms.size()}};
    }
    const auto link = from.map->links.find({from.room, door.id});
    const Shared<Area>* next =
        link != from.map->links.end()
            ? find_shared(project.areas, from.map->rooms[link->second.room].area)
            : nullptr;
    if (next == nullptr || find_entity(**next, link->second.door) == nullptr) {
        return {.obstacle = "no room is behind that door"};
    }
    return {visit_to_room(project, from, link->second)};
}

Onward through_opening(const Project& project, const Visit& from, const Opening& opening) {
    const Area* next = find_record(project.areas, opening.area);
    if (next == nullptr) {
        return {.obstacle = "no room is behind that opening"};
    }
    Visit visit = first_visit(project, *next, std::nullopt);
    visit.scenario.loadout = from.scenario.loadout;
    visit.scenario.trip = {{opening.id}};
    return {visit};
}

bool leads_anywhere(const Project& project, const Visit& visit, Id id, const Door& door) {
    if (!door.leads_to.id) {
        return visit.map->links.contains({visit.room, id});
    }
    const Shared<Area>* named = find_shared(project.areas, door.leads_to.id);
    return named == nullptr || !(*named)->is_draft;
}

} // namespace

Visit first_visit(const Project& project, const Area& area,
                  const std::optional<Scenario>& scenario) {
    Visit visit{area.id, scenario.value_or(Scenario{.variant = variant_for(area, project.seed)})};
    visit.scenario.trip = {trip_or_first(area, visit.scenario.trip).from};
    visit.is_trial = scenario.has_value();
    if (has_doors(area)) {
        visit.map = std::make_shared<const RoomMap>(grow_map(project, area));
        if (!scenario && !area.place) {
            visit.scenario.variant = variant_for(area, visit.map->rooms.front().seed);
        }
    }
    return visit;
}

std::pair<Id, std::size_t> room_of(const Project& project, const Visit& visit) {
    return {visit.area, (*find_area(project, visit.area))->place ? 0 : visit.room};
}

std::vector<Id> shut_doors(const Project& project, const Visit& visit) {
    std::vector<Id> doors;
    for (const Entity& entity : *(*find_area(project, visit.area))->entities) {
        const auto* door = std::get_if<Door>(&entity.kind);
        if (door != nullptr && visit.map && !visit.is_trial &&
            !leads_anywhere(project, visit, entity.id, *door)) {
            doors.push_back(entity.id);
        }
    }
    return doors;
}

Area area_of(const Project& project, const Visit& visit) {
    Area area = as_entered(project, **find_area(project, visit.area), visit.scenario);
    wall_up(area, shut_doors(project, visit));
    return area;
}

Onward go_through(const Project& project, const Visit& from, const Area& area, Id way) {
    if (const Opening* opening = find_opening(area, way)) {
        return through_opening(project, from, *opening);
    }
    const Entity* way_out = find_entity(area, way);
    if (way_out != nullptr && std::holds_alternative<Door>(way_out->kind)) {
        return from.map ? through_door(project, from, *way_out)
                        : Onward{.obstacle = "that door is newer than this run"};
    }
    const auto* exit = way_out != nullptr ? std::get_if<Exit>(&way_out->kind) : nullptr;
    const Area* next =
        area_after(project, from.area, exit != nullptr ? exit->leads_to : Ref<Area>{});
    if (next == nullptr) {
        return {};
    }
    if (!is_playable(*next)) {
        return {.obstacle = no_spawn_message(*next)};
    }
    Visit visit = first_visit(project, *next, std::nullopt);
    visit.scenario.loadout = from.scenario.loadout;
    return {visit};
}

std::string no_spawn_message(const Area& area) {
    return fmt::format("the area {} has no spawn", in_quotes(area.name));
}

} // namespace ghostline
