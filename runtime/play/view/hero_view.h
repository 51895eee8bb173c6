// Draws the hero.
#pragma once

#include "body/events.h"
#include "body/pose.h"
#include "drawing/painter.h"
#include "model/project.h"

namespace ghostline {

/// From a death to the restart.
constexpr int death_ticks = 16;

/// How long the hero has held its pose, so that the user's clips play from their first frames.
struct PoseClock {
    Pose pose = Pose::idle;
    int ticks = 0;
    /// The pose began with a jump in mid-air.
    bool is_double_jump = false;

    void advance(Pose now, const Events& events);
};

/// `tick` picks the frame. The death pose plays once from tick 0; the others loop.
void draw_hero(DrawList& list, const Project& project, Vec2 feet, Appearance appearance, int tick,
               Color tint = white);

/// The same as a shape of one colour.
void draw_silhouette(DrawList& list, Painter& painter, const Project& project, Vec2 feet,
                     Appearance appearance, int tick, Color color);

/// The hero of the fly moveset, around the point that is hit. It banks left at -1 and right at 1.
void draw_ship(DrawList& list, const Project& project, Vec2 middle, int tick = 0,
               Color tint = white, int bank = 0);

inline Vec2 ship_middle(const Project& project, Vec2 feet) {
    return feet - Vec2{0, project.tuning.body.height / 2.0};
}

} // namespace ghostline
