#include "image/compositor.h"

#include <array>
#include <bit>
#include <cstring>

namespace ghostline {
namespace {

/// As `blend`, but rounding to the nearest, so that a stack of translucent tiles does not drift.
Color mixed(Color backdrop, Color source) {
    const int front_weight = source.alpha * 255;
    const int back_weight = backdrop.alpha * (255 - source.alpha);
    const int total = front_weight + back_weight;
    const auto channel = [&](int back, int front) {
        return static_cast<std::uint8_t>((front * front_weight + back * back_weight + total / 2) /
                                         total);
    };
    return {channel(backdrop.red, source.red), channel(backdrop.green, source.green),
            channel(backdrop.blue, source.blue), static_cast<std::uint8_t>((total + 127) / 255)};
}

inline Color laid_over(Color backdrop, Color source) {
    if (source.alpha == 0 || source.alpha == 255 || backdrop.alpha == 0) {
        return source.alpha == 0 ? backdrop : source;
    }
    return mixed(backdrop, source);
}

/// Pixel art is nearly all clear or opaque, and which of the two cannot be predicted. So those
/// are laid a few at a time with no branch, and any others afterwards.
void lay_row(Color* pixels, const Color* source, int count) {
    constexpr int lanes = 4;
    using Few = std::array<std::uint32_t, lanes>;
    constexpr auto alpha_bits = std::bit_cast<std::uint32_t>(Color{0, 0, 0, 255});
    Few translucent{};
    int laid = 0;
    for (; laid + lanes <= count; laid += lanes) {
        Few over;
        Few under;
        std::memcpy(over.data(), source + laid, sizeof(Few));
        std::memcpy(under.data(), pixels + laid, sizeof(Few));
        for (int lane = 0; lane < lanes; ++lane) {
            const std::uint32_t alpha = over[lane] & alpha_bits;
            const std::uint32_t opaque = alpha == alpha_bits ? UINT32_MAX : 0;
            under[lane] = (over[lane] & opaque) | (under[lane] & ~opaque);
            translucent[lane] |= alpha & ~opaque;
        }
        std::memcpy(static_cast<void*>(pixels + laid), under.data(), sizeof(Few));
    }
    const bool has_translucent =
        (translucent[0] | translucent[1] | translucent[2] | translucent[3]) != 0;
    for (int x = has_translucent ? 0 : laid; x < count; ++x) {
        pixels[x] = laid_over(pixels[x], source[x]);
    }
}

/// One that is neither scaled, flipped nor tinted, as most tiles are.
void copy_quad(Image& output, const Image& image, const Quad& quad) {
    const Rect shown = quad.target.clipped(output.bounds());
    const Point from = quad.source.origin() + shown.origin() - quad.target.origin();
    for (int y = 0; y < shown.height; ++y) {
        lay_row(output.row(shown.y + y) + shown.x, image.row(from.y + y) + from.x, shown.width);
    }
}

void fill_quad(Image& output, const Quad& quad) {
    for_each_point(quad.target.clipped(output.bounds()),
                   [&](Point point) { output.at(point) = laid_over(output.at(point), quad.tint); });
}

/// `columns` is scratch space: the source step for each column of the quad.
void draw_quad(Image& output, const Image& image, const Quad& quad, std::vector<int>& columns) {
    const Rect target = quad.target;
    const Rect shown = target.clipped(output.bounds());
    const bool swapped = quad.flips.has(Flip::diagonal);
    const int across = swapped ? quad.source.height : quad.source.width;
    const int down = swapped ? quad.source.width : quad.source.height;
    const std::ptrdiff_t stride = image.size().width;

    columns.clear();
    for (int x = shown.x; x < shown.right(); ++x) {
        const int step = source_step(x - target.x, target.width, across, quad.flips.has(Flip::x));
        columns.push_back(static_cast<int>(swapped ? step * stride : step));
    }
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const int step = source_step(y - target.y, target.height, down, quad.flips.has(Flip::y));
        const Color* source =
            image.row(quad.source.y) + quad.source.x + (swapped ? step : step * stride);
        Color* pixel = output.row(y) + shown.x;
        for (const int column : columns) {
            *pixel = laid_over(*pixel, quad.tint == white ? source[column]
                                                          : tinted(source[column], quad.tint));
            ++pixel;
        }
    }
}

} // namespace

Color blend(Color backdrop, Color source) {
    if (source.alpha == 0) {
        return backdrop;
    }
    if (source.alpha == 255 || backdrop.alpha == 0) {
        return source;
    }
    const int alpha = source.alpha + backdrop.alpha - multiply(backdrop.alpha, source.alpha);
    const auto channel = [&](int back, int front) {
        return static_cast<std::uint8_t>(back + (front - back) * source.alpha / alpha);
    };
    return {channel(backdrop.red, source.red), channel(backdrop.green, source.green),
            channel(backdrop.blue, source.blue), static_cast<std::uint8_t>(alpha)};
}

Image composite(const DrawList& list) {
    Image output(list.view().size);
    std::vector<int> columns;
    auto quad = list.quads().begin();
    for (const Batch& batch : list.batches()) {
        for (std::size_t done = 0; done < batch.count; ++done, ++quad) {
            if (!batch.picture) {
                fill_quad(output, *quad);
            } else if (quad->tint == white && quad->flips.empty() &&
                       quad->source.size() == quad->target.size()) {
                copy_quad(output, *batch.picture, *quad);
            } else {
                draw_quad(output, *batch.picture, *quad, columns);
            }
        }
    }
    return output;
}

} // namespace ghostline
