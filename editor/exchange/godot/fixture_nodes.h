// What the hero can stand on, touch or set off, as nodes that fixture.gd plays.
#pragma once

#include "godot/entity_nodes.h"

namespace ghostline::godot {

/// As in fixture.gd.
enum class FixtureRole {
    platform,
    killzone,
    exit,
    coin,
    checkpoint,
    door,
    opening,
    gate,
    wind,
    camera_zone,
    spring,
    refill,
    key,
    lock,
    lever,
    block,
    teleporter,
    upgrade,
};

struct FixtureSettings {
    FixtureRole role = FixtureRole::platform;
    /// The script's other variables.
    Values values;
};

/// Empty for a kind that is no fixture. `actor` is not a custom entity, but what that acts as.
std::optional<FixtureSettings> fixture_settings(const EntityWriter& writer, const Entity& actor);

/// With no name. `box` is measured from the node. With the levels alone it has no script.
Node fixture_node(const EntityWriter& writer, const FixtureSettings& settings, const RectF& box);

/// Where a hero who comes in by a door or an opening starts, measured from that.
Node arrival_node(Point feet);

} // namespace ghostline::godot
