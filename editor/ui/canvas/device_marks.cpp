// The canvas's marks for what devices will do, and the handles of wires and shapes.
#include "canvas/level_canvas.h"
#include "devices/kinds.h"
#include "document/wiring.h"
#include "playtest/spring_arcs.h"
#include "view/device_view.h"
#include "view/ghost_view.h"
#include "widgets/icons.h"
#include "widgets/ink.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr Color arc_color = rgb(0xffc844);

void draw_arrowhead(Vec2 tip, Vec2 way, Color color) {
    const Vec2 back = way * (-px(8) / std::max(length(way), 0.001));
    const Vec2 side = Vec2{-back.y, back.x} * 0.6;
    ink::polyline(std::array{tip + back + side, tip, tip + back - side}, color, px(2));
}

void draw_arc(const CanvasFrame& canvas, const Trace& arc, double opacity) {
    const int last =
        arc.ticks() - (teleports_at(arc, arc.marks.empty() ? 0 : arc.marks.back().tick) ? 1 : 0);
    std::vector<Vec2> line;
    for (int tick = 0; tick <= last; ++tick) {
        line.push_back(canvas.to_window(arc.at(tick).feet));
    }
    if (line.size() < 2) {
        return;
    }
    const Color color = (arc.fate == Fate::died ? theme::danger : arc_color).faded(opacity);
    ink::polyline(line, color, px(1.4F));
    ink::disc(line.back(), px(3), color);
}

/// With nothing held and, for a selected one, with left and with right.
void draw_spring_arcs(const LevelView& level, const CanvasFrame& canvas, const Device& spring) {
    const Stage& stage = level.ghosts.stage();
    const bool is_selected = level.workspace.is_selected(spring.entity);
    const Trace straight = spring_arc(stage, spring.entity, level.tick, {});
    const Launch launch = std::get<Launch>(spring.effect);
    const bool throws_up = launch.velocity.y < 0;
    draw_arc(canvas, straight, is_selected ? 0.9 : 0.3);
    if (throws_up) {
        const Vec2 top = std::ranges::min(straight.samples, {}, [](const Sample& each) {
                             return each.feet.y;
                         }).feet;
        draw_arrowhead(canvas.to_window(top), {0, -1}, arc_color.faded(is_selected ? 0.9 : 0.4));
        if (is_selected) {
            draw_tag(canvas.to_window(top) - Vec2{0, px(14)},
                     fmt::format("{:.0f} px", straight.at(0).feet.y - top.y), arc_color);
        }
    }
    for (const int direction : {-1, 1}) {
        if (is_selected) {
            draw_arc(canvas, spring_arc(stage, spring.entity, level.tick, towards(direction)), 0.6);
        }
    }
}

void draw_springs(const LevelView& level, const CanvasFrame& canvas) {
    // Each is played afresh in every frame.
    constexpr int most = 24;
    int drawn = 0;
    for (const Device& device : level.ghosts.stage().devices) {
        const auto* launch = std::get_if<Launch>(&device.effect);
        const Entity* only = level.workspace.only_selected();
        if (launch != nullptr &&
            pixels_of(device.reach()).grown(launch->distance).overlaps(canvas.view.visible()) &&
            ((only != nullptr && only->id == device.entity) ||
             (canvas.view.zoom > 0.3 && drawn++ < most))) {
            draw_spring_arcs(level, canvas, device);
        }
    }
}

void draw_wire(const CanvasFrame& canvas, const Wire& wire, bool is_selected) {
    const Vec2 start = canvas.to_window(wire.start);
    const Vec2 end = canvas.to_window(wire.end);
    const Color color = color_of_name(wire.name).faded(is_selected ? 1 : 0.35);
    const float thickness = px(is_selected ? 2 : 1);
    if (wire.is_teleport) {
        const int dashes = std::clamp(rounded(length(end - start) / px(10)), 1, 300);
        for (int dash = 0; dash < dashes; ++dash) {
            ink::line(start + (end - start) * ((dash + 0.25) / dashes),
                      start + (end - start) * ((dash + 0.75) / dashes), color, thickness);
        }
        draw_arrowhead(start + (end - start) * 0.7, end - start, color);
        return;
    }
    ink::line(start, end, color, thickness);
    ink::disc(end, px(is_selected ? 4 : 2), color);
    if (is_selected) {
        draw_tag(start + (end - start) * 0.75, wire.name, color);
    }
}

/// While a wire is dragged: the wire, and a frame round all that could take it.
void draw_loose_wire(const LevelView& level, const CanvasFrame& canvas, const Entity& lever,
                     Vec2 end) {
    for_each_actor(level.workspace.project(), level.workspace.area(),
                   [&](const Entity& actor, const Box& box) {
                       if (actor.id != lever.id && takes_wire(actor) &&
                           pixels_of(box).overlaps(canvas.view.visible())) {
                           ink::outline(canvas.to_window(pixels_of(box)).grown(px(3)),
                                        theme::accent.faded(0.7), px(3), px(1.4F));
                       }
                   });
    ink::line(canvas.to_window(key_position(lever, {})), canvas.to_window(end), theme::accent,
              px(2));
    ink::disc(canvas.to_window(end), px(4), theme::accent);
}

} // namespace

void draw_device_marks(const LevelView& level, const CanvasFrame& canvas) {
    draw_springs(level, canvas);
    const Workspace& workspace = level.workspace;
    const Entity* only = workspace.only_selected();
    for (const Wire& wire :
         wires_in(workspace.project(), workspace.area(), only != nullptr ? only->id : Id{})) {
        const bool is_selected = workspace.is_selected(wire.from) || workspace.is_selected(wire.to);
        if (RectF::between(wire.start, wire.end).grown(1).overlaps(canvas.view.visible()) &&
            (is_selected || canvas.view.zoom > 0.3)) {
            draw_wire(canvas, wire, is_selected);
        }
    }
    const Gesture* gesture = level.tools.gesture();
    if (const std::optional<Vec2> end = gesture != nullptr ? gesture->loose_end() : std::nullopt;
        end && only != nullptr) {
        draw_loose_wire(level, canvas, *only, *end);
    }
}

void draw_device_handle(const Handle& handle, Vec2 at, bool is_hovered) {
    const Color color = is_hovered ? theme::text : theme::accent;
    std::string_view use = "Drag to add a point";
    if (handle.kind == Handle::Kind::wire) {
        use = "Drag to what it should work";
        ink::disc(at, px(10), color);
        ink::centred_text(at, icon::plug, theme::on_accent, fonts().small);
    } else if (handle.kind == Handle::Kind::cut_wire) {
        use = "Click to disconnect";
        ink::disc(at, px(7), is_hovered ? theme::danger : theme::seam);
        for (const Vec2 arm : {Vec2{px(3), px(3)}, Vec2{px(3), -px(3)}}) {
            ink::line(at - arm, at + arm, theme::text, px(1.4F));
        }
    } else if (handle.kind == Handle::Kind::point) {
        use = "Drag to move. Alt+click to delete";
        ink::disc(at, px(6), theme::seam);
        ink::disc(at, px(4), color);
    } else {
        ink::disc(at, px(4), theme::seam);
        ink::ring(at, px(4), color, px(1));
    }
    if (is_hovered) {
        ink::callout(at - Vec2{0, px(28)}, use, theme::accent);
    }
}

} // namespace ghostline
