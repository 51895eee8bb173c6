#include "distances/map_painter.h"

namespace ghostline {
namespace {

Features features_in(const CollisionGrid& grid, Rect pixels, bool climbs) {
    bool is_all_solid = true;
    bool is_all_floor = true;
    Features features;
    for_each_point(grid.cells_under(to_box(pixels)), [&](Point cell) {
        const Surface surface = grid.at(cell);
        is_all_solid = is_all_solid && surface.is_solid();
        is_all_floor = is_all_floor && surface.is_floor();
        if (grid.has_top(cell)) {
            features.set(Feature::floor);
        }
        if (surface.is_solid()) {
            features.set(Feature::wall);
        } else if (surface.collision == Collision::water ||
                   (climbs && surface.collision == Collision::ladder)) {
            features.set(Feature::lift);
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
void paint_grid(const MapPainter& painter, const CollisionGrid& grid) {
    TerrainMap& map = painter.map;
    const bool climbs = has_up_and_down(painter.stage.moveset);
    const auto mark = [&](Rect cells) {
        const Rect covered = painter.cells_under(
            grid.box_of(cells.origin()).joined(grid.box_of(cells.end() - Point{1, 1})));
        for_each_point(covered, [&](Point cell) {
            Features& marked = map.features[map.lattice.index_of(cell)];
            marked = marked | features_in(grid, map.lattice.pixels_of(cell), climbs);
        });
        painter.effort.spend(1 + covered.width * covered.height / 4);
    };
    grid.cells().for_each_chunk([&](Point place, const auto&) {
        Rect cells = cells_of_chunk(place);
        if (const std::optional<int> row = grid.endless_row(); row && cells.y <= *row) {
            cells = cells.joined({cells.x, grid.row_at(to_length(map.lattice.origin.y)), 1, 1});
        }
        if (!painter.effort.was_stopped()) {
            mark(cells);
        }
    });
}

void paint_patch(const MapPainter& painter, const Patch& patch) {
    const Collision collision = patch.surface.collision;
    const bool lifts = collision == Collision::water ||
                       (collision == Collision::ladder && has_up_and_down(painter.stage.moveset));
    for_each_point(painter.cells_under(patch.bounds.grown(1)), [&](Point cell) {
        const Box box = to_box(painter.map.lattice.pixels_of(cell));
        if (painter.effort.was_stopped() || !overlaps(patch, box)) {
            return;
        }
        const bool is_full = patch.surface.is_solid() && covers(patch, box);
        Features features;
        features.set(Feature::floor, patch.surface.is_floor());
        features.set(Feature::wall, patch.surface.is_solid());
        features.set(patch.block ? Feature::breakable : Feature::blocked, is_full);
        // The feet of a hero who stands on it are in its own cell.
        features.set(Feature::lift, lifts || (patch.surface.is_floor() && !is_full));
        painter.mark(rect_at(cell, {1, 1}), features);
        painter.effort.spend(std::ssize(patch.corners) / 4);
    });
}

} // namespace

void paint_terrain(const MapPainter& painter) {
    const Stage& stage = painter.stage;
    TerrainMap& map = painter.map;
    map.features.reserve(map.lattice.count());
    for (int y = 0; y < map.lattice.size.height; ++y) {
        for (int x = 0; x < map.lattice.size.width; ++x) {
            map.features.push_back(features_in(stage.borders, map.lattice.pixels_of({x, y})));
        }
        painter.effort.spend(map.lattice.size.width / 8);
        if (painter.effort.was_stopped()) {
            return;
        }
    }
    for (const CollisionGrid& grid : stage.terrain) {
        paint_grid(painter, grid);
    }
    for (const Patch& patch : stage.shaped->patches) {
        paint_patch(painter, patch);
    }
}

} // namespace ghostline
