#include "document/cycle_edits.h"

#include "base/text.h"
#include "document/entity_types.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

bool has_repeating_path(const Entity& actor) {
    return moves(actor) && path_of(actor)->repeat != Repeat::once && !is_reactive(actor);
}

bool has_schedule(const Entity& actor) {
    return schedule_of(actor) != nullptr && schedule_of(actor)->is_timed;
}

int stretched(int ticks, int from, int to) {
    return rounded(1.0 * ticks * to / from);
}

/// `length` is no shorter than its cycle, so no two keys come to share a tick.
void stretch(Path& path, int length) {
    const int cycle = cycle_ticks(path);
    for (PathKey& key : path.keys) {
        key.tick = stretched(key.tick, cycle, length);
    }
    path.phase_ticks = stretched(path.phase_ticks % cycle, cycle, length);
    if (path.repeat == Repeat::loop) {
        path.return_ticks = length - path.keys.back().tick;
    }
}

void stretch(Schedule& schedule, int length) {
    const int cycle = schedule.cycle_ticks();
    schedule.on_ticks = stretched(schedule.on_ticks, cycle, length);
    schedule.off_ticks = length - schedule.on_ticks;
    schedule.phase_ticks = stretched(schedule.phase_ticks % cycle, cycle, length);
}

} // namespace

Schedule with_bar_dragged(Schedule schedule, BarGrip grip, int tick, bool ripple) {
    const int cycle = schedule.cycle_ticks();
    const int longest = ripple ? limits::fight_ticks : std::min(cycle - 1, limits::fight_ticks);
    const int shortest = ripple ? 1 : std::max(1, cycle - limits::fight_ticks);
    int start = tick;
    if (grip.part == BarGrip::Part::end) {
        start = grip.start;
        schedule.on_ticks = std::clamp(tick - start, shortest, longest);
        schedule.off_ticks = ripple ? schedule.off_ticks : cycle - schedule.on_ticks;
    } else if (grip.part == BarGrip::Part::start) {
        const int last_end = grip.start - schedule.off_ticks;
        schedule.off_ticks = std::clamp(tick - last_end, shortest, longest);
        schedule.on_ticks = ripple ? schedule.on_ticks : cycle - schedule.off_ticks;
        start = last_end + schedule.off_ticks;
    }
    const int phase = -start - floor_div(-start, schedule.cycle_ticks()) * schedule.cycle_ticks();
    schedule.phase_ticks = std::min(phase, limits::fight_ticks);
    return schedule;
}

void draft_schedule(Workspace& workspace, Id owner, const Schedule& schedule) {
    const Project project = workspace.project();
    workspace.redraft_area({"Change schedule"}, [&](Area& area) {
        edit_actor(project, edit_entity(area, owner),
                   [&](Entity& actor) { *schedule_of(actor) = schedule; });
    });
}

int longest_cycle(const Entity& actor) {
    return std::max(has_repeating_path(actor) ? cycle_ticks(*path_of(actor)) : 0,
                    has_schedule(actor) ? schedule_of(actor)->cycle_ticks() : 0);
}

void fit_cycles(Workspace& workspace, int beat_ticks) {
    const Project project = workspace.project();
    int length = 0;
    int step = beat_ticks;
    std::size_t count = 0;
    for (const Id id : workspace.selection()) {
        const Entity actor = actor_of(project, *find_entity(workspace.area(), id));
        length = std::max(length, longest_cycle(actor));
        count += (has_repeating_path(actor) ? 1 : 0) + (has_schedule(actor) ? 1 : 0);
        // There and back take the same whole number of ticks.
        if (has_repeating_path(actor) && path_of(actor)->repeat == Repeat::ping_pong &&
            step % 2 == 1) {
            step *= 2;
        }
    }
    length = (length + step - 1) / step * step;
    if (count == 0 || length > limits::fight_ticks) {
        workspace.notify(count == 0
                             ? "Nothing that is selected has a schedule, or a path that repeats."
                             : "Cycles of over ten minutes cannot be fitted.");
        return;
    }
    workspace.edit_area("Fit cycles", [&](Area& area) {
        for (const Id id : workspace.selection()) {
            Entity& entity = edit_entity(area, id);
            if (has_repeating_path(actor_of(project, entity))) {
                stretch(*path_of(entity), length);
            }
            edit_actor(project, entity, [&](Entity& actor) {
                if (has_schedule(actor)) {
                    stretch(*schedule_of(actor), length);
                }
            });
        }
    });
    workspace.notify(
        fmt::format("Fitted {} to {}.", counted(count, "cycle"), format_seconds(length)));
}

} // namespace ghostline
