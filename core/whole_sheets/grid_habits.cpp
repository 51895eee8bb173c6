#include "whole_sheets/grid_habits.h"

#include <bitset>
#include <cstddef>
#include <iterator>
#include <numeric>

namespace ghostline::sheets {
namespace {

/// Pixel art has hard outlines. Smooth art fades out, through many degrees of opacity.
bool has_soft_outlines(const Image& image) {
    constexpr double least_share = 0.1;
    constexpr std::size_t least_degrees = 8;
    int outline = 0;
    int soft = 0;
    std::bitset<256> degrees;
    for_each_point({0, 0, image.size().width - 1, image.size().height}, [&](Point pixel) {
        const int left = image.at(pixel).alpha;
        const int right = image.at(pixel + Point{1, 0}).alpha;
        if ((left == 0) != (right == 0)) {
            ++outline;
            soft += left + right < 255 ? 1 : 0;
            degrees.set(left + right);
        }
    });
    return soft > least_share * outline && degrees.count() >= least_degrees;
}

/// Enlarged art changes only at multiples of its factor.
int enlargement_of(const ImageLines& lines) {
    constexpr int largest = 8; // Any more, and it is a few blocks of flat colour.
    int factor = 0;
    for (const Lines* axis : {&lines.columns, &lines.rows}) {
        for (int line = 1; line < std::ssize(axis->repeats); ++line) {
            factor = axis->repeats[line] ? factor : std::gcd(factor, line);
        }
    }
    return factor > 0 && factor < largest ? factor : 1;
}

double size_habit(ArtStyle style, Size tile) {
    constexpr double too_small = 0.6;
    const int drawn = tile.width % style.enlargement == 0 ? tile.width / style.enlargement : 0;
    const int smallest = style.is_smooth ? 32 : 8;
    const bool is_favourite = drawn == 8 || drawn == 16 || drawn == 32;
    const double habit = is_favourite ? 1 : is_usual_size(tile) ? 0.9 : 0.75;
    return drawn < smallest ? too_small * habit : habit;
}

bool ends_with_a_tile(int length, int tile, const Geometry& geometry) {
    const int spare = (length - geometry.margin + geometry.spacing) % (tile + geometry.spacing);
    return spare == 0 || spare == geometry.margin || spare == geometry.spacing ||
           spare == geometry.margin + geometry.spacing;
}

} // namespace

ArtStyle style_of(const Image& image, const ImageLines& lines) {
    return {has_soft_outlines(image), enlargement_of(lines)};
}

double grid_habit(Size image, ArtStyle style, const Geometry& geometry) {
    constexpr double untidy = 0.8;
    return size_habit(style, geometry.tile) *
           (ends_with_a_tile(image.width, geometry.tile.width, geometry) ? 1 : untidy) *
           (ends_with_a_tile(image.height, geometry.tile.height, geometry) ? 1 : untidy) *
           (geometry.margin > 0 && geometry.spacing == 0 ? untidy : 1);
}

} // namespace ghostline::sheets
