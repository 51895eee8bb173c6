// The sheet that a new tileset starts from, for the artist to paint over.
#pragma once

#include "sheets/layouts.h"

namespace ghostline::sheets {

/// Slate blocks with a lit rim, on a clear background. The margin and spacing are clear too.
Image draw_template(const Format& format);

} // namespace ghostline::sheets
