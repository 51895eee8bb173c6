// The states that a best-first search has yet to follow.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <functional>
#include <vector>

namespace ghostline {

/// Gives back the lowest priority first. A state's room is reused once it has been taken.
template <class Node>
class Frontier {
public:
    /// The room is only reserved, which spares a long copy as the queue grows.
    explicit Frontier(std::size_t capacity) : capacity_(capacity) { queue_.reserve(capacity); }

    bool empty() const { return queue_.empty(); }

    /// When it is full, the state takes the place of an unpromising one.
    void push(const Node& node, std::int64_t priority) {
        if (queue_.size() == capacity_) {
            release_last();
        }
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(nodes_.size()));
            nodes_.emplace_back();
        }
        const std::uint32_t slot = free_.back();
        free_.pop_back();
        nodes_[slot] = node;
        queue_.push_back(std::min<std::uint64_t>(priority, UINT32_MAX) << 32 | slot);
        std::ranges::push_heap(queue_, std::greater{});
    }

    Node pop() {
        std::ranges::pop_heap(queue_, std::greater{});
        return nodes_[release_last()];
    }

private:
    std::uint32_t release_last() {
        free_.push_back(static_cast<std::uint32_t>(queue_.back()));
        queue_.pop_back();
        return free_.back();
    }

    std::size_t capacity_;
    std::deque<Node> nodes_;
    std::vector<std::uint32_t> free_;
    /// A heap of priorities, each above the slot of its state.
    std::vector<std::uint64_t> queue_;
};

} // namespace ghostline
