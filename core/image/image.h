// Pixels in memory.
#pragma once

#include "base/color.h"
#include "base/geometry.h"

#include <memory>
#include <vector>

namespace ghostline {

class Image {
public:
    static constexpr int largest_side = 32'768;
    static constexpr int most_megapixels = 256;

    /// Throws an Error for a size past the limits, before allocating.
    explicit Image(Size size, Color fill = {});
    static void check_size(std::int64_t width, std::int64_t height);

    bool operator==(const Image&) const = default;
    Size size() const { return size_; }
    Rect bounds() const { return rect_at({}, size_); }
    Color at(Point point) const { return row(point.y)[point.x]; }
    Color& at(Point point) { return row(point.y)[point.x]; }
    const Color* row(int y) const { return &pixels_[static_cast<std::size_t>(y) * size_.width]; }
    Color* row(int y) { return &pixels_[static_cast<std::size_t>(y) * size_.width]; }

private:
    Size size_;
    std::vector<Color> pixels_;
};

/// An image that no longer changes, so that its address can key a texture.
using Picture = std::shared_ptr<const Image>;

/// The chequerboard shown in place of art that could not be read.
Picture placeholder_picture();

bool is_opaque(const Image& image, Rect part);

/// The smallest rectangle around what is not clear in `part`. Empty if all of it is.
Rect visible_part(const Image& image, Rect part);

} // namespace ghostline
