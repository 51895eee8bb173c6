#include "image/image.h"

#include "base/error.h"

#include <fmt/core.h>

namespace ghostline {

Image::Image(Size size, Color fill) : size_(size) {
    check_size(size.width, size.height);
    pixels_.assign(static_cast<std::size_t>(size.width) * size.height, fill);
}

void Image::check_size(std::int64_t width, std::int64_t height) {
    if (width > largest_side || height > largest_side ||
        width * height > std::int64_t{most_megapixels} << 20) {
        throw Error(fmt::format("an image of {} x {} px is past the limit of {} px a side and {} "
                                "megapixels",
                                width, height, largest_side, most_megapixels));
    }
}

Picture placeholder_picture() {
    Image image({512, 512});
    for_each_point(image.bounds(), [&](Point point) {
        image.at(point) = (point.x / 8 + point.y / 8) % 2 == 0 ? rgb(0x8a3a7a) : rgb(0x3a2440);
    });
    return std::make_shared<const Image>(std::move(image));
}

bool is_opaque(const Image& image, Rect part) {
    if (part.clipped(image.bounds()) != part) {
        return false;
    }
    for (int y = part.y; y < part.bottom(); ++y) {
        const Color* first = image.row(y) + part.x;
        if (std::any_of(first, first + part.width, [](Color color) { return color.alpha < 255; })) {
            return false;
        }
    }
    return true;
}

Rect visible_part(const Image& image, Rect part) {
    part = part.clipped(image.bounds());
    Rect seen;
    for (int y = part.y; y < part.bottom(); ++y) {
        const Color* row = image.row(y);
        int left = part.x;
        int right = part.right();
        while (left < right && row[left].alpha == 0) {
            ++left;
        }
        while (left < right && row[right - 1].alpha == 0) {
            --right;
        }
        if (const Rect line{left, y, right - left, 1}; !line.empty()) {
            seen = seen.empty() ? line : seen.joined(line);
        }
    }
    return seen;
}

} // namespace ghostline
