// A schedule on the timeline: a bar for each time that it is on.
#include "routes/timeline.h"
#include "widgets/ink.h"

namespace ghostline {
namespace {

/// Of the last bar that comes on at or before `tick`.
int bar_start_before(const Schedule& schedule, int tick) {
    const int cycle = schedule.cycle_ticks();
    return floor_div(tick + schedule.phase_ticks, cycle) * cycle - schedule.phase_ticks;
}

std::optional<BarGrip> grip_at(const TimeScale& scale, const Schedule& schedule, double x) {
    const double reach =
        std::min<double>(px(5), (scale.x_of(schedule.on_ticks) - scale.x_of(0)) / 3);
    const int start =
        bar_start_before(schedule, static_cast<int>(std::floor(scale.tick_at(x + reach))));
    const double right = scale.x_of(start + schedule.on_ticks);
    if (x > right + reach) {
        return std::nullopt;
    }
    if (x >= right - reach) {
        return BarGrip{BarGrip::Part::end, start};
    }
    return BarGrip{x <= scale.x_of(start) + reach ? BarGrip::Part::start : BarGrip::Part::whole,
                   start};
}

void draw_bars(const TimeScale& scale, const RectF& track, const Schedule& schedule, Color color) {
    const auto span = [&](double from, double to, double inset) {
        return RectF::between({scale.x_of(std::max(from, 0.0)), track.y + inset},
                              {scale.x_of(std::max(to, 0.0)), track.bottom() - inset});
    };
    const double last = scale.first + scale.length;
    if (scale.x_of(schedule.cycle_ticks()) - scale.x_of(0) < px(3)) {
        ink::fill(span(scale.first, last, px(6)), color.faded(0.5));
        return;
    }
    for (int start = bar_start_before(schedule, static_cast<int>(scale.first)); start <= last;
         start += schedule.cycle_ticks()) {
        const int warning = std::min(Schedule::warning_ticks, schedule.off_ticks);
        ink::fill(span(start - warning, start, px(11)), color.faded(0.45));
        ink::fill(span(start, start + schedule.on_ticks, px(6)), color, px(3));
    }
}

void drag_bar(const Timeline& timeline, const TimeScale& scale, const HeldBar& held) {
    const double dragged =
        ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).x * scale.length / scale.width;
    const int from =
        held.grip.start + (held.grip.part == BarGrip::Part::end ? held.schedule.on_ticks : 0);
    draft_schedule(timeline.workspace, held.owner,
                   with_bar_dragged(held.schedule, held.grip,
                                    snapped_tick(timeline, from + dragged),
                                    frame_input().modifiers.shift));
}

} // namespace

void draw_schedule_track(const Timeline& timeline, const TimeScale& scale, const RectF& track,
                         Id owner, const Schedule& schedule) {
    draw_bars(scale, track, schedule,
              timeline.workspace.is_selected(owner) ? theme::accent.faded(0.8)
                                                    : theme::quiet.faded(0.55));
    std::optional<HeldBar>& held = timeline.state.held_bar;
    const bool is_held = held && held->owner == owner;
    const std::optional<BarGrip> grip =
        is_held ? held->grip : grip_at(scale, schedule, mouse_position().x);
    const bool drags_another =
        ImGui::IsMouseDown(ImGuiMouseButton_Left) && !ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (!grip || (!is_held && (drags_another || !track.contains(mouse_position())))) {
        return;
    }
    // One button serves all the bars, which come and go as one is dragged.
    ImGui::SetCursorScreenPos(to_imgui(track.origin()));
    ImGui::InvisibleButton("bar", to_imgui(track.extent()));
    finish_control("Bar", {"It is on during the bars. Drag one, or its end; with Shift, an end "
                           "takes the later bars along"});
    if (grip->part != BarGrip::Part::whole && (is_held || ImGui::IsItemHovered())) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    if (ImGui::IsItemActivated()) {
        held = HeldBar{owner, schedule, *grip};
    } else if (is_held && ImGui::IsItemActive() &&
               ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3))) {
        drag_bar(timeline, scale, *held);
    } else if (is_held && !ImGui::IsItemActive()) {
        held.reset();
        // Selecting moves the row to the top, so it waits until the bar is let go.
        timeline.commands.later([timeline, owner] { timeline.navigator.inspect(owner); });
    }
}

} // namespace ghostline
