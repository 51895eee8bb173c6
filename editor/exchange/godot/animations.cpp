#include "godot/animations.h"

#include "base/text.h"
#include "base/ticks.h"
#include "godot/document.h"
#include "image/compositor.h"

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
                      const Drawing& draw) {
    FrameLoop loop;
    for (int tick = 0; tick < timing.period; tick += timing.step) {
        if (loop.size() == most_frames || tick / timing.step == most_samples) {
            bundle.warn(fmt::format("an animation of {} is too long, and repeats after {}",
                                    in_quotes(name), counted(loop.size(), "frame")));
            break;
        }
        DrawList list({.origin = to_real(pixels.origin()), .size = pixels.size()});
        draw(list, tick);
        Image image = composite(list);
        if (loop.empty() || loop.back().image != image) {
            loop.push_back({std::move(image), 0});
        }
        loop.back().ticks += timing.step;
    }
    return loop;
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
