#include "model/shape.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

Polygon unit_polygon(CellForm form) {
    switch (form) {
    case CellForm::half:
        return {{0, 0.5}, {1, 0.5}, {1, 1}, {0, 1}};
    case CellForm::slope:
        return {{0, 1}, {1, 0}, {1, 1}};
    case CellForm::low_slope:
        return {{0, 1}, {1, 0.5}, {1, 1}};
    case CellForm::high_slope:
        return {{0, 0.5}, {1, 0}, {1, 1}, {0, 1}};
    case CellForm::full:
        break;
    }
    return {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
}

} // namespace

Polygon polygon_of(CellShape shape, double side) {
    Polygon polygon = flipped(unit_polygon(shape.form), {1, 1}, shape.flips);
    for (Vec2& corner : polygon) {
        corner = corner * side;
    }
    return polygon;
}

CellShape simplest(CellShape shape) {
    const Polygon corners = polygon_of(shape, 1);
    for (unsigned bits = 0;; ++bits) {
        const CellShape other{shape.form, Flips::from_bits(bits)};
        if (std::ranges::is_permutation(corners, polygon_of(other, 1))) {
            return other;
        }
    }
}

Polygon flipped(Polygon polygon, Size size, Flips flips) {
    const bool is_turned = flips.has(Flip::diagonal);
    const Size turned = is_turned ? Size{size.height, size.width} : size;
    for (Vec2& corner : polygon) {
        corner = is_turned ? Vec2{corner.y, corner.x} : corner;
        corner.x = flips.has(Flip::x) ? turned.width - corner.x : corner.x;
        corner.y = flips.has(Flip::y) ? turned.height - corner.y : corner.y;
    }
    return polygon;
}

FreeShape flipped(FreeShape shape, Size size, Flips flips) {
    shape.points = flipped(std::move(shape.points), size, flips);
    shape.finish = flips.has(Flip::x) ? reversed(shape.finish) : shape.finish;
    return shape;
}

RectF bounds_of(const Polygon& polygon) {
    RectF box = polygon.empty() ? RectF{} : RectF::between(polygon.front(), polygon.front());
    for (const Vec2 corner : polygon) {
        box = box.joined(RectF::between(corner, corner));
    }
    return box;
}

Rect FreeShape::box() const {
    const Rect whole = enclosing(bounds_of(points));
    return {whole.x, whole.y, std::max(whole.width, 1), std::max(whole.height, 1)};
}

std::string fault_of(const FreeShape& shape) {
    const std::size_t fewest = shape.is_closed ? 3 : 2;
    if (shape.points.size() < fewest) {
        return fmt::format("needs at least {} points", fewest);
    }
    return shape.points.size() > limits::shape_points
               ? fmt::format("has more than the limit of {} points", limits::shape_points)
               : "";
}

} // namespace ghostline
