#include "sheets/format_fit.h"

#include "sheets/colors.h"
#include "sheets/pieces.h"

#include <random>

namespace ghostline::sheets {
namespace {

/// Running sums, from which the variance of some colours follows.
struct ColorVariance {
    double count = 0;
    std::array<double, 4> sums{};
    double squares = 0;

    void add(Color color) {
        const std::array<int, 4> channels{color.red, color.green, color.blue, color.alpha};
        count += 1;
        for (std::size_t index = 0; index < channels.size(); ++index) {
            sums[index] += channels[index];
            squares += channels[index] * channels[index];
        }
    }

    /// The sum of squared distances from the mean, corrected so that small groups gain nothing.
    double scatter() const {
        if (count < 2) {
            return 0;
        }
        double result = squares;
        for (const double sum : sums) {
            result -= sum * sum / count;
        }
        return result * count / (count - 1);
    }
};

/// The places that a pixel can be in: these few, then one for each depth behind each stretch of
/// outline.
enum Place { unused_place, preview_place, fill_place, background_place, first_rim_place };
constexpr int depth_steps = 16;
constexpr int stretches = 12; ///< Four sides, their inner corners, and the ground outside them.

int rim_place(Piece piece, Point depth, Point half, int first_stretch) {
    const bool horizontal = is_nearest_horizontal(piece.shape, depth);
    const bool far_side = horizontal ? is_south(piece.corner) : is_east(piece.corner);
    const int stretch = first_stretch + (horizontal ? 0 : 2) + (far_side ? 1 : 0);
    const int step = horizontal ? depth.y * depth_steps / half.y : depth.x * depth_steps / half.x;
    return first_rim_place + stretch * depth_steps + step;
}

int place_in_tile(const Format& format, int mask, Point pixel) {
    const Corner quarter = quarter_at(format.kind, format.geometry.tile, pixel);
    const std::optional<Piece> terrain = piece_in(format.kind, mask, quarter);
    // The empty part of a dual-grid tile has an outline too, seen from the other side.
    const Piece piece =
        terrain ? *terrain : piece_in(format.kind, ~mask, quarter).value_or(Piece{});
    if (piece.shape == Shape::fill) {
        return terrain ? fill_place : background_place;
    }
    const Rect part = quarter_of(format.kind, format.geometry.tile, quarter);
    const int terrain_stretch = piece.shape == Shape::inner ? 4 : 0;
    return rim_place(piece, depth_from(piece.corner, part, pixel), part.extent(),
                     terrain ? terrain_stretch : 8);
}

/// Empty in the gutters.
std::optional<int> place_of(const Format& format, Point pixel) {
    const Geometry& geometry = format.geometry;
    const Layout& layout = *format.layout;
    const Point cell{floor_div(pixel.x - geometry.margin, geometry.tile.width + geometry.spacing),
                     floor_div(pixel.y - geometry.margin, geometry.tile.height + geometry.spacing)};
    const Rect tile = geometry.source(cell);
    if (!rect_at({}, layout.cells).contains(cell) || !tile.contains(pixel)) {
        return std::nullopt;
    }
    const int mask = layout.mask_at(cell);
    if (mask == unused_cell) {
        return unused_place;
    }
    if (mask == 0 && (layout.is_quartered || layout.has_background_tile)) {
        return preview_place;
    }
    return place_in_tile(format, mask, pixel - tile.origin());
}

} // namespace

std::vector<Sample> samples_of(const Image& image) {
    constexpr int most_samples = 1 << 15;
    std::vector<Sample> samples;
    const auto take = [&](Point pixel) {
        samples.push_back({pixel, premultiplied(image.at(pixel))});
    };
    const Size size = image.size();
    if (size.width * size.height <= most_samples) {
        for_each_point(image.bounds(), take);
        return samples;
    }
    // A regular stride could fall in step with the tiles and miss every rim.
    std::mt19937 random;
    while (samples.size() < most_samples) {
        take({static_cast<int>(random() % size.width), static_cast<int>(random() % size.height)});
    }
    return samples;
}

FormatFit fit_of(std::span<const Sample> samples, const Format& format) {
    std::vector<ColorVariance> places(first_rim_place + stretches * depth_steps);
    ColorVariance everything;
    ColorVariance in_tiles;
    for (const Sample& sample : samples) {
        everything.add(sample.color);
        if (const std::optional<int> place = place_of(format, sample.pixel)) {
            in_tiles.add(sample.color);
            places[*place].add(sample.color);
        }
    }
    if (in_tiles.scatter() < 1) {
        return {};
    }
    double left = 0;
    for (const ColorVariance& place : places) {
        left += place.scatter();
    }
    return {left / everything.scatter(), std::max(0.0, 1 - left / in_tiles.scatter())};
}

} // namespace ghostline::sheets
