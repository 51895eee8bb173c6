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
    Collision least = Collision::solid;
    Collision most = Collision::none;
    for_each_point(cells, [&](Point cell) {
        least = std::min(least, grid.at(cell));
        most = std::max(most, grid.at(cell));
    });
    Features features;
    features.set(Feature::blocked, least == Collision::solid);
    features.set(Feature::one_way, least == Collision::one_way);
    features.set(Feature::wall, most == Collision::solid);
    features.set(Feature::floor, most != Collision::none);
    return features;
}

Features features_in(const Stage& stage, Rect pixels) {
    Features features;
    features.set(Feature::blocked, pixels.y >= stage.bounds.bottom());
    if (pixels.overlaps(stage.bounds.grown(limits::grid_pixels))) {
        for (const CollisionGrid& grid : stage.terrain) {
            features = features | features_in(grid, pixels);
        }
    }
    return features;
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

void mark_platform(TerrainMap& map, const Fixture& platform, Effort& effort) {
    const bool is_solid = platform.role == Role::solid;
    Features features{Feature::floor};
    features.set(Feature::wall, is_solid);
    mark_cells(map, map.lattice.cells_under(pixels_under(platform.reach())), features, effort);
    if (is_solid && platform.path.keys.empty()) {
        mark_cells(map, cells_within(map.lattice, pixels_under(platform.box)), {Feature::blocked},
                   effort);
    }
}

void mark_exit(TerrainMap& map, const Fixture& exit, const Stage& stage) {
    Rect pixels = pixels_under(exit.reach());
    // A falling hero lives until its head is below the area, so its feet reach further down.
    pixels.y = std::min(pixels.y, stage.bounds.bottom() - 1);
    for_each_point(map.lattice.cells_under(pixels), [&](Point cell) {
        const int index = map.lattice.index_of(cell);
        if (!map.has(index, Feature::exit)) {
            map.features[index].set(Feature::exit);
            map.exits.push_back(index);
        }
    });
}

} // namespace

TerrainMap map_terrain(const Stage& stage, const Lattice& lattice, Effort& effort) {
    TerrainMap map{lattice};
    map.features.reserve(lattice.count());
    for (int y = 0; y < lattice.size.height; ++y) {
        for (int x = 0; x < lattice.size.width; ++x) {
            map.features.push_back(features_in(stage, lattice.pixels_of({x, y})));
        }
        effort.spend(lattice.size.width / 4);
        if (effort.was_stopped()) {
            return map;
        }
    }
    const std::vector<int> used_at = start_fight(stage.arena, stage.head_start).used_at;
    const auto is_shut = [&](const Fixture& fixture) {
        return fixture.prop >= 0 && used_at[fixture.prop] == 0;
    };
    for (const Fixture& platform : stage.platforms.all()) {
        if (platform.prop < 0 || is_shut(platform)) {
            mark_platform(map, platform, effort);
        }
    }
    for (const Fixture& trigger : stage.triggers.all()) {
        const bool kills =
            trigger.role == Role::hazard || (trigger.role == Role::wrong_way && !is_shut(trigger));
        if (kills && trigger.path.keys.empty()) {
            mark_cells(map, lattice.cells_under(pixels_under(trigger.box)), {Feature::hazard},
                       effort);
        } else if (trigger.role == Role::exit && !is_shut(trigger)) {
            mark_exit(map, trigger, stage);
        }
    }
    return map;
}

bool is_walled_off(const TerrainMap& map, Point start, Effort& effort) {
    const Lattice& lattice = map.lattice;
    const int goal = lattice.index_of(lattice.cell_at(pixel_at_feet(to_position(start))));
    std::vector<bool> is_joined(lattice.count());
    std::deque<int> waiting(map.exits.begin(), map.exits.end());
    for (; !waiting.empty() && !effort.was_stopped(); waiting.pop_front()) {
        if (waiting.front() == goal) {
            return false;
        }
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
    return waiting.empty();
}

} // namespace ghostline
