// One weapon firing alone at a target, with no area around it.
#pragma once

#include "arena/firing.h"

namespace ghostline {

/// The weapon is at the origin. Positions are in pixels.
class WeaponPreview {
public:
    /// `weapon` need not be one of the project's. 0 degrees is right and 90 is down.
    WeaponPreview(const Project& project, const Weapon& weapon, double heading_degrees = 90);

    /// `velocity` is in pixels a second, and `health` is a share of full health.
    void step(Vec2 target, Vec2 velocity, double health);

    int tick() const { return tick_; }
    const Arsenal& arsenal() const { return arsenal_; }
    const std::vector<Bullet>& bullets() const { return bullets_; }
    /// How many bullets have touched the middle of the target. They fly on.
    int hits() const { return hits_; }

private:
    Arsenal arsenal_;
    Bearing heading_;
    Gun gun_;
    std::vector<Bullet> bullets_;
    int tick_ = 0;
    int hits_ = 0;
};

} // namespace ghostline
