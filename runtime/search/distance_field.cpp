#include "search/distance_field.h"

#include <queue>

namespace ghostline {
namespace {

constexpr Cost out_of_reach = 1 << 28;

// What seems impossible is only made dear, because the sketch of the hero may be wrong.
constexpr int unaided_climb_factor = 40;
constexpr int squeeze_factor = 20;
constexpr int hazard_factor = 6;
constexpr int wall_factor = 60;

CellCosts cell_costs(int pitch, const Mobility& mobility) {
    const auto at_speed = [&](Speed speed) {
        const Length cost = to_length(pitch) * cost_of_tick / std::max(speed, 1);
        return static_cast<Cost>(std::clamp<Length>(cost, 1, 1 << 14));
    };
    return {at_speed(mobility.across), at_speed(mobility.up), at_speed(mobility.down)};
}

bool can_take_off(const TerrainMap& map, int index, const Mobility& mobility) {
    const bool is_by_wall = map.has(index - 1, Feature::wall) || map.has(index + 1, Feature::wall);
    const bool is_on_floor = map.has(index + map.lattice.size.width, Feature::floor);
    return (is_on_floor && !map.has(index, Feature::hazard)) ||
           (is_by_wall && mobility.jumps_off_walls);
}

/// The cells that a hero can enter from below. Row by row upwards, it carries the height that the
/// best jump has left, which drains quickly going up and slowly going across.
std::vector<bool> find_lift(const TerrainMap& map, const Mobility& mobility, Effort& effort) {
    const Lattice& lattice = map.lattice;
    const Length pitch = to_length(lattice.pitch);
    const Length slack = pitch / 2;
    const Length drain = slack / std::max<Length>(mobility.jump_length / pitch, 1);
    std::vector<bool> has_lift(lattice.count());
    std::vector<Length> left(lattice.size.width, -1);
    for (int y = lattice.size.height - 2; y >= 0 && !effort.was_stopped(); --y) {
        const int row = lattice.index_of({0, y});
        const auto spread = [&](int x, int from) {
            left[x] = map.has(row + x, Feature::blocked) ? -1 : std::max(left[x], left[from] - drain);
        };
        for (int x = 1; x + 1 < lattice.size.width; ++x) {
            left[x] -= pitch;
            has_lift[row + x] = left[x] >= 0 || map.has(row + x + lattice.size.width, Feature::floor);
            if (can_take_off(map, row + x, mobility)) {
                left[x] = mobility.jump_height + slack;
            }
            spread(x, x - 1);
        }
        for (int x = lattice.size.width - 2; x > 0; --x) {
            spread(x, x + 1);
        }
        effort.spend(lattice.size.width / 4);
    }
    return has_lift;
}

/// The price of each step from one cell to the next.
struct Tolls {
    const TerrainMap& map;
    CellCosts costs;
    std::vector<bool> has_lift;
    /// The open cells that the hero needs above the one with its feet.
    int cells_overhead = 0;

    bool is_blocked(Point cell) const {
        return map.has(map.lattice.index_of(cell), Feature::blocked);
    }

    int difficulty_of(Point cell) const {
        if (is_blocked(cell)) {
            return wall_factor;
        }
        for (int y = std::max(cell.y - cells_overhead, 0); y < cell.y; ++y) {
            if (is_blocked({cell.x, y})) {
                return squeeze_factor;
            }
        }
        return map.has(map.lattice.index_of(cell), Feature::hazard) ? hazard_factor : 1;
    }

    /// The hero moves along both axes at once, so a diagonal costs little more than its slower one.
    Cost of_step(Point step, Point into) const {
        const Cost across = step.x != 0 ? costs.across : 0;
        const Cost climb =
            costs.up * (has_lift[map.lattice.index_of(into)] ? 1 : unaided_climb_factor);
        const Cost upright = step.y == 0 ? 0 : (step.y < 0 ? climb : costs.down);
        return std::max(across, upright) + std::min(across, upright) / 8;
    }

