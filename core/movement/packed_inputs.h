// Inputs as they are kept: each stretch of equal ones is stored once, so an hour of play is small.
#pragma once

#include "movement/input.h"

#include <span>

namespace ghostline {

class PackedInputs {
public:
    struct Hold {
        Input input;
        int ticks = 0;

        bool operator==(const Hold&) const = default;
    };

    PackedInputs() = default;
    PackedInputs(const Inputs& inputs);

    bool operator==(const PackedInputs&) const = default;
    int ticks() const { return ticks_; }
    /// None is empty, and no two in a row have the same input.
    std::span<const Hold> holds() const { return holds_; }

    void add(Hold hold);

    /// One for each tick: all, or the first `most`.
    Inputs unpacked(int most = INT32_MAX) const;

private:
    std::vector<Hold> holds_;
    int ticks_ = 0;
};

} // namespace ghostline
