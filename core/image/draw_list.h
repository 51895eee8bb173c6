// A picture as a list of quads. The GPU draws one, and so does compositor.h.
#pragma once

#include "base/flags.h"
#include "image/image.h"

#include <vector>

namespace ghostline {

/// The diagonal swaps x and y, and is applied before the mirrors.
enum class Flip : std::uint8_t { x, y, diagonal };
using Flips = Flags<Flip>;

struct Quad {
    /// In pixels of the output.
    Rect target;
    Rect source;
    Flips flips;
    Color tint = white;
};

/// A run of quads from one picture. With no picture they are filled with their tint.
struct Batch {
    Picture picture;
    std::size_t count = 0;
};

/// Which part of the world an output shows.
struct View {
    /// The world position of the output's top left corner.
    Vec2 origin;
    /// Output pixels to one world pixel.
    double zoom = 1;
    Size size;

    Vec2 to_output(Vec2 world) const { return (world - origin) * zoom; }
    Vec2 to_world(Vec2 output) const { return origin + output / zoom; }
    RectF visible() const { return {origin.x, origin.y, size.width / zoom, size.height / zoom}; }
};

class DrawList {
public:
    explicit DrawList(View view = {}) : view_(view) {}

    const View& view() const { return view_; }
    /// For what is drawn from now on.
    void look_from(Vec2 origin) { view_.origin = origin; }
    const std::vector<Quad>& quads() const { return quads_; }
    const std::vector<Batch>& batches() const { return batches_; }

    /// Edges are rounded to output pixels, so tiles that touch in the world leave no gap.
    Rect to_output(const RectF& world) const;

    void draw(const Picture& picture, Rect source, const RectF& world, Flips flips = {},
              Color tint = white);
    void fill(const RectF& world, Color color);

    /// Adds a quad that is already in output pixels. One that cannot be seen is dropped.
    void add(const Picture& picture, const Quad& quad);

private:
    View view_;
    std::vector<Quad> quads_;
    std::vector<Batch> batches_;
};

} // namespace ghostline
