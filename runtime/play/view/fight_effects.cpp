// What each event of a fight looks like.
#include "view/effects.h"
#include "view/fight_sheet.h"

namespace ghostline {
namespace {

constexpr Color hot = rgb(0xffc844);
constexpr Color wounded = rgb(0xff8fa6);
constexpr Color steel = rgb(0xbfdde6);
constexpr Color charged = rgb(0xb4ffe6);

Color pickup_color(int kind) {
    constexpr std::array colors{wounded, rgb(0xa89cf2), charged, hot, rgb(0xfff1b8)};
    return colors[static_cast<std::size_t>(kind) % colors.size()];
}

} // namespace

/// One blast, and for anything large, more around it that go off one after another.
void Effects::blow_up(Vec2 at, double radius) {
    constexpr double drawn_for = 14;
    constexpr double golden_angle = 137.5;
    const double scale = std::clamp(std::round(radius / drawn_for), 1.0, 4.0);
    particles_.add({.animation = sprites::blast, .at = at, .scale = scale});
    particles_.burst({.animation = sprites::chip, .at = at, .tint = hot}, rounded(8 * scale),
                     1.4 + scale);
    const int echoes = radius > drawn_for ? std::min(24, rounded(radius / 3)) : 0;
    for (int echo = 1; echo <= echoes; ++echo) {
        const double distance = radius * std::sqrt(1.0 * echo / echoes) * 0.8;
        particles_.add({.animation = sprites::blast,
                        .at = at + direction_at(golden_angle * echo) * distance,
                        .age = -2 * echo});
    }
    shake(std::min(6.0, radius / 7));
}

void Effects::add_for_fight(const Event& event) {
    const Vec2 at = to_pixels(event.at);
    const auto spark = [&](Color color, double scale = 1) {
        particles_.add({.animation = sprites::spark, .at = at, .tint = color, .scale = scale});
    };
    const auto chips = [&](Color color, int count, double speed, double weight = 0) {
        particles_.burst({.animation = sprites::chip, .at = at, .tint = color, .weight = weight},
                         count, speed);
    };
    switch (event.kind) {
    case EventKind::slash:
        particles_.add({.animation = sprites::chip,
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
            {.animation = sprites::muzzle_flash, .at = at + Vec2{0, -12}, .tint = charged});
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
