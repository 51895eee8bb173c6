// An entity as a node of its area's scene.
#pragma once

#include "godot/entity_looks.h"
#include "stage/stage.h"

namespace ghostline::godot {

/// The scenes of a project's areas.
using ScenePaths = std::map<Id, std::string>;

struct EntityWriter {
    Document& scene;
    const Project& project;
    const ScenePaths& scene_paths;
    EntityLooks& looks;
    const Area& area;
    /// Whether each entity and layer of the area was first exported inside a parent of its own.
    LedgerPage& forms;
    /// Has the scenes that the user has named.
    Ledger& ledger;
    bool is_levels_only = false;
    /// Of an area with doors or openings.
    std::optional<Stage> room_stage;
};

/// The first spawn's node is called "Spawn".
Node entity_node(const EntityWriter& writer, const Entity& entity);

} // namespace ghostline::godot
