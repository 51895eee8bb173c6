// Moves a box along slopes and over low steps, where a plain sweep would stop it.
#pragma once

#include "body/obstacles.h"

namespace ghostline {

/// How far the box moves. It keeps its speed across, and is led up floors and down under ceilings.
Position glide_across(const Obstacles& obstacles, const Box& box, Length distance);

/// How far the box moves. It is led aside by faces that are too steep to stand on.
Position glide_upright(const Obstacles& obstacles, const Box& box, Length distance);

/// The same as `glide_across` for a box on a floor, which takes steps up to `step_height` and stays
/// on a floor that goes down.
Position walk(const Obstacles& obstacles, const Box& start, Length distance, Length step_height);
Position walk(const Obstacles& obstacles, const BodyBox& box, Length distance, Length step_height);

/// It touches a floor, or is wedged between steep faces.
bool rests_on_floor(const Obstacles& obstacles, const Box& box);

} // namespace ghostline
