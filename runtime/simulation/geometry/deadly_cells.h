// Deadly terrain as rectangles, so that the game and the route finder meet it as killzones.
#pragma once

#include "model/layer.h"

namespace ghostline {

/// In area pixels. They cover the layer's deadly cells exactly, and do not overlap.
std::vector<Rect> deadly_regions(const Layer& layer);

} // namespace ghostline
