#include "base/text.h"
#include "image/aseprite.h"
#include "image/aseprite_bytes.h"
#include "image/compositor.h"
#include "schema/names.h"

#include <fmt/core.h>

#include <set>

namespace ghostline::aseprite {
namespace {

constexpr auto blend_modes =
    names("normal", "multiply", "screen", "overlay", "darken", "lighten", "color dodge",
          "color burn", "hard light", "soft light", "difference", "exclusion", "hue", "saturation",
          "color", "luminosity", "addition", "subtract", "divide");

/// What it takes to turn the bytes of one cel into colours.
struct CelFormat {
    ColorMode mode;
    const Palette& palette;
    std::optional<int> transparent_index;
};

Color pixel_at(const CelFormat& format, const std::string& bytes, std::size_t index) {
    const auto* pixel =
        reinterpret_cast<const std::uint8_t*>(bytes.data()) + index * static_cast<int>(format.mode);
    if (format.mode == ColorMode::indexed) {
        return pixel[0] == format.transparent_index ? Color{} : format.palette[pixel[0]];
    }
    if (format.mode == ColorMode::grey) {
        return {pixel[0], pixel[0], pixel[0], pixel[1]};
    }
    return {pixel[0], pixel[1], pixel[2], pixel[3]};
}

std::size_t index_in(Size size, Point point) {
    return static_cast<std::size_t>(point.y) * size.width + point.x;
}

Color tilemap_pixel(const CelFormat& format, const Raster& map, TileBits bits,
                    const TileStrip& strip, Point point) {
    const Size tile = strip.tile_size;
    const Point cell{point.x / tile.width, point.y / tile.height};
    if (!rect_at({}, map.size).contains(cell)) {
        return {};
    }
    const std::uint32_t entry =
        Reader(std::string_view(map.bytes).substr(4 * index_in(map.size, cell))).double_word();
    Point inside{point.x % tile.width, point.y % tile.height};
    if ((entry & bits.flip_x) != 0) {
        inside.x = tile.width - 1 - inside.x;
    }
    if ((entry & bits.flip_y) != 0) {
        inside.y = tile.height - 1 - inside.y;
    }
    if ((entry & bits.flip_diagonal) != 0) {
        std::swap(inside.x, inside.y);
    }
    const std::size_t index = entry & bits.index;
    if (index >= strip.count || !rect_at({}, tile).contains(inside)) {
        return {};
    }
    return pixel_at(format, strip.bytes, index * tile.width * tile.height + index_in(tile, inside));
}

struct Drawing {
    const Sprite& sprite;
    Budget canvases{64, "its frames", "megapixels"};
    Budget work{256, "the layers of all its frames", "megapixels"};
};

std::int64_t pixels_in(Size size) {
    return std::int64_t{size.width} * size.height;
}

/// `color_at` takes a point from the corner of `part`.
template <class ColorAt>
void blend_part(Drawing& drawing, Image& canvas, Rect part, int opacity, ColorAt color_at) {
    const Rect shown = part.clipped(canvas.bounds());
    drawing.work.spend(pixels_in(shown.size()));
    for_each_point(shown.empty() ? Rect{} : shown, [&](Point point) {
        Color source = color_at(point - part.origin());
        source.alpha = multiply(source.alpha, opacity);
        canvas.at(point) = blend(canvas.at(point), source);
    });
}

void draw_cel(Drawing& drawing, Image& canvas, const Frame& frame, int layer_index) {
    const Sprite& sprite = drawing.sprite;
    const Layer& layer = sprite.layers[layer_index];
    const Cel& cel = frame.cels.at(layer_index);
    const Raster& raster = *cel.raster;
    const int opacity = multiply(cel.opacity, layer.opacity);
    CelFormat format{sprite.mode, *frame.palette};
    if (!layer.is_background) {
        format.transparent_index = sprite.transparent_index;
    }
    if (!raster.tile_bits) {
        blend_part(drawing, canvas, rect_at(cel.position, raster.size), opacity, [&](Point point) {
            return pixel_at(format, raster.bytes, index_in(raster.size, point));
        });
    } else if (sprite.tilesets.contains(layer.tileset)) {
        const TileBits bits = *raster.tile_bits;
        const TileStrip& strip = sprite.tilesets.at(layer.tileset);
        // Its size in pixels may not fit an int, so the canvas bounds it.
        const Point reach = canvas.bounds().end() - cel.position;
        blend_part(drawing, canvas, rect_at(cel.position, {reach.x, reach.y}), opacity,
                   [&](Point point) { return tilemap_pixel(format, raster, bits, strip, point); });
    }
}

/// A translucent group is drawn on a canvas of its own. Any other is only a folder.
int canvas_group_of(const Sprite& sprite, int layer) {
    int group = sprite.layers[layer].parent;
    while (group != no_group && sprite.layers[group].opacity == 255) {
        group = sprite.layers[group].parent;
    }
    return group;
}

struct DrawStep {
    int order = 0;
    int z_index = 0;
    int layer = 0;

