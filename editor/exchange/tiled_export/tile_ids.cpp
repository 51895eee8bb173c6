#include "tiled_export/tile_ids.h"

#include <fmt/core.h>

namespace ghostline::tiled {

TileIds::TileIds(Size cells, LedgerPage& sizes) : cells_(cells) {
    const auto grow_to = [&](Size size) {
        const Size last = growth_.empty() ? Size{} : growth_.back();
        const Size joined{std::max(last.width, size.width), std::max(last.height, size.height)};
        if (joined != last && size.width * size.height > 0) {
            growth_.push_back(joined);
        }
    };
    for (int step = 0; sizes.find(std::to_string(step)) != nullptr; ++step) {
        const std::vector<int> size =
            ledger_numbers(*sizes.find(std::to_string(step)), 2, Image::largest_side);
        grow_to({size[0], size[1]});
    }
    grow_to(cells);
    for (std::size_t step = 0; step < growth_.size(); ++step) {
        sizes.set(std::to_string(step),
                  fmt::format("{} {}", growth_[step].width, growth_[step].height));
    }
}

std::optional<int> TileIds::id_of(Point tile) const {
    Size last;
    for (const Size size : growth_) {
        if (rect_at({}, size).clipped(rect_at({}, cells_)).contains(tile)) {
            const int passed = std::min(tile.y + 1, last.height) * last.width;
            return last.width * last.height + tile.y * size.width + tile.x - passed;
        }
        last = size;
    }
    return std::nullopt;
}

Image TileIds::arranged(const Image& image, const sheets::Geometry& geometry) const {
    if (std::ranges::all_of(growth_, [&](Size size) { return size.width == cells_.width; })) {
        return image;
    }
    // With the first width, the first tiles stay where they were.
    const int count = growth_.back().width * growth_.back().height;
    const int most_rows =
        std::max(1, Image::largest_side / 2 / (geometry.tile.height + geometry.spacing));
    const int columns = std::max(growth_.front().width, (count + most_rows - 1) / most_rows);
    const Point end = geometry.source({columns - 1, (count - 1) / columns}).end();
    Image result({end.x, end.y});
    for_each_point(rect_at({}, cells_), [&](Point tile) {
        const int id = *id_of(tile);
        sheets::copy_pixels(image, geometry.source(tile), result,
                            geometry.source({id % columns, id / columns}).origin());
    });
    return result;
}

} // namespace ghostline::tiled
