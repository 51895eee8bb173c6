// The names that join devices: signals from switches to what they work, and pairs of teleporters.
// A custom entity counts as what it acts as.
#pragma once

#include "document/workspace.h"

namespace ghostline {

/// From a switch to something that waits for its signal, or from a teleporter to where it leads.
struct Wire {
    Id from;
    Id to;
    /// The middles of the two, at rest.
    Vec2 start;
    Vec2 end;
    std::string name;
    bool is_teleport = false;
};

/// Of very many, only the first few hundred, and those of the entity `favoured`.
std::vector<Wire> wires_in(const Project& project, const Area& area, Id favoured = {});

/// Null unless it waits for one. `actor` is not a custom entity.
const std::string* awaited_signal(const Entity& actor);

/// A gate, an exit, a door, a killzone, a platform, a wind or another switch.
bool takes_wire(const Entity& actor);

/// Makes the target answer to the switch or, if it is a switch too, send the same signal. If it
/// already answers to this switch and to others, the two get a signal of their own.
void connect(const Project& project, Area& area, Id lever, Id target);

/// A gate stays shut, and waits for a signal that nothing sends yet. The rest wait for none.
void disconnect(const Project& project, Area& area, Id target);

/// For one that is about to be placed. A second switch gets a signal of its own, what waits for a
/// signal takes the nearest switch's, and a teleporter joins one that is alone or starts a pair.
void name_new_device(const Project& project, const Area& area, Entity& entity);

/// For copies that are about to be added. Teleporters that are copied together lead to each other,
/// and not to those that they were copied from.
void rename_copied_pairs(const Project& project, const Area& area, std::vector<Entity>& copies);

/// How many teleporters have that pair's name.
int count_teleporters(const Project& project, const Area& area, const std::string& pair);

} // namespace ghostline
