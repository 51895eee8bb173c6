#include "document/entity_edits.h"
#include "document/path_edits.h"
#include "geometry/motion.h"
#include "panels/panels.h"
#include "routes/timeline.h"
#include "view/ghost_view.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// How far it is from its first key over time, which shows the easing and the repeats.
void draw_motion_graph(const TimeScale& scale, const RectF& track, const Path& path, Color color) {
    const auto distance = [&](Vec2 offset) {
        return length(offset - to_real(path.keys.front().offset));
    };
    double furthest = 1;
    for (const PathKey& key : path.keys) {
        furthest = std::max(furthest, distance(to_real(key.offset)));
    }
    std::vector<Vec2> points;
    const int stride = std::max(1, static_cast<int>(2 * scale.length / scale.width));
    for (int tick = static_cast<int>(scale.first); tick <= scale.first + scale.length + stride;
         tick += stride) {
        const double share = std::min(1.0, distance(to_pixels(path_offset(path, tick))) / furthest);
        points.push_back(
            {scale.x_of(tick), track.bottom() - px(5) - share * (track.height - px(10))});
    }
    ink::polyline(points, color, px(1.4F));
}

void drag_key(const Timeline& timeline, const TimeScale& scale, Id owner, std::size_t index) {
    const Modifiers keys = frame_input().modifiers;
    const double dragged =
        ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).x * scale.length / scale.width;
    // Beats are on the area's clock, which the phase puts behind the path's.
    const int phase = timeline.state.shows_beats
                          ? path_of(*find_entity(timeline.workspace.area(), owner))->phase_ticks
                          : 0;
    const int time = snapped_tick(timeline, timeline.state.grabbed_time + dragged - phase) + phase;
    draft_key_time(timeline.workspace, owner, index, time, keys.shift);
    timeline.playhead.go_to(
        first_tick_at_key(*path_of(*find_entity(timeline.workspace.area(), owner)), index));
}

void draw_key_popup(const Timeline& timeline, Id owner, std::size_t index) {
    ImGui::SetNextWindowSize({px(280), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(theme::gap), px(theme::gap)});
    if (ImGui::BeginPopup("key")) {
        {
            const Scope scope("Key popup");
            title(fmt::format("Key {}", index + 1));
            if (corner_button("Delete", icon::remove, {"Delete this key"})) {
                timeline.workspace.select({owner});
                timeline.tools.select_key(owner, index);
                timeline.commands.trigger("delete");
                ImGui::CloseCurrentPopup();
            }
            draw_key_fields(timeline.workspace, owner, index);
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar();
}

void draw_key_handle(const Timeline& timeline, const TimeScale& scale, const RectF& track,
                     const Entity& entity, std::size_t index) {
    const Path& path = *path_of(entity);
    const Vec2 at{std::round(scale.x_of(std::max(0, first_tick_at_key(path, index)))),
                  track.centre().y};
    const std::string name = fmt::format("Key {}", index + 1);
    ImGui::PushID(name.c_str());
    ImGui::SetCursorScreenPos(to_imgui(Vec2{at.x - px(8), track.y}));
    ImGui::InvisibleButton("handle", to_imgui(Vec2{px(16), track.height}),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    finish_control(name,
                   {"Drag to retime; with Shift, the later keys too. Right-click for its easing"});
    if (ImGui::IsItemActivated()) {
        timeline.state.grabbed_time = path.keys[index].tick;
    }
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3))) {
        drag_key(timeline, scale, entity.id, index);
    }
    // Selecting moves the row to the top, so it waits until the key is let go.
    if (ImGui::IsItemDeactivated()) {
        timeline.commands.later([timeline, id = entity.id, index] {
            timeline.navigator.inspect(id);
            timeline.tools.select_key(id, index);
        });
    }
    const bool is_selected = timeline.workspace.is_selected(entity.id) &&
                             timeline.tools.selected_key(timeline.workspace) == index;
    ink::diamond(at, px(8), theme::seam);
    ink::diamond(at, px(6),
                 is_selected || ImGui::IsItemHovered() || ImGui::IsItemActive() ? theme::accent
                                                                                : theme::text);
    ImGui::OpenPopupOnItemClick("key");
    draw_key_popup(timeline, entity.id, index);
    ImGui::PopID();
}

} // namespace

int snapped_tick(const Timeline& timeline, double tick) {
    const int pitch =
        timeline.state.shows_beats ? timeline.state.beat_ticks : ticks_per_second / 10;
    const int step = timeline.tools.snapping != frame_input().modifiers.ctrl ? pitch : 1;
    return step * rounded(tick / step);
}

void draw_path_track(const Timeline& timeline, const TimeScale& scale, const RectF& track,
                     const Entity& entity) {
    const Path& path = *path_of(entity);
    const bool adds_key =
        ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (Path::moves(path)) {
        draw_motion_graph(scale, track, path,
                          timeline.workspace.is_selected(entity.id) ? theme::accent
                                                                    : theme::quiet.faded(0.7));
    } else {
        ink::fitted_text(track.moved({px(20), 0}),
                         "No path yet: drag the + beside it on the canvas, or double-click here",
                         theme::quiet, fonts().small);
    }
    for (std::size_t index = 0; index < path.keys.size(); ++index) {
        draw_key_handle(timeline, scale, track, entity, index);
    }
    if (adds_key) {
        timeline.workspace.select({entity.id});
        timeline.commands.trigger("add_key");
    }
}

void draw_ghost_track(const Ghosts& ghosts, Painter& painter, const TimeScale& scale,
                      const RectF& track, const Ghost& ghost) {
    const Trace& trace = ghost.trace;
    const int last = std::min(trace.ticks(), static_cast<int>(scale.first + scale.length) + 2);
    for (int tick = std::max(1, static_cast<int>(scale.first)); tick <= last;) {
        const Color color = ghost_color(trace.at(tick).appearance);
        const int start = tick;
        while (tick <= last && ghost_color(trace.at(tick).appearance) == color) {
            ++tick;
        }
        ink::fill(RectF::between({scale.x_of(start - 1), track.bottom() - px(8)},
                                 {scale.x_of(tick - 1), track.bottom() - px(4)}),
                  color);
    }
    DrawList marks({.size = {rounded(track.width), rounded(track.height)}});
    for (const Mark& mark : trace.marks) {
        if (const MarkStyle* look = mark_style(mark.event.kind)) {
            painter.shapes.draw(marks, look->shape, {scale.x_of(mark.tick) - track.x, px(10)},
                                rounded(px(10)), look->color, mark.event.direction < 0);
        }
    }
    show_scene(std::move(marks), track.origin());
    if (const TimingWindows* windows = ghosts.windows();
        windows != nullptr && ghost.key == ghosts.selected) {
        for (const TimingWindow& window : *windows) {
            if (is_tight(window)) {
                ink::fill({std::round(scale.x_of(window.tick)) - 1, track.y + px(2), px(2),
                           track.height - px(4)},
                          theme::danger);
            }
        }
    }
    if (ghost.breaks_at) {
        const double x = scale.x_of(*ghost.breaks_at);
        ink::fill(RectF::between({x, track.y},
                                 {std::max(x + px(2), scale.x_of(trace.ticks())), track.bottom()}),
                  theme::danger.faded(0.25));
        ink::fill({x - 1, track.y, px(2), track.height}, theme::danger);
    }
}

} // namespace ghostline
