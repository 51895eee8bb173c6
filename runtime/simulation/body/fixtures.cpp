#include "body/fixtures.h"

#include <numeric>

namespace ghostline {
namespace {

std::int64_t bucket_count(Rect buckets) {
    return std::int64_t{buckets.width} * buckets.height;
}

} // namespace

Box Fixture::reach() const {
    const Box extent = to_box(path_extent(path));
    return Box::between(box.origin() + extent.origin(), box.end() + extent.end());
}

Fixtures::Fixtures(std::vector<Fixture> fixtures, Length margin) : fixtures_(std::move(fixtures)) {
    if (fixtures_.empty()) {
        return;
    }
    std::vector<Box> reaches;
    reaches.reserve(fixtures_.size());
    for (const Fixture& fixture : fixtures_) {
        reaches.push_back(fixture.reach().grown(margin));
    }
    choose_buckets(reaches);

    // A counting sort: first each bucket's end, which filling backwards turns into its start.
    starts_.assign(bucket_count(buckets_) + 1, 0);
    for (const Box& reach : reaches) {
        for_each_point(buckets_under(reach), [&](Point bucket) { ++starts_[slot_of(bucket)]; });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    indices_.resize(starts_.back());
    for (auto index = static_cast<std::uint32_t>(reaches.size()); index-- > 0;) {
        for_each_point(buckets_under(reaches[index]),
                       [&](Point bucket) { indices_[--starts_[slot_of(bucket)]] = index; });
    }
}

Rect Fixtures::buckets_under(const Box& box) const {
    const auto bucket = [&](Position at) {
        return Point{static_cast<int>(at.x >> shift_), static_cast<int>(at.y >> shift_)};
    };
    return Rect::between(bucket(box.origin()), bucket(box.end()) + Point{1, 1});
}

/// Picks the smallest buckets whose table stays small.
void Fixtures::choose_buckets(const std::vector<Box>& reaches) {
    const std::int64_t most_entries = 65'536 + 16 * std::ssize(reaches);
    for (;; ++shift_) {
        buckets_ = buckets_under(reaches.front());
        std::int64_t entries = 0;
        for (const Box& reach : reaches) {
            buckets_ = buckets_.joined(buckets_under(reach));
            entries += bucket_count(buckets_under(reach));
        }
        if (bucket_count(buckets_) + entries <= most_entries) {
            return;
        }
    }
}

} // namespace ghostline
