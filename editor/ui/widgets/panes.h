// Fixed panes with splitters between them.
#pragma once

#include "base/geometry.h"

namespace ghostline {

enum class PaneStyle {
    /// Padded, and scrolls.
    panel,
    /// Padded less, and never scrolls.
    bar,
    /// No background and no padding.
    bare,
};

/// A child of the current window, at `rect` in window pixels.
void pane(std::string_view name, const RectF& rect, PaneStyle style,
          const std::function<void()>& contents);

/// Part of a pane that scrolls by itself. A negative height leaves that much below it.
void scrolling(std::string_view name, float height, const std::function<void()>& contents);

enum class PaneEdge { left, right, top, bottom };

/// Takes a strip off one edge of `rest`, with the seam between them, and returns it.
RectF cut(RectF& rest, PaneEdge edge, double thickness);

/// The same for a strip whose seam can be dragged. `size` is unscaled, and kept within the limits
/// and to what `rest` can spare.
RectF cut_resizable(RectF& rest, PaneEdge edge, int& size, int least, int most);

} // namespace ghostline
