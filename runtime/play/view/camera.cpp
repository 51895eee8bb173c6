#include "view/camera.h"

#include "base/ticks.h"

namespace ghostline {
namespace {

/// `rate` is the share of the gap closed in a second, were it not to shrink on the way.
double approach(double value, double target, double rate) {
    return value + (target - value) * rate / ticks_per_second;
}

/// The start of a span of `length` around `centre`, inside the area or, if larger, around it.
double keep_inside(double centre, double length, double start, double extent) {
    if (length >= extent) {
        return start + (extent - length) / 2;
    }
    return std::clamp(centre - length / 2, start, start + extent - length);
}

} // namespace

void Camera::cut_to(Vec2 hero) {
    centre_ = hero;
    lead_ = 0;
}

void Camera::follow(Vec2 hero, int direction, const CameraTuning& tuning) {
    if (direction != 0) {
        lead_ = approach(lead_, direction * tuning.lead, tuning.lead_rate);
    }
    centre_.x = approach(centre_.x, hero.x, tuning.follow_x);
    centre_.y = approach(centre_.y, hero.y, tuning.follow_y);
}

View Camera::view(Size output, Rect area, const CameraTuning& tuning) const {
    // A tall, narrow output takes its zoom from its width, or too little ahead would be seen.
    const double height = std::min<double>(output.height, output.width * 0.62);
    const double wanted = std::max(1.0, std::round(height / tuning.view_height));
    // One step closer is better than bars around an area that is only just too small.
    const bool fills = wanted * area.width >= output.width && wanted * area.height >= output.height;
    const double zoom = fills ? wanted : wanted + 1;
    const Vec2 origin{keep_inside(centre_.x + lead_, output.width / zoom, area.x, area.width),
                      keep_inside(centre_.y, output.height / zoom, area.y, area.height)};
    return {origin, zoom, output};
}

bool fits_in_view(Rect area, const CameraTuning& tuning) {
    // Bullets from out of sight are worse than a smaller picture.
    const double height = 1.5 * tuning.view_height;
    return area.height <= height && area.width <= height * 16 / 9;
}

View whole_view(Size output, Rect area) {
    const RectF bounds = to_real(area);
    const Vec2 size = to_real(Point{std::max(1, output.width), std::max(1, output.height)});
    const double fitting = std::min(size.x / bounds.width, size.y / bounds.height);
    // A whole zoom is sharper, and worth a thin border or the loss of a pixel or two.
    const double whole = std::floor(1.01 * fitting);
    const double zoom = whole >= 0.95 * fitting ? whole : fitting;
    return {bounds.centre() - size / (2 * zoom), zoom, output};
}

} // namespace ghostline
