// Works out which errands a route needs, and in what order, from a rough idea of where a hero can
// get. A search then follows the plan. If it cannot, the leg that failed is ruled out.
#pragma once

#include "distances/step_costs.h"

#include <set>

namespace ghostline {

/// A stretch of a plan, in which the stage's locks and signals stay as they are.
struct PlanLeg {
    Progress progress = 0;
    /// Into the map's errands: the one that ends it. Empty for the last, which ends at an exit.
    std::optional<std::size_t> errand;
    /// Where it begins, by the lattice's index.
    int first_cell = 0;

    auto operator<=>(const PlanLeg&) const = default;
};

using ErrandPlan = std::vector<PlanLeg>;

class ErrandPlanner {
public:
    /// Both must outlive it.
    ErrandPlanner(const Stage& stage, const TerrainMap& map, Point start, Effort& effort);

    /// How far a hero is taken to get.
    enum class Range : std::uint8_t { plain_jumps, every_trick, endless_glides, flight };

    /// The one that seems shortest within that range or, failing that, the next. Empty if none is
    /// left.
    ErrandPlan plan(Range least = Range::plain_jumps);
    /// Later plans do not try it, with whatever keys in hand.
    void rule_out(PlanLeg leg);

private:
    struct Node {
        Progress progress = 0;
        Upgrades powers;
        int vias_passed = 0;
        int cell = 0;
        int cost = 0;
        ErrandPlan legs;
        /// Where the leg after those begins.
        int leg_start = cell;
    };

    ErrandPlan plan_within(Range range);
    /// The nodes that come after it. One that has reached an exit has a last leg with no errand.
    std::vector<Node> ways_on(const Node& from, Range range);
    /// By the lattice's index: in how many steps a hero gets to the cell, or -1.
    std::vector<int> flood(const TerrainMap& map, const Node& from, Range range);
    bool is_ruled_out(PlanLeg leg) const;

    const Stage& stage_;
    const TerrainMap& map_;
    int start_cell_;
    Effort& effort_;
    /// By errand.
    std::vector<std::vector<int>> errand_cells_;
    std::set<PlanLeg> ruled_out_;
};

/// By the lattice's index: where the feet are when they run the errand.
std::vector<int> cells_of(const Errand& errand, const Stage& stage, const Lattice& lattice);

/// The same for touching a via or an upgrade.
std::vector<int> cells_of(const Fixture& stop, const Stage& stage, const Lattice& lattice);

} // namespace ghostline
