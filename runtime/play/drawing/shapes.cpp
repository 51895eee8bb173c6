#include "drawing/shapes.h"

#include <numbers>

namespace ghostline {
namespace {

bool in_star(Vec2 at) {
    constexpr double point_angle = 2 * std::numbers::pi / 5;
    const double angle = std::abs(std::remainder(std::atan2(at.x, -at.y), point_angle));
    const Vec2 folded = Vec2{std::sin(angle), std::cos(angle)} * length(at);
    return folded.y + 2.2 * folded.x < 1;
}

/// `at` runs from -1 to 1 across the picture.
bool in_shape(Shape shape, Vec2 at) {
    const double x = std::abs(at.x);
    const double y = std::abs(at.y);
    switch (shape) {
    case Shape::disc:
        return length(at) < 1;
    case Shape::triangle:
        return at.y < 0.6 && at.y > 1.75 * x - 0.9;
    case Shape::diamond:
        return x + y < 0.95;
    case Shape::arrow:
        return at.x > -0.6 && at.x < 0.9 - 1.75 * y;
    case Shape::bar:
        return x < 0.85 && y < 0.32;
    case Shape::chevrons:
        return y < 0.75 && std::abs(std::abs(at.x + 0.75 * y - 0.3) - 0.4) < 0.24;
    case Shape::star:
        return in_star(at);
    case Shape::cross:
        return std::abs(x - y) < 0.3 && x + y < 1.45;
    case Shape::ring:
        return std::abs(length(at) - 0.68) < 0.22;
    case Shape::key:
        return std::abs(length(at + Vec2{0.45, 0}) - 0.34) < 0.18 ||
               (at.x > -0.1 && at.x < 0.95 && at.y > -0.16 && at.y < (at.x > 0.5 ? 0.5 : 0.16));
    }
    return false;
}

Image rasterise_shape(Shape shape, int size) {
    constexpr int samples = 4;
    Image image({size, size});
    for_each_point(image.bounds(), [&](Point pixel) {
        int inside = 0;
        for_each_point(Rect{0, 0, samples, samples}, [&](Point sample) {
            const Vec2 at = (to_real(pixel * samples + sample) + Vec2{0.5, 0.5}) / (size * samples);
            inside += in_shape(shape, at * 2.0 - Vec2{1, 1}) ? 1 : 0;
        });
        image.at(pixel) = white.faded(static_cast<double>(inside) / (samples * samples));
    });
    return image;
}

} // namespace

const Picture& Shapes::picture(Shape shape, int size) {
    Picture& picture = pictures_[{shape, size}];
    if (!picture) {
        picture = std::make_shared<const Image>(rasterise_shape(shape, size));
    }
    return picture;
}

void Shapes::draw(DrawList& list, Shape shape, Vec2 centre, int size, Color color, bool mirrored) {
    const Point corner = rounded(centre - Vec2{size / 2.0, size / 2.0});
    const Quad quad{rect_at(corner, {size, size}),
                    {0, 0, size, size},
                    mirrored ? Flips{Flip::x} : Flips{},
                    color};
    list.add(picture(shape, size), quad);
}

} // namespace ghostline