    bool is_open(Point from, Point to) const {
        return !is_blocked(from) &&
               (from.x == to.x || from.y == to.y ||
                (!is_blocked({from.x, to.y}) && !is_blocked({to.x, from.y})));
    }
};

/// Dijkstra's search, backwards from the exits.
std::vector<Cost> spread_from_exits(const Tolls& tolls, bool through_walls, Effort& effort) {
    const Lattice& lattice = tolls.map.lattice;
    std::vector<Cost> remaining;
    remaining.reserve(lattice.count());
    while (std::ssize(remaining) < lattice.count() && !effort.was_stopped()) {
        remaining.insert(remaining.end(), lattice.size.width, out_of_reach);
        effort.spend(lattice.size.width / 16);
    }
    using Entry = std::pair<Cost, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    const auto offer = [&](int index, Cost cost) {
        if (!effort.was_stopped() && cost < remaining[index]) {
            remaining[index] = cost;
            waiting.emplace(cost, index);
        }
    };
    for (const int exit : tolls.map.exits) {
        offer(exit, 0);
    }
    while (!waiting.empty() && !effort.was_stopped()) {
        const auto [cost, index] = waiting.top();
        waiting.pop();
        if (cost > remaining[index]) {
            continue;
        }
        const Point to = lattice.cell_of(index);
        const int difficulty = cost == 0 ? 1 : tolls.difficulty_of(to);
        for_each_point(rect_at(to, {1, 1}).grown(1).clipped(lattice.cells()), [&](Point from) {
            if (remaining[lattice.index_of(from)] > cost &&
                (through_walls || tolls.is_open(from, to))) {
                offer(lattice.index_of(from), cost + difficulty * tolls.of_step(to - from, to));
            }
        });
        effort.spend(2);
    }
    return remaining;
}

/// The change across one cell, towards whichever neighbour is nearer the exit.
Cost downhill_slope(Cost before, Cost here, Cost after, Cost most_back, Cost most_forward) {
    if (before < after) {
        return std::clamp(here - before, 0, most_back);
    }
    return after < before ? -std::clamp(here - after, 0, most_forward) : 0;
}

} // namespace

DistanceField::DistanceField(const TerrainMap& map, const Mobility& mobility, bool through_walls,
                             Effort& effort)
    : lattice_(map.lattice), costs_(cell_costs(lattice_.pitch, mobility)) {
    const Tolls tolls{map, costs_, find_lift(map, mobility, effort),
                      whole_pixels(mobility.headroom - 1) / lattice_.pitch};
    remaining_ = spread_from_exits(tolls, through_walls, effort);
}

Estimate DistanceField::at(const Body& body) const {
    // The outermost cells are left to be neighbours; beyond them the slope simply goes on.
    const Point wanted = lattice_.cell_at(pixel_at_feet(body.feet));
    const Point cell{std::clamp(wanted.x, 1, lattice_.size.width - 2),
                     std::clamp(wanted.y, 1, lattice_.size.height - 2)};
    const Cost* here = &remaining_[lattice_.index_of(cell)];
    const int row = lattice_.size.width;
    const Length slope_x = downhill_slope(here[-1], *here, here[1], costs_.across, costs_.across);
    const Length slope_y = downhill_slope(here[-row], *here, here[row], costs_.up, costs_.down);

    const Position offset = body.feet - to_position(lattice_.pixels_of(cell).centre());
    const auto per_cell = [&](Length amount) {
        return static_cast<Cost>(amount / fixed_one) / lattice_.pitch;
    };
    return {
        .remaining = std::max(*here + per_cell(slope_x * offset.x + slope_y * offset.y), 0),
        .gain_across = per_cell(-slope_x * body.velocity.x),
        .gain_upright = per_cell(-slope_y * body.velocity.y),
    };
}

} // namespace ghostline
