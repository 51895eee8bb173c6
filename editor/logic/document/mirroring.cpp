// What an entity becomes in a mirror.

#include "document/clips.h"
#include "document/entity_types.h"

#include <cmath>

namespace ghostline {
namespace {

Point mirror_image(Point way, Axis axis) {
    return axis == Axis::x ? Point{-way.x, way.y} : Point{way.x, -way.y};
}

Direction mirror_image(Direction direction, Axis axis) {
    const auto all = values_of<Direction>();
    return *std::ranges::find(all, mirror_image(step_towards(direction), axis), step_towards);
}

template <class Kind>
void mirror_kind(Kind& kind, Axis axis) {
    if constexpr (std::is_same_v<Kind, Spring> || std::is_same_v<Kind, Wind>) {
        kind.direction = mirror_image(kind.direction, axis);
    }
    if constexpr (requires { kind.facing; }) {
        if (axis == Axis::x) {
            kind.facing = kind.facing == Facing::left ? Facing::right : Facing::left;
        }
    }
}

void mirror_kind(Killzone& zone, Axis axis) {
    using enum KillzoneLook;
    const auto [one, other] =
        axis == Axis::x ? std::pair(spikes_left, spikes_right) : std::pair(spikes_up, spikes_down);
    if (zone.look == one || zone.look == other) {
        zone.look = zone.look == one ? other : one;
    }
}

void mirror_kind(Door& door, Axis axis) {
    if ((door.side <= Side::right) == (axis == Axis::x)) {
        door.side = opposite(door.side);
    }
    door.arrival = mirror_image(door.arrival, axis);
}

void mirror_kind(Turret& turret, Axis axis) {
    // Twice the angle of the mirror itself.
    const double doubled = axis == Axis::x ? 180 : 360;
    turret.angle = std::fmod(doubled + 360 - turret.angle, 360);
}

/// Within its own box, which is what the entity is moved by.
void mirror_kind(FreeShape& shape, Axis axis) {
    const Vec2 sum = to_real(shape.box().origin() + shape.box().end());
    for (Vec2& point : shape.points) {
        point = axis == Axis::x ? Vec2{sum.x - point.x, point.y} : Vec2{point.x, sum.y - point.y};
    }
    shape.finish = axis == Axis::x ? reversed(shape.finish) : shape.finish;
}

} // namespace

void flip_entity(const Project& project, Entity& entity, Rect bounds, Axis axis) {
    const Rect box = bounds_of(entity);
    const Point shift = bounds.origin() + bounds.end() - box.origin() - box.end();
    entity.position =
        within_limits(entity.position + (axis == Axis::x ? Point{shift.x, 0} : Point{0, shift.y}));
    if (Path* path = path_of(entity)) {
        for (PathKey& key : path->keys) {
            key.offset = mirror_image(key.offset, axis);
            key.bend = mirror_image(key.bend, axis);
        }
    }
    if (entity.art) {
        const Flip flip = axis == Axis::x ? Flip::x : Flip::y;
        entity.art->flips.set(flip, !entity.art->flips.has(flip));
    }
    edit_actor(project, entity, [&](Entity& actor) {
        std::visit([&](auto& kind) { mirror_kind(kind, axis); }, actor.kind);
    });
}

} // namespace ghostline
