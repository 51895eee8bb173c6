#include "distances/errand_plan.h"

#include "stepping/strikes.h"

#include <deque>

namespace ghostline {
namespace {

void add_cells(std::vector<int>& cells, const Lattice& lattice, const Box& box) {
    for_each_point(lattice.cells_under(pixels_under(box)),
                   [&](Point cell) { cells.push_back(lattice.index_of(cell)); });
}

/// Of those that the flood reached, the one that it reached first.
std::optional<int> nearest_of(std::span<const int> cells, const std::vector<int>& steps) {
    std::optional<int> nearest;
    for (const int cell : cells) {
        if (steps[cell] >= 0 && (!nearest || steps[cell] < steps[*nearest])) {
            nearest = cell;
        }
    }
    return nearest;
}

/// What is left of a jump, in cells.
struct Leap {
    int cell = 0;
    int steps = 0;
    int rise = 0;
    int glide = 0;

    int worth() const { return rise * 64 + std::min(glide / 4, 63); }
};

} // namespace

ErrandPlanner::ErrandPlanner(const Stage& stage, const TerrainMap& map, Point start, Effort& effort)
    : stage_(stage), map_(map), start_cell_(map.lattice.index_near(to_position(start))),
      effort_(effort) {
    for (const Errand& errand : map.errands.all()) {
        errand_cells_.push_back(cells_of(errand, stage, map.lattice));
    }
}

ErrandPlan ErrandPlanner::plan(Range least) {
    for (const Range range :
         {Range::plain_jumps, Range::every_trick, Range::endless_glides, Range::flight}) {
        if (ErrandPlan found = range >= least ? plan_within(range) : ErrandPlan{}; !found.empty()) {
            return found;
        }
    }
    return {};
}

void ErrandPlanner::rule_out(PlanLeg leg) {
    ruled_out_.insert({leg.progress & ~map_.errands.bits_of(Errand::Kind::key), leg.errand});
}

bool ErrandPlanner::is_ruled_out(PlanLeg leg) const {
    return ruled_out_.contains(
        {leg.progress & ~map_.errands.bits_of(Errand::Kind::key), leg.errand});
}

/// The shortest first. Where that leaves too many orders to try, the furthest on first.
ErrandPlan ErrandPlanner::plan_within(Range range) {
    constexpr int careful_turns = 24;
    constexpr int most_turns = 300;
    std::vector<Node> waiting{{map_.errands.at_start(), starting_powers(stage_), 0, start_cell_}};
    std::set<std::tuple<Progress, std::uint64_t, int, std::optional<std::size_t>>> seen;
    const auto is_finished = [](const Node& node) {
        return !node.legs.empty() && !node.legs.back().errand;
    };
    for (int turn = 0; !waiting.empty() && turn < most_turns && !effort_.was_stopped();) {
        const auto rank = [&](const Node& node) {
            const int depth = is_finished(node) ? most_turns : static_cast<int>(node.legs.size());
            return std::pair(turn < careful_turns ? 0 : -depth, node.cost);
        };
        std::iter_swap(std::ranges::min_element(waiting, {}, rank), waiting.end() - 1);
        const Node node = std::move(waiting.back());
        waiting.pop_back();
        if (is_finished(node)) {
            return node.legs;
        }
        const auto last = node.legs.empty() ? std::nullopt : node.legs.back().errand;
        if (seen.emplace(node.progress, node.powers.bits(), node.vias_passed, last).second) {
            std::ranges::move(ways_on(node, range), std::back_inserter(waiting));
            ++turn;
        }
    }
    return {};
}

std::vector<ErrandPlanner::Node> ErrandPlanner::ways_on(const Node& from, Range range) {
    const TerrainMap map = map_.after(from.progress);
    const std::vector<int> steps = flood(map, from, range);
    std::vector<Node> ways;
    const auto go_to = [&](std::span<const int> cells, auto change) {
        if (const std::optional<int> cell = nearest_of(cells, steps)) {
            Node& node = ways.emplace_back(from);
            node.cell = *cell;
            node.cost += steps[*cell] + 1;
            change(node);
        }
    };
    if (from.vias_passed == stage_.via_count && !is_ruled_out({from.progress})) {
        go_to(map.exits, [&](Node& node) {
            node.legs.push_back({from.progress, {}, from.leg_start});
        });
    }
    for (std::size_t index = 0; index < errand_cells_.size(); ++index) {
        const PlanLeg leg{from.progress, index, from.leg_start};
        const std::optional<Progress> after =
            map.errands.after(map.errands.all()[index], leg.progress);
        if (after && !is_ruled_out(leg)) {
            go_to(errand_cells_[index], [&](Node& node) {
                node.legs.push_back(leg);
                node.progress = *after;
                node.leg_start = node.cell;
            });
        }
    }
    for (const Fixture& stop : stage_.triggers.all()) {
        const Upgrades powers = from.powers | usable_in(stage_, granted_by(stage_, stop));
        const bool is_next_via = stop.role == Role::via && stop.order == from.vias_passed &&
                                 !map.is_shut(stop, from.progress);
        if (is_next_via || powers != from.powers) {
            go_to(cells_of(stop, stage_, map.lattice), [&](Node& node) {
                node.powers = powers;
                node.vias_passed += is_next_via ? 1 : 0;
            });
        }
    }
    return ways;
}

std::vector<int> ErrandPlanner::flood(const TerrainMap& map, const Node& from, Range range) {
    constexpr int endless = 1 << 20;
    const Lattice& lattice = map.lattice;
    Mobility mobility = mobility_of(stage_, from.powers);
    mobility.climbs_one_wall &= range != Range::plain_jumps;
    const StepCosts costs(map, mobility, {.rides = true});
    const int full_rise = std::max(whole_pixels(mobility.jump_height) / lattice.pitch, 1);
    const int full_glide = range < Range::endless_glides
                               ? 2 * whole_pixels(mobility.jump_length) / lattice.pitch + 2
                               : endless;
    std::vector<int> steps(lattice.count(), -1);
    // The most that any leap through each cell had left. Where one can take off, that is all of it.
    std::vector<int> best(lattice.count(), -1);
    std::deque<Leap> waiting;
    const auto offer = [&](Leap leap) {
        const bool is_new = steps[leap.cell] < 0;
        if (is_new && (range == Range::flight || costs.is_take_off(lattice.cell_of(leap.cell)))) {
            leap.rise = full_rise;
            leap.glide = full_glide;
        }
        if (leap.worth() > best[leap.cell]) {
            best[leap.cell] = leap.worth();
            steps[leap.cell] = is_new ? leap.steps : steps[leap.cell];
            waiting.push_back(leap);
        }
    };
    offer({from.cell, 0, full_rise, full_glide});
    for (; !waiting.empty() && !effort_.was_stopped(); waiting.pop_front()) {
        const Leap leap = waiting.front();
        if (leap.worth() < best[leap.cell]) {
            continue;
        }
        const Point cell = lattice.cell_of(leap.cell);
        const auto step = [&](Point way, int rise, int glide) {
            const Point to = cell + way;
            const Leap next{lattice.index_of(to), leap.steps + 1, rise, glide};
            if (rise >= 0 && glide >= 0 && lattice.cells().contains(to) &&
                next.worth() > best[next.cell] &&
                costs.is_passable(cell, to, range == Range::flight)) {
                offer(next);
            }
        };
        step({-1, 0}, leap.rise, leap.glide - 1);
        step({1, 0}, leap.rise, leap.glide - 1);
        step({0, -1}, leap.rise - 1, leap.glide);
        step({0, 1}, 0, std::min(leap.glide + 2, full_glide));
        for (const Ride& ride : map.links) {
            if (ride.from == leap.cell) {
                offer({ride.to, leap.steps + 1, 0, full_glide});
            }
        }
        effort_.spend(1);
    }
    effort_.spend(lattice.count() / 16);
    return steps;
}

std::vector<int> cells_of(const Errand& errand, const Stage& stage, const Lattice& lattice) {
    std::vector<int> cells;
    for (const Box& place : places_to_set_off(stage, *find_device(stage.devices, errand.device))) {
        add_cells(cells, lattice, place);
    }
    return cells;
}

std::vector<int> cells_of(const Fixture& stop, const Stage& stage, const Lattice& lattice) {
    // Cells go by the feet, and the head can touch it too.
    Box touched = stop.box;
    touched.height += stop.contact == Contact::body ? stage.shape.height / 2 : 0;
    std::vector<int> cells;
    add_cells(cells, lattice, touched);
    return cells;
}

} // namespace ghostline