    auto operator<=>(const DrawStep&) const = default;
};

/// What is drawn on the canvas of each group, in order.
using DrawSteps = std::map<int, std::set<DrawStep>>;

DrawSteps steps_of(const Sprite& sprite, const Frame& frame) {
    DrawSteps steps{{no_group, {}}};
    for (const auto& [layer, cel] : frame.cels) {
        if (!sprite.layers[layer].visible || sprite.layers[layer].is_group) {
            continue;
        }
        DrawStep step{layer + cel.z_index, cel.z_index, layer};
        while (step.layer != no_group) {
            const int group = canvas_group_of(sprite, step.layer);
            steps[group].insert(step);
            step = {group, 0, group};
        }
    }
    return steps;
}

Image draw_group(Drawing& drawing, const Frame& frame, const DrawSteps& steps, int group) {
    Image canvas(drawing.sprite.size);
    for (const DrawStep& step : steps.at(group)) {
        const Layer& layer = drawing.sprite.layers[step.layer];
        if (layer.is_group) {
            drawing.canvases.spend(pixels_in(canvas.size()));
            const Image inner = draw_group(drawing, frame, steps, step.layer);
            blend_part(drawing, canvas, inner.bounds(), layer.opacity,
                       [&](Point point) { return inner.at(point); });
        } else {
            draw_cel(drawing, canvas, frame, step.layer);
        }
    }
    return canvas;
}

std::string blend_mode_name(int mode) {
    return mode < std::ssize(blend_modes) ? std::string(blend_modes[mode])
                                          : fmt::format("number {}", mode);
}

std::set<int> layers_without_tiles(const Sprite& sprite) {
    std::set<int> layers;
    for (const Frame& frame : sprite.frames) {
        for (const auto& [index, cel] : frame.cels) {
            const Layer& layer = sprite.layers[index];
            if (layer.visible && cel.raster->tile_bits &&
                !sprite.tilesets.contains(layer.tileset)) {
                layers.insert(index);
            }
        }
    }
    return layers;
}

std::vector<std::string> warnings_about(const Sprite& sprite) {
    std::vector<std::string> warnings;
    for (const Layer& layer : sprite.layers) {
        if (layer.visible && layer.blend_mode != 0) {
            warnings.push_back(fmt::format("layer {} has the blend mode {} and is drawn as normal; "
                                           "export a PNG to keep its look",
                                           in_quotes(layer.name),
                                           blend_mode_name(layer.blend_mode)));
        }
    }
    for (const int layer : layers_without_tiles(sprite)) {
        warnings.push_back(fmt::format("layer {} takes its tiles from another file and is left "
                                       "out; export a PNG to keep it",
                                       in_quotes(sprite.layers[layer].name)));
    }
    return warnings;
}

} // namespace

SheetFile flatten(const Sprite& sprite) {
    Drawing drawing{sprite};
    drawing.canvases.spend(pixels_in(sprite.size) * std::ssize(sprite.frames));
    SheetFile sheet{.warnings = warnings_about(sprite), .tags = sprite.tags};
    for (const Frame& frame : sprite.frames) {
        sheet.frames.push_back(
            {draw_group(drawing, frame, steps_of(sprite, frame), no_group), frame.milliseconds});
    }
    return sheet;
}

} // namespace ghostline::aseprite
