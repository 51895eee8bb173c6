// What the pointer can take hold of on the canvas. Drawing and pressing both ask here, so that
// what is seen is what is grabbed.
#pragma once

#include "enemies/wave_edits.h"
#include "tools/pointer.h"

namespace ghostline {

struct Handle {
    enum class Kind {
        entity_edge,
        key,
        new_key,
        bend,
        area_edge,
        entry,
        target,
        pickup,
        wire,
        cut_wire,
        point,
        new_point
    };

    Kind kind = Kind::key;
    Vec2 at;
    /// For edges: -1, 0 or 1 along each axis.
    Point side;
    /// Of a path, or the place of a shape's point.
    std::size_t key = 0;
    /// Its owner, if that is not the selected entity.
    std::optional<SquadKey> squad;
    /// What the wire to be cut leads to.
    Id target;

    bool operator==(const Handle&) const = default;
};

/// Those of the one selected entity: its edges, its keys and the place to drag a new key from, a
/// switch's wires, and a shape's points.
std::vector<Handle> entity_handles(const Workspace& workspace, double reach);

/// Each squad's entry and target, and the chosen one's path; or where a power-up appears.
std::vector<Handle> wave_handles(const Area& area, SquadKey chosen, double reach);

/// One just outside the middle of each side of the area.
std::vector<Handle> area_handles(const Area& area, double reach);

/// The nearest one within the pointer's reach.
std::optional<Handle> handle_under(const std::vector<Handle>& handles, const Pointer& pointer);

/// The smallest entity under the pointer, at rest or where the timeline has it. May be null.
const Entity* entity_under(const Workspace& workspace, const Pointer& pointer,
                           const std::function<bool(const Entity&)>& counts = {});

/// Its bounds or, for an enemy, those that its definition gives it.
Rect seen_bounds(const Project& project, const Entity& entity);

/// Where a key of the entity's path is drawn.
Vec2 key_position(const Entity& entity, Point offset);

/// The pitch that entities, keys and points snap to: half a cell, or 1 px. Ctrl switches snapping.
int snap_step(const Area& area, bool snapping, const Pointer& pointer);
Point snapped(Vec2 point, int step);

} // namespace ghostline
