// An area compiled for play: the only bridge from a document to the game.
#pragma once

#include "model/project.h"
#include "stage/collision_grid.h"
#include "stage/fixtures.h"
#include "stage/physics.h"

namespace ghostline {

struct Stage {
    Rect bounds;
    Physics physics;
    Abilities abilities;
    /// One for each layer that collides.
    std::vector<CollisionGrid> terrain;
    Fixtures platforms;
    /// Hazards, exits, coins and checkpoints.
    Fixtures triggers;
    /// The hero's feet at the start. Empty if the area has no spawn.
    std::optional<Point> spawn;
    Facing facing = Facing::right;
    /// Of everything above. Art, labels and decoration do not change it.
    std::uint64_t hash = 0;
};

/// `abilities` replaces the area's own.
Stage compile(const Project& project, const Area& area, std::optional<Abilities> abilities = {});

/// The same as compiling its area with these abilities.
Stage with_abilities(Stage stage, Abilities abilities);

inline std::optional<Point> start_of(const Route& route, const Stage& stage) {
    return route.start ? route.start : stage.spawn;
}

std::size_t count_triggers(const Stage& stage, Role role);

} // namespace ghostline
