#include "godot/sprite_frames.h"

#include "base/text.h"
#include "base/ticks.h"
#include "godot/document.h"

#include <fmt/core.h>

namespace ghostline::godot {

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
