// Labels that point at places on the canvas.
#pragma once

#include "canvas/navigation.h"

namespace ghostline {

/// Each is moved up until it is clear of the others.
class Pins {
public:
    explicit Pins(const CanvasFrame& canvas) : canvas_(canvas) {}

    /// With a `ring_radius` of 0 it has no ring.
    void add(Vec2 world, std::string_view words, Color color, float ring_radius = 12);

private:
    const CanvasFrame& canvas_;
    std::vector<RectF> taken_;
};

} // namespace ghostline
