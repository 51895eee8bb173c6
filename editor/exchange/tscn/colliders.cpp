#include "tscn/colliders.h"

#include "import/outlines.h"

namespace ghostline::tscn {
namespace {

RectF about_the_origin(Vec2 size) {
    return RectF::between(size * -0.5, size * 0.5);
}

std::vector<DraftShape> outlines_of(const Resource& shape) {
    const Fields& fields = shape.fields;
    const double width = 2 * fields["radius"].number(10);
    if (shape.type == "RectangleShape2D") {
        return {outline_of(about_the_origin(fields["size"].vector({20, 20})))};
    }
    if (shape.type == "CircleShape2D" || shape.type == "CapsuleShape2D") {
        const double height = shape.type == "CircleShape2D" ? width : fields["height"].number(30);
        return {round_outline(about_the_origin({width, std::max(height, width)}), true)};
    }
    if (shape.type == "SegmentShape2D") {
        return {{{fields["a"].vector(), fields["b"].vector({0, 10})}, false}};
    }
    if (shape.type == "WorldBoundaryShape2D") {
        const Vec2 normal = fields["normal"].vector({0, -1});
        const Vec2 edge = normal * fields["distance"].number();
        return {{{edge, edge - normal}, false}};
    }
    std::vector<DraftShape> outlines{{fields["points"].points()}};
    const std::vector<Vec2> ends = fields["segments"].points();
    for (std::size_t index = 1; index < ends.size(); index += 2) {
        outlines.push_back({{ends[index - 1], ends[index]}, false});
    }
    return outlines;
}

std::vector<DraftShape> outlines_of(const Node& polygon) {
    DraftShape outline{polygon["polygon"].points(), !polygon["build_mode"].truth()};
    if (!outline.is_closed && !outline.points.empty()) {
        outline.points.push_back(outline.points.front());
    }
    return {outline};
}

} // namespace

std::vector<Collider> colliders_of(GameFolder& game, const Node& owner) {
    std::vector<Collider> found;
    for (const Node& child : owner.children) {
        if (!child.type.starts_with("Collision") || child["disabled"].truth()) {
            continue;
        }
        const Resource& shape = game.resource(child["shape"]);
        for (DraftShape& outline :
             child.type == "CollisionPolygon2D" ? outlines_of(child) : outlines_of(shape)) {
            if (outline.points.size() > 1) {
                found.push_back({transformed(std::move(outline), child.place), shape.type,
                                 child["one_way_collision"].truth(),
                                 child["one_way_collision_margin"].number(1)});
            }
        }
    }
    return found;
}

DraftShape behind(const Collider& boundary, const RectF& box) {
    const Vec2 edge = boundary.outline.points[0];
    const Vec2 inwards = boundary.outline.points[1] - edge;
    const auto depth = [&](Vec2 at) {
        return (at.x - edge.x) * inwards.x + (at.y - edge.y) * inwards.y;
    };
    const std::vector<Vec2> corners = outline_of(box).points;
    DraftShape part;
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        if ((depth(from) > 0) != (depth(to) > 0)) {
            part.points.push_back(from + (to - from) * (depth(from) / (depth(from) - depth(to))));
        }
        if (depth(to) > 0) {
            part.points.push_back(to);
        }
        from = to;
    }
    return part;
}

} // namespace ghostline::tscn
