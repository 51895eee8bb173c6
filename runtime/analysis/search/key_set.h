// The duplicate keys that a search has met.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace ghostline {

/// Keeps 40 bits of each key, which must be a hash. It is split into shards that grow one by one,
/// so that no growth is long enough to delay a stop.
class KeySet {
public:
    bool contains(std::uint64_t key) const {
        const Shard& shard = shards_[shard_of(key)];
        return !shard.slots.empty() && shard.slots[shard.find(mark_of(key))] != 0;
    }

    /// Starts to bring in the memory for a key that will soon be asked for. GCC drops a call that
    /// does only that, unless it is inlined first.
    [[gnu::always_inline]] void expect(std::uint64_t key) const {
        if (const Shard& shard = shards_[shard_of(key)]; !shard.slots.empty()) {
            __builtin_prefetch(&shard.slots[mark_of(key) & (shard.slots.size() - 1)]);
        }
    }

    /// False if it was there already.
    bool insert(std::uint64_t key) {
        Shard& shard = shards_[shard_of(key)];
        if (3 * shard.count >= 2 * shard.slots.size()) {
            shard.grow();
        }
        const bool is_new = std::exchange(shard.slots[shard.find(mark_of(key))], mark_of(key)) == 0;
        shard.count += is_new ? 1 : 0;
        return is_new;
    }

    void clear() {
        for (Shard& shard : shards_) {
            if (std::exchange(shard.count, 0) > 0) {
                std::ranges::fill(shard.slots, 0);
            }
        }
    }

private:
    struct Shard {
        /// Zero is an empty slot.
        std::vector<std::uint32_t> slots;
        std::size_t count = 0;

        /// The slot that holds `mark`, or the empty one where it belongs.
        std::size_t find(std::uint32_t mark) const {
            const std::size_t mask = slots.size() - 1;
            std::size_t slot = mark & mask;
            while (slots[slot] != 0 && slots[slot] != mark) {
                slot = (slot + 1) & mask;
            }
            return slot;
        }

        void grow() {
            const std::size_t size = std::max<std::size_t>(32, 2 * slots.size());
            for (const std::uint32_t mark :
                 std::exchange(slots, std::vector<std::uint32_t>(size))) {
                slots[find(mark)] = mark;
            }
        }
    };

    static std::size_t shard_of(std::uint64_t key) { return key >> 56; }
    static std::uint32_t mark_of(std::uint64_t key) {
        return std::max(static_cast<std::uint32_t>(key), 1U);
    }

    std::array<Shard, 256> shards_;
};

} // namespace ghostline
