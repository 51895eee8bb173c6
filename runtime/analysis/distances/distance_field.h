// An estimate of the time from anywhere to an exit. It knows of walls, low ceilings and how high a
// jump goes, and nothing of momentum.
#pragma once

#include "distances/step_costs.h"

namespace ghostline {

constexpr Cost out_of_reach = 1 << 28;

struct Estimate {
    Cost remaining = 0;
    /// How much of it one tick at the present velocity takes off, along each axis.
    Cost gain_across = 0;
    Cost gain_upright = 0;
};

/// A cell to make for, by the lattice's index, and what remains from there.
struct Goal {
    int cell = 0;
    Cost remaining = 0;
};

/// Leaves out what is further from the goals than twice the start is, and a detour on top.
struct FieldBounds {
    int start_cell = 0;
    Cost detour = 0;
};

/// Every cell has one value for each rise: how much higher the hero can go before it must land.
class DistanceField {
public:
    /// Of no use if the effort is stopped.
    DistanceField(const Physics& physics, const StepCosts& step_costs, std::span<const Goal> goals,
                  std::optional<FieldBounds> bounds, Effort& effort);

    Estimate at(const Hero& hero) const;
    Cost from_rest_at(Point cell) const { return remaining_[slot_of(cell, 0)]; }

private:
    Estimate within_a_jump(const Hero& hero) const;
    void spread(const StepCosts& step_costs, std::span<const Goal> goals,
                std::optional<FieldBounds> bounds, Effort& effort);
    int slot_of(Point cell, int rise) const {
        return lattice_.index_of(cell) * rise_steps_.count + rise;
    }

    const Physics& physics_;
    Lattice lattice_;
    CellCosts costs_;
    RiseSteps rise_steps_;
    std::vector<Cost> remaining_;
};

} // namespace ghostline
