// A distance field for each set of upgrades that a hero can come to have. Each leads to the exits,
// or to a pickup and on through the field above, whichever seems the quicker.
#pragma once

#include "search/distance_field.h"

namespace ghostline {

struct FieldPlan {
    Point start;
    /// An exit is made very dear without these. A field knows heights and ceilings but not the
    /// width of a gap, so it cannot always tell that an upgrade is needed.
    Upgrades errand;
    /// Gives a walled-off exit a direction too.
    bool through_walls = false;
};

/// What the stage's pickups give that the hero does not start with, each once.
std::vector<Upgrades> upgrades_on_offer(const Stage& stage);

/// What memory allows.
inline std::size_t most_fields(const Lattice& lattice) {
    constexpr int most_cells = 2'500'000;
    return std::clamp(most_cells / lattice.count(), 2, 16);
}

class FieldStack {
public:
    /// Of no use if the effort is stopped.
    FieldStack(const Stage& stage, const TerrainMap& map, const FieldPlan& plan, Effort& effort);

    Estimate at(const Hero& hero) const {
        return (storeys_.size() == 1 ? storeys_.front() : *storey_for(powers_of(hero)))
            .field.at(hero);
    }

private:
    struct Storey {
        Upgrades powers;
        DistanceField field;
    };

    /// The fullest that asks no more than `powers`. Null if none has been made yet.
    const Storey* storey_for(Upgrades powers) const;
    void add_pickups(std::vector<Goal>& goals, const Stage& stage, const Lattice& lattice,
                     Upgrades powers) const;

    /// The fullest first.
    std::vector<Storey> storeys_;
};

} // namespace ghostline
