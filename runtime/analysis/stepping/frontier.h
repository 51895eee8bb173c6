// The states that a best-first search has yet to follow.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace ghostline {

/// Gives back the lowest priority first. A state's room is reused once it has been taken.
template <class Node>
class Frontier {
public:
    /// The room is only reserved, which spares a long copy as the queue grows.
    explicit Frontier(std::size_t capacity) : capacity_(capacity) {
        queue_.reserve(capacity + branches);
        queue_.resize(branches, no_entry);
    }

    bool empty() const { return size_ == 0; }
    bool may_have_dropped_any() const { return slots_ >= capacity_; }

    /// When it is full, the state takes the place of an unpromising one.
    void push(const Node& node, std::int64_t priority) {
        if (size_ == capacity_) {
            free_.push_back(static_cast<std::uint32_t>(take_last()));
        }
        queue_.push_back(no_entry);
        raise(size_++, std::min<std::uint64_t>(priority, UINT32_MAX) << 32 | keep(node));
    }

    /// What it gives stays there until the next push.
    const Node& pop() {
        const auto slot = static_cast<std::uint32_t>(queue_.front());
        if (const std::uint64_t last = take_last(); size_ > 0) {
            raise(sink_first_place(), last);
        }
        free_.push_back(slot);
        return pages_[slot / page_nodes][slot % page_nodes];
    }

private:
    static constexpr std::size_t page_nodes = 512;
    /// With this many to a place, the heap misses the cache half as often as the standard one.
    static constexpr std::size_t branches = 4;
    static constexpr std::uint64_t no_entry = UINT64_MAX;

    std::uint64_t take_last() {
        queue_.pop_back();
        return std::exchange(queue_[--size_], no_entry);
    }

    std::uint32_t keep(const Node& node) {
        if (!free_.empty()) {
            const std::uint32_t slot = free_.back();
            free_.pop_back();
            pages_[slot / page_nodes][slot % page_nodes] = node;
            return slot;
        }
        if (slots_ % page_nodes == 0) {
            pages_.emplace_back().reserve(page_nodes);
        }
        pages_.back().push_back(node);
        return slots_++;
    }

    void raise(std::size_t place, std::uint64_t entry) {
        for (; place > 0 && entry < queue_[(place - 1) / branches];
             place = (place - 1) / branches) {
            queue_[place] = queue_[(place - 1) / branches];
        }
        queue_[place] = entry;
    }

    /// Empties the first place, and fills each gap from below. Returns the one that is left.
    std::size_t sink_first_place() {
        std::size_t place = 0;
        for (std::size_t first = 1; first < size_; first = branches * place + 1) {
            // Which is the least cannot be predicted, so it is found with no branch.
            const std::uint64_t* below = &queue_[first];
            const std::uint64_t least =
                std::min(std::min(below[0], below[1]), std::min(below[2], below[3]));
            queue_[place] = least;
            const auto is_least = [&](int branch) {
                return static_cast<std::size_t>(below[branch] == least);
            };
            place = first + is_least(1) + 2 * is_least(2) + 3 * is_least(3);
        }
        return place;
    }

    std::size_t capacity_;
    std::vector<std::vector<Node>> pages_;
    std::uint32_t slots_ = 0;
    std::vector<std::uint32_t> free_;
    /// A heap of `size_` priorities, each above the slot of its state, and then `no_entry`.
    std::vector<std::uint64_t> queue_;
    std::size_t size_ = 0;
};

} // namespace ghostline
