// The terrain and platforms around a hero during one tick, and how far a box can move among them.
#pragma once

#include "body/fixtures.h"
#include "geometry/borders.h"
#include "geometry/collision_grid.h"
#include "geometry/shaped_terrain.h"

namespace ghostline {

/// How a body that slides meets terrain: see sliding.h.
struct Sliding {
    /// Of its corners. With none it is a box.
    Length radius = 0;
    /// Terrain this near is touched. Zero for a body that does not slide.
    Length safe_margin = 0;
    /// Of the steepest floor, in 1/65536.
    Length floor_cosine = 0;
    Length snap_length = 0;
    Length one_way_margin = 0;
    /// 1 if it keeps its speed along a slope. All are Lengths, to be hashed alike.
    Length has_constant_speed = 0;
};

struct BodyShape {
    Length half_width = 0;
    Length height = 0;
    Length low_height = 0;
    Length corner_nudge = 0;
    Length step_height = 0;
    Sliding sliding;

    bool slides() const { return sliding.safe_margin != 0; }
};

/// The hero's box. Questions that are asked of this heed its true shape, which may be round and
/// rest a little above its floor. Copied to a plain Box, it is only that.
struct BodyBox : Box {
    BodyBox(const Box& box, const BodyShape& its_shape) : Box(box), shape(&its_shape) {}

    const BodyShape* shape;

    BodyBox moved(Position by) const { return {Box::moved(by), *shape}; }
};

/// A body this near to a surface touches it.
constexpr Length touching_distance = fixed_one / 8;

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
    /// The same for a body that stays inside `region`, with fewer faces to look through.
    Obstacles within(const Box& region) const {
        const auto is_outside = [&](std::uint32_t index) {
            return !field_.shaped->faces[index].bounds.overlaps(region);
        };
        Obstacles fewer = *this;
        std::span<const std::uint32_t>& faces = fewer.faces_;
        while (!faces.empty() && is_outside(faces.back())) {
            faces = faces.first(faces.size() - 1);
        }
        while (!faces.empty() && is_outside(faces.front())) {
            faces = faces.subspan(1);
        }
        return fewer;
    }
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

    /// The same where there are no faces.
    Length sweep_blocks_x(const Box& box, Length distance) const;
    Length sweep_blocks_y(const Box& box, Length distance, bool meets_floors) const;

    Length sweep_x(const BodyBox& box, Length distance) const {
        return box.shape->slides() ? sweep_outline(box, {distance, 0}, true).x
                                   : sweep_x(Box{box}, distance);
    }
    Length sweep_y(const BodyBox& box, Length distance) const {
        return box.shape->slides() ? sweep_outline(box, {0, distance}, true).y
                                   : sweep_y(Box{box}, distance);
    }
    Length sweep_past_floors(const BodyBox& box, Length distance) const {
        return box.shape->slides() ? sweep_outline(box, {0, distance}, false).y
                                   : sweep_past_floors(Box{box}, distance);
    }

    bool overlaps_solid(const Box& box) const;
    bool overlaps_solid(const BodyBox& box) const;
    /// The cell or shape of that kind which the box overlaps, if any. Of several, all that they
    /// span.
    std::optional<Box> find(Collision kind, const Box& box) const;

private:
    static inline const DeviceStates untouched;

    bool has_crumbled(Id block) const {
        return block && field_.has_crumbled(block, tick_, devices_);
    }
    [[gnu::noinline]] Length sweep_platforms_x(Box box, Length distance) const;
    [[gnu::noinline]] Length sweep_platforms_y(Box box, Length distance, bool meets_floors) const;
    Position sweep_outline(const BodyBox& box, Position motion, bool meets_floors) const;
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
    if (distance <= room_forwards && -distance <= room_backwards) [[likely]] {
        return distance;
    }
    return std::clamp(distance, -std::max<Length>(room_backwards, 0),
                      std::max<Length>(room_forwards, 0));
}

} // namespace ghostline
