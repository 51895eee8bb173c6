#include "drawing/slices.h"

#include <vector>

namespace ghostline {
namespace {

/// One stretch of repeated art along an axis.
struct Slice {
    int from = 0;
    int to = 0;
    int length = 0;
};

/// The two borders, and between them the copies of the middle that lie from `first` to `last`.
std::vector<Slice> slices(int art, int box, int near, int far, double first, double last) {
    near = std::min({near, (art - 1) / 2, box / 2});
    far = std::min({far, (art - 1) / 2, box / 2});
    const int middle = art - near - far;
    std::vector<Slice> all{{0, 0, near}, {art - far, box - far, far}};
    const int skipped = static_cast<int>(std::clamp<double>(first - near, 0, box)) / middle;
    for (int at = near + skipped * middle; at < std::min<double>(box - far, last); at += middle) {
        all.push_back({near, at, std::min(middle, box - far - at)});
    }
    std::erase_if(all, [](const Slice& slice) { return slice.length == 0; });
    return all;
}

} // namespace

void for_each_slice(const Slicing& slicing, const RectF& seen,
                    const std::function<void(Rect part, Rect place)>& visit) {
    constexpr std::size_t most_quads = 20'000;
    const Rect source = slicing.source;
    const auto columns = slices(source.width, slicing.box.width, slicing.near_border.x,
                                slicing.far_border.x, seen.x, seen.right());
    const auto rows = slices(source.height, slicing.box.height, slicing.near_border.y,
                             slicing.far_border.y, seen.y, seen.bottom());
    if (columns.size() * rows.size() > most_quads) {
        visit(source, rect_at({}, slicing.box));
        return;
    }
    for (const Slice row : rows) {
        for (const Slice column : columns) {
            visit({source.x + column.from, source.y + row.from, column.length, row.length},
                  {column.to, row.to, column.length, row.length});
        }
    }
}

} // namespace ghostline
