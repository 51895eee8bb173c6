#include "geometry/bucket_index.h"

#include <numeric>

namespace ghostline {
namespace {

std::int64_t bucket_count(Rect buckets) {
    return std::int64_t{buckets.width} * buckets.height;
}

} // namespace

BucketIndex::BucketIndex(const std::vector<Box>& boxes) {
    if (boxes.empty()) {
        return;
    }
    choose_buckets(boxes);

    // A counting sort: first each bucket's end, which filling backwards turns into its start.
    starts_.assign(bucket_count(buckets_) + 1, 0);
    for (const Box& box : boxes) {
        for_each_point(buckets_under(box), [&](Point bucket) { ++starts_[slot_of(bucket)]; });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    indices_.resize(starts_.back());
    for (auto index = static_cast<std::uint32_t>(boxes.size()); index-- > 0;) {
        for_each_point(buckets_under(boxes[index]),
                       [&](Point bucket) { indices_[--starts_[slot_of(bucket)]] = index; });
    }
}

/// Picks the smallest buckets whose table stays small.
void BucketIndex::choose_buckets(const std::vector<Box>& boxes) {
    const std::int64_t most_entries = 65'536 + 16 * std::ssize(boxes);
    for (;; ++shift_) {
        buckets_ = buckets_under(boxes.front());
        std::int64_t entries = 0;
        for (const Box& box : boxes) {
            buckets_ = buckets_.joined(buckets_under(box));
            entries += bucket_count(buckets_under(box));
        }
        if (bucket_count(buckets_) + entries <= most_entries) {
            return;
        }
    }
}

} // namespace ghostline
