#include "sheets/tile_look.h"

#include "sheets/colors.h"

#include <algorithm>
#include <numeric>

namespace ghostline::sheets {
namespace {

/// Colours that differ by more than this are simply different.
constexpr int plain_contrast = 80;

int capped_contrast(Color a, Color b) {
    return std::min(contrast(a, b), plain_contrast);
}

template <std::size_t count>
void put_color(ColorPlanes<count>& planes, int index, Color color) {
    planes[0][index] = color.red;
    planes[1][index] = color.green;
    planes[2][index] = color.blue;
    planes[3][index] = color.alpha;
}

/// These take values, as the references of `std::min` and `std::max` keep GCC from vectorising.
std::uint8_t lower_of(std::uint8_t a, std::uint8_t b) {
    return a < b ? a : b;
}

std::uint8_t higher_of(std::uint8_t a, std::uint8_t b) {
    return a < b ? b : a;
}

/// The capped contrasts of `length` colours of each. The search spends most of its time here.
template <std::size_t length, std::size_t count>
inline std::array<std::uint8_t, length> contrasts(const ColorPlanes<count>& a, int a_first,
                                                  const ColorPlanes<count>& b, int b_first) {
    std::array<std::uint8_t, length> most{};
    for (std::size_t channel = 0; channel < a.size(); ++channel) {
        for (std::size_t index = 0; index < length; ++index) {
            const std::uint8_t one = a[channel][a_first + index];
            const std::uint8_t other = b[channel][b_first + index];
            const std::uint8_t step = higher_of(one, other) - lower_of(one, other);
            most[index] = higher_of(most[index], lower_of(step, plain_contrast));
        }
    }
    return most;
}

using BorderContrasts = std::array<std::uint8_t, look_size / 2>;

/// For each colour on the border of `a`, its contrast with the most similar nearby on that of `b`.
BorderContrasts contrasts_nearby(const HalfLook& a, const HalfLook& b) {
    BorderContrasts least;
    least.fill(plain_contrast);
    for (int first = 0; first <= 2 * displacement_reach; ++first) {
        const BorderContrasts shifted =
            contrasts<look_size / 2>(a.padded_border, displacement_reach, b.padded_border, first);
        for (std::size_t index = 0; index < least.size(); ++index) {
            least[index] = lower_of(least[index], shifted[index]);
        }
    }
    return least;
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
    for (int index = 0; index < std::ssize(look.padded_border[0]); ++index) {
        const int step = std::clamp(index - displacement_reach, 0, look_size / 2 - 1);
        put_color(look.padded_border, index, look.border[step]);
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
        constexpr int half = look_size / 2;
        put_color(look.quarters[static_cast<int>(corner_at(pixel.x >= half, pixel.y >= half))],
                  pixel.y % half * half + pixel.x % half, color);
        look.opacity += is_solid_color(color) ? 1.0 / (look_size * look_size) : 0;
    });
    return look;
}

double color_distance(Color a, Color b) {
    return static_cast<double>(capped_contrast(a, b)) / plain_contrast;
}

double half_distance(const HalfLook& a, const HalfLook& b) {
    constexpr int length = look_size / 2;
    const BorderContrasts in_place =
        contrasts<length>(a.padded_border, displacement_reach, b.padded_border, displacement_reach);
    const BorderContrasts a_nearby = contrasts_nearby(a, b);
    const BorderContrasts b_nearby = contrasts_nearby(b, a);
    int border = 0;
    for (int step = 0; step < length; ++step) {
        border += in_place[step] + higher_of(a_nearby[step], b_nearby[step]);
    }
    constexpr double border_share = 0.8;
    return border_share * border / (2 * length * plain_contrast) +
           (1 - border_share) * behind_distance(a, b);
}

double behind_distance(const HalfLook& a, const HalfLook& b) {
    int sum = 0;
    for (std::size_t step = 0; step < a.behind.size(); ++step) {
        sum += capped_contrast(a.behind[step], b.behind[step]);
    }
    return sum / static_cast<double>(a.behind.size() * plain_contrast);
}

double quarter_distance(const TileLook& a, const TileLook& b, Corner corner) {
    constexpr int count = look_size * look_size / 4;
    const auto index = static_cast<int>(corner);
    const auto each = contrasts<count>(a.quarters[index], 0, b.quarters[index], 0);
    return std::accumulate(each.begin(), each.end(), 0) /
           static_cast<double>(count * plain_contrast);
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
