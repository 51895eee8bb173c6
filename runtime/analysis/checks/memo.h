// Answers that were worked out for an earlier version of a project, and still hold.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <utility>

namespace ghostline {

/// By a hash of all that an answer depends on. It forgets those that have long gone unasked.
template <class Answer>
class Memo {
public:
    /// Null if there is none. It stays valid until the next `keep`.
    const Answer* find(std::uint64_t key) {
        if (auto old = older_.extract(key)) {
            newer_.insert(std::move(old));
        }
        const auto found = newer_.find(key);
        return found != newer_.end() ? &found->second : nullptr;
    }

    void keep(std::uint64_t key, Answer answer) {
        if (newer_.size() >= generation) {
            older_ = std::exchange(newer_, {});
        }
        newer_.insert_or_assign(key, std::move(answer));
    }

private:
    static constexpr std::size_t generation = 20'000;

    std::unordered_map<std::uint64_t, Answer> newer_;
    std::unordered_map<std::uint64_t, Answer> older_;
};

} // namespace ghostline
