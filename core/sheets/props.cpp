#include "sheets/props.h"

#include "sheets/colors.h"

#include <set>

namespace ghostline::sheets {
namespace {

/// Anything larger is several things that touch, and is offered tile by tile.
constexpr int largest_prop = 10;
constexpr std::size_t most_props = 500;

std::set<Point> tiles_in_use(const Tileset& tileset) {
    std::set<Point> used;
    const auto use = [&](const auto& each) { used.insert(each.tile); };
    for (const Autotile& set : tileset.autotiles) {
        std::ranges::for_each(set.tiles, use);
        for (const AutotileTile& tile : set.tiles) {
            const int across = set.overhang.x > 0 ? 1 : 0;
            const int up = set.overhang.y > 0 ? 1 : 0;
            for_each_point(Rect{-across, -up, 1 + 2 * across, 1 + up},
                           [&](Point way) { used.insert(tile.tile + way); });
        }
        std::ranges::for_each(set.slopes, use);
        std::ranges::for_each(set.meetings, use);
    }
    for (const TileAnimation& animation : tileset.animations) {
        used.insert(animation.frames.begin(), animation.frames.end());
    }
    return used;
}

/// Two blocks side by side match all along, and two things that touch match hardly anywhere.
bool runs_on(const Image& image, const Geometry& geometry, Point tile, Point way) {
    constexpr int visible = 40;
    const Rect from = geometry.source(tile);
    const Rect to = geometry.source(tile + way);
    if (is_opaque(image, from) && is_opaque(image, to)) {
        return false;
    }
    const Point last{way.x * (from.width - 1), way.y * (from.height - 1)};
    int solid = 0;
    int alike = 0;
    for (int row = 0; row < (way.x != 0 ? from.height : from.width); ++row) {
        const Point along{way.y * row, way.x * row};
        const Color before = image.at(from.origin() + last + along);
        const Color after = image.at(to.origin() + along);
        solid += before.alpha > 0 || after.alpha > 0 ? 1 : 0;
        alike += before.alpha > 0 && contrast(before, after) < visible ? 1 : 0;
    }
    return alike > 1 && 2 * alike > solid;
}

/// Takes the first of the free tiles, and all that it runs on into.
std::vector<Point> take_prop(const Image& image, const Geometry& geometry, Point first,
                             std::set<Point>& free) {
    std::vector<Point> tiles{first};
    free.erase(first);
    for (std::size_t next = 0; next < tiles.size(); ++next) {
        const Point tile = tiles[next];
        for (const Point way : {Point{1, 0}, Point{0, 1}}) {
            if (free.contains(tile + way) && runs_on(image, geometry, tile, way)) {
                free.erase(tiles.emplace_back(tile + way));
            }
            if (free.contains(tile - way) && runs_on(image, geometry, tile - way, way)) {
                free.erase(tiles.emplace_back(tile - way));
            }
        }
    }
    return tiles;
}

} // namespace

std::vector<Rect> props_on(const Image& image, const Tileset& tileset) {
    constexpr int widest_looked_at = 128;
    const Geometry geometry = geometry_of(tileset);
    const Rect cells = rect_at({}, tileset.cells_in(image.size()))
                           .clipped({0, 0, widest_looked_at, widest_looked_at});
    const std::set<Point> used = tiles_in_use(tileset);
    std::set<Point> free;
    for_each_point(cells, [&](Point tile) {
        if (!used.contains(tile) && !is_blank(image, geometry, tile)) {
            free.insert(tile);
        }
    });
    std::vector<Rect> props;
    for_each_point(cells, [&](Point first) {
        if (!free.contains(first) || props.size() >= most_props) {
            return;
        }
        const std::vector<Point> tiles = take_prop(image, geometry, first, free);
        Rect whole = rect_at(first, {1, 1});
        for (const Point tile : tiles) {
            whole = whole.joined(rect_at(tile, {1, 1}));
        }
        if (std::max(whole.width, whole.height) <= largest_prop) {
            props.push_back(whole);
        } else {
            std::ranges::transform(tiles, std::back_inserter(props), [](Point tile) {
                return rect_at(tile, {1, 1});
            });
        }
    });
    props.resize(std::min(props.size(), most_props));
    return props;
}

} // namespace ghostline::sheets
