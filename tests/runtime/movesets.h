// What the tests of movesets and upgrades share.
#pragma once

#include "replay/trace.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {

inline constexpr std::array jumping_movesets{Moveset::dash_slide, Moveset::dodge_roll,
                                             Moveset::two_button};

inline Project with_moves(Project project, Moveset moveset, Abilities extras = {}) {
    AreaSettings& settings = edit_first_area(project).settings;
    settings.moveset = moveset;
    settings.abilities = extras | Abilities{Ability::jump};
    return project;
}

/// A long floor with the spawn in its middle, at 648, 16.
inline Project open_ground(Moveset moveset, Abilities extras = {}) {
    return with_moves(level(std::string(40, '.') + "S\n" + std::string(80, '#')), moveset, extras);
}

/// Between two floors of eight cells, the first of which ends at 128, 32.
inline Project chasm(int cells) {
    return level(".\n.S" + std::string(12 + cells, '.') + "E.\n########" + std::string(cells, '.') +
                 "########");
}

/// The exit is on top, and the foot of the wall is at x = 192.
inline Project cliff(int cells) {
    std::string sketch = ".\n.................E..\n";
    for (int row = 1; row < cells; ++row) {
        sketch += "............########\n";
    }
    return level(sketch + ".S..........########\n####################");
}

inline Trace trace_of(const Project& project, std::string_view script) {
    const Stage stage = stage_of(project);
    return replay(stage, *stage.spawn, inputs(script));
}

} // namespace ghostline::test
