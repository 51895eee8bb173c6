#include "view/ghost_view.h"

#include "drawing/fight_sheet.h"
#include "drawing/own_art.h"
#include "view/hero_view.h"

namespace ghostline {
namespace {

constexpr Color ghost_outline = rgb(0x090816);

/// In pixels. A shorter step is drawn whatever it was, which saves looking.
constexpr double shortest_teleport = 8;

struct Dot {
    Vec2 at;
    Color color;
};

/// Points at an even `spacing` of output pixels along the part of the trace that is in view.
std::vector<Dot> dots_along(const Trace& trace, const View& view, double spacing) {
    const RectF visible = to_real(rect_at({}, view.size)).grown(spacing + 8);
    std::vector<Dot> dots;
    double next = 0;
    for (int tick = 1; tick <= trace.ticks(); ++tick) {
        const Vec2 from = view.to_output(trace.at(tick - 1).feet + trace_lift);
        const Vec2 to = view.to_output(trace.at(tick).feet + trace_lift);
        const double distance = length(to - from);
        if (distance > shortest_teleport * view.zoom && teleports_at(trace, tick)) {
            continue;
        }
        const int count =
            next < distance ? static_cast<int>(std::ceil((distance - next) / spacing)) : 0;
        if (RectF::between(from, to).grown(1).overlaps(visible)) {
            const Color color = ghost_color(trace.at(tick).appearance);
            for (int dot = 0; dot < count; ++dot) {
                dots.push_back({from + (to - from) * ((next + dot * spacing) / distance), color});
            }
        }
        next += count * spacing - distance;
    }
    return dots;
}

void draw_trace_line(DrawList& list, Shapes& shapes, const Trace& trace, const TraceStyle& style) {
    const int width = rounded(style.scale * (style.faint ? 2 : style.dotted ? 4 : 3));
    const double spacing = style.dotted ? 1.75 * width : style.faint ? 2.0 * width : width / 3.0;
    const std::vector<Dot> dots = dots_along(trace, list.view(), spacing);
    if (!style.faint) {
        const int outline = width + 2 * rounded(style.scale);
        for (const Dot& dot : dots) {
            shapes.draw(list, Shape::disc, dot.at, outline,
                        ghost_outline.faded(style.dotted ? 0.8 : 0.4));
        }
    }
    for (const Dot& dot : dots) {
        shapes.draw(list, Shape::disc, dot.at, width, dot.color.faded(style.faint ? 0.65 : 1));
    }
}

void draw_marks(DrawList& list, Shapes& shapes, const Trace& trace, const TraceStyle& style) {
    // Marks shrink as the view draws back, or they would bury the line.
    const double size = style.scale * std::clamp(6 + 4 * list.view().zoom / style.scale, 7.0, 13.0);
    const int symbol = 2 * rounded(size / 2);
    std::optional<Vec2> last;
    // Each part of a lock reports, and one mark does for them all.
    int unlocked_at = -1;
    for (const Mark& mark : trace.marks) {
        const MarkStyle* look = mark_style(mark.event.kind);
        if (look == nullptr || (style.faint && look->kind != EventKind::death)) {
            continue;
        }
        Vec2 at = list.view().to_output(to_pixels(mark.event.at) + trace_lift);
        if (look->kind == EventKind::key_used &&
            std::exchange(unlocked_at, mark.tick) == mark.tick) {
            continue;
        }
        // A dash-slide-jump is three moves in as many ticks: fan their marks out.
        if (last && length(at - *last) < size) {
            at.x = last->x + mark.event.direction * size;
        }
        last = at;
        shapes.draw(list, Shape::disc, at, symbol + 2 * rounded(2 * style.scale),
                    ghost_outline.faded(0.9));
        shapes.draw(list, look->shape, at, symbol, look->color, mark.event.direction < 0);
    }
}

} // namespace

Color ghost_color(Appearance appearance) {
    const auto& [on_foot, in_air, dashing, sliding, on_wall, boosted] = ghost_colors;
    switch (appearance.pose) {
    case Pose::idle:
    case Pose::walk:
    case Pose::run:
    case Pose::charge:
    case Pose::charged:
        return on_foot.color;
    case Pose::dash:
    case Pose::roll:
    case Pose::slam:
        return dashing.color;
    case Pose::slide:
        return sliding.color;
    case Pose::wall_slide:
    case Pose::climb:
        return on_wall.color;
    case Pose::jump:
    case Pose::fall:
    case Pose::spin:
    case Pose::leap:
    case Pose::swim:
    case Pose::death:
        break;
    }
    return appearance.boosted ? boosted.color : in_air.color;
}

const MarkStyle* mark_style(EventKind kind) {
    const auto found = std::ranges::find(mark_styles, kind, &MarkStyle::kind);
    return found != mark_styles.end() ? &*found : nullptr;
}

bool teleports_at(const Trace& trace, int tick) {
    return std::any_of(std::ranges::lower_bound(trace.marks, tick, {}, &Mark::tick),
                       std::ranges::upper_bound(trace.marks, tick, {}, &Mark::tick),
                       [](const Mark& mark) { return mark.event.kind == EventKind::teleport; });
}

void draw_trace(DrawList& list, Painter& painter, const Trace& trace, const TraceStyle& style) {
    // A run through waves goes to and fro, and at full strength would scribble the area out.
    TraceStyle line = style;
    line.faint = style.faint || trace.first(EventKind::wave) != nullptr;
    draw_trace_line(list, painter.shapes, trace, line);
    draw_marks(list, painter.shapes, trace, style);
}

void draw_ghost(DrawList& list, Painter& painter, const Project& project, const Trace& trace,
                int tick, double opacity, Moveset moveset, Vec2 shift) {
    const Vec2 feet = trace.at(tick).feet + shift;
    if (flies(moveset)) {
        const Color color = ghost_colors[1].color.faded(0.8 * opacity);
        const Vec2 middle = ship_middle(project, feet);
        if (!OwnArt{list, project, tick, color}.stencil(painter, {Slot::ship}, middle)) {
            flash_stencil(list, color).centre(sprites::ship.looped(tick), middle);
        }
        return;
    }
    const Sample& sample = trace.at(tick);
    const int frame_tick =
        sample.appearance.pose == Pose::death ? 0 : std::min(tick, trace.ticks());
    draw_hero(list, project, feet, sample.appearance, frame_tick, white.faded(opacity));
    draw_silhouette(list, painter, project, feet, sample.appearance, frame_tick,
                    rgb(0xb8ecff).faded(0.55 * opacity));
}

} // namespace ghostline
