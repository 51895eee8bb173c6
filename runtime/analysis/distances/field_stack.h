// A distance field for each set of upgrades that a hero can come to have. Each leads either to an
// exit, or to a pickup and on through the field that has its upgrade, whichever seems quicker. Each
// via (a place that the route must pass) has its own such stack, which leads on to the next, and
// so has each leg of a plan of errands.
#pragma once

#include "distances/distance_field.h"
#include "distances/errand_plan.h"

namespace ghostline {

struct FieldPlan {
    /// If there is one, what is far out of the way from there, or from one errand to the next, is
    /// left out.
    std::optional<Point> start;
    /// An exit gets a large cost until the hero has these. A field knows heights and ceilings but
    /// not the width of a gap, so it cannot always tell that an upgrade is needed.
    Upgrades wanted;
    FieldAssumptions assumptions;
    /// For a hero who walks where it can, and uses only the stage's techniques.
    bool is_casual = false;
    /// One field, straight to the map's exits whatever pickups and vias there are.
    bool ignores_stops = false;
    /// With none, it makes its own. With one that is empty, it takes every lock to be open.
    std::optional<ErrandPlan> errands;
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

    Estimate at(const Hero& hero, Progress progress) const {
        return fields_.size() == 1 ? fields_.front().field.at(hero) : best_for(hero, progress);
    }

    /// The one that a hero with that progress is on.
    const PlanLeg& leg_for(Progress progress) const { return legs_[index_of_leg(progress)]; }

private:
    struct StackedField {
        std::size_t leg = 0;
        Upgrades powers;
        int vias_passed = 0;
        DistanceField field;
    };

    void add_leg(std::size_t leg, const Stage& stage, const TerrainMap& map, const FieldPlan& plan,
                 Effort& effort);
    std::vector<Goal> goals_of(std::size_t leg, Upgrades powers, int vias_passed,
                               const Stage& stage, const TerrainMap& map) const;
    std::size_t index_of_leg(Progress progress) const;
    Estimate best_for(const Hero& hero, Progress progress) const;
    /// The fullest that asks no more than `powers`. Null if none has been made yet.
    const StackedField* field_for(std::size_t leg, Upgrades powers, int vias_passed) const;

    Errands errands_;
    ErrandPlan legs_;
    /// Those that the plan flips.
    Progress toggles_ = 0;
    /// From the last leg and the last via back, and for each the fullest first.
    std::vector<StackedField> fields_;
};

} // namespace ghostline
