#include "view/camera.h"

#include "base/ticks.h"

#include <span>

namespace ghostline {
namespace {

/// From one room or zone to the next. It starts quickly, as the hero does not wait.
constexpr double glide_ticks = 24;
constexpr double frame_aspect = 16.0 / 9;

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

Framing framing_at(const Area& area, Vec2 feet) {
    Framing framing{area.bounds};
    for (const Opening& opening : area.adjoining->openings) {
        if (area.settings.camera == RoomCamera::scrolls) {
            const Rect next = find_neighbour(area, opening.area)->bounds;
            framing.limits = beyond(area.bounds, opening.side,
                                    is_upright(opening.side) ? next.width : next.height)
                                 .joined(framing.limits);
        }
    }
    const Entity* chosen = nullptr;
    const auto extent = [](const Entity* each) {
        return std::int64_t{size_of(*each)->width} * size_of(*each)->height;
    };
    for (const Entity& entity : *area.entities) {
        if (is_one_of<CameraZone>(entity) &&
            to_real(bounds_of(entity)).contains(feet - Vec2{0, 1}) &&
            (chosen == nullptr || extent(&entity) < extent(chosen))) {
            chosen = &entity;
        }
    }
    if (chosen == nullptr) {
        return framing;
    }
    const auto& zone = std::get<CameraZone>(chosen->kind);
    const Rect box = bounds_of(*chosen);
    framing.offset = zone.offset;
    if (zone.hold == CameraHold::lock) {
        framing.limits = rect_at(box.centre() + zone.offset, {});
    } else if (zone.hold == CameraHold::bound) {
        framing.limits = box;
    }
    return framing;
}

void Camera::cut_to(Vec2 hero, const Framing& framing) {
    centre_ = hero;
    lead_ = 0;
    framings_ = {{framing, glide_ticks}};
}

void Camera::change_room(Point by) {
    centre_ += to_real(by);
    for (auto& [framing, age] : framings_) {
        framing = {framing.room.moved(by), framing.limits.moved(by), framing.offset};
    }
}

void Camera::follow(Vec2 hero, int direction, const Framing& framing, const CameraTuning& tuning) {
    if (direction != 0) {
        lead_ = approach(lead_, direction * tuning.lead, tuning.lead_rate);
    }
    centre_.x = approach(centre_.x, hero.x, tuning.follow_x);
    centre_.y = approach(centre_.y, hero.y, tuning.follow_y);
    if (framings_.back().first != framing) {
        framings_.emplace_back(framing, 0);
    }
    for (auto& [each, age] : framings_) {
        age = std::min(age + 1, glide_ticks);
    }
    if (framings_.size() > 1 && framings_[1].second == glide_ticks) {
        framings_.erase(framings_.begin());
    }
}

void Camera::step_back(const Camera& earlier, double share) {
    centre_ += (earlier.centre_ - centre_) * share;
    lead_ += (earlier.lead_ - lead_) * share;
    for (auto& [framing, age] : framings_) {
        age -= share;
    }
}

View Camera::view(Size output, const CameraTuning& tuning) const {
    View view = view_in(framings_.front().first, output, tuning);
    for (const auto& [framing, age] : std::span(framings_).subspan(1)) {
        const View next = view_in(framing, output, tuning);
        const double share = 1 - std::pow(1 - age / glide_ticks, 3);
        view.origin += (next.origin - view.origin) * share;
        view.zoom += (next.zoom - view.zoom) * share;
    }
    return view;
}

View Camera::view_in(const Framing& framing, Size output, const CameraTuning& tuning) const {
    // Going closer is better than bars around an area that is only just too small.
    constexpr double closest = 0.75;
    const double fitting = std::min<double>(framing.room.height, framing.room.width / frame_aspect);
    const double height =
        std::clamp<double>(fitting, closest * tuning.view_height, tuning.view_height);
    const Rect frame = picture_frame(output);
    const double zoom = frame.height / height;
    const Vec2 centre = centre_ + Vec2{lead_, 0} + to_real(framing.offset);
    const Rect limits = framing.limits;
    const Vec2 corner{keep_inside(centre.x, height * frame_aspect, limits.x, limits.width),
                      keep_inside(centre.y, height, limits.y, limits.height)};
    return {corner - to_real(frame.origin()) / zoom, zoom, output};
}

Rect picture_frame(Size output) {
    const int height = std::max(1, std::min(output.height, rounded(output.width / frame_aspect)));
    const int width = std::min(output.width, rounded(height * frame_aspect));
    return {(output.width - width) / 2, (output.height - height) / 2, width, height};
}

bool fits_in_view(Rect area, const CameraTuning& tuning) {
    // Bullets from out of sight are worse than a smaller picture.
    const double height = 1.5 * tuning.view_height;
    return area.height <= height && area.width <= height * frame_aspect;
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
