#include "tiling/blend_art.h"

#include "sheets/blob.h"

namespace ghostline {
namespace {

constexpr std::int64_t most_blend_pixels = 16'000'000;

/// How far a terrain spreads, in sixteenths of a cell, along a side of it. It starts and ends at
/// the same depth, so that it runs on from cell to cell and round corners.
constexpr std::array spread_depths{3, 3, 4, 5, 5, 4, 2, 2, 3, 5, 6, 6, 4, 2, 2, 3};
constexpr int spread_steps = spread_depths.size();

/// Whether a terrain that lies in these directions covers a pixel of a tile.
bool is_spread_over(int mask, Point pixel, Size tile) {
    const Point at{pixel.x * spread_steps / tile.width, pixel.y * spread_steps / tile.height};
    for (std::size_t bit = 0; bit < blob::neighbours.size(); ++bit) {
        const Point way = blob::neighbours[bit];
        const Point depth{way.x < 0 ? at.x : spread_steps - 1 - at.x,
                          way.y < 0 ? at.y : spread_steps - 1 - at.y};
        const bool is_reached = way.x == 0   ? depth.y < spread_depths[at.x]
                                : way.y == 0 ? depth.x < spread_depths[at.y]
                                             : depth.x + depth.y < spread_depths.front();
        if ((mask >> bit & 1) != 0 && is_reached) {
            return true;
        }
    }
    return false;
}

Color stretched_pixel(const TilePicture& art, Point pixel, Size tile) {
    const Point at = art.source.origin() + Point{pixel.x * art.source.width / tile.width,
                                                 pixel.y * art.source.height / tile.height};
    return art.picture->bounds().contains(at) ? art.picture->at(at) : Color{};
}

Color shaded(Color color) {
    const auto darker = [](int channel) { return static_cast<std::uint8_t>(channel * 3 / 4); };
    return {darker(color.red), darker(color.green), darker(color.blue), color.alpha};
}

/// A line of shade beyond its edge sets it off from a terrain of much the same colour.
void spread_over(Image& image, const BlendLayer& layer) {
    const Size tile = image.size();
    const int shade = std::max(1, tile.width / (2 * spread_steps));
    const auto is_covered = [&](Point pixel) {
        return image.bounds().contains(pixel) && is_spread_over(layer.spreads_from, pixel, tile);
    };
    for_each_point(image.bounds(), [&](Point pixel) {
        if (is_covered(pixel)) {
            image.at(pixel) = stretched_pixel(layer.art, pixel, tile);
        } else if (is_covered(pixel + Point{shade, 0}) || is_covered(pixel - Point{shade, 0}) ||
                   is_covered(pixel + Point{0, shade}) || is_covered(pixel - Point{0, shade})) {
            image.at(pixel) = shaded(image.at(pixel));
        }
    });
}

void cover_with(Image& image, Rect part, const TilePicture& art) {
    for_each_point(
        part, [&](Point pixel) { image.at(pixel) = stretched_pixel(art, pixel, image.size()); });
}

std::uint64_t key_of(const TilePicture& art) {
    return hash_of(reinterpret_cast<std::uintptr_t>(art.picture.get()), art.source.x, art.source.y);
}

} // namespace

TilePicture BlendArt::picture(const TilePicture& under, const std::vector<BlendLayer>& layers) {
    if (layers.empty()) {
        return under;
    }
    if (pixels_ > most_blend_pixels) {
        *this = {};
    }
    std::uint64_t key = key_of(under);
    for (const BlendLayer& layer : layers) {
        key = hash_of(key, key_of(layer.art), layer.spreads_from, index_of(layer.quarter));
    }
    Made& made = made_[key];
    if (!made.picture) {
        Image image(under.source.size());
        cover_with(image, image.bounds(), under);
        made.sources = {under.picture};
        for (const BlendLayer& layer : layers) {
            made.sources.push_back(layer.art.picture);
            if (layer.spreads_from != 0) {
                spread_over(image, layer);
            } else {
                cover_with(image,
                           sheets::quarter_of(AutotileKind::blob, image.size(), layer.quarter),
                           layer.art);
            }
        }
        pixels_ += std::int64_t{under.source.width} * under.source.height;
        made.picture = std::make_shared<const Image>(std::move(image));
    }
    return {made.picture, made.picture->bounds()};
}

} // namespace ghostline
