#include "drawing/remade_pictures.h"

#include "drawing/sprite_painter.h"

namespace ghostline {

Picture RemadePictures::whitened(const Picture& picture, Rect part) {
    Picture& made = entry_for({picture, part.origin(), part.end(), false, {}, 0});
    if (!made) {
        Image image(part.size());
        for_each_point(image.bounds(), [&](Point at) {
            image.at(at) = {255, 255, 255, picture->at(at + part.origin()).alpha};
        });
        made = std::make_shared<const Image>(std::move(image));
    }
    return made;
}

Picture RemadePictures::turned(const Picture& picture, Rect part, Point pivot, double degrees) {
    constexpr int longest_reach = 512;
    Picture& made = entry_for({picture, part.origin(), part.end(), true, pivot, degrees});
    if (made) {
        return made;
    }
    const Point furthest{std::max(pivot.x, part.width - pivot.x),
                         std::max(pivot.y, part.height - pivot.y)};
    const int reach = std::min(longest_reach, rounded(length(to_real(furthest))) + 1);
    const Vec2 turn = direction_at(degrees);
    Image image({2 * reach, 2 * reach});
    for_each_point(image.bounds(), [&](Point at) {
        const Vec2 arm = to_real(at) + Vec2{0.5 - reach, 0.5 - reach};
        const Point from =
            part.origin() + pivot +
            floored({arm.x * turn.x + arm.y * turn.y, arm.y * turn.x - arm.x * turn.y});
        image.at(at) = part.contains(from) ? picture->at(from) : Color{};
    });
    made = std::make_shared<const Image>(std::move(image));
    return made;
}

Picture& RemadePictures::entry_for(const Recipe& recipe) {
    // Art that is reloaded, or whose pivot is dragged, leaves entries that are never used again.
    constexpr std::size_t most_pictures = 1024;
    if (pictures_.size() > most_pictures) {
        pictures_.clear();
    }
    return pictures_[recipe];
}

} // namespace ghostline
