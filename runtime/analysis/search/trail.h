// The inputs that led to every state of a search, as a tree in which they share their beginnings.
#pragma once

#include "movement/input.h"

#include <algorithm>
#include <deque>
#include <limits>

namespace ghostline {

class Trail {
public:
    using Link = std::uint32_t;
    /// Before any input.
    static constexpr Link root = std::numeric_limits<Link>::max();

    Link extend(Link from, Input input, int ticks) {
        constexpr int longest = std::numeric_limits<std::uint16_t>::max();
        for (; ticks > longest; ticks -= longest) {
            strides_.push_back({from, input, longest});
            from = static_cast<Link>(strides_.size() - 1);
        }
        strides_.push_back({from, input, static_cast<std::uint16_t>(ticks)});
        return static_cast<Link>(strides_.size() - 1);
    }

    /// The inputs up to `link`, or only the last `most` of them.
    Inputs inputs_to(Link link, int most = std::numeric_limits<int>::max()) const {
        Inputs inputs;
        for (; link != root && std::ssize(inputs) < most; link = strides_[link].from) {
            inputs.insert(inputs.end(), strides_[link].ticks, strides_[link].input);
        }
        inputs.resize(std::min<std::size_t>(inputs.size(), most));
        std::ranges::reverse(inputs);
        return inputs;
    }

    std::size_t size() const { return strides_.size(); }

private:
    struct Stride {
        Link from;
        Input input;
        std::uint16_t ticks;
    };

    std::deque<Stride> strides_;
};

} // namespace ghostline
