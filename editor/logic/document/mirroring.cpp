// What entities and clips become in a mirror. A turn is two mirrors.

#include "base/overloaded.h"
#include "document/clips.h"
#include "document/entity_types.h"
#include "document/terrain_copies.h"

#include <cmath>

namespace ghostline {
namespace {

template <class T>
BasicPoint<T> mirror_image(BasicPoint<T> way, Axis axis) {
    if (axis == Axis::diagonal) {
        return {way.y, way.x};
    }
    return axis == Axis::x ? BasicPoint<T>{-way.x, way.y} : BasicPoint<T>{way.x, -way.y};
}

Rect mirror_image(Rect box, Rect bounds, Axis axis) {
    if (axis == Axis::diagonal) {
        return rect_at(bounds.origin() + mirror_image(box.origin() - bounds.origin(), axis),
                       {box.height, box.width});
    }
    const Point shift = bounds.origin() + bounds.end() - box.origin() - box.end();
    return box.moved(axis == Axis::x ? Point{shift.x, 0} : Point{0, shift.y});
}

Flip flip_of(Axis axis) {
    return std::array{Flip::x, Flip::y, Flip::diagonal}[static_cast<std::size_t>(axis)];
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
        if (axis != Axis::y) {
            kind.facing = kind.facing == Facing::left ? Facing::right : Facing::left;
        }
    }
}

void mirror_kind(Killzone& zone, Axis axis) {
    static_assert(index_of(KillzoneLook::spikes_right) == index_of(Direction::right));
    if (zone.look <= KillzoneLook::spikes_right) {
        zone.look =
            static_cast<KillzoneLook>(mirror_image(static_cast<Direction>(zone.look), axis));
    }
}

void mirror_kind(Door& door, Axis axis) {
    if (axis == Axis::diagonal) {
        door.side =
            std::array{Side::top, Side::bottom, Side::left, Side::right}[index_of(door.side)];
    } else if ((door.side <= Side::right) == (axis == Axis::x)) {
        door.side = opposite(door.side);
    }
    door.arrival = mirror_image(door.arrival, axis);
}

void mirror_kind(Turret& turret, Axis axis) {
    // Twice the angle of the mirror itself.
    const double doubled = std::array{180, 360, 90}[static_cast<std::size_t>(axis)];
    turret.angle = std::fmod(doubled + 360 - turret.angle, 360);
}

void mirror_kind(FreeShape& shape, Axis axis) {
    for (Vec2& point : shape.points) {
        point = mirror_image(point, axis);
    }
    shape.finish = axis != Axis::y ? reversed(shape.finish) : shape.finish;
}

void flip_layer(Layer& layer, Rect bounds, Axis axis) {
    const auto flipped_cell = Overloaded{[](CellValue value) { return value; },
                                         [&](std::uint32_t packed) {
                                             PlacedTile tile = PlacedTile::unpack(packed);
                                             tile.flips = mirrored(tile.flips, flip_of(axis));
                                             return tile.packed();
                                         }};
    // Of the cells whose middles are in the bounds.
    const Point half{(layer.grid - 1) / 2, (layer.grid - 1) / 2};
    const Rect cells =
        Rect::between(layer.cell_at(bounds.origin() + half), layer.cell_at(bounds.end() + half));
    for_each_grid_pair(Layer(layer), layer, [&](const auto& old, auto& grid) {
        grid = {};
        for_each_filled(old, [&](Point cell, auto value) {
            grid.set(mirror_image(rect_at(cell, {1, 1}), cells, axis).origin(),
                     flipped_cell(value));
        });
    });
    if (auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
        mirror_terrains(*painted, flip_of(axis));
    }
}

} // namespace

void flip_entity(const Project& project, Entity& entity, Rect bounds, Axis axis) {
    const Rect goal = mirror_image(bounds_of(entity), bounds, axis);
    if (Path* path = path_of(entity)) {
        for (PathKey& key : path->keys) {
            key.offset = mirror_image(key.offset, axis);
            key.bend = mirror_image(key.bend, axis);
        }
    }
    if (entity.art) {
        entity.art->flips = mirrored(entity.art->flips, flip_of(axis));
    }
    edit_actor(project, entity, [&](Entity& actor) {
        std::visit([&](auto& kind) { mirror_kind(kind, axis); }, actor.kind);
    });
    if (Size* size = size_of(entity)) {
        *size = goal.size();
    }
    // What has no size of its own stays upright, about the same middle.
    entity.position = within_limits(entity.position + goal.centre() - bounds_of(entity).centre());
}

void flip_clip(const Project& project, Area& clip, Axis axis) {
    clip.copies.clear();
    for (Layer& layer : clip.layers) {
        flip_layer(layer, clip.bounds, axis);
    }
    for (Entity& entity : clip.entities.edit()) {
        flip_entity(project, entity, clip.bounds, axis);
    }
    clip.bounds = mirror_image(clip.bounds, clip.bounds, axis);
}

void turn_clip(const Project& project, Area& clip, Rotation turn) {
    if (turn == Rotation::anticlockwise) {
        flip_clip(project, clip, Axis::x);
    }
    flip_clip(project, clip, Axis::diagonal);
    if (turn == Rotation::clockwise) {
        flip_clip(project, clip, Axis::x);
    }
}

} // namespace ghostline
