// A distance field for each set of upgrades that a hero can come to have. Each leads either to an
// exit, or to a pickup and on through the field that has its upgrade, whichever seems quicker. Each
// via (a place that the route must pass) has its own such stack, which leads on to the next.
#pragma once

#include "search/distance_field.h"

namespace ghostline {

struct FieldPlan {
    /// If there is one, what is far out of the way from there is left out.
    std::optional<Point> start;
    /// An exit gets a large cost until the hero has these. A field knows heights and ceilings but
    /// not the width of a gap, so it cannot always tell that an upgrade is needed.
    Upgrades wanted;
    FieldAssumptions assumptions;
    /// For a hero who walks where it can, and uses only the stage's techniques.
    bool is_casual = false;
    /// One field, straight to the map's exits whatever pickups and vias there are.
    bool ignores_stops = false;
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
        return (fields_.size() == 1 ? fields_.front()
                                    : *field_for(powers_of(hero), hero.vias_passed))
            .field.at(hero);
    }

private:
    struct StackedField {
        Upgrades powers;
        int vias_passed = 0;
        DistanceField field;
    };

    /// The fullest that asks no more than `powers`. Null if none has been made yet.
    const StackedField* field_for(Upgrades powers, int vias_passed) const;
    void add_stops(std::vector<Goal>& goals, const Stage& stage, const Lattice& lattice,
                   Upgrades powers, int vias_passed) const;

    /// From the last via back, and for each the fullest first.
    std::vector<StackedField> fields_;
};

} // namespace ghostline
