// What quads cannot do to a picture, done once to its pixels and kept.
#pragma once

#include "image/image.h"

#include <map>
#include <tuple>

namespace ghostline {

class RemadePictures {
public:
    /// That part in white, with its own alpha.
    Picture whitened(const Picture& picture, Rect part);
    /// That part turned clockwise, in a square whose middle is the pivot.
    Picture turned(const Picture& picture, Rect part, Point pivot, double degrees);

private:
    /// A picture, the corners of a part, and for a turned one its pivot and angle.
    using Recipe = std::tuple<Picture, Point, Point, bool, Point, double>;

    Picture& entry_for(const Recipe& recipe);

    std::map<Recipe, Picture> pictures_;
};

} // namespace ghostline
