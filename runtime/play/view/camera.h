// The game's camera. It only watches the simulation, so it is free to use real numbers.
#pragma once

#include "image/draw_list.h"
#include "model/area.h"

namespace ghostline {

/// What the room and its camera zones ask of the camera.
struct Framing {
    /// The room, whose size decides the zoom.
    Rect room;
    /// The view stays inside this or, where it is larger, around it.
    Rect limits = room;
    Point offset;

    bool operator==(const Framing&) const = default;
};

/// For a hero whose feet are there. Of two zones, the smaller counts.
Framing framing_at(const Area& area, Vec2 feet);

class Camera {
public:
    /// Jumps to the hero, as at the start of a life.
    void cut_to(Vec2 hero, const Framing& framing);
    /// Goes along with a hero who is teleported, and keeps its lead.
    void shift(Vec2 by) { centre_ += by; }
    /// Goes on looking at the same place, which in the next room's pixels is `by` further on.
    void change_room(Point by);
    /// One tick. `direction` is the one held: -1, 0 or 1. It glides to a new framing.
    void follow(Vec2 hero, int direction, const Framing& framing, const CameraTuning& tuning);

    /// Goes back by a share of the last tick, before which it was `earlier`.
    void step_back(const Camera& earlier, double share);

    /// The tuned height fills the `picture_frame`, whatever the output. It keeps inside the
    /// framing.
    View view(Size output, const CameraTuning& tuning) const;

private:
    View view_in(const Framing& framing, Size output, const CameraTuning& tuning) const;

    Vec2 centre_;
    double lead_ = 0;
    /// From the oldest that still counts, each with the ticks since it began.
    std::vector<std::pair<Framing, double>> framings_;
};

/// The part of an output that shows the level: the largest of 16:9, in the middle.
Rect picture_frame(Size output);

/// True for an area of up to one and a half wide screens of the tuned height.
bool fits_in_view(Rect area, const CameraTuning& tuning);

/// All of the area, in the middle of the output and as large as fits.
View whole_view(Size output, Rect area);

} // namespace ghostline
