// The timeline: one track for each path, each schedule and each ghost, on one scale.
#pragma once

#include "common/commands.h"
#include "common/navigator.h"
#include "document/cycle_edits.h"

namespace ghostline {

/// A bar that is being dragged, and its schedule when the drag began.
struct HeldBar {
    Id owner;
    Schedule schedule;
    BarGrip grip;
};

struct TimelineState {
    /// The ticks that are shown. With no length, everything is.
    double first = 0;
    std::optional<double> length;
    /// What everything came to, held still during a drag.
    double fitted_length = 300;
    /// The time of the key being dragged, when the drag began.
    int grabbed_time = 0;
    std::optional<HeldBar> held_bar;
    /// Keys and bars snap to the beats while they are shown.
    bool shows_beats = false;
    int beat_ticks = ticks_per_second / 2;
};

/// What the timeline works on.
struct Timeline {
    Workspace& workspace;
    Toolbox& tools;
    const Ghosts& ghosts;
    Playhead& playhead;
    Navigator& navigator;
    Commands& commands;
    Painter& painter;
    TimelineState& state;
};

void draw_timeline(const Timeline& timeline);

/// The ticks that the timeline needs to show every path once, every schedule twice and every ghost
/// to its end.
int timeline_extent(const Workspace& workspace, const Ghosts& ghosts);

/// Between ticks and window pixels.
struct TimeScale {
    double left = 0;
    double width = 1;
    double first = 0;
    double length = 1;

    double x_of(double tick) const { return left + (tick - first) * width / length; }
    double tick_at(double x) const { return first + (x - left) * length / width; }
};

/// Where a drag to `tick` ends: on a beat or a tenth of a second, unless Ctrl switches that.
int snapped_tick(const Timeline& timeline, double tick);

/// Each draws over `track`, which is the item that was drawn last.
void draw_path_track(const Timeline& timeline, const TimeScale& scale, const RectF& track,
                     const Entity& entity);
void draw_schedule_track(const Timeline& timeline, const TimeScale& scale, const RectF& track,
                         Id owner, const Schedule& schedule);
void draw_ghost_track(const Ghosts& ghosts, Painter& painter, const TimeScale& scale,
                      const RectF& track, const Ghost& ghost);

} // namespace ghostline
