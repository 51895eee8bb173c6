#include "sheets/template_sheet.h"

#include "sheets/pieces.h"

namespace ghostline::sheets {
namespace {

constexpr Color outline_color = rgb(0x161a2b);
constexpr Color lit_color = rgb(0xc4e4e8);
constexpr Color side_color = rgb(0x7d9fb8);
constexpr Color under_color = rgb(0x323f5c);
constexpr Color shoulder_color = rgb(0x5a7596);
constexpr Color body_color = rgb(0x465a7a);
constexpr Color mark_color = rgb(0x506686);

/// The pixels between this one and the outline, which rounds each corner. Negative outside.
int depth_inside(Shape shape, Point depth, int radius) {
    if (shape == Shape::inner) {
        return rounded(length(to_real(depth)));
    }
    if (shape == Shape::outer && depth.x < radius && depth.y < radius) {
        return radius - rounded(length(to_real(Point{radius, radius} - depth)));
    }
    return is_nearest_horizontal(shape, depth) ? depth.y : depth.x;
}

Color rim_color(Piece piece, Point depth) {
    if (!is_nearest_horizontal(piece.shape, depth)) {
        return side_color;
    }
    return is_south(piece.corner) ? under_color : lit_color;
}

/// `depth` is from the corner of the cell, and `half` is the size of the quarter.
Color template_color(Piece piece, Point depth, Point half) {
    const int smaller_half = std::min(half.x, half.y);
    const int line = std::max(1, smaller_half / 8);
    const int rim = std::min(3 * line, smaller_half - 1);
    const int inside = depth_inside(piece.shape, depth, rim);
    if (piece.shape != Shape::fill && inside < rim) {
        if (inside < line) {
            return inside < 0 ? Color{} : outline_color;
        }
        return inside < 2 * line ? rim_color(piece, depth) : shoulder_color;
    }
    // A faint mark in the middle of each cell shows the grid without drawing a seam.
    const Point from_middle = half - depth;
    return smaller_half > 4 && from_middle.x <= line && from_middle.y <= line ? mark_color
                                                                              : body_color;
}

void draw_template_tile(Image& image, AutotileKind kind, int mask, Rect tile) {
    for (const Corner quarter : values_of<Corner>()) {
        const std::optional<Piece> piece = piece_in(kind, mask, quarter);
        if (!piece) {
            continue;
        }
        const Rect part = quarter_of(kind, tile.size(), quarter).moved(tile.origin());
        for_each_point(part, [&, shown = *piece](Point pixel) {
            image.at(pixel) =
                template_color(shown, depth_from(shown.corner, part, pixel), tile.extent() / 2);
        });
    }
}

} // namespace

Image draw_template(const Format& format) {
    Image image(format.sheet_size());
    for_each_point(rect_at({}, format.layout->cells), [&](Point cell) {
        if (const int mask = format.layout->mask_at(cell); mask != unused_cell) {
            draw_template_tile(image, format.kind, mask, format.geometry.source(cell));
        }
    });
    return image;
}

} // namespace ghostline::sheets
