// Edits to what repeats on the area's clock: schedules, and the lengths of paths.
#pragma once

#include "document/workspace.h"

namespace ghostline {

/// What is held of one of a schedule's bars on the timeline.
struct BarGrip {
    enum class Part { start, whole, end };

    Part part = Part::whole;
    /// The tick on which that bar comes on.
    int start = 0;
};

/// With the held edge, or the whole bar's start, at `tick`. The cycle keeps its length, unless
/// `ripple` lets an edge take the later bars along.
Schedule with_bar_dragged(Schedule schedule, BarGrip grip, int tick, bool ripple);

/// Part of a gesture.
void draft_schedule(Workspace& workspace, Id owner, const Schedule& schedule);

/// The ticks of the longer of its path's and its schedule's cycles. Zero if neither repeats by
/// itself. `actor` is not a custom entity.
int longest_cycle(const Entity& actor);

/// Stretches the paths and schedules of the selected entities to the length of the longest, rounded
/// up to a whole number of beats. One step.
void fit_cycles(Workspace& workspace, int beat_ticks);

} // namespace ghostline
