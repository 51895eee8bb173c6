#include "model/scenario.h"

#include "base/text.h"
#include "model/area.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

struct SidedWay {
    Side side = Side::left;
    int y = 0;
    int x = 0;
    Id id;

    auto operator<=>(const SidedWay&) const = default;
};

std::vector<SidedWay> doors_in_order(const Area& area) {
    std::vector<SidedWay> doors;
    for (const Entity& entity : *area.entities) {
        if (const auto* door = std::get_if<Door>(&entity.kind)) {
            doors.push_back({door->side, entity.position.y, entity.position.x, entity.id});
        }
    }
    for (const Opening& opening : area.adjoining->openings) {
        doors.push_back({opening.side, opening.span.y, opening.span.x, opening.id});
    }
    std::ranges::sort(doors);
    return doors;
}

std::vector<Id> ends_of_trips(const Area& area, bool has_own) {
    std::vector<Id> ends = doorways_of(area);
    ends.insert(ends.begin(), has_own ? 1 : 0, Id{});
    return ends;
}

} // namespace

bool has_doors(const Area& area) {
    return first_entity<Door>(area) != nullptr;
}

bool is_room(const Area& area) {
    return !area.adjoining->openings.empty() || has_doors(area);
}

std::vector<Id> doorways_of(const Area& area) {
    std::vector<Id> ids;
    std::ranges::transform(doors_in_order(area), std::back_inserter(ids), &SidedWay::id);
    return ids;
}

bool has_exit(const Area& area) {
    return first_entity<Exit>(area) != nullptr || !area.waves.empty() ||
           area.settings.edges.has(Edge::exit);
}

bool has_too_many_trips(const Area& area) {
    const std::size_t doors = doors_in_order(area).size();
    const std::size_t ways_in = doors + (first_entity<Spawn>(area) != nullptr ? 1 : 0);
    return ways_in * (doors + (has_exit(area) ? 1 : 0)) - doors > limits::trips;
}

std::vector<Trip> trips_of(const Area& area) {
    const std::vector<Id> goals = ends_of_trips(area, has_exit(area));
    std::vector<Trip> trips;
    for (const Id from : ends_of_trips(area, first_entity<Spawn>(area) != nullptr)) {
        for (const Id to : goals) {
            if ((!from || from != to) && trips.size() < limits::trips) {
                trips.push_back({{from}, {to}});
            }
        }
    }
    return trips;
}

Trip trip_or_first(const Area& area, Trip wanted) {
    const std::vector<Trip> trips = trips_of(area);
    if (!trips.empty()) {
        const auto alike = std::ranges::find(trips, wanted.from, &Trip::from);
        const Trip nearest = wanted.from.id && alike != trips.end() ? *alike : trips.front();
        return std::ranges::count(trips, wanted) > 0 ? wanted : nearest;
    }
    const std::vector<Id> ways_in = ends_of_trips(area, first_entity<Spawn>(area) != nullptr);
    return {{ways_in.empty() ? Id{} : ways_in.front()}};
}

bool has_lost_a_door(const Area& area, Trip trip) {
    const auto is_gone = [&](Id door) {
        return door && find_entity(area, door) == nullptr && find_opening(area, door) == nullptr;
    };
    return is_gone(trip.from.id) || is_gone(trip.to.id);
}

std::string door_name(const Area& area, Id door) {
    std::map<Side, int> counts;
    for (const SidedWay& each : doors_in_order(area)) {
        if (const int number = ++counts[each.side]; each.id == door) {
            return label_of(name_of(each.side)) + (number > 1 ? fmt::format(" {}", number) : "");
        }
    }
    return "A deleted door";
}

std::string describe_doorway(const Area& area, Id door) {
    return lowercase(door_name(area, door)) +
           (find_opening(area, door) != nullptr ? " opening" : " door");
}

std::string describe(const Area& area, Trip trip) {
    return fmt::format("{} to {}", trip.from.id ? door_name(area, trip.from.id) : "Spawn",
                       trip.to.id ? door_name(area, trip.to.id) : "Exit");
}

} // namespace ghostline
