#include "base/text.h"
#include "canvas/level_canvas.h"
#include "common/problems.h"
#include "stepping/jump_guide.h"
#include "view/ghost_view.h"
#include "view/scene_state.h"
#include "widgets/icons.h"
#include "widgets/ink.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

std::vector<GuideArc> guide_at(const LevelView& level, const Pointer& hover) {
    const Stage& stage = level.ghosts.stage();
    if (level.options.guide == 0 || !to_real(stage.bounds).contains(hover.at)) {
        return {};
    }
    return jump_guide(stage, floor_near(stage, floored(hover.at)), level.options.guide);
}

void label_jump_guide(const LevelView& level, Pins& pins, const Pointer& hover) {
    for (const GuideArc& arc : guide_at(level, hover)) {
        const Trace& trace = arc.trace;
        // An arc that falls out of the area is labelled where it was last inside.
        const RectF inside = to_real(level.workspace.area().bounds);
        int tick = trace.ticks();
        while (tick > 0 && !inside.contains(trace.at(tick).feet + trace_lift)) {
            --tick;
        }
        pins.add(trace.at(tick).feet + trace_lift, arc.name,
                 trace.fate == Fate::died ? theme::danger : theme::text, 4);
    }
}

void draw_ghost_pins(const Ghosts& ghosts, Pins& pins) {
    for (const auto& ghost : ghosts.all()) {
        if (!ghosts.is_shown(*ghost)) {
            continue;
        }
        const Trace& trace = ghost->trace;
        if (ghost->breaks_at) {
            pins.add(trace.at(*ghost->breaks_at).feet + trace_lift,
                     fmt::format("{}  {} breaks here", icon::warning, ghost->name), theme::danger);
        } else if (ghost->is_approach() && trace.ticks() > 0 && !ghost->is_provisional) {
            pins.add(trace.at(trace.ticks()).feet + trace_lift, ghost->name + ": closest approach",
                     theme::caution, 8);
        }
    }
}

void draw_query_pins(const Ghosts& ghosts, Pins& pins) {
    const Query& query = ghosts.query();
    if (query.start) {
        pins.add(to_real(*query.start) + trace_lift, "Start", theme::accent, 7);
    }
    for (std::size_t index = 0; index < query.vias.size(); ++index) {
        pins.add(to_real(query.vias[index]) + trace_lift, fmt::format("Via {}", index + 1),
                 theme::accent, 7);
    }
    for (const Point feet : query.avoided) {
        pins.add(to_real(feet) + trace_lift, "Avoid", theme::caution, 7);
    }
    if (query.goal) {
        pins.add(to_real(*query.goal) + trace_lift, "End", theme::accent, 7);
    }
}

void draw_out_of_reach(const LevelView& level, const CanvasFrame& canvas, Pins& pins) {
    const Latest<ReachMap>& reach = level.ghosts.finder.reach();
    if (!level.ghosts.finder.reach_abilities) {
        return;
    }
    std::string summary = "Reach map: searching…";
    Color color = theme::quiet;
    if (reach && !reach.is_stale) {
        for (const auto* ids : {&reach->exits_out_of_reach, &reach->coins_out_of_reach}) {
            for (const Id id : *ids) {
                const Entity* entity = find_entity(level.workspace.area(), id);
                if (entity != nullptr && ids == &reach->exits_out_of_reach) {
                    pins.add(bounds_at(*entity, 0).centre(), "Exit out of reach", theme::danger,
                             16);
                } else if (entity != nullptr) {
                    ink::ring(canvas.to_window(bounds_at(*entity, 0).centre()),
                              px(4) + 8 * canvas.view.zoom, theme::danger, px(2));
                }
            }
        }
        const std::size_t coins = reach->coins_out_of_reach.size();
        const std::size_t exits = reach->exits_out_of_reach.size();
        const std::vector<std::string> abilities = names_in(*level.ghosts.finder.reach_abilities);
        summary = fmt::format(
            "With {}: {}{}",
            abilities.empty() ? "no abilities" : lowercase(label_of(join(abilities, ", "))),
            coins + exits == 0 ? "everything is in reach"
                               : fmt::format("{} and {} out of reach", counted(coins, "coin"),
                                             counted(exits, "exit")),
            reach.is_searching ? ", so far" : "");
        color = coins + exits == 0 ? theme::good : theme::caution;
    }
    ink::callout({canvas.rect.right(), canvas.rect.y}, summary, color);
}

