// What the searches for one route share.
#pragma once

#include "search/distance_field.h"
#include "search/space.h"

namespace ghostline {

struct Hunt {
    Runner& runner;
    const Space& space;
    const DistanceField& field;

    Effort& effort() const { return runner.effort(); }

    /// Of the ticks that led to `moment`. A wait counts for little, or a search would try all else
    /// to the full before it waited for a platform.
    Cost cost_of(int ticks, const Moment& moment) const {
        return ticks * (space.is_waiting(moment.hero) ? cost_of_tick / 8 : cost_of_tick);
    }
};

/// A route if it arrives, and otherwise the nearest that a search came.
struct Attempt {
    Inputs inputs;
    bool arrives = false;
    Cost remaining = std::numeric_limits<Cost>::max();
};

/// Counts the states met in each niche.
class Crowding {
public:
    explicit Crowding(const Space& space) : space_(space), counts_(space.niche_count()) {}

    /// Returns how many were there before. Waiting is never crowded out.
    int join(const Moment& moment) {
        if (space_.is_waiting(moment.hero)) {
            return 0;
        }
        std::uint16_t& count = counts_[space_.niche_of(moment)];
        return count < UINT16_MAX ? count++ : count;
    }

private:
    const Space& space_;
    std::vector<std::uint16_t> counts_;
};

} // namespace ghostline
