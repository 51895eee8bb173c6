#include "tools/viewport.h"

#include "schema/field.h"

#include <array>

namespace ghostline {
namespace {

constexpr std::array zoom_steps{1.0 / 64, 1.0 / 32, 1.0 / 16, 1.0 / 8, 1.0 / 6, 0.25, 1.0 / 3,
                                0.5,      0.75,     1.0,      1.5,     2.0,     3.0,  4.0,
                                6.0,      8.0,      12.0,     16.0,    24.0,    32.0, 48.0};

Vec2 middle_of(Size pane) {
    return {pane.width / 2.0, pane.height / 2.0};
}

} // namespace

View view_around(const RectF& world, Size size, double largest_zoom) {
    const double fitting =
        std::min({size.width / world.width, size.height / world.height, largest_zoom});
    const double zoom = fitting >= 1 ? std::floor(fitting) : std::max(fitting, zoom_steps.front());
    return {world.centre() - middle_of(size) / zoom, zoom, size};
}

View Viewport::view(Size pane) const {
    // On a whole pane pixel, as the draw list has it, so that pointer and picture agree.
    return {to_real(rounded(centre_ * zoom_ - middle_of(pane))) / zoom_, zoom_, pane};
}

void Viewport::fit(Rect world, Size pane, double margin) {
    const double zoom = std::min((pane.width - 2 * margin) / world.width,
                                 (pane.height - 2 * margin) / world.height);
    // Art looks best at a whole zoom, which is worth some of the margin.
    const double whole = std::floor(
        std::min((pane.width - margin) / world.width, (pane.height - margin) / world.height));
    zoom_ = std::clamp(whole >= 2 || whole > zoom ? whole : zoom, zoom_steps.front(),
                       zoom_steps.back());
    centre_ = to_real(world).centre();
    is_fitted_ = true;
}

void Viewport::pan(Vec2 pane_pixels) {
    look_at(centre_ - pane_pixels / zoom_);
}

void Viewport::look_at(Vec2 world) {
    constexpr double furthest = coordinate_limit;
    centre_ = {std::clamp(world.x, -furthest, furthest), std::clamp(world.y, -furthest, furthest)};
    zoomed_about_.reset();
    is_fitted_ = false;
}

void Viewport::zoom_at(Vec2 anchor, int steps, Size pane) {
    constexpr double noticeable = 1.05;
    double zoom = zoom_;
    for (; steps > 0 && zoom * noticeable < zoom_steps.back(); --steps) {
        zoom = *std::ranges::upper_bound(zoom_steps, zoom * noticeable);
    }
    for (; steps < 0 && zoom / noticeable > zoom_steps.front(); ++steps) {
        zoom = *(std::ranges::lower_bound(zoom_steps, zoom / noticeable) - 1);
    }
    set_zoom(anchor, zoom, pane);
}

void Viewport::set_zoom(Vec2 anchor, double zoom, Size pane) {
    // The view is rounded to whole pixels, which would add up over several steps about one place.
    const Vec2 held = zoomed_about_ && zoomed_about_->first == anchor ? zoomed_about_->second
                                                                      : view(pane).to_world(anchor);
    zoom_ = zoom;
    look_at(held - (anchor - middle_of(pane)) / zoom_);
    zoomed_about_ = {anchor, held};
}

} // namespace ghostline
