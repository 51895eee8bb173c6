// A quick way from a place to the few things, out of many, that are near it.
#pragma once

#include "geometry/fixed.h"

#include <span>
#include <vector>

namespace ghostline {

class BucketIndex {
public:
    BucketIndex() = default;
    /// Each thing counts as near to the places in its box.
    explicit BucketIndex(const std::vector<Box>& boxes);

    /// The indices of all those whose box has the place in it, and of a few more, in order.
    [[gnu::always_inline]] std::span<const std::uint32_t> near(Position place) const {
        if (indices_.empty()) {
            return {};
        }
        const Point bucket = bucket_at(place);
        if (!buckets_.contains(bucket)) {
            return {};
        }
        const std::size_t slot = slot_of(bucket);
        return {indices_.data() + starts_[slot], indices_.data() + starts_[slot + 1]};
    }

private:
    Point bucket_at(Position place) const {
        return {static_cast<int>(place.x >> shift_), static_cast<int>(place.y >> shift_)};
    }
    std::size_t slot_of(Point bucket) const {
        return static_cast<std::size_t>(bucket.y - buckets_.y) * buckets_.width +
               (bucket.x - buckets_.x);
    }
    Rect buckets_under(const Box& box) const {
        return Rect::between(bucket_at(box.origin()), bucket_at(box.end()) + Point{1, 1});
    }
    void choose_buckets(const std::vector<Box>& boxes);

    int shift_ = fraction_bits + 5;
    Rect buckets_;
    /// Each bucket's stretch of `indices_`.
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> indices_;
};

} // namespace ghostline
