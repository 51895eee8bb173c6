#include "canvas/level_canvas.h"
#include "rooms/staging.h"
#include "widgets/ink.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr Color chance_color = rgb(0xd9a6ff);

void dashed_outline(const RectF& box, Color color) {
    const std::array corners{box.origin(), Vec2{box.right(), box.y}, box.end(),
                             Vec2{box.x, box.bottom()}};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2 way = corners[(index + 1) % corners.size()] - corners[index];
        const int dashes = std::clamp(rounded(length(way) / px(8)), 1, 200);
        for (int dash = 0; dash < dashes; ++dash) {
            ink::line(corners[index] + way * (1.0 * dash / dashes),
                      corners[index] + way * ((dash + 0.55) / dashes), color, px(1.4F));
        }
    }
}

void tag(Vec2 centre, const std::string& words, Color color) {
    const Vec2 half = ink::measure(words, fonts().small) / 2.0 + Vec2{px(4), px(1)};
    ink::fill(RectF::between(centre - half, centre + half), theme::seam.faded(0.85), px(3));
    ink::centred_text(centre, words, color, fonts().small);
    record_text(words, RectF::between(centre - half, centre + half));
}

void mark_variation(const CanvasFrame& canvas, const Entity& entity) {
    const Variation& variation = entity.variation;
    const Rect box = bounds_of(entity);
    const RectF range = canvas.to_window(
        to_real(Rect::between(box.origin() - variation.jitter, box.end() + variation.jitter)));
    if (variation.jitter != Point{}) {
        ink::fill(range, chance_color.faded(0.12));
        ink::outline(range, chance_color.faded(0.45));
    }
    if (variation.is_optional()) {
        dashed_outline(canvas.to_window(to_real(box)).grown(px(2)), chance_color);
    }
    if (variation.is_optional() && canvas.view.zoom >= 0.7 * ui_scale()) {
        tag({range.centre().x, range.y - px(12)},
            fmt::format("{:.0f}%{}", 100 * variation.chance,
                        variation.group.empty() ? "" : " " + variation.group),
            chance_color);
    }
}

void mark_door(const LevelView& level, const CanvasFrame& canvas, const Entity& door) {
    const Vec2 arrival = canvas.to_window(to_real(arrival_at(level.ghosts.stage(), door)));
    const RectF box = canvas.to_window(to_real(bounds_of(door)));
    const std::string name = door_name(level.workspace.area(), door.id);
    const Vec2 half = ink::measure(name, fonts().small) / 2.0 + Vec2{px(10), px(6)};
    // In the order of Side. Above or below the room, it would lie on the area's resize handle.
    const std::array places{Vec2{box.x - half.x, box.centre().y},
                            Vec2{box.right() + half.x, box.centre().y}, box.centre(), box.centre()};
    ink::outline(box, theme::accent.faded(0.6));
    tag(places[static_cast<int>(std::get<Door>(door.kind).side)], name, theme::accent);
    ink::diamond(arrival, px(4), theme::accent.faded(0.8));
}

} // namespace

void draw_room_marks(const LevelView& level, const CanvasFrame& canvas) {
    const RectF near = canvas.view.visible().grown(limits::jitter_pixels);
    for (const Entity& entity : *level.workspace.area().entities) {
        const bool is_door = std::holds_alternative<Door>(entity.kind);
        if ((!is_door && !entity.variation.varies()) ||
            !to_real(bounds_of(entity)).overlaps(near)) {
            continue;
        }
        if (is_door) {
            mark_door(level, canvas, entity);
        }
        if (entity.variation.varies()) {
            mark_variation(canvas, entity);
        }
    }
}

} // namespace ghostline
