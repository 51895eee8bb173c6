#include "godot/film.h"

#include "base/text.h"
#include "image/compositor.h"

#include <fmt/core.h>

#include <numeric>

namespace ghostline::godot {
namespace {

constexpr std::size_t most_stills = 256;
constexpr int most_samples = 4096;

} // namespace

Rhythm rhythm_of(const Sheet& sheet, Point tile) {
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

Film record_film(Bundle& bundle, std::string_view name, Rect pixels, Rhythm rhythm,
                 const Drawing& draw) {
    Film film;
    for (int tick = 0; tick < rhythm.period; tick += rhythm.step) {
        if (film.size() == most_stills || tick / rhythm.step == most_samples) {
            bundle.warn(fmt::format("an animation of {} is too long, and repeats after {}",
                                    in_quotes(name), counted(film.size(), "frame")));
            break;
        }
        DrawList list({.origin = to_real(pixels.origin()), .size = {pixels.width, pixels.height}});
        draw(list, tick);
        Image image = composite(list);
        if (film.empty() || film.back().image != image) {
            film.push_back({std::move(image), 0});
        }
        film.back().ticks += rhythm.step;
    }
    return film;
}

} // namespace ghostline::godot
