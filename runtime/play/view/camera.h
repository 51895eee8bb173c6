// The game's camera. It only watches the simulation, so it is free to use real numbers.
#pragma once

#include "image/draw_list.h"
#include "model/tuning.h"

namespace ghostline {

class Camera {
public:
    /// Jumps to the hero, as at the start of a life.
    void cut_to(Vec2 hero);

    /// Goes along with a hero who is teleported, and keeps its lead.
    void shift(Vec2 by) { centre_ += by; }
    /// One tick. `direction` is the one held: -1, 0 or 1.
    void follow(Vec2 hero, int direction, const CameraTuning& tuning);

    /// A whole zoom that shows about the tuned height, kept inside the area.
    View view(Size output, Rect area, const CameraTuning& tuning) const;

private:
    Vec2 centre_;
    double lead_ = 0;
};

/// True for an area of up to one and a half wide screens of the tuned height.
bool fits_in_view(Rect area, const CameraTuning& tuning);

/// All of the area, in the middle of the output and as large as fits.
View whole_view(Size output, Rect area);

} // namespace ghostline
