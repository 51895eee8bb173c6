#include "sheets/tile_look.h"

#include "sheets/colors.h"

#include <algorithm>

namespace ghostline::sheets {
namespace {

/// Colours that differ by more than this are simply different.
constexpr int plain_contrast = 80;

int capped_contrast(Color a, Color b) {
    return std::min(contrast(a, b), plain_contrast);
}

/// The pixels from `from` to `to` sixteenths of the way along `length`: at least one.
std::pair<int, int> sixteenths(int length, int from, int to) {
    const int first = std::min(length - 1, (from * length + look_size / 4) / look_size);
    return {first, std::max(first + 1, (to * length + look_size / 4) / look_size)};
}

/// A patch of a tile, given in pixels along a half from its corner, and in depth behind it.
Rect patch_of(Rect tile, Half half, std::pair<int, int> along, std::pair<int, int> depth) {
    const auto [left, right] = half.is_horizontal ? along : depth;
    const auto [top, bottom] = half.is_horizontal ? depth : along;
    return {is_east(half.corner) ? tile.right() - right : tile.x + left,
            is_south(half.corner) ? tile.bottom() - bottom : tile.y + top, right - left,
            bottom - top};
}

HalfLook half_look_of(const Image& image, Rect tile, Half half) {
    const int length = half.is_horizontal ? tile.width : tile.height;
    const int depth = half.is_horizontal ? tile.height : tile.width;
    HalfLook look;
    for (int step = 0; step < std::ssize(look.border); ++step) {
        look.border[step] =
            mean_color(image, patch_of(tile, half, sixteenths(length, step, step + 1), {0, 1}));
    }
    for (int step = 0; step < std::ssize(look.behind); ++step) {
        const auto along = sixteenths(length, 2 * step, 2 * step + 2);
        look.behind[step] = mean_color(image, patch_of(tile, half, along, sixteenths(depth, 1, 3)));
    }
    return look;
}

} // namespace

TileLook look_of(const Image& image, Rect tile) {
    TileLook look;
    for (const TileSide& side : all_sides) {
        for (const Half half : side.halves) {
            look.halves[half.index()] = half_look_of(image, tile, half);
        }
    }
    for_each_point({0, 0, look_size, look_size}, [&](Point pixel) {
        const Point middle{(2 * pixel.x + 1) * tile.width, (2 * pixel.y + 1) * tile.height};
        const Color color = premultiplied(image.at(tile.origin() + middle / (2 * look_size)));
        look.pixels[pixel.y * look_size + pixel.x] = color;
        look.opacity += color.alpha > 127 ? 1.0 / (look_size * look_size) : 0;
    });
    return look;
}

double color_distance(Color a, Color b) {
    return static_cast<double>(capped_contrast(a, b)) / plain_contrast;
}

double half_distance(const HalfLook& a, const HalfLook& b) {
    constexpr int length = look_size / 2;
    constexpr int reach = 2;
    int border = 0;
    for (int step = 0; step < length; ++step) {
        if (a.border[step] == b.border[step]) {
            continue;
        }
        const int in_place = capped_contrast(a.border[step], b.border[step]);
        int a_nearby = in_place;
        int b_nearby = in_place;
        for (int other = std::max(0, step - reach); other <= std::min(length - 1, step + reach);
             ++other) {
            a_nearby = std::min(a_nearby, contrast(a.border[step], b.border[other]));
            b_nearby = std::min(b_nearby, contrast(b.border[step], a.border[other]));
        }
        border += in_place + std::max(a_nearby, b_nearby);
    }
    constexpr double border_share = 0.8;
    return border_share * border / (2 * length * plain_contrast) +
           (1 - border_share) * behind_distance(a, b);
}

double behind_distance(const HalfLook& a, const HalfLook& b) {
    double sum = 0;
    for (std::size_t step = 0; step < a.behind.size(); ++step) {
        sum += color_distance(a.behind[step], b.behind[step]);
    }
    return sum / a.behind.size();
}

double join_distance(const TileLook& tile, const TileSide& side, const TileLook& neighbour) {
    double sum = 0;
    for (const Half half : side.halves) {
        sum += half_distance(tile.at(half), neighbour.at(half.facing()));
    }
    return sum / 2;
}

double side_distance(const TileLook& a, const TileSide& side, const TileLook& b) {
    double sum = 0;
    for (const Half half : side.halves) {
        sum += half_distance(a.at(half), b.at(half));
    }
    return sum / 2;
}

Color mean_color(const Image& image, Rect part) {
    std::array<std::int64_t, 4> sums{};
    for_each_point(part, [&](Point pixel) {
        const Color color = premultiplied(image.at(pixel));
        sums = {sums[0] + color.red, sums[1] + color.green, sums[2] + color.blue,
                sums[3] + color.alpha};
    });
    const auto mean = [&](int channel) {
        return static_cast<std::uint8_t>(sums[channel] / std::max(1, part.width * part.height));
    };
    return {mean(0), mean(1), mean(2), mean(3)};
}

} // namespace ghostline::sheets
