// Draws a draw list on the CPU, for PNG export and tests.
#pragma once

#include "image/draw_list.h"

namespace ghostline {

/// `source` over `backdrop`, both with straight alpha.
Color blend(Color backdrop, Color source);

/// The list on a clear background, at the size of its view.
Image composite(const DrawList& list);

} // namespace ghostline
