// Sheets of terrain and props that tests draw for themselves.
#pragma once

#include "sheets/pieces.h"
#include "sheets/sheet_geometry.h"
#include "whole_sheets/shapes.h"

#include <initializer_list>
#include <map>

namespace ghostline::test {

struct Paints {
    Color top;
    Color ground;
};

constexpr Paints grass_paints{rgb(0x40c040), rgb(0xa06838)};
constexpr Paints snow_paints{rgb(0xf0f8ff), rgb(0x5068a0)};

/// A sheet that a test draws on, tile by tile.
struct DrawnSheet {
    sheets::Geometry geometry;
    Image image{geometry.sheet_size({12, 9})};

    /// Speckled ground with a dark outline, and a band under its top.
    void draw(const sheets::TileGroup& tiles, Paints paints) {
        for (const AutotileTile& tile : tiles) {
            const Rect pixels = geometry.source(tile.tile);
            for_each_point(rect_at({}, geometry.tile), [&](Point pixel) {
                image.at(pixels.origin() + pixel) = color_at(tile.mask, pixel, paints);
            });
        }
    }

    /// A round prop of one colour.
    void draw_ball(Point cell, Color color) {
        const Rect pixels = geometry.source(cell);
        for_each_point(pixels, [&](Point pixel) {
            if (length(to_real(pixel - pixels.centre())) < pixels.width / 3.0) {
                image.at(pixel) = color;
            }
        });
    }

    Color color_at(int mask, Point pixel, Paints paints) const {
        using sheets::Shape;
        const auto corner = sheets::quarter_at(AutotileKind::blob, geometry.tile, pixel);
        const Shape shape = sheets::shape_of(mask, corner);
        const Point depth = sheets::depth_from(corner, rect_at({}, geometry.tile), pixel);
        const bool is_level = sheets::is_nearest_horizontal(shape, depth);
        const int behind = shape == Shape::fill ? geometry.tile.width
                           : is_level           ? depth.y
                                                : depth.x;
        if (behind < 2) {
            return rgb(0x201820);
        }
        if (behind < 5 && is_level && !sheets::is_south(corner)) {
            return paints.top;
        }
        return (pixel.x * 7 + pixel.y * 3) % 23 == 0 ? rgb(0x807060) : paints.ground;
    }
};

inline sheets::TileGroup together(std::initializer_list<sheets::TileGroup> groups) {
    sheets::TileGroup all;
    for (const sheets::TileGroup& group : groups) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

/// A box, with a column to its right, a row below it and a single in the corner.
inline sheets::TileGroup four_by_four(Point origin) {
    return sheets::placed(
        together({sheets::box_shape({3, 3}), sheets::placed(sheets::box_shape({1, 3}), {3, 0}),
                  sheets::placed(sheets::box_shape({3, 1}), {0, 3}),
                  sheets::placed(sheets::box_shape({1, 1}), {3, 3})}),
        origin);
}

inline std::map<Point, int> roles_in(const sheets::TileGroup& tiles) {
    std::map<Point, int> roles;
    for (const AutotileTile& tile : tiles) {
        roles[tile.tile] = tile.mask;
    }
    return roles;
}

} // namespace ghostline::test
