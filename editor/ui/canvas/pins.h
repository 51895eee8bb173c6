// Labels that point at places on the canvas.
#pragma once

#include "widgets/canvas_frame.h"

namespace ghostline {

/// Each label is moved until it is clear of the other labels and of every ring.
class Pins {
public:
    explicit Pins(const CanvasFrame& canvas) : canvas_(canvas) {}

    /// With a `ring_radius` of 0 it has no ring.
    void add(Vec2 world, std::string_view words, Color color, float ring_radius = 12);
    void draw() const;

private:
    struct Pin {
        Vec2 at;
        std::string words;
        Color color;
        float radius = 0;
    };

    const CanvasFrame& canvas_;
    std::vector<Pin> pins_;
};

} // namespace ghostline
