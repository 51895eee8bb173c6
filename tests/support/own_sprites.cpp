#include "support/own_sprites.h"

namespace ghostline::test {

Image strip_of(const std::vector<Color>& colors, Size frame, Rect body) {
    Image strip({frame.width * static_cast<int>(colors.size()), frame.height});
    int x = 0;
    for (const Color color : colors) {
        for_each_point(body.moved({x, 0}), [&](Point at) { strip.at(at) = color; });
        x += frame.width;
    }
    return strip;
}

SpriteClip& give_clip(Project& project, const SlotKey& key, const std::vector<Color>& colors) {
    constexpr Rect frame{0, 0, 8, 8};
    const ProjectPath path{"art/own-" + std::string(name_of(key.slot)) + key.of + ".png"};
    project.images.edit()[path] =
        ImageFile{{{std::make_shared<const Image>(strip_of(colors, frame.size(), frame))}}};
    return project.sprites.clips.edit().emplace_back(SpriteClip{
        .slot = key.slot, .of = key.of, .images = {path}, .frame = frame, .pivot = {4, 8}});
}

Rect extent_of_color(const Image& image, Color color) {
    Rect extent;
    for_each_point(image.bounds(), [&](Point at) {
        if (const Rect pixel = rect_at(at, {1, 1}); image.at(at) == color) {
            extent = extent.empty() ? pixel : extent.joined(pixel);
        }
    });
    return extent;
}

} // namespace ghostline::test
