#include "godot/motion_node.h"

#include "base/text.h"
#include "godot/bundle.h"
#include "stage/motion.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

constexpr double linear_transition = 1;

struct Track {
    std::vector<std::string> times;
    std::vector<std::string> transitions;
    std::vector<std::string> values;

    void add(int tick, Vec2 offset, double transition = linear_transition) {
        times.push_back(fmt::format("{}", static_cast<float>(to_seconds(tick))));
        transitions.push_back(fmt::format("{}", transition));
        values.push_back(vector2(offset));
    }

    std::string keys() const {
        return fmt::format("{{\n\"times\": PackedFloat32Array({}),\n"
                           "\"transitions\": PackedFloat32Array({}),\n"
                           "\"update\": 0,\n\"values\": [{}]\n}}",
                           join(times, ", "), join(transitions, ", "), join(values, ", "));
    }
};

/// Empty if Godot has none that gives this segment.
std::optional<double> transition_for(const PathKey& from, const PathKey& to) {
    if (from.bend != Point{}) {
        return std::nullopt;
    }
    if (from.offset == to.offset || from.easing == Easing::linear) {
        return linear_transition;
    }
    if (from.easing == Easing::ease_in_out) {
        return std::nullopt;
    }
    return from.easing == Easing::ease_in ? 2 : 0.5;
}

/// The same motion from tick 0, run once, with a loop's way back as its last segment.
Path unrolled(const Path& path) {
    Path once{.keys = path.keys, .repeat = Repeat::once};
    if (path.repeat == Repeat::loop) {
        once.keys.push_back({cycle_ticks(path), path.keys.front().offset});
    }
    if (path.keys.front().tick > 0) {
        once.keys.insert(once.keys.begin(), {0, path.keys.front().offset});
    }
    return once;
}

Track track_of(const Path& once) {
    Track track;
    for (auto key = once.keys.begin(); key + 1 != once.keys.end(); ++key) {
        if (const std::optional<double> transition = transition_for(key[0], key[1])) {
            track.add(key->tick, to_real(key->offset), *transition);
            continue;
        }
        for (int tick = key[0].tick; tick < key[1].tick; ++tick) {
            track.add(tick, to_pixels(path_offset(once, tick)));
        }
    }
    track.add(once.keys.back().tick, to_real(once.keys.back().offset));
    return track;
}

} // namespace

Node motion_node(Document& scene, const Path& path, MotionOrigin origin) {
    const Path once = unrolled(path);
    const std::string animated = origin == MotionOrigin::parent ? ".:position" : "Motion:offset";
    // Godot's loop modes are in the order of ours.
    const std::string animation =
        scene.internal("Animation", {{"length", real(to_seconds(cycle_ticks(once)))},
                                     {"loop_mode", std::to_string(static_cast<int>(path.repeat))},
                                     {"step", real(to_seconds(1))},
                                     {"tracks/0/type", quote("value")},
                                     {"tracks/0/path", "NodePath(" + quote(animated) + ")"},
                                     {"tracks/0/keys", track_of(once).keys()}});
    const std::string library =
        scene.internal("AnimationLibrary", {{"_data", "{\"move\": " + animation + "}"}});
    return {"Motion",
            "AnimationPlayer",
            {{"callback_mode_process", "0"},
             {"libraries", "{\"\": " + library + "}"},
             {"autoplay", quote("move")},
             {"script", scene.external("Script", script_path("motion.gd"))},
             {"phase_ticks", std::to_string(path.phase_ticks)}}};
}

} // namespace ghostline::godot
