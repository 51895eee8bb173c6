#include "support/worlds.h"

#include "support/levels.h"
#include "world/joining.h"

#include <fmt/core.h>

#include <random>

namespace ghostline::test {
namespace {

constexpr Size room_cells{40, 23};
constexpr int floor_row = 21;
constexpr int shaft_column = 18;

class Maze {
public:
    Maze(int rooms, unsigned seed)
        : random_(seed), columns_(static_cast<int>(std::ceil(std::sqrt(rooms)))), rows_(rooms),
          parents_(rooms, -1) {
        for (std::vector<std::string>& rows : rows_) {
            rows = walled_room();
        }
        dig();
    }

    Project build() {
        // The way to the last room, which is the far corner.
        std::vector<int> way;
        for (int room = count() - 1; room != 0; room = parents_[room]) {
            way.insert(way.begin(), room);
        }
        const auto on_way = [&](std::size_t sixths) { return way[way.size() * sixths / 6]; };
        rows_[0][floor_row - 1][3] = 'S';
        rows_.back()[floor_row - 1][36] = 'E';
        for (const std::size_t sixths : {0, 3}) {
            rows_[on_way(sixths)][floor_row - 1][4] = 'k';
            lock_way_into(on_way(sixths + 2));
        }
        std::vector<RoomSketch> rooms;
        for (int room = 0; room < count(); ++room) {
            std::string sketch;
            for (const std::string& row : rows_[room]) {
                sketch += row + "\n";
            }
            const Point place{room % columns_ * room_cells.width,
                              room / columns_ * room_cells.height};
            rooms.push_back({fmt::format("Room {}", room + 1), place, sketch});
        }
        Project project = world_of(rooms, dash_slide_abilities.without({Ability::wall_jump}));
        add_entity(project.areas[on_way(1)].edit(),
                   {{1}, {35 * 16, floor_row * 16 - 12}, Upgrade{}});
        return project;
    }

private:
    int count() const { return static_cast<int>(rows_.size()); }

    std::vector<std::string> walled_room() {
        std::vector<std::string> rows(room_cells.height,
                                      "#" + std::string(room_cells.width - 2, '.') + "#");
        rows[0] = rows[floor_row] = rows[floor_row + 1] = std::string(room_cells.width, '#');
        for (const int first : {7, 25}) {
            const std::size_t x = first + random_() % 4;
            const std::size_t width = 2 + random_() % 2;
            if (random_() % 2 == 0) {
                rows[floor_row].replace(x, width, width, '^');
            } else {
                rows[floor_row - 1].replace(x, width, width, '#');
                rows[floor_row - 2].replace(x, width, width, '#');
            }
            rows[floor_row - 4][x] = 'o';
        }
        return rows;
    }

    void join(int a, int b, bool can_climb) {
        const auto [first, second] = std::minmax(a, b);
        if (second == first + 1) {
            for (int y = floor_row - 3; y < floor_row; ++y) {
                rows_[first][y].back() = rows_[second][y].front() = '.';
            }
            return;
        }
        rows_[first][floor_row].replace(shaft_column, 3, "...");
        rows_[first][floor_row + 1].replace(shaft_column, 3, "...");
        rows_[second][0].replace(shaft_column, 3, "...");
        for (int y = 0; can_climb && y < floor_row - 1; y += 2) {
            rows_[second][y + (y == 0 ? 0 : 1)].replace(shaft_column + 2, y == 0 ? 1 : 2,
                                                        y == 0 ? "=" : "==");
        }
    }

    std::vector<int> rooms_beside(int room) const {
        std::vector<int> rooms{room - columns_, room + columns_};
        rooms.push_back(room % columns_ > 0 ? room - 1 : -1);
        rooms.push_back(room % columns_ < columns_ - 1 ? room + 1 : -1);
        std::erase_if(rooms, [&](int each) { return each < 0 || each >= count(); });
        return rooms;
    }

    void dig() {
        std::vector<int> trail{0};
        parents_[0] = 0;
        while (!trail.empty()) {
            std::vector<int> fresh = rooms_beside(trail.back());
            std::erase_if(fresh, [&](int room) { return parents_[room] >= 0; });
            if (fresh.empty()) {
                trail.pop_back();
                continue;
            }
            const int next = fresh[random_() % fresh.size()];
            parents_[next] = trail.back();
            join(trail.back(), next, true);
            // A drop back to a room that was passed a moment ago makes a loop.
            const int below = next + columns_;
            if (trail.size() > 2 && trail[trail.size() - 3] == below) {
                join(next, below, false);
            }
            trail.push_back(next);
        }
    }

    void lock_way_into(int room) {
        const int from = parents_[room];
        if (std::abs(from - room) == 1) {
            for (int y = floor_row - 3; y < floor_row; ++y) {
                (from < room ? rows_[room][y].front() : rows_[room][y].back()) = 'l';
            }
        } else {
            rows_[std::min(from, room)][floor_row].replace(shaft_column, 3, "lll");
        }
    }

    std::mt19937 random_;
    int columns_;
    /// By room.
    std::vector<std::vector<std::string>> rows_;
    std::vector<int> parents_;
};

} // namespace

Project world_of(const std::vector<RoomSketch>& rooms, Abilities abilities) {
    Project project = level(rooms.front().sketch);
    project.areas.clear();
    IdSource ids(16);
    for (const RoomSketch& room : rooms) {
        Area area = first_area(level(room.sketch));
        area.id = ids.next();
        area.name = room.name;
        area.place = {room.place * 16};
        area.settings.edges = enclosed_edges;
        area.settings.abilities = abilities;
        project.areas.emplace_back(std::move(area));
    }
    join_world(project);
    return project;
}

const Area& room_named(const Project& project, std::string_view name) {
    return **std::ranges::find(
        project.areas, name, [](const Shared<Area>& area) { return std::string_view(area->name); });
}

void edit_room(Project& project, std::string_view name, const std::function<void(Area&)>& change) {
    const Project before = project;
    change(edit_area(project, room_named(before, name).id));
    join_world(project, &before);
}

Project random_world(int rooms, unsigned seed) {
    return Maze(rooms, seed).build();
}

} // namespace ghostline::test
