// Small smooth symbols, made at the size that they are shown so that they stay sharp.
#pragma once

#include "image/draw_list.h"

#include <map>

namespace ghostline {

enum class Shape { disc, triangle, diamond, arrow, bar, chevrons, star, cross, ring, key };

class Shapes {
public:
    /// White, with the shape in its alpha, `size` pixels across.
    const Picture& picture(Shape shape, int size);

    /// `centre` is in output pixels. Shapes that point, point right unless mirrored.
    void draw(DrawList& list, Shape shape, Vec2 centre, int size, Color color,
              bool mirrored = false);

private:
    std::map<std::pair<Shape, int>, Picture> pictures_;
};

} // namespace ghostline
