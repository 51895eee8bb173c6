// What it costs a hero, roughly, to go from one cell of a terrain map to the next. These costs only
// guide a search. A jump that seems too high gets a large cost instead of being ruled out, because
// a boost may still clear it.
#pragma once

#include "distances/terrain_map.h"

namespace ghostline {

/// Sixteenths of a tick.
using Cost = std::int32_t;

constexpr Cost cost_of_tick = 16;

/// Of crossing one open cell.
struct CellCosts {
    Cost across = 0;
    Cost up = 0;
    Cost down = 0;
};

/// How much higher a hero can still go, in a few steps: 0 at the top of a jump, and `full` on a
/// floor.
struct RiseSteps {
    static constexpr int most = 6;

    int count = 1;
    /// Each step is 2 to this power rows.
    int row_bits = 0;

    int full() const { return count - 1; }
    int spent_between(int lower_row, int upper_row) const {
        return (lower_row >> row_bits) - (upper_row >> row_bits);
    }
};

/// What a field takes to be possible besides the hero's own moves.
struct FieldAssumptions {
    /// Gives a walled-off exit a direction too.
    bool through_walls = false;
    /// Every moving platform is there when the hero needs it.
    bool rides = false;
};

class StepCosts {
public:
    StepCosts(const TerrainMap& map, const Mobility& mobility, FieldAssumptions assumptions);

    const TerrainMap& map() const { return map_; }
    const CellCosts& costs() const { return costs_; }
    const RiseSteps& rise_steps() const { return rise_steps_; }

    /// For neighbours, of which `from` may be outside the map.
    bool is_open(Point from, Point to) const {
        if (!map_.lattice.cells().contains(from)) {
            return false;
        }
        return assumptions_.through_walls ||
               (!is_blocked(from) &&
                (from.x == to.x || from.y == to.y ||
                 (!is_blocked({from.x, to.y}) && !is_blocked({to.x, from.y}))));
    }

    /// `is_unaided` is a step up with no jump height left.
    Cost of_step(Point from, Point to, bool is_unaided) const;

    /// What every step into the cell is multiplied by.
    int difficulty_of(Point cell) const;

    /// Empty where there is nothing to jump off.
    std::optional<Cost> of_take_off(Point cell) const;

    /// The same two as yes or no, where a large cost counts as no. A generous answer minds nothing
    /// but solid cells.
    bool is_take_off(Point cell) const {
        return of_take_off(cell).value_or(INT32_MAX) <= costs_.up;
    }
    bool is_passable(Point from, Point to, bool is_generous) const;

    /// Calls `visit` with each ride and link that ends in the cell.
    template <class Visit>
    void for_each_ride_to(int cell, Visit visit) const {
        for (const std::vector<Ride>* rides : {&map_.links, &map_.rides}) {
            if (rides->empty() || (rides == &map_.rides && !assumptions_.rides)) {
                continue;
            }
            for (auto ride = std::ranges::lower_bound(*rides, cell, {}, &Ride::to);
                 ride != rides->end() && ride->to == cell; ++ride) {
                visit(*ride);
            }
        }
    }

private:
    bool has(Point cell, Feature feature) const {
        return map_.lattice.cells().contains(cell) &&
               map_.has(map_.lattice.index_of(cell), feature);
    }
    bool is_blocked(Point cell) const {
        return map_.has(map_.lattice.index_of(cell), Feature::blocked);
    }
    bool stops_a_fall(Point cell) const {
        return has(cell, Feature::one_way) && !mobility_.drops_through;
    }
    bool faces_foothold(Point cell, int direction) const;

    const TerrainMap& map_;
    Mobility mobility_;
    FieldAssumptions assumptions_;
    CellCosts costs_;
    RiseSteps rise_steps_;
    /// The open cells that the hero needs above the one with its feet.
    int cells_overhead_;
};

} // namespace ghostline
