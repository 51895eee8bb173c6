#include "view/effects.h"

#include "view/entity_view.h"
#include "view/ghost_view.h"

namespace ghostline {
namespace {

constexpr int afterimage_ticks = 14;
constexpr double shake_decay = 0.86;
constexpr double faintest_shake = 0.3;

constexpr Color hot = rgb(0xffc844);
constexpr Color wounded = rgb(0xff8fa6);
constexpr Color steel = rgb(0xbfdde6);
constexpr Color charged = rgb(0xb4ffe6);

Color pickup_color(int kind) {
    constexpr std::array colors{wounded, rgb(0xa89cf2), charged, hot, rgb(0xfff1b8)};
    return colors[static_cast<std::size_t>(kind) % colors.size()];
}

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
        add_for_device(event, hero.feet);
    }
    const auto [pose, facing, boosted] = hero.appearance;
    const bool is_bursting = pose == Pose::dash || pose == Pose::roll || pose == Pose::slam;
    if ((is_bursting && tick % 2 == 0) || (boosted && tick % 3 == 0)) {
        trail_.push_back({hero});
    }
    if ((pose == Pose::slide && tick % 3 == 0) || (pose == Pose::run && tick % 16 == 0)) {
        puff(hero.feet + Vec2{-6.0 * facing, -2}, {-0.3 * facing, -0.2});
    }
    if (pose == Pose::swim && tick % 24 == 0) {
        particles_.add({.kind = ParticleKind::chip,
                        .at = hero.feet + Vec2{7.0 * facing, -18},
                        .tint = steel,
                        .weight = -0.05});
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

void Effects::add_for_device(const Event& event, Vec2 feet) {
    const Vec2 at = to_pixels(event.at);
    const auto flash = [&](Vec2 place, Color color) {
        particles_.add({.kind = ParticleKind::spark, .at = place, .tint = color, .scale = 2});
        particles_.burst({.kind = ParticleKind::chip, .at = place, .tint = color}, 8, 1.6);
    };
    switch (event.kind) {
    case EventKind::spring:
    case EventKind::stomp:
        puff(at + Vec2{-6, 0}, {-0.8, -0.3});
        puff(at + Vec2{6, 0}, {0.8, -0.3});
        shake(1);
        break;
    case EventKind::refill:
        flash(at, charged);
        break;
    case EventKind::key:
        sparkle(at, 8, 1.8);
        break;
    case EventKind::key_used:
        flash(at, hot);
        particles_.burst({.kind = ParticleKind::chip, .at = at, .tint = steel, .weight = 0.2}, 10,
                         2.4);
        shake(2);
        break;
    case EventKind::teleport:
        flash(at, rgb(0xa89cf2));
        flash(feet + Vec2{0, -12}, rgb(0xa89cf2));
        break;
    case EventKind::crumble:
        particles_.burst(
            {.kind = ParticleKind::chip, .at = at, .tint = rgb(0x87523f), .weight = 0.15}, 4, 0.8);
        break;
    case EventKind::locked:
        puff(at, {0, -0.3});
        break;
    default:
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

Vec2 Effects::shake_offset() const {
    // Nearly a half turn each tick, so that it jolts to and fro and never along one line.
    return direction_at(157.0 * age_) * shake_;
}

/// One blast, and for anything large, more around it that go off one after another.
void Effects::blow_up(Vec2 at, double radius) {
    constexpr double drawn_for = 14;
    constexpr double golden_angle = 137.5;
    const double scale = std::clamp(std::round(radius / drawn_for), 1.0, 4.0);
    particles_.add({.kind = ParticleKind::blast, .at = at, .scale = scale});
    particles_.burst({.kind = ParticleKind::chip, .at = at, .tint = hot}, rounded(8 * scale),
                     1.4 + scale);
    const int echoes = radius > drawn_for ? std::min(24, rounded(radius / 3)) : 0;
    for (int echo = 1; echo <= echoes; ++echo) {
        const double distance = radius * std::sqrt(1.0 * echo / echoes) * 0.8;
        particles_.add({.kind = ParticleKind::blast,
                        .at = at + direction_at(golden_angle * echo) * distance,
                        .age = -2 * echo});
    }
    shake(std::min(6.0, radius / 7));
}

void Effects::add_for_fight(const Event& event) {
    const Vec2 at = to_pixels(event.at);
    const auto spark = [&](Color color, double scale = 1) {
        particles_.add({.kind = ParticleKind::spark, .at = at, .tint = color, .scale = scale});
    };
    const auto chips = [&](Color color, int count, double speed, double weight = 0) {
        particles_.burst({.kind = ParticleKind::chip, .at = at, .tint = color, .weight = weight},
                         count, speed);
    };
    switch (event.kind) {
    case EventKind::slash:
        particles_.add({.kind = ParticleKind::chip,
                        .at = at,
                        .velocity = {2.0 * event.direction, 0.3},
                        .tint = charged,
                        .age = 12});
        break;
    case EventKind::hammer:
        puff(at + Vec2{-7, 7}, {-0.9, -0.3});
        puff(at + Vec2{7, 7}, {0.9, -0.3});
        shake(2);
        break;
    case EventKind::fireball:
        chips(hot, 5, 1);
        break;
    case EventKind::shot:
        particles_.add(
            {.kind = ParticleKind::muzzle_flash, .at = at + Vec2{0, -12}, .tint = charged});
        break;
    case EventKind::impact:
        spark(charged);
        break;
    case EventKind::enemy_hurt:
        chips(wounded, std::min(2 + event.amount, 8), 1.6);
        break;
    case EventKind::deflected:
        spark(white);
        chips(steel, 3, 1.5, 0.1);
        break;
    case EventKind::enemy_beaten:
        blow_up(at, event.amount / 2.0);
        break;
    case EventKind::explosion:
        blow_up(at, event.amount);
        break;
    case EventKind::hurt:
        spark(wounded, 2);
        chips(wounded, 10, 2.4);
        shake(4);
        break;
    case EventKind::graze:
        chips(charged, 2, 1.2);
        break;
    case EventKind::pickup:
        spark(pickup_color(event.amount));
        break;
    case EventKind::switch_tripped:
    case EventKind::unlocked:
        spark(charged, 2);
        sparkle(at, 8, 1.8);
        break;
    case EventKind::block_broken:
        chips(steel, 7, 2.6, 0.2);
        chips(rgb(0xd6862f), 6, 1.8, 0.2);
        puff(at, {0, -0.3});
        shake(2);
        break;
    default:
        break;
    }
}

} // namespace ghostline
