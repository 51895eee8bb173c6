#include "godot/animations.h"

#include "base/text.h"
#include "base/ticks.h"
#include "godot/document.h"
#include "image/compositor.h"
#include "sheets/sheet_geometry.h"

#include <fmt/core.h>

#include <numeric>

namespace ghostline::godot {
namespace {

constexpr std::size_t most_frames = 256;
constexpr int most_samples = 4096;

} // namespace

LoopTiming timing_of(const Sheet& sheet, Point tile) {
    std::int64_t period = 1;
    int step = 0;
    if (sheet.frames.size() > 1) {
        period = 0;
        for (const ImageFrame& frame : sheet.frames) {
            period += frame.ticks;
            step = std::gcd(step, frame.ticks);
        }
    }
    if (const auto animation = std::ranges::find(sheet.animations, tile, &TileAnimation::tile);
        animation != sheet.animations.end()) {
        period = std::lcm(period,
                          animation->frame_ticks * static_cast<std::int64_t>(animation->turns()));
        step = std::gcd(step, animation->frame_ticks);
    }
    return {period, std::max(step, 1)};
}

FrameLoop record_loop(Bundle& bundle, std::string_view name, Rect pixels, LoopTiming timing,
                      const Drawing& draw, int zoom) {
    FrameLoop loop;
    for (int tick = 0; tick < timing.period; tick += timing.step) {
        if (loop.size() == most_frames || tick / timing.step == most_samples) {
            bundle.warn(fmt::format("an animation of {} is too long, and repeats after {}",
                                    in_quotes(name), counted(loop.size(), "frame")));
            break;
        }
        DrawList list({.origin = to_real(pixels.origin()),
                       .zoom = 1.0 * zoom,
                       .size = {pixels.width * zoom, pixels.height * zoom}});
        draw(list, tick);
        Image image = composite(list);
        if (loop.empty() || loop.back().image != image) {
            loop.push_back({std::move(image), 0});
        }
        loop.back().ticks += timing.step;
    }
    return loop;
}

Rect extent_of(const Drawing& draw, Rect near, LoopTiming timing) {
    DrawList list({.origin = to_real(near.origin()), .size = near.size()});
    for (int tick = 0; tick < timing.period && tick / timing.step < most_samples;
         tick += timing.step) {
        draw(list, tick);
    }
    std::optional<Rect> extent;
    for (const Quad& quad : list.quads()) {
        extent = extent.value_or(quad.target).joined(quad.target);
    }
    return extent.value_or(Rect{}).moved(near.origin()).clipped(near);
}

Image pack_loops(const std::vector<FrameLoop>& loops, std::vector<Clip>& clips) {
    constexpr int usual_width = 2048;
    int count = 0;
    for (const FrameLoop& loop : loops) {
        count += static_cast<int>(loop.size());
    }
    const sheets::Geometry geometry{loops.front().front().image.size()};
    const int square = rounded(std::sqrt(count));
    const int columns =
        std::clamp(usual_width / loops.front().front().image.size().width, square, count);
    Image sheet(geometry.sheet_size({columns, (count + columns - 1) / columns}));
    int index = 0;
    for (std::size_t clip = 0; clip < loops.size(); ++clip) {
        for (const LoopFrame& frame : loops[clip]) {
            const Rect region = geometry.source({index % columns, index / columns});
            sheets::copy_pixels(frame.image, frame.image.bounds(), sheet, region.origin());
            clips[clip].frames.push_back({region, frame.ticks});
            ++index;
        }
    }
    return sheet;
}

std::string write_sprite_frames(Bundle& bundle, const std::string& key, std::string_view name,
                                const std::string& image_path, const std::vector<Clip>& clips) {
    Document document;
    const std::string image = document.external("Texture2D", image_path);
    std::vector<std::string> animations;
    for (const Clip& clip : clips) {
        std::vector<std::string> frames;
        for (const auto& [region, ticks] : clip.frames) {
            const std::string texture = document.internal(
                "AtlasTexture",
                {{"atlas", image}, {"region", rect2(region)}, {"filter_clip", "true"}});
            frames.push_back(
                fmt::format(R"({{"duration": {}, "texture": {}}})", real(ticks), texture));
        }
        animations.push_back(
            fmt::format(R"({{"name": &{}, "loop": {}, "speed": {}, "frames": [{}]}})",
                        quote(clip.name), clip.loops, real(ticks_per_second), join(frames, ", ")));
    }
    std::string path = bundle.reserve("art", key, name, "tres");
    bundle.write(path, document.resource("SpriteFrames",
                                         {{"animations", "[" + join(animations, ",\n") + "]"}}));
    return path;
}

} // namespace ghostline::godot
