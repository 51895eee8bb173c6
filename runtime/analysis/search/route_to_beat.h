// The best route so far, as a guide to a shorter one. A run that gets to one of its states sooner
// has gained that time, if it can go on as well. Left to the distance field it seldom would, as the
// route is the best of many tries.
#pragma once

#include "search/search_context.h"

namespace ghostline {

class RouteToBeat {
public:
    RouteToBeat(const SearchContext& context, const Inputs& inputs);

    int ticks() const { return static_cast<int>(inputs_.size()); }
    /// Both give the last from the end on.
    Input input_at(int tick) const { return inputs_[std::min(tick, ticks() - 1)]; }
    const Moment& at(int tick) const {
        return moments_[std::min<std::size_t>(tick, moments_.size() - 1)];
    }

    /// The tick, after that of `moment`, at which the route is much the same. Or else 0.
    int later_tick_like(const Moment& moment) const;
    bool is_close(const Moment& moment, int tick) const;

private:
    struct Slot {
        /// The bits of a key that do not choose the slot.
        std::uint32_t mark = 0;
        int last_tick = 0;
    };

    Length distance(const Moment& moment, int tick) const;

    const StateSpace& space_;
    Resolution rough_;
    const Inputs& inputs_;
    std::vector<Moment> moments_;
    /// By rough key. Where two keys want one, the later has it.
    std::vector<Slot> slots_;
};

} // namespace ghostline
