// Bullets, and the tick of a weapon that makes them.
#pragma once

#include "arena/arsenal.h"

namespace ghostline {

enum class Owner : std::uint8_t { enemy, hero, fireball };

struct Bullet {
    Position at;
    Velocity velocity;
    int born = 0;
    /// Into the arsenal's styles.
    std::uint32_t style = 0;
    Owner owner = Owner::enemy;
    bool is_grazed = false;

    bool operator==(const Bullet&) const = default;
};

inline Length radius_of(const Bullet& bullet, const Arsenal& arsenal, int tick) {
    const BulletStyle& style = arsenal.styles[bullet.style];
    if (style.radius == style.end_radius) {
        return style.radius;
    }
    const int age = std::clamp(tick - bullet.born, 0, style.lifetime);
    return style.radius + (style.end_radius - style.radius) * age / style.lifetime;
}

/// How many places along one tick's travel are tested, so that no bullet skips over anything.
inline int substeps_along(Position travel) {
    return 1 + static_cast<int>(std::max(std::abs(travel.x), std::abs(travel.y)) / to_length(4));
}

/// A weapon in someone's hands.
struct Gun {
    /// Into the arsenal's weapons, or -1.
    int weapon = -1;
    /// The tick on which its clock is at 0. A new phase starts the clock again.
    int since = 1;
    int phase = 0;
    /// Of its last volley.
    Bearing aim = rightwards;

    bool operator==(const Gun&) const = default;
};

struct AimTarget {
    Position at;
    Velocity velocity;
};

struct Shooter {
    Position at;
    /// What a fixed emitter's angle is measured from.
    Bearing heading = rightwards;
    Share health = fixed_one;
    Owner owner = Owner::enemy;
    /// With none, every emitter is fixed.
    std::optional<AimTarget> aim_target;
};

/// Adds this tick's volleys to `bullets`, as far as the limit allows. True if there were any.
bool fire(Gun& gun, const Shooter& shooter, const Arsenal& arsenal, int tick,
          std::vector<Bullet>& bullets);

} // namespace ghostline
