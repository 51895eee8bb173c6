// The terrain and platforms around a hero during one tick, and how far a box can move among them.
#pragma once

#include "body/fixtures.h"
#include "geometry/borders.h"
#include "geometry/collision_grid.h"
#include "geometry/shaped_terrain.h"

namespace ghostline {

struct BodyShape {
    Length half_width = 0;
    Length height = 0;
    Length low_height = 0;
    Length corner_nudge = 0;
    Length step_height = 0;
};

/// The part of a stage that a body moves through.
struct Playfield {
    Rect bounds;
    Borders borders;
    /// The hero's.
    BodyShape shape;
    /// One for each layer that collides and has any cells.
    std::vector<CollisionGrid> terrain;
    Shared<ShapedTerrain> shaped;
    Fixtures platforms;
    /// What acts on a touch: hazards, exits, coins, winds and devices.
    Fixtures triggers;
    /// A crumbling block is gone between these many ticks after it is set off.
    int crumbles_after = 0;
    int returns_after = 0;

    bool has_crumbled(Id block, int tick, const DeviceStates& devices) const {
        const int since = tick - devices.set_off_at(block).value_or(long_ago);
        return since >= crumbles_after && since < returns_after;
    }
};

class Obstacles {
public:
    /// Platforms are where they are at `tick`. It keeps a reference to `devices`, without which
    /// every gate and block stands.
    Obstacles(const Playfield& field, Position feet, int tick,
              const DeviceStates& devices = untouched)
        : field_(field), platforms_(field.platforms.near(feet)),
          faces_(field.shaped->faces_near.near(feet)), devices_(devices), feet_(feet), tick_(tick) {
    }

    const Playfield& field() const { return field_; }
    const BodyShape& shape() const { return field_.shape; }
    int tick() const { return tick_; }
    const DeviceStates& devices() const { return devices_; }

    std::span<const std::uint32_t> platforms() const { return platforms_; }
    Box now(const Fixture& platform) const { return platform.box_at(tick_, devices_); }
    Box before(const Fixture& platform) const { return platform.box_at(tick_ - 1, devices_); }
    bool is_there(const Fixture& platform) const { return platform.is_there(tick_, devices_); }
    bool is_solid(const Fixture& platform) const {
        return platform.role == Role::solid && is_there(platform);
    }

    /// Where there are none, only whole cells and platforms are near.
    bool has_faces() const { return !faces_.empty(); }
    /// Calls `visit` for each face that touches `region` and has not crumbled away.
    template <class Visit>
    void for_each_face(const Box& region, Visit visit) const {
        const Box around = region.grown(1);
        for (const std::uint32_t index : faces_) {
            const Face& face = field_.shaped->faces[index];
            if (face.bounds.overlaps(around) && !has_crumbled(face.block)) {
                visit(face);
            }
        }
    }

    /// How much of `distance` the box covers before it touches something. Nothing is skipped at
    /// any speed. What the box already overlaps does not hold it, so it can always get out.
    Length sweep_x(const Box& box, Length distance) const;
    Length sweep_y(const Box& box, Length distance) const {
        return sweep_upright(box, distance, distance > 0);
    }
    /// The same through one-way floors.
    Length sweep_past_floors(const Box& box, Length distance) const {
        return sweep_upright(box, distance, false);
    }

    bool overlaps_solid(const Box& box) const;
    /// The cell or shape of that kind which the box overlaps, if any. Of several, all that they
    /// span.
    std::optional<Box> find(Collision kind, const Box& box) const;

private:
    static inline const DeviceStates untouched;

    bool has_crumbled(Id block) const {
        return block && field_.has_crumbled(block, tick_, devices_);
    }
    Length sweep_upright(const Box& box, Length distance, bool meets_floors) const;
    template <Motion motion>
    Length sweep_faces(const Box& box, Length distance, bool meets_floors) const;

    const Playfield& field_;
    std::span<const std::uint32_t> platforms_;
    std::span<const std::uint32_t> faces_;
    const DeviceStates& devices_;
    Position feet_;
    int tick_;
};

/// A body that starts partly beyond a wall of the area goes no further out.
inline Length stop_at_wall(Length distance, Length room_forwards, Length room_backwards) {
    return std::clamp(distance, -std::max<Length>(room_backwards, 0),
                      std::max<Length>(room_forwards, 0));
}

} // namespace ghostline
