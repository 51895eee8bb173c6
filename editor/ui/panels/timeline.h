// The parts of the timeline: one track for each moving entity and each ghost, on one scale.
#pragma once

#include "shell/ui.h"

namespace ghostline {

/// Between ticks and window pixels.
struct TimeScale {
    double left = 0;
    double width = 1;
    double first = 0;
    double length = 1;

    double x_of(double tick) const { return left + (tick - first) * width / length; }
    double tick_at(double x) const { return first + (x - left) * length / width; }
};

/// Each draws over `track`, which is the item that was drawn last.
void draw_path_track(Ui& ui, const TimeScale& scale, const RectF& track, const Entity& entity);
void draw_ghost_track(Ui& ui, const TimeScale& scale, const RectF& track, const Ghost& ghost);

} // namespace ghostline
