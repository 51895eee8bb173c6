// The terrain and platforms around a hero during one tick, and how far a box can move among them.
#pragma once

#include "body/fixtures.h"
#include "geometry/borders.h"
#include "geometry/collision_grid.h"

namespace ghostline {

struct BodyShape {
    Length half_width = 0;
    Length height = 0;
    Length low_height = 0;
    Length corner_nudge = 0;
};

/// The part of a stage that a body moves through.
struct Playfield {
    Rect bounds;
    Borders borders;
    /// The hero's.
    BodyShape shape;
    /// One for each layer that collides and has any cells.
    std::vector<CollisionGrid> terrain;
    Fixtures platforms;
    /// What acts on a touch: hazards, exits, coins and devices.
    Fixtures triggers;
};

class Obstacles {
public:
    /// Platforms are where they are at `tick`. It keeps a reference to `devices`, without which
    /// every gate and block stands.
    Obstacles(const Playfield& field, Position feet, int tick,
              const DeviceStates& devices = untouched)
        : field_(field), platforms_(field.platforms.near(feet)), devices_(devices), tick_(tick) {}

    const Playfield& field() const { return field_; }
    const BodyShape& shape() const { return field_.shape; }
    std::span<const std::uint32_t> platforms() const { return platforms_; }
    Box now(const Fixture& platform) const { return platform.box_at(tick_, devices_); }
    Box before(const Fixture& platform) const { return platform.box_at(tick_ - 1, devices_); }

    bool is_solid(const Fixture& platform) const {
        return platform.role == Role::solid && !platform.is_open(devices_);
    }

    /// How much of `distance` the box covers before it touches something. Nothing is skipped at
    /// any speed. What the box already overlaps does not hold it, so it can always get out.
    Length sweep_x(const Box& box, Length distance) const;
    Length sweep_y(const Box& box, Length distance) const;

    bool overlaps_solid(const Box& box) const;

private:
    static inline const DeviceStates untouched;

    const Playfield& field_;
    std::span<const std::uint32_t> platforms_;
    const DeviceStates& devices_;
    int tick_;
};

/// A body that starts partly beyond a wall of the area goes no further out.
inline Length stop_at_wall(Length distance, Length room_forwards, Length room_backwards) {
    return std::clamp(distance, -std::max<Length>(room_backwards, 0),
                      std::max<Length>(room_forwards, 0));
}

} // namespace ghostline
