// Stretches along the edge of an area, and which of them are solid.
#pragma once

#include "model/project.h"

namespace ghostline {

/// In pixels along an edge.
struct Span {
    int from = 0;
    int to = 0;

    auto operator<=>(const Span&) const = default;
    int length() const { return to - from; }
    bool overlaps(Span other) const { return from < other.to && other.from < to; }
};

/// In order, and apart.
using Spans = std::vector<Span>;

/// What is left of `whole`. The cuts may be in any order, and overlap.
Spans without(Span whole, Spans cuts);

/// All of that edge.
Span span_of(Rect bounds, Side side);

/// As a rectangle with no thickness.
Rect on_edge(Rect bounds, Side side, Span span);

/// Where the part's terrain is solid for good, half a pixel inside that edge of its bounds.
Spans solid_spans(const Project& project, const Neighbour& part, Side side);

} // namespace ghostline
