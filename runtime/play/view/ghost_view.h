// Draws traces: a line coloured by what the hero was doing, with a mark for each move.
#pragma once

#include "drawing/painter.h"
#include "replay/trace.h"

namespace ghostline {

struct GhostColor {
    std::string_view name;
    Color color;
};

/// After the Okabe-Ito palette, which stays distinct with every common colour blindness.
inline constexpr std::array ghost_colors{
    GhostColor{"On foot", rgb(0xe8ecf4)},   GhostColor{"In the air", rgb(0x56b4e9)},
    GhostColor{"Dashing", rgb(0xf29a16)},   GhostColor{"Sliding", rgb(0x14b88a)},
    GhostColor{"On a wall", rgb(0xd985bd)}, GhostColor{"Boosted", rgb(0xf5e94d)},
};

Color ghost_color(Appearance appearance);

/// Marks differ by shape as well as by colour.
struct MarkStyle {
    EventKind kind;
    std::string_view name;
    Shape shape;
    Color color;
};

inline constexpr std::array mark_styles{
    MarkStyle{EventKind::jump, "Jump", Shape::triangle, rgb(0x56b4e9)},
    MarkStyle{EventKind::double_jump, "Double jump", Shape::triangle, rgb(0xf5e94d)},
    MarkStyle{EventKind::wall_jump, "Wall jump", Shape::diamond, rgb(0xd985bd)},
    MarkStyle{EventKind::dash, "Dash", Shape::arrow, rgb(0xf29a16)},
    MarkStyle{EventKind::slide, "Slide", Shape::bar, rgb(0x14b88a)},
    MarkStyle{EventKind::dash_slide_jump, "Dash-slide-jump", Shape::chevrons, rgb(0xf5e94d)},
    MarkStyle{EventKind::perfect_jump, "Perfect dash-slide-jump", Shape::star, rgb(0xf5e94d)},
    MarkStyle{EventKind::roll, "Roll", Shape::arrow, rgb(0xf29a16)},
    MarkStyle{EventKind::roll_jump, "Roll jump", Shape::chevrons, rgb(0xf5e94d)},
    MarkStyle{EventKind::run, "Run", Shape::arrow, rgb(0xf29a16)},
    MarkStyle{EventKind::dash_jump, "Dash jump", Shape::chevrons, rgb(0xf5e94d)},
    MarkStyle{EventKind::air_spin, "Air spin", Shape::diamond, rgb(0xd985bd)},
    MarkStyle{EventKind::slam, "Slam", Shape::bar, rgb(0xf29a16)},
    MarkStyle{EventKind::upgrade, "Upgrade", Shape::disc, rgb(0x14b88a)},
    MarkStyle{EventKind::stomp, "Stomp", Shape::star, rgb(0xf29a16)},
    MarkStyle{EventKind::ladder, "Ladder", Shape::bar, rgb(0xd985bd)},
    MarkStyle{EventKind::spring, "Spring", Shape::triangle, rgb(0xf29a16)},
    MarkStyle{EventKind::refill, "Refill", Shape::diamond, rgb(0x14b88a)},
    MarkStyle{EventKind::key, "Key", Shape::key, rgb(0xf5e94d)},
    MarkStyle{EventKind::key_used, "Lock opened", Shape::key, rgb(0x14b88a)},
    MarkStyle{EventKind::switch_tripped, "Switch", Shape::ring, rgb(0xf5e94d)},
    MarkStyle{EventKind::teleport, "Teleport", Shape::ring, rgb(0x56b4e9)},
    MarkStyle{EventKind::death, "Death", Shape::cross, rgb(0xff6238)},
};

/// Null for an event that is not marked.
const MarkStyle* mark_style(EventKind kind);

/// Whether the hero was put somewhere else on that tick.
bool teleports_at(const Trace& trace, int tick);

struct TraceStyle {
    /// Output pixels to one pixel of a display of ordinary density.
    double scale = 1;
    bool dotted = false;
    /// A faint trace is thin, and only its death is marked.
    bool faint = false;
};

/// Traces run through the hero's middle, clear of the floor's edge.
constexpr Vec2 trace_lift{0, -7};

void draw_trace(DrawList& list, Painter& painter, const Trace& trace, const TraceStyle& style);

/// The see-through hero of a trace, where it is at a tick.
void draw_ghost(DrawList& list, Painter& painter, const Project& project, const Trace& trace,
                int tick, double opacity, Moveset moveset = Moveset::dash_slide, Vec2 shift = {});

} // namespace ghostline
