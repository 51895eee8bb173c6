#include "sheets/mitre.h"

#include "sheets/colors.h"

namespace ghostline::sheets {
namespace {

/// How deep a rim is: down to the last line that is much unlike the fill. At least one pixel.
int rim_depth(const Image& source, Piece piece, Rect edge, Rect fill) {
    const bool horizontal = piece.shape == Shape::horizontal_edge;
    std::vector<int> unlike(horizontal ? edge.height : edge.width);
    for_each_point(edge, [&](Point pixel) {
        const Point depth = depth_from(piece.corner, edge, pixel);
        const Color plain = source.at(fill.origin() + pixel - edge.origin());
        if (contrast(premultiplied(source.at(pixel)), premultiplied(plain)) > 8) {
            ++unlike[horizontal ? depth.y : depth.x];
        }
    });
    const int length = horizontal ? edge.width : edge.height;
    auto depth = static_cast<int>(unlike.size());
    while (depth > 1 && 2 * unlike[depth - 1] <= length) {
        --depth;
    }
    return depth;
}

Rect part_at(const MitreParts& parts, Point rims, Point depth) {
    if (depth.x >= rims.x) {
        return depth.y >= rims.y ? parts.fill : parts.vertical_edge;
    }
    return depth.y * rims.x >= depth.x * rims.y ? parts.horizontal_edge : parts.vertical_edge;
}

} // namespace

Image mitre_inner_corner(const Image& source, Corner corner, const MitreParts& parts) {
    const Point rims{
        rim_depth(source, {corner, Shape::vertical_edge}, parts.vertical_edge, parts.fill),
        rim_depth(source, {corner, Shape::horizontal_edge}, parts.horizontal_edge, parts.fill)};
    Image piece({parts.fill.width, parts.fill.height});
    for_each_point(piece.bounds(), [&](Point pixel) {
        const Rect part = part_at(parts, rims, depth_from(corner, piece.bounds(), pixel));
        piece.at(pixel) = source.at(part.origin() + pixel);
    });
    return piece;
}

} // namespace ghostline::sheets
