// Short messages over the canvas, which go away by themselves.
#pragma once

#include "base/geometry.h"

#include <string>
#include <vector>

namespace ghostline {

class Toasts {
public:
    void add(std::string text);
    bool is_empty() const { return toasts_.empty(); }

    /// Ages them, and stacks them down from the middle of the top of `over`.
    void draw(const RectF& over, double seconds);

private:
    struct Toast {
        std::string text;
        double seconds_left = 0;
    };

    std::vector<Toast> toasts_;
};

} // namespace ghostline
