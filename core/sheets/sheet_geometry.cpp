#include "sheets/sheet_geometry.h"

namespace ghostline::sheets {

bool has_tile(const Image& image, const Geometry& geometry, Point cell) {
    const Rect tile = geometry.source(cell);
    return !tile.empty() && tile.clipped(image.bounds()) == tile;
}

bool is_blank(const Image& image, const Geometry& geometry, Point cell) {
    if (!has_tile(image, geometry, cell)) {
        return true;
    }
    const Rect tile = geometry.source(cell);
    for (int y = tile.y; y < tile.bottom(); ++y) {
        const Color* first = image.row(y) + tile.x;
        if (std::any_of(first, first + tile.width, [](Color color) { return color.alpha > 0; })) {
            return false;
        }
    }
    return true;
}

void copy_pixels(const Image& from, Rect part, Image& to, Point origin) {
    for (int y = 0; y < part.height; ++y) {
        std::copy_n(from.row(part.y + y) + part.x, part.width, to.row(origin.y + y) + origin.x);
    }
}

} // namespace ghostline::sheets
