#include "world/edge_spans.h"

#include "tiling/neighbours.h"

namespace ghostline {
namespace {

bool stays_solid(Surface surface) {
    return surface.is_solid() && surface.finish != Finish::crumbling;
}

/// Collects the stretches of one level or upright line that lie inside shapes.
struct EdgeLine {
    bool is_upright = false;
    double at = 0;
    Spans inside;

    void add(const Polygon& polygon, Point origin) {
        const auto turned = [&](Vec2 point) {
            point += to_real(origin);
            return is_upright ? Vec2{point.y, point.x} : point;
        };
        std::vector<double> crossings;
        Vec2 from = turned(polygon.back());
        for (const Vec2 corner : polygon) {
            const Vec2 to = turned(corner);
            if ((from.y < at) != (to.y < at)) {
                crossings.push_back(from.x + (to.x - from.x) * (at - from.y) / (to.y - from.y));
            }
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t index = 1; index < crossings.size(); index += 2) {
            inside.push_back({rounded(crossings[index - 1]), rounded(crossings[index])});
        }
    }

    void add(const FreeShape& shape, Point origin) {
        if (shape.is_closed && stays_solid(surface_of(shape))) {
            add(shape.points, origin);
        }
    }

    void add(const Layer& layer, Rect pixels) {
        const auto& painted = std::get<CellsLayer>(layer.kind);
        for_each_point(cover(pixels.moved(layer.offset * -1), layer.grid), [&](Point cell) {
            const Terrain* terrain = find_terrain(painted, painted.cells.at(cell));
            if (terrain != nullptr && stays_solid(surface_of(*terrain))) {
                add(polygon_of(terrain->shape(), layer.grid), cell * layer.grid + layer.offset);
            }
        });
    }
};

} // namespace

Spans without(Span whole, Spans cuts) {
    std::ranges::sort(cuts);
    cuts.push_back({whole.to, whole.to});
    Spans left;
    for (const Span cut : cuts) {
        if (const Span part{whole.from, std::min(cut.from, whole.to)}; part.length() > 0) {
            left.push_back(part);
        }
        whole.from = std::max(whole.from, cut.to);
    }
    return left;
}

Span span_of(Rect bounds, Side side) {
    return is_upright(side) ? Span{bounds.y, bounds.bottom()} : Span{bounds.x, bounds.right()};
}

Rect on_edge(Rect bounds, Side side, Span span) {
    const Point corner = side == Side::left || side == Side::top ? bounds.origin() : bounds.end();
    return is_upright(side) ? Rect{corner.x, span.from, 0, span.length()}
                            : Rect{span.from, corner.y, span.length(), 0};
}

Spans solid_spans(const Project& project, const Neighbour& part, Side side) {
    const Rect pixels = beyond(on_edge(part.bounds, side, span_of(part.strip, side)), side, -1);
    EdgeLine line{is_upright(side), (is_upright(side) ? pixels.x : pixels.y) + 0.5};
    for (const Layer& layer : part.layers) {
        if (layer.collides()) {
            line.add(layer, pixels);
        }
    }
    for_each_shape_of(project, part,
                      [&](const FreeShape& shape, Point origin) { line.add(shape, origin); });
    std::erase_if(line.inside, [](Span span) { return span.length() <= 0; });
    return line.inside;
}

} // namespace ghostline
