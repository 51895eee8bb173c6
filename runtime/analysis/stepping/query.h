// What a designer can ask the route finder in place of "from the spawn to an exit".
#pragma once

#include "stage/stage.h"

#include <functional>

namespace ghostline {

/// Every position is the middle of the feet.
struct Query {
    /// At rest, in place of the spawn.
    std::optional<Point> start;
    /// To end standing within half a cell of, in place of an exit.
    std::optional<Point> goal;
    /// To pass within half a cell of, in order. At most `limits::vias`.
    std::vector<Point> vias;
    /// To keep out of the cell or so that is there, as if it were deadly.
    std::vector<Point> avoided;

    bool operator==(const Query&) const = default;
};

/// A stage on which only a run that does what is asked arrives. `cell` is the area's cell size.
Stage as_asked(Stage stage, const Query& query, int cell);

/// Touching any of the boxes is the only way to arrive.
Stage ending_at(Stage stage, std::span<const Box> boxes);

/// The box kills until that device is on, and is then the only way to arrive.
Stage ending_once_on(Stage stage, Id device, const Box& box);

/// Standing with the feet in any of the boxes is as good as an exit.
Stage or_standing_in(const Stage& stage, std::span<const Box> boxes);

/// A run must touch any of the boxes, after any earlier vias, before it can arrive.
Stage passing(const Stage& stage, std::span<const Box> boxes);

/// A run must open that lock, after any earlier vias, before it can arrive.
Stage opening(const Stage& stage, Id lock);

/// Opening that lock is the only way to arrive.
Stage opening_only(Stage stage, Id lock);

/// Touching a trigger that passes the test ends the run as a death.
Stage forbidding(const Stage& stage, const std::function<bool(const Fixture&)>& is_forbidden);

} // namespace ghostline
