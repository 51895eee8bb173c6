#include "search/layout_faults.h"

#include "base/text.h"
#include "model/encounters.h"
#include "replay/trace.h"
#include "rooms/room_map.h"
#include "search/finder.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

bool is_named_by_a_door(const Project& project, Id room) {
    return std::ranges::any_of(project.areas, [&](const Shared<Area>& area) {
        return std::ranges::any_of(*area->entities, [&](const Entity& entity) {
            const auto* door = std::get_if<Door>(&entity.kind);
            return door != nullptr && door->leads_to.id == room;
        });
    });
}

/// If `area` is the map's first room and no room of the map has an exit: one that was left out.
const Area* stranded_way_out(const Project& project, const Area& area) {
    const Area* first = is_room(area) ? first_room(project) : nullptr;
    if (first == nullptr || first->id != area.id) {
        return nullptr;
    }
    const RoomMap map = grow_map(project, area);
    const auto leads_out = [&](Id room) { return has_exit(**find_area(project, room)); };
    const auto stranded = std::ranges::find_if(map.left_out, leads_out);
    return stranded == map.left_out.end() || is_named_by_a_door(project, *stranded) ||
                   std::ranges::any_of(map.rooms, leads_out, &PlacedRoom::area)
               ? nullptr
               : &**find_area(project, *stranded);
}

} // namespace

std::vector<std::string> layout_faults(const Project& project, const Area& area,
                                       const Stage& stage) {
    std::vector<std::string> faults;
    if (stage.spawn) {
        const std::string spawn =
            fmt::format("the spawn at {}, {}", stage.spawn->x, stage.spawn->y);
        if (is_in_wall(stage, *stage.spawn)) {
            faults.push_back(spawn + " is inside a wall");
        } else if (replay(stage, *stage.spawn, Inputs(1)).fate == Fate::died) {
            faults.push_back(spawn + " kills at once");
        }
    } else if (!is_room(area)) {
        faults.push_back(describe(Finding{Outcome::no_spawn}));
    }
    if (area.settings.loadout.id && !loadout_of(project, area).id) {
        faults.emplace_back("the area names a loadout that does not exist");
    }
    for (const Entity& entity : *area.entities) {
        if (std::string fault = fault_of_door(project, area, entity); !fault.empty()) {
            faults.push_back(std::move(fault));
        }
        const auto* exit = std::get_if<Exit>(&entity.kind);
        if (exit != nullptr && exit->leads_to.id &&
            find_shared(project.areas, exit->leads_to.id) == nullptr) {
            faults.push_back(fmt::format("the exit at {}, {} leads to an area that does not exist",
                                         entity.position.x, entity.position.y));
        }
    }
    if (has_too_many_trips(area)) {
        faults.push_back(fmt::format("the room has more than {} trips", limits::trips));
    }
    if (const Area* stranded = stranded_way_out(project, area)) {
        faults.push_back(fmt::format("the map has no way out, as {} fits nowhere with seed {}",
                                     in_quotes(stranded->name), project.seed));
    }
    for (Mention& fault : faults_met_in(project, area)) {
        faults.push_back(std::move(fault.text));
    }
    return faults;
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

} // namespace ghostline
