#include "geometry/borders.h"

namespace ghostline {
namespace {

constexpr Length out_of_the_way = Length{1} << 50;
/// Every area needs a border somewhere below it, or a fall would never end.
constexpr Length longest_fall = to_length(256);

/// The bounds on each side whose edge passes `test`, and far away on the others.
template <class Test>
Box box_where(const Edges& edges, Rect bounds, Test test) {
    const Box box = to_box(bounds);
    return Box::between(
        {test(edges.left) ? box.x : -out_of_the_way, test(edges.top) ? box.y : -out_of_the_way},
        {test(edges.right) ? box.right() : out_of_the_way,
         test(edges.bottom) ? box.bottom() : out_of_the_way});
}

} // namespace

Borders compile_borders(const Edges& edges, Rect bounds) {
    const auto stops = [](Edge edge) { return edge == Edge::wall || edge == Edge::exit; };
    Borders borders{box_where(edges, bounds, stops),
                    box_where(edges, bounds, [](Edge edge) { return edge == Edge::deadly; })};
    if (edges.bottom != Edge::deadly) {
        const Length fall = edges.bottom == Edge::open ? longest_fall : 0;
        borders.living.height = to_length(bounds.bottom()) + fall - borders.living.y;
    }
    const bool has_endless_walls = edges.extends_terrain || stops(edges.left) || stops(edges.right);
    borders.highest_hold = has_endless_walls ? to_length(bounds.y) : -out_of_the_way;
    return borders;
}

std::vector<Rect> exit_strips(const Edges& edges, Rect bounds) {
    std::vector<Rect> strips;
    const auto add = [&](Edge edge, Rect strip) {
        if (edge == Edge::exit) {
            strips.push_back(strip);
        }
    };
    add(edges.left, {bounds.x, bounds.y, 1, bounds.height});
    add(edges.right, {bounds.right() - 1, bounds.y, 1, bounds.height});
    add(edges.top, {bounds.x, bounds.y, bounds.width, 1});
    add(edges.bottom, {bounds.x, bounds.bottom() - 1, bounds.width, 1});
    return strips;
}

} // namespace ghostline
