// An area as a backdrop or a small picture: its scenery and its hero, without its labels.
#pragma once

#include "drawing/painter.h"
#include "replay/trace.h"

namespace ghostline::menus {

class AreaBackdrop {
public:
    explicit AreaBackdrop(Area area);

    /// Fills the output, and drifts from side to side. `ghost`, if any, runs again and again.
    DrawList draw(Painter& painter, const Project& project, Size output, double seconds,
                  const Trace* ghost) const;

    /// The surroundings of the spawn.
    Picture picture(Painter& painter, const Project& project, Size size) const;

private:
    Area area_;
};

} // namespace ghostline::menus
