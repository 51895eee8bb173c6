// A tile reduced to what shows how it joins others: the colours along its sides.
#pragma once

#include "sheets/pieces.h"
#include "sheets/sheet_geometry.h"

#include <array>
#include <cstdint>

namespace ghostline::sheets {

constexpr std::array<Corner, 4> all_corners{Corner::north_east, Corner::south_east,
                                            Corner::south_west, Corner::north_west};

/// One of the eight halves of a tile's sides.
struct Half {
    Corner corner = Corner::north_east;
    /// On the top or the bottom of the tile.
    bool is_horizontal = false;

    constexpr int index() const { return 2 * static_cast<int>(corner) + (is_horizontal ? 1 : 0); }

    /// The other half of the same side.
    constexpr Half partner() const {
        return {corner_at(is_east(corner) != is_horizontal, is_south(corner) == is_horizontal),
                is_horizontal};
    }

    /// The half that it touches, on the neighbouring tile.
    constexpr Half facing() const {
        return {corner_at(is_east(corner) == is_horizontal, is_south(corner) != is_horizontal),
                is_horizontal};
    }
};

struct TileSide {
    std::array<Half, 2> halves;
    int bit = 0; ///< In a blob mask.
    Point outwards;
};

constexpr TileSide north_side{
    {{{Corner::north_west, true}, {Corner::north_east, true}}}, 1, {0, -1}};
constexpr TileSide east_side{{{{Corner::north_east}, {Corner::south_east}}}, 4, {1, 0}};
constexpr TileSide south_side{
    {{{Corner::south_west, true}, {Corner::south_east, true}}}, 16, {0, 1}};
constexpr TileSide west_side{{{{Corner::north_west}, {Corner::south_west}}}, 64, {-1, 0}};
constexpr std::array<TileSide, 4> all_sides{north_side, east_side, south_side, west_side};

/// Tiles of every size are measured as if they had this many pixels to a side.
constexpr int look_size = 16;

/// Colours kept as one array for each channel, so that the compiler compares many at once.
template <std::size_t count>
using ColorPlanes = std::array<std::array<std::uint8_t, count>, 4>;

/// How many pixels along a side a colour may be displaced and still count as there.
constexpr int displacement_reach = 2;

/// Premultiplied colours, from the corner of the tile to the middle of its side.
struct HalfLook {
    std::array<Color, look_size / 2> border;
    /// Averages of the art just inside the border.
    std::array<Color, look_size / 4> behind;
    /// The border again, with each end repeated for `displacement_reach` pixels.
    ColorPlanes<look_size / 2 + 2 * displacement_reach> padded_border;
};

struct TileLook {
    std::array<HalfLook, 8> halves{};
    std::array<Color, look_size * look_size> pixels{};
    /// The pixels again, by corner.
    std::array<ColorPlanes<look_size * look_size / 4>, 4> quarters{};
    /// The share of the tile that is solid, from 0 to 1.
    double opacity = 0;

    const HalfLook& at(Half half) const { return halves[half.index()]; }
    Color at(Point pixel) const { return pixels[pixel.y * look_size + pixel.x]; }
};

constexpr bool is_solid_color(Color color) {
    return color.alpha > 127;
}

TileLook look_of(const Image& image, Rect tile);

/// Every distance here runs from 0, for the same, to 1, for plainly different all over.
double color_distance(Color a, Color b);

/// Freehand art never repeats exactly, so a colour that is only displaced counts for half.
double half_distance(const HalfLook& a, const HalfLook& b);

/// The same for the art just inside the border alone.
double behind_distance(const HalfLook& a, const HalfLook& b);

/// How unlike the same quarter of two tiles is, pixel for pixel.
double quarter_distance(const TileLook& a, const TileLook& b, Corner corner);

/// How badly `neighbour` continues that side of `tile`.
double join_distance(const TileLook& tile, const TileSide& side, const TileLook& neighbour);

/// How unlike the same side of two tiles is.
double side_distance(const TileLook& a, const TileSide& side, const TileLook& b);

/// The mean of the premultiplied colours in part of an image.
Color mean_color(const Image& image, Rect part);

} // namespace ghostline::sheets
