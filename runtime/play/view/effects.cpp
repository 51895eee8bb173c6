#include "view/effects.h"

#include "view/entity_view.h"
#include "view/ghost_view.h"

namespace ghostline {
namespace {

constexpr int afterimage_ticks = 14;
constexpr double shake_decay = 0.86;
constexpr double faintest_shake = 0.3;

} // namespace

void Effects::update(const Events& events, const Sample& hero, int tick) {
    particles_.tick();
    shake_ = shake_ > faintest_shake ? shake_ * shake_decay : 0;
    ++age_;
    for (Afterimage& image : trail_) {
        ++image.age;
    }
    std::erase_if(trail_, [](const Afterimage& image) { return image.age >= afterimage_ticks; });

    for (const Event& event : events) {
        add_for(event);
    }
    const auto [pose, facing, boosted] = hero.appearance;
    const bool is_bursting = pose == Pose::dash || pose == Pose::roll || pose == Pose::slam;
    if ((is_bursting && tick % 2 == 0) || (boosted && tick % 3 == 0)) {
        trail_.push_back({hero});
    }
    if ((pose == Pose::slide && tick % 3 == 0) || (pose == Pose::run && tick % 16 == 0)) {
        puff(hero.feet + Vec2{-6.0 * facing, -2}, {-0.3 * facing, -0.2});
    }
    if (pose == Pose::wall_slide && tick % 8 == 0) {
        puff(hero.feet + Vec2{-5.0 * facing, -16}, {0, -0.2});
    }
}

void Effects::add_for(const Event& event) {
    const Vec2 at = to_pixels(event.at);
    switch (event.kind) {
    case EventKind::jump:
    case EventKind::land:
    case EventKind::dash_slide_jump:
    case EventKind::double_jump:
    case EventKind::roll_jump:
    case EventKind::dash_jump:
    case EventKind::platform:
        puff(at + Vec2{-4, -2}, {-0.7, -0.1});
        puff(at + Vec2{4, -2}, {0.7, -0.1});
        break;
    case EventKind::wall_jump:
    case EventKind::dash:
    case EventKind::roll:
    case EventKind::run:
        puff(at + Vec2{-5.0 * event.direction, -4}, {-0.4 * event.direction, -0.3});
        break;
    case EventKind::perfect_jump:
    case EventKind::checkpoint:
    case EventKind::upgrade:
    case EventKind::bounce:
        sparkle(at, 8, 1.8);
        break;
    case EventKind::coin:
    case EventKind::charged:
        sparkle(at, 5, 1);
        break;
    default:
        add_for_fight(event);
        break;
    }
}

void Effects::draw_trail(DrawList& list, Painter& painter, const Project& project) const {
    for (const Afterimage& image : trail_) {
        const double opacity = 0.55 * (afterimage_ticks - image.age) / afterimage_ticks;
        draw_silhouette(list, painter, project, image.hero.feet, image.hero.appearance, 0,
                        ghost_color(image.hero.appearance).faded(opacity));
    }
}

void Effects::draw_particles(DrawList& list, const Project& project) const {
    particles_.draw(list, picture_of(project, project.sprites.props));
}

Vec2 Effects::tremor() const {
    // Nearly a half turn each tick, so that it jolts to and fro and never along one line.
    return direction_at(157.0 * age_) * shake_;
}

} // namespace ghostline
