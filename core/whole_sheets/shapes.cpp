#include "whole_sheets/shapes.h"

#include "sheets/blob.h"

#include <algorithm>
#include <set>

namespace ghostline::sheets {
namespace {

template <class IsTerrain>
AutotileTile tile_among(Point cell, IsTerrain is_terrain) {
    int mask = 0;
    for (std::size_t index = 0; index < blob::neighbours.size(); ++index) {
        mask |= is_terrain(cell + blob::neighbours[index]) ? 1 << index : 0;
    }
    return {.mask = blob::reduce(mask), .tile = cell};
}

/// The tiles in `cells` of a map whose terrain is `ground`.
TileGroup part_of_ground(Rect ground, Rect cells) {
    TileGroup tiles;
    for_each_point(cells, [&](Point cell) {
        tiles.push_back(tile_among(cell, [&](Point each) { return ground.contains(each); }));
    });
    return tiles;
}

} // namespace

TileGroup terrain_shape(std::span<const Point> cells) {
    const std::set<Point> terrain(cells.begin(), cells.end());
    TileGroup tiles;
    tiles.reserve(cells.size());
    for (const Point cell : cells) {
        tiles.push_back(tile_among(cell, [&](Point each) { return terrain.contains(each); }));
    }
    return tiles;
}

TileGroup box_shape(Size size) {
    return part_of_ground(rect_at({}, size), rect_at({}, size));
}

TileGroup hole_shape(Size size) {
    if (size == Size{2, 2}) {
        return {{247, {0, 0}}, {223, {1, 0}}, {253, {0, 1}}, {127, {1, 1}}};
    }
    const Rect hole = rect_at({}, size).grown(-1);
    TileGroup tiles;
    for_each_point(rect_at({}, size), [&](Point cell) {
        if (!hole.contains(cell)) {
            tiles.push_back(tile_among(cell, [&](Point each) { return !hole.contains(each); }));
        }
    });
    return tiles;
}

TileGroup top_shape(Size size) {
    return part_of_ground({0, 0, size.width, size.height + 1}, rect_at({}, size));
}

TileGroup cross_shape(int arm, int length) {
    const int across = arm + 2 * length;
    const Rect upright{length, 0, arm, across};
    const Rect bar{0, length, across, arm};
    std::vector<Point> cells;
    for_each_point(upright.joined(bar), [&](Point cell) {
        if (upright.contains(cell) || bar.contains(cell)) {
            cells.push_back(cell);
        }
    });
    return terrain_shape(cells);
}

TileGroup placed(TileGroup shape, Point origin, int stride) {
    for (AutotileTile& tile : shape) {
        tile.tile = origin + tile.tile * stride;
    }
    return shape;
}

bool has_mask(const TileGroup& tiles, int mask) {
    return std::ranges::count(tiles, mask, &AutotileTile::mask) > 0;
}

bool is_ring(const TileGroup& tiles) {
    return !tiles.empty() && tiles == placed(hole_shape({3, 3}), tiles.front().tile);
}

Rect bounds_of(const TileGroup& tiles) {
    Rect bounds = rect_at(tiles.front().tile, {1, 1});
    for (const AutotileTile& tile : tiles) {
        bounds = bounds.joined(rect_at(tile.tile, {1, 1}));
    }
    return bounds;
}

} // namespace ghostline::sheets
