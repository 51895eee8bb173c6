// One sweep of a body that slides, which finds what Godot's physics would: it is eased out of the
// safe margin, goes as far as eight halvings of its motion find room, and takes the deepest
// contact.
#pragma once

#include "body/neighbourhood.h"

namespace ghostline {

struct Probe {
    Position travel;
    /// What is left of the motion.
    Position remainder;
    /// Of the contact, if there is one.
    std::optional<Normal> normal;
};

/// Whether easing out of the margin may move a body off the line of its motion. If it always could,
/// a body at rest would creep down a slope.
enum class SideDrift : std::uint8_t { allowed, undone };

Probe probe(const Neighbourhood& near, const Sliding& sliding, Position centre, Position motion,
            SideDrift side_drift);

} // namespace ghostline
