#include "search/terrain_map.h"

#include "combat/combat.h"

#include <deque>

namespace ghostline {
namespace {

Features features_in(const CollisionGrid& grid, Rect pixels) {
    const Box box = to_box(pixels);
    const Rect cells =
        Rect::between({grid.column_at(box.x), grid.row_at(box.y)},
                      {grid.column_at(box.right() - 1) + 1, grid.row_at(box.bottom() - 1) + 1});
    bool is_all_solid = true;
    bool is_all_floor = true;
    Features features;
    for_each_point(cells, [&](Point cell) {
        const Collision collision = grid.at(cell);
        is_all_solid = is_all_solid && collision.is_solid();
        is_all_floor = is_all_floor && collision.is_floor();
        if (collision.is_floor()) {
            features.set(Feature::floor);
        }
        if (collision.is_solid()) {
            features.set(Feature::wall);
        }
    });
    features.set(Feature::blocked, is_all_solid);
    features.set(Feature::one_way, is_all_floor && !is_all_solid);
    return features;
}

Features features_in(const Borders& borders, Rect pixels) {
    const Box box = to_box(pixels);
    Features features;
    features.set(Feature::blocked,
                 box.y >= borders.living.bottom() || !box.overlaps(borders.walls));
    features.set(Feature::hazard, !box.overlaps(borders.living));
    features.set(Feature::wall, box.x < borders.walls.x || box.right() > borders.walls.right());
    features.set(Feature::floor, box.bottom() > borders.walls.bottom());
    return features;
}

/// It looks only where the layer has cells, so the work is in line with what is painted.
void mark_terrain(TerrainMap& map, const CollisionGrid& grid, Effort& effort) {
    const auto mark = [&](Rect cells) {
        const Box box = Box::between({grid.left_of(cells.x), grid.top_of(cells.y)},
                                     {grid.left_of(cells.right()), grid.top_of(cells.bottom())});
        const Rect covered = map.lattice.cells_under(pixels_under(box));
        for_each_point(covered, [&](Point cell) {
            Features& marked = map.features[map.lattice.index_of(cell)];
            marked = marked | features_in(grid, map.lattice.pixels_of(cell));
        });
        effort.spend(1 + covered.width * covered.height / 4);
    };
    grid.cells().for_each_chunk([&](Point place, const auto&) {
        Rect cells = cells_of_chunk(place);
        if (const std::optional<int> row = grid.endless_row(); row && cells.y <= *row) {
            cells = cells.joined({cells.x, grid.row_at(to_length(map.lattice.origin.y)), 1, 1});
        }
        if (!effort.was_stopped()) {
            mark(cells);
        }
    });
}

void mark_cells(TerrainMap& map, Rect cells, Features features, Effort& effort) {
    for (int y = cells.y; y < cells.bottom() && !effort.was_stopped(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            Features& marked = map.features[map.lattice.index_of({x, y})];
            marked = marked | features;
        }
        effort.spend(1 + cells.width / 32);
    }
}

/// The cells that lie wholly inside `pixels`.
Rect cells_within(const Lattice& lattice, Rect pixels) {
    const Point first = lattice.cell_at(pixels.origin() - Point{1, 1}) + Point{1, 1};
    const Point end = lattice.cell_at(pixels.end());
    return Rect{first.x, first.y, end.x - first.x, end.y - first.y}.clipped(lattice.cells());
}

void note_rides(TerrainMap& map, Fixture platform, Effort& effort) {
    constexpr int most_looks = 1000;
    platform.path.phase_ticks = 0;
    const Lattice& lattice = map.lattice;
    const auto seat_at = [&](int tick) {
        const Box box = platform.box_at(tick);
        return lattice.cell_at(pixel_at_feet({box.centre().x, box.y}));
    };
    const int cycle = cycle_ticks(platform.path);
    const int look = 1 + cycle / most_looks;
    Point seat = seat_at(0);
    int seated_at = 0;
    for (int tick = look; tick <= cycle; tick += look) {
        const Point next = seat_at(tick);
        if (next != seat && lattice.cells().contains(seat) && lattice.cells().contains(next)) {
            map.rides.push_back({lattice.index_of(next), lattice.index_of(seat), tick - seated_at});
        }
        seated_at = std::exchange(seat, next) != next ? tick : seated_at;
    }
    effort.spend(cycle / look);
}

void mark_platform(TerrainMap& map, const Fixture& platform, Effort& effort) {
    const bool is_solid = platform.role == Role::solid;
    Features features{Feature::floor};
    features.set(Feature::wall, is_solid);
    mark_cells(map, map.lattice.cells_under(pixels_under(platform.reach())), features, effort);
    if (is_solid && platform.path.keys.empty()) {
        mark_cells(map, cells_within(map.lattice, pixels_under(platform.box)), {Feature::blocked},
                   effort);
    }
    note_rides(map, platform, effort);
}

void mark_exit(TerrainMap& map, const Fixture& exit, const Stage& stage) {
    Rect pixels = pixels_under(exit.reach());
    // A falling hero lives until its head is below the area, so its feet reach further down.
    pixels.y = std::min(pixels.y, whole_pixels(stage.borders.living.bottom()) - 1);
    for_each_point(map.lattice.cells_under(pixels), [&](Point cell) {
        const int index = map.lattice.index_of(cell);
        if (!map.has(index, Feature::exit)) {
            map.features[index].set(Feature::exit);
            map.exits.push_back(index);
        }
    });
}

/// Floods the open cells from those that are `waiting`, until it has the `goal`.
std::vector<bool> join_cells(const TerrainMap& map, std::deque<int> waiting,
                             std::optional<int> goal, Effort& effort) {
    const Lattice& lattice = map.lattice;
    std::vector<bool> is_joined(lattice.count());
    for (const int first : waiting) {
        is_joined[first] = true;
    }
    for (; !waiting.empty() && waiting.front() != goal && !effort.was_stopped();
         waiting.pop_front()) {
        for (const Point side : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const int next =
                lattice.index_of(lattice.nearest(lattice.cell_of(waiting.front()) + side));
            if (!is_joined[next] && !map.has(next, Feature::blocked)) {
                is_joined[next] = true;
                waiting.push_back(next);
            }
        }
        effort.spend(1);
    }
    return is_joined;
}

} // namespace

TerrainMap map_terrain(const Stage& stage, const Lattice& lattice, Effort& effort) {
    TerrainMap map{lattice};
    map.features.reserve(lattice.count());
    for (int y = 0; y < lattice.size.height; ++y) {
        for (int x = 0; x < lattice.size.width; ++x) {
            map.features.push_back(features_in(stage.borders, lattice.pixels_of({x, y})));
        }
        effort.spend(lattice.size.width / 8);
        if (effort.was_stopped()) {
            return map;
        }
    }
    for (const CollisionGrid& grid : stage.terrain) {
        mark_terrain(map, grid, effort);
    }
    const DeviceStates devices = devices_at_start(stage);
    for (const Fixture& platform : stage.platforms.all()) {
        if (!platform.is_open(devices)) {
            mark_platform(map, platform, effort);
        }
    }
    for (const Fixture& trigger : stage.triggers.all()) {
        const bool kills = trigger.role == Role::hazard ||
                           (trigger.role == Role::wrong_way && !trigger.is_shut(devices));
        if (kills && trigger.path.keys.empty()) {
            mark_cells(map, lattice.cells_under(pixels_under(trigger.box)), {Feature::hazard},
                       effort);
        } else if (trigger.role == Role::exit && !trigger.is_shut(devices)) {
            mark_exit(map, trigger, stage);
        }
    }
    std::ranges::sort(map.rides);
    return map;
}

bool is_walled_off(const TerrainMap& map, Point start, Effort& effort) {
    const int goal = map.lattice.index_near(to_position(start));
    return !join_cells(map, {map.exits.begin(), map.exits.end()}, goal, effort)[goal] &&
           !effort.was_stopped();
}

std::vector<bool> cells_joined_to_exits(const TerrainMap& map, Point start, Effort& effort) {
    std::deque<int> firsts(map.exits.begin(), map.exits.end());
    firsts.push_back(map.lattice.index_near(to_position(start)));
    return join_cells(map, std::move(firsts), std::nullopt, effort);
}

} // namespace ghostline