/// A badge beside the trace for each press, with its window in ticks. The tightest are drawn
/// first and larger, and one that would cover another is left for a closer zoom.
void draw_timing_windows(const CanvasFrame& canvas, const Ghost& ghost, TimingWindows windows) {
    std::ranges::stable_sort(windows, {}, &TimingWindow::ticks);
    std::vector<Vec2> taken;
    std::optional<std::pair<Vec2, TimingWindow>> hovered;
    for (const TimingWindow& window : windows) {
        const Vec2 place = canvas.to_window(ghost.trace.at(window.tick).feet + trace_lift);
        const auto is_free = [&](Vec2 at) {
            return std::ranges::none_of(taken,
                                        [&](Vec2 other) { return length(other - at) < px(19); });
        };
        const Vec2 at = place + Vec2{0, is_free(place + Vec2{0, px(24)}) ? px(24) : px(44)};
        if (!canvas.rect.contains(place) || !is_free(at)) {
            continue;
        }
        taken.push_back(at);
        const Color color = window_color(window);
        const double radius = px(is_tight(window) ? 10 : 9);
        ink::line(place, at - Vec2{0, radius}, color.faded(is_tight(window) ? 0.9 : 0.4));
        ink::disc(at, radius, is_tight(window) ? color : theme::seam.faded(0.85));
        ink::ring(at, radius, color.faded(window.is_forgiving() ? 0.5 : 1));
        ink::centred_text(at, std::to_string(window.ticks()),
                          is_tight(window) ? theme::seam : color,
                          is_tight(window) ? fonts().bold : fonts().small);
        if (canvas.is_hovered && length(mouse_position() - at) < radius) {
            hovered = {at, window};
        }
    }
    if (hovered) {
        const auto& [at, window] = *hovered;
        ink::callout(
            at + Vec2{0, px(28)},
            fmt::format("{}: {} early, {} late", describe(window), window.early, window.late),
            window_color(window));
    }
}

} // namespace

void draw_reach_map(DrawList& list, const LevelView& level) {
    if (const Latest<ReachMap>& reach = level.ghosts.finder.reach()) {
        for (const Rect strip : reach->strips(
                 enclosing(list.view().visible()).clipped(level.workspace.area().bounds))) {
            list.fill(to_real(strip), theme::accent.faded(reach.is_stale ? 0.12 : 0.2));
        }
    }
}

void draw_jump_guide(DrawList& list, const LevelView& level, const Pointer& hover) {
    for (const GuideArc& arc : guide_at(level, hover)) {
        draw_trace(list, level.painter, arc.trace, {.scale = 0.75 * ui_scale()});
    }
}

void draw_route_overlays(const LevelView& level, const CanvasFrame& canvas) {
    Pins pins(canvas);
    draw_problem_marks(level, canvas, pins);
    draw_query_pins(level.ghosts, pins);
    draw_out_of_reach(level, canvas, pins);
    if (level.options.ghosts) {
        const std::shared_ptr<const Ghost> selected = level.ghosts.find(level.ghosts.selected);
        if (const TimingWindows* windows = level.ghosts.windows();
            windows != nullptr && selected && level.ghosts.is_shown(*selected)) {
            draw_timing_windows(canvas, *selected, *windows);
        }
        draw_ghost_pins(level.ghosts, pins);
    }
    if (level.state.hover) {
        label_jump_guide(level, pins, *level.state.hover);
    }
    pins.draw();
}

} // namespace ghostline
