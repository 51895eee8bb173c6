#include "rooms/room_map.h"

#include "rooms/area_choice.h"

#include <deque>

namespace ghostline {
namespace {

constexpr int most_attempts = 24;

/// A door that leads somewhere of its own is no part of the map.
std::vector<const Entity*> free_doors(const Area& area) {
    std::vector<const Entity*> doors;
    for (const Entity& entity : *area.entities) {
        if (const auto* door = std::get_if<Door>(&entity.kind);
            door != nullptr && !door->leads_to.id) {
            doors.push_back(&entity);
        }
    }
    return doors;
}

Side side_of(const Entity& door) {
    return std::get<Door>(door.kind).side;
}

/// The point of the area's edge at which another room's door must meet this one.
Point sill_of(const Area& area, const Entity& door) {
    const Rect box = bounds_of(door);
    const Rect room = area.bounds;
    const std::array<Point, 4> sills{{{room.x, box.bottom()},
                                      {room.right(), box.bottom()},
                                      {box.centre().x, room.y},
                                      {box.centre().x, room.bottom()}}};
    return sills[static_cast<int>(side_of(door))];
}

class MapBuilder {
public:
    MapBuilder(const Project& project, const Area& first, int attempt)
        : project_(project), random_(hash_of(project.seed, attempt)) {
        for (const Shared<Area>& area : project.areas) {
            if (area->id == first.id || area->is_draft || area->on_map == OnMap::never ||
                area->place || free_doors(*area).empty()) {
                continue;
            }
            (area->on_map == OnMap::once || has_exit(*area) ? unique_ : common_).push_back(&*area);
        }
        // The way out goes last, and so furthest.
        std::ranges::stable_sort(unique_, {}, [](const Area* area) { return has_exit(*area); });
        add(first, {}, 0);
    }

    RoomMap grow() && {
        std::deque<FreeDoor> passed;
        while (!open_.empty() &&
               std::cmp_less(map_.rooms.size() + unique_.size(), project_.map.rooms)) {
            // Oldest first, so that every direction grows.
            const FreeDoor opening = open_.front();
            open_.pop_front();
            if (!map_.links.contains(opening.doorway) && !fill(opening, choices_at(opening))) {
                passed.push_back(opening);
            }
        }
        open_.insert(open_.begin(), passed.begin(), passed.end());
        for (const Area* area : unique_) {
            place_once(*area);
        }
        return std::move(map_);
    }

private:
    struct FreeDoor {
        Doorway doorway;
        Side side = Side::left;
        /// In the map's pixels.
        Point sill;
    };

    std::uint64_t next_random() { return random_ = scramble(random_ + 1); }

    /// At random, but rooms that have been used least come first, and the neighbour itself last.
    std::vector<const Area*> choices_at(const FreeDoor& opening) {
        std::vector<std::pair<std::uint64_t, const Area*>> ranked;
        for (const Area* area : common_) {
            const auto uses = static_cast<std::uint64_t>(
                std::ranges::count(map_.rooms, area->id, &PlacedRoom::area));
            const bool is_neighbour = area->id == map_.rooms[opening.doorway.room].area;
            const bool ends_growth =
                open_.size() <= unique_.size() && free_doors(*area).size() == 1;
            ranked.emplace_back(next_random() % 200 + 100 * uses + (is_neighbour ? 1000 : 0) +
                                    (ends_growth ? 2000 : 0),
                                area);
        }
        std::ranges::stable_sort(ranked, {}, [](const auto& each) { return each.first; });
        std::vector<const Area*> choices;
        std::ranges::transform(ranked, std::back_inserter(choices),
                               [](const auto& each) { return each.second; });
        return choices;
    }

    bool fill(const FreeDoor& opening, const std::vector<const Area*>& choices) {
        for (const Area* area : choices) {
            for (const Entity* door : free_doors(*area)) {
                const Point shift = opening.sill - sill_of(*area, *door);
                const auto is_in_the_way = [&](const PlacedRoom& room) {
                    return room.bounds.overlaps(area->bounds.moved(shift));
                };
                if (side_of(*door) == opposite(opening.side) &&
                    std::ranges::none_of(map_.rooms, is_in_the_way)) {
                    add(*area, shift, map_.rooms[opening.doorway.room].depth + 1, opening);
                    return true;
                }
            }
        }
        return false;
    }

    /// Its doors join any that they happen to meet, which makes loops.
    void add(const Area& area, Point shift, int depth, std::optional<FreeDoor> through = {}) {
        const std::size_t room = map_.rooms.size();
        map_.rooms.push_back({area.id, shift, area.bounds.moved(shift), depth,
                              static_cast<int>(1 + next_random() % limits::seeds)});
        for (const Entity* door : free_doors(area)) {
            const FreeDoor own{{room, door->id}, side_of(*door), sill_of(area, *door) + shift};
            const auto meets = [&](const FreeDoor& other) {
                return other.sill == own.sill && other.side == opposite(own.side) &&
                       !map_.links.contains(other.doorway);
            };
            const auto found = std::ranges::find_if(all_, meets);
            if (found != all_.end()) {
                const Doorway other =
                    through && meets(*through) ? through->doorway : found->doorway;
                map_.links[own.doorway] = other;
                map_.links[other] = own.doorway;
            } else {
                open_.push_back(own);
            }
            all_.push_back(own);
        }
    }

    void place_once(const Area& area) {
        std::vector<std::pair<std::int64_t, FreeDoor>> ranked;
        for (const FreeDoor& opening : open_) {
            const int depth = map_.rooms[opening.doorway.room].depth;
            ranked.emplace_back(static_cast<std::int64_t>(next_random() % 100) -
                                    (has_exit(area) ? 100 * depth : 0),
                                opening);
        }
        std::ranges::stable_sort(ranked, {}, [](const auto& each) { return each.first; });
        if (std::ranges::none_of(ranked, [&](const auto& each) {
                return !map_.links.contains(each.second.doorway) && fill(each.second, {&area});
            })) {
            map_.left_out.push_back(area.id);
        }
    }

    const Project& project_;
    std::uint64_t random_;
    std::vector<const Area*> common_;
    std::vector<const Area*> unique_;
    std::deque<FreeDoor> open_;
    std::vector<FreeDoor> all_;
    RoomMap map_;
};

} // namespace

const Area* first_room(const Project& project) {
    if (const Shared<Area>* named = find_shared(project.areas, project.map.first_room.id);
        named != nullptr && has_doors(**named)) {
        return &**named;
    }
    const auto found = std::ranges::find_if(project.areas, [](const Shared<Area>& area) {
        return has_doors(*area) && is_playable(*area);
    });
    return found != project.areas.end() ? &**found : nullptr;
}

RoomMap grow_map(const Project& project, const Area& first) {
    RoomMap best = MapBuilder(project, first, 0).grow();
    for (int attempt = 1; attempt < most_attempts && !best.left_out.empty(); ++attempt) {
        if (RoomMap map = MapBuilder(project, first, attempt).grow();
            map.left_out.size() < best.left_out.size()) {
            best = std::move(map);
        }
    }
    return best;
}

const Entity* door_on(const Area& area, Side side) {
    const auto found = std::ranges::find_if(*area.entities, [&](const Entity& entity) {
        return std::holds_alternative<Door>(entity.kind) && side_of(entity) == side;
    });
    return found != area.entities->end() ? &*found : nullptr;
}

} // namespace ghostline
