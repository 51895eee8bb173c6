#include "tiling/tile_habits.h"

#include "sheets/blob.h"
#include "tiling/skin.h"

namespace ghostline {
namespace {

constexpr std::array<Point, 4> four_ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

template <class Key>
int count_of(const std::map<Key, int>& counts, const Key& key) {
    const auto found = counts.find(key);
    return found != counts.end() ? found->second : 0;
}

} // namespace

void TileHabits::note(Point cell, const TileAt& tile_at) {
    const std::optional<Point> tile = tile_at(cell);
    if (!tile) {
        return;
    }
    ++uses_[*tile];
    for (const Point way : four_ways) {
        if (const std::optional<Point> next = tile_at(cell + way)) {
            ++pairs_[{*tile, way, *next}];
        }
    }
}

Point TileHabits::choose(const std::vector<AutotileTile>& set, int mask, Point cell,
                         const TileAt& tile_at) const {
    // The odds of a tile for each corner that is wrong, and of a pair that has never been seen.
    constexpr double wrong_corner = 0.05;
    constexpr double unseen_pair = 0.01;
    const int sides = nearest_mask(set, mask) & blob::sides;
    std::map<Point, double> odds;
    for (const AutotileTile& each : set) {
        if ((each.mask & blob::sides) == sides) {
            const auto wrong = static_cast<unsigned>((each.mask ^ mask) & blob::corners);
            odds[each.tile] += each.weight * std::pow(wrong_corner, std::popcount(wrong));
        }
    }
    for (const Point way : four_ways) {
        if (const std::optional<Point> next = tile_at(cell + way)) {
            for (auto& [tile, odd] : odds) {
                odd *= unseen_pair +
                       count_of(pairs_, {tile, way, *next}) / (count_of(uses_, tile) + 1.0);
            }
        }
    }
    return std::ranges::max_element(odds, {}, [](const auto& each) { return each.second; })->first;
}

} // namespace ghostline
