#include "distances/distance_field.h"

#include <bit>

namespace ghostline {
namespace {

/// A queue for costs that never fall below the last one taken: a radix heap.
class RisingQueue {
public:
    struct Entry {
        Cost cost = 0;
        int slot = 0;
    };

    bool empty() const { return size_ == 0; }

    void push(Entry entry) {
        file(entry);
        ++size_;
    }

    Entry pop() {
        if (buckets_[0].empty()) {
            std::vector<Entry>& nearest = *std::ranges::find_if_not(buckets_, std::ranges::empty);
            last_ = std::ranges::min(nearest, {}, &Entry::cost).cost;
            std::ranges::for_each(nearest, [&](Entry entry) { file(entry); });
            nearest.clear();
        }
        const Entry entry = buckets_[0].back();
        buckets_[0].pop_back();
        --size_;
        return entry;
    }

private:
    void file(Entry entry) {
        buckets_[std::bit_width(static_cast<std::uint32_t>(entry.cost ^ last_))].push_back(entry);
    }

    /// By the highest bit in which a cost differs from the last.
    std::array<std::vector<Entry>, 33> buckets_;
    Cost last_ = 0;
    std::size_t size_ = 0;
};

/// The ways into each cell. A cell is met once for each rise, and looked at only the first time.
class WaysIn {
public:
    explicit WaysIn(const StepCosts& step_costs)
        : step_costs_(step_costs), lattice_(step_costs.map().lattice), cells_(lattice_.count()) {}

    /// Calls `visit(cell, rise, cost)` for each way into the cell that leaves `rise`. Cells are by
    /// the lattice's index.
    template <class Visit>
    void for_each(int cell, int rise, Visit visit) {
        const RiseSteps& rise_steps = step_costs_.rise_steps();
        const Point to = lattice_.cell_of(cell);
        if (rise < rise_steps.full()) {
            visit(cell, rise + 1, 0);
        } else if (const std::optional<Cost> step_cost = step_costs_.of_take_off(to)) {
            visit(cell, 0, *step_cost);
        }
        const Entrances entrances = entrances_of(cell, to);
        const auto come_from = [&](int dy, int rise_before, bool is_unaided) {
            const Cost straight = step_costs_.of_step(to + Point{0, dy}, to, is_unaided);
            const Cost slanted = step_costs_.of_step(to + Point{1, dy}, to, is_unaided);
            for (const int dx : {-1, 0, 1}) {
                if ((entrances.open & bit_for(dx, dy)) != 0) {
                    visit(cell + dy * lattice_.size.width + dx, rise_before,
                          entrances.difficulty * (dx == 0 ? straight : slanted));
                }
            }
        };
        come_from(0, rise, false);
        if (const int below = rise + rise_steps.spent_between(to.y + 1, to.y);
            below <= rise_steps.full()) {
            come_from(1, below, false);
        }
        if (rise == 0) {
            come_from(-1, 0, false);
            come_from(1, 0, true);
            step_costs_.for_each_ride_to(cell, [&](const Ride& ride) {
                visit(ride.from, 0, entrances.difficulty * ride.ticks * cost_of_tick);
            });
        }
    }

private:
    struct Entrances {
        /// The `bit_for` each neighbour that it can be entered from.
        std::uint16_t open : 9 = 0;
        /// Zero until it has been looked at.
        std::uint16_t difficulty : 7 = 0;
    };

    static constexpr unsigned bit_for(int dx, int dy) { return 1U << (3 * dy + dx + 4); }

    Entrances entrances_of(int cell, Point to) {
        Entrances& entrances = cells_[cell];
        if (entrances.difficulty == 0) {
            unsigned open = 0;
            for_each_point({-1, -1, 3, 3}, [&](Point way) {
                open |=
                    way != Point{} && step_costs_.is_open(to + way, to) ? bit_for(way.x, way.y) : 0;
            });
            entrances = {static_cast<std::uint16_t>(open),
                         static_cast<std::uint16_t>(step_costs_.difficulty_of(to))};
        }
        return entrances;
    }

    const StepCosts& step_costs_;
    const Lattice& lattice_;
    std::vector<Entrances> cells_;
};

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
    RisingQueue waiting;
    WaysIn ways_in(step_costs);
    const auto offer = [&](int slot, Cost cost) {
        if (cost < remaining_[slot]) {
            remaining_[slot] = cost;
            waiting.push({cost, slot});
        }
    };
    Cost least = out_of_reach;
    for (const Goal& goal : goals) {
        least = std::min(least, goal.remaining);
        offer(goal.cell * rise_steps_.count, goal.remaining);
    }
    const int start_slot = bounds ? bounds->start_cell * rise_steps_.count : 0;
    while (!waiting.empty() && !effort.was_stopped()) {
        const RisingQueue::Entry next = waiting.pop();
        const Cost cost = next.cost;
        const int slot = next.slot;
        if (bounds && cost > 2 * remaining_[start_slot] - least + bounds->detour) {
            return;
        }
        if (cost == remaining_[slot]) {
            ways_in.for_each(slot / rise_steps_.count, slot % rise_steps_.count,
                             [&](int from, int rise, Cost step_cost) {
                                 offer(from * rise_steps_.count + rise, cost + step_cost);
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
