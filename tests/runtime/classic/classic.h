// What the tests of the classic moveset share.
#pragma once

#include "runtime/movesets.h"

namespace ghostline::test {

inline Project classic_level(std::string_view sketch, BodyForm form = BodyForm::box,
                             Abilities extras = {}) {
    Project project = with_moves(level(sketch), Moveset::classic, extras);
    project.tuning.physics.shape = form;
    return project;
}

/// A long floor at y 16, with the spawn at x 648.
inline Project classic_ground(Abilities extras = {}) {
    return open_ground(Moveset::classic, extras);
}

/// A body that slides rests up to its safe margin away from what it touches.
inline Approx about(double pixels) {
    return Approx(pixels).margin(0.1);
}

} // namespace ghostline::test
