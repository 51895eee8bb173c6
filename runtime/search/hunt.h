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

    /// Returns how many were there before.
    int join(const Hero& hero) {
        std::uint16_t& count = counts_[space_.niche_of(hero)];
        return count < UINT16_MAX ? count++ : count;
    }

private:
    const Space& space_;
    std::vector<std::uint16_t> counts_;
};

} // namespace ghostline
