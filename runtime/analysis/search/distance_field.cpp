#include "search/distance_field.h"

#include <queue>

namespace ghostline {
namespace {

/// Calls `visit(cell, rise, cost)` for each way into `to` that leaves `rise`.
template <class Visit>
void for_each_way_in(const StepCosts& step_costs, Point to, int rise, Visit visit) {
    const RiseSteps& rise_steps = step_costs.rise_steps();
    if (rise < rise_steps.full()) {
        visit(to, rise + 1, 0);
    } else if (const std::optional<Cost> step_cost = step_costs.of_take_off(to)) {
        visit(to, 0, *step_cost);
    }
    const int difficulty = step_costs.difficulty_of(to);
    const int rise_below = rise + rise_steps.spent_between(to.y + 1, to.y);
    const auto come_from = [&](int dy, int rise_before, bool is_unaided) {
        for (const int dx : {-1, 0, 1}) {
            const Point from = to + Point{dx, dy};
            if (from != to && step_costs.is_open(from, to)) {
                visit(from, rise_before, difficulty * step_costs.of_step(from, to, is_unaided));
            }
        }
    };
    come_from(0, rise, false);
    if (rise_below <= rise_steps.full()) {
        come_from(1, rise_below, false);
    }
    if (rise == 0) {
        come_from(-1, 0, false);
        come_from(1, 0, true);
        const Lattice& lattice = step_costs.map().lattice;
        step_costs.for_each_ride_to(lattice.index_of(to), [&](const Ride& ride) {
            visit(lattice.cell_of(ride.from), 0, difficulty * ride.ticks * cost_of_tick);
        });
    }
}

/// The change across one cell, towards whichever neighbour is nearer the exit.
Cost downhill_slope(Cost before, Cost here, Cost after, Cost most_back, Cost most_forward) {
    if (before < after) {
        return std::clamp(here - before, 0, most_back);
    }
    return after < before ? -std::clamp(here - after, 0, most_forward) : 0;
}

} // namespace

DistanceField::DistanceField(const Physics& physics, const StepCosts& step_costs,
                             std::span<const Goal> goals, std::optional<FieldBounds> bounds,
                             Effort& effort)
    : physics_(physics), lattice_(step_costs.map().lattice), costs_(step_costs.costs()),
      rise_steps_(step_costs.rise_steps()) {
    const int row = lattice_.size.width * rise_steps_.count;
    remaining_.reserve(row * lattice_.size.height);
    for (int y = 0; y < lattice_.size.height && !effort.was_stopped(); ++y) {
        remaining_.insert(remaining_.end(), row, out_of_reach);
        effort.spend(row / 16);
    }
    if (!effort.was_stopped()) {
        spread(step_costs, goals, bounds, effort);
    }
}

/// Dijkstra's search, backwards.
void DistanceField::spread(const StepCosts& step_costs, std::span<const Goal> goals,
                           std::optional<FieldBounds> bounds, Effort& effort) {
    // Each entry is a cost above its slot.
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> waiting;
    const auto offer = [&](int slot, Cost cost) {
        if (cost < remaining_[slot]) {
            remaining_[slot] = cost;
            waiting.push(static_cast<std::uint64_t>(cost) << 32 | static_cast<std::uint32_t>(slot));
        }
    };
    Cost least = out_of_reach;
    for (const Goal& goal : goals) {
        least = std::min(least, goal.remaining);
        offer(goal.cell * rise_steps_.count, goal.remaining);
    }
    const int start_slot = bounds ? bounds->start_cell * rise_steps_.count : 0;
    while (!waiting.empty() && !effort.was_stopped()) {
        const auto cost = static_cast<Cost>(waiting.top() >> 32);
        const auto slot = static_cast<int>(waiting.top() & UINT32_MAX);
        waiting.pop();
        if (bounds && cost > 2 * remaining_[start_slot] - least + bounds->detour) {
            return;
        }
        if (cost == remaining_[slot]) {
            for_each_way_in(step_costs, lattice_.cell_of(slot / rise_steps_.count),
                            slot % rise_steps_.count, [&](Point from, int rise, Cost step_cost) {
                                offer(slot_of(from, rise), cost + step_cost);
                            });
            effort.spend(2);
        }
    }
}

Estimate DistanceField::at(const Hero& hero) const {
    const Estimate estimate = within_a_jump(hero);
    if (!hero.body.is_thrown || !is_rising(hero)) {
        return estimate;
    }
    // A throw goes higher than any jump, so it also counts from where it will end.
    Hero at_top = hero;
    at_top.body.velocity.y = 0;
    const Length rise = rise_left(hero, physics_) - rise_left(at_top, physics_);
    const Length pitch = to_length(lattice_.pitch);
    Position& feet = at_top.body.feet;
    const auto is_open = [&](Length up) {
        const Point cell =
            lattice_.nearest(lattice_.cell_at(pixel_at_feet(feet - Position{0, up})));
        return from_rest_at(cell) < out_of_reach;
    };
    Length risen = 0;
    while (risen < rise && is_open(std::min(risen + pitch, rise))) {
        risen = std::min(risen + pitch, rise);
    }
    feet.y -= risen;
    Estimate from_top = within_a_jump(at_top);
    from_top.remaining += static_cast<Cost>(2 * risen * cost_of_tick / -hero.body.velocity.y);
    return from_top.remaining < estimate.remaining ? from_top : estimate;
}

Estimate DistanceField::within_a_jump(const Hero& hero) const {
    const Body& body = hero.body;
    const Point actual = lattice_.cell_at(pixel_at_feet(body.feet));
    const Point apex =
        lattice_.cell_at(pixel_at_feet(body.feet - Position{0, rise_left(hero, physics_)}));
    const int rise = std::min(rise_steps_.spent_between(actual.y, apex.y), rise_steps_.full());

    // The outermost cells are left to be neighbours; beyond them the slope simply goes on.
    const Point cell{std::clamp(actual.x, 1, lattice_.size.width - 2),
                     std::clamp(actual.y, 1, lattice_.size.height - 2)};
    const auto beside = [&](Point step, int with_rise) {
        return remaining_[slot_of(cell + step, with_rise)];
    };
    const Cost here = beside({}, rise);
    const int rise_above = rise - rise_steps_.spent_between(cell.y, cell.y - 1);
    const Cost above = rise_above >= 0 ? beside({0, -1}, rise_above) : out_of_reach;
    const Length slope_x = downhill_slope(beside({-1, 0}, rise), here, beside({1, 0}, rise),
                                          costs_.across, costs_.across);
    const Length slope_y = downhill_slope(above, here, beside({0, 1}, 0), costs_.up, costs_.down);

    const Position offset = body.feet - to_position(lattice_.pixels_of(cell).centre());
    const auto per_cell = [&](Length amount) {
        return static_cast<Cost>(amount / fixed_one) / lattice_.pitch;
    };
    return {
        .remaining = std::max(here + per_cell(slope_x * offset.x + slope_y * offset.y), 0),
        .gain_across = per_cell(-slope_x * body.velocity.x),
        .gain_upright = per_cell(-slope_y * body.velocity.y),
    };
}

} // namespace ghostline
