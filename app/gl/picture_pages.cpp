#include "gl/picture_pages.h"

namespace ghostline {
namespace {

/// Where a point of the picture is drawn.
Vec2 drawn_at(const Quad& quad, Point pixel) {
    const Vec2 from = to_real(pixel - quad.source.origin());
    Vec2 share{from.x / quad.source.width, from.y / quad.source.height};
    if (quad.flips.has(Flip::diagonal)) {
        std::swap(share.x, share.y);
    }
    return {quad.target.x + quad.target.width * (quad.flips.has(Flip::x) ? 1 - share.x : share.x),
            quad.target.y + quad.target.height * (quad.flips.has(Flip::y) ? 1 - share.y : share.y)};
}

} // namespace

void cut_into_pieces(const Quad& quad, Rect picture, int largest_side,
                     std::vector<QuadPiece>& pieces) {
    pieces.clear();
    if (std::max(picture.width, picture.height) <= largest_side) {
        pieces.push_back({picture, quad.source, to_real(quad.target)});
        return;
    }
    const int pitch = largest_side - 2;
    for_each_point(cover(quad.source, pitch), [&](Point place) {
        const Rect square = rect_at(place * pitch, {pitch, pitch}).clipped(picture);
        if (const Rect source = quad.source.clipped(square); !source.empty()) {
            pieces.push_back(
                {square.grown(1).clipped(picture), source,
                 RectF::between(drawn_at(quad, source.origin()), drawn_at(quad, source.end()))});
        }
    });
}

} // namespace ghostline
