// Which entities are devices, and how each of them works.
#pragma once

#include "devices/device.h"
#include "model/project.h"

namespace ghostline {

/// Calls `visit(entity, box)` for each entity as it is in play. A custom one is what it acts as,
/// in its own box.
template <class Visit>
void for_each_actor(const Project& project, const Area& area, Visit visit) {
    for (const Entity& entity : *area.entities) {
        const std::optional<Entity> actor = acted_by(project, entity);
        visit(actor ? *actor : entity, to_box(bounds_of(entity)));
    }
}

/// What its entity's platform, killzone, wind or exit does while its device is on.
Response response_of(const Entity& entity);

/// Those of the area's entities and crumbling blocks. Their signals are added to the arena's.
Devices compile_devices(const Project& project, const Area& area, const ShapedTerrain& terrain,
                        const Physics& physics, Arena& arena);

} // namespace ghostline
