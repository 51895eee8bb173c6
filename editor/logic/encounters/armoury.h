// What the Enemies page has open.
#pragma once

#include "encounters/firing_range.h"
#include "encounters/weapon_edits.h"
#include "model/encounters.h"
#include "tools/viewport.h"

namespace ghostline {

struct Armoury {
    /// An enemy or a weapon, and the part of a weapon.
    Id definition;
    PartPath part;
    FiringRange range;
    Viewport viewport;

    void open(Id wanted);
    /// Lets go of whatever an edit or an undo has taken away.
    void follow(const Project& project);
};

} // namespace ghostline
