#include "distances/too_high.h"

#include "distances/errand_plan.h"

#include <queue>

namespace ghostline {
namespace {

/// Floods the cells with the *peak* of each: the least y that a hero who is there can get to
/// without landing. It sinks as the hero goes sideways.
class HeightFlood {
public:
    HeightFlood(const Stage& stage, const TerrainMap& map, Effort& effort)
        : stage_(stage), map_(map.with_open(~Progress{0})), lattice_(map.lattice),
          mobility_(mobility_of(stage)), pitch_(to_length(lattice_.pitch)), effort_(effort),
          peaks_(lattice_.count(), unreached), lifts_(lattice_.count()) {
        for (int cell = 0; cell < lattice_.count(); ++cell) {
            lifts_[cell] =
                is_take_off(lattice_.cell_of(cell)) ? with_margin(mobility_.jump_height) : 0;
        }
        for (const Fixture& trigger : stage.triggers.all()) {
            add_lift(trigger);
        }
    }

    bool reaches_an_exit(const Hero& start) {
        // One who drops in at the top begins in the way back.
        Point first = lattice_.cell_of(lattice_.index_near(start.body.feet));
        while (has(first, Feature::exit) && first.y + 1 < lattice_.size.height) {
            ++first.y;
        }
        if (has(first, Feature::exit) || has(first, Feature::blocked)) {
            return true;
        }
        offer(first, y_of(first) - with_margin(rise_left(start, stage_.physics)));
        spread(stage_.via_count == 0);
        for (int order = 0; order < stage_.via_count; ++order) {
            go_on_from(cells_of_via(order));
            spread(order + 1 == stage_.via_count);
        }
        if (stage_.via_count == 0) {
            go_on_from(landings_and_exits_below(first));
            spread(true);
        }
        return std::ranges::any_of(map_.exits, [&](int cell) { return peaks_[cell] != unreached; });
    }

private:
    static constexpr Length unreached = std::numeric_limits<Length>::max();

    bool has(Point cell, Feature feature) const {
        return map_.has(lattice_.index_of(lattice_.nearest(cell)), feature);
    }
    Length y_of(Point cell) const { return cell.y * pitch_; }

    /// The head counts, and a floor may be anywhere in its cell.
    Length with_margin(Length rise) const {
        return generous_rise(rise) + stage_.shape.height + 2 * pitch_;
    }

    bool is_take_off(Point cell) const {
        bool has_hold = false;
        for_each_point(Rect{cell.x - 1, cell.y, 3, 2}, [&](Point at) {
            // A slope in a roof is marked as one in a floor is.
            const bool is_top = (has(at, Feature::floor) || has(at, Feature::lift)) &&
                                !has(at - Point{0, 1}, Feature::blocked);
            has_hold = has_hold || is_top || (has(at, Feature::wall) && mobility_.jumps_off_walls);
        });
        return has_hold;
    }

    /// A spring, a wind or a refill is a take-off in whatever direction it acts.
    void add_lift(const Fixture& trigger) {
        const Device* device = device_of(stage_, trigger);
        const Effect effect = device != nullptr ? device->effect : Effect{};
        Length rise = mobility_.jump_height;
        if (const auto* launch = std::get_if<Launch>(&effect)) {
            rise += to_length(launch->distance);
        } else if (trigger.role == Role::wind) {
            const Length speed = trigger.push.y;
            rise += speed * speed / std::max<Length>(stage_.surroundings.gravity, 1);
        } else if (!std::holds_alternative<RestoreMoves>(effect)) {
            return;
        }
        const Box touched = trigger.reach().grown(stage_.shape.height);
        for_each_point(lattice_.cells_under(pixels_under(touched)), [&](Point cell) {
            Length& lift = lifts_[lattice_.index_of(cell)];
            lift = std::max(lift, with_margin(rise));
        });
    }

    std::vector<int> landings_and_exits_below(Point first) const {
        std::vector<int> cells;
        for (int cell = 0; cell < lattice_.count(); ++cell) {
            if (map_.has(cell, Feature::exit) ? lattice_.cell_of(cell).y >= first.y
                                              : lifts_[cell] > 0) {
                cells.push_back(cell);
            }
        }
        return cells;
    }

    std::vector<int> cells_of_via(int order) const {
        std::vector<int> cells;
        for (const Fixture& via : stage_.triggers.all()) {
            if (via.role == Role::via && via.order == order) {
                std::ranges::copy(cells_of(via, stage_, lattice_), std::back_inserter(cells));
            }
        }
        return cells;
    }

    /// Forgets all others.
    void go_on_from(const std::vector<int>& cells) {
        const std::vector before = std::exchange(peaks_, std::vector(peaks_.size(), unreached));
        for (const int cell : cells) {
            offer(lattice_.cell_of(cell), before[cell]);
        }
    }

    void offer(Point cell, Length peak) {
        const int index = lattice_.index_of(cell);
        const bool is_wrong_way = map_.has(index, Feature::hazard) &&
                                  !map_.has(index, Feature::exit) &&
                                  !lattice_.pixels_of(cell).overlaps(stage_.bounds);
        if (peak > y_of(cell) || map_.has(index, Feature::blocked) || is_wrong_way) {
            return;
        }
        if (peak = std::min(peak, y_of(cell) - lifts_[index]); peak < peaks_[index]) {
            peaks_[index] = peak;
            waiting_.emplace(-peak, index);
        }
    }

    void step_from(int index) {
        // A third of a jump's height for each of its lengths, where a real one loses all in one.
        const Length sink =
            mobility_.jump_height / 3 / std::max<Length>(mobility_.jump_length / pitch_ + 1, 1);
        const Point cell = lattice_.cell_of(index);
        const Length peak = peaks_[index];
        offer(lattice_.nearest(cell + Point{-1, 0}), peak + sink);
        offer(lattice_.nearest(cell + Point{1, 0}), peak + sink);
        offer(lattice_.nearest(cell + Point{0, -1}), peak);
        const Point below = lattice_.nearest(cell + Point{0, 1});
        if (!has(below, Feature::one_way) || has(below, Feature::lift) || mobility_.drops_through) {
            offer(below, std::max(peak, y_of(below) - with_margin(mobility_.jump_height)));
        }
        for (const Ride& link : map_.links) {
            if (link.from == index) {
                const Point there = lattice_.cell_of(link.to);
                offer(there, y_of(there) - with_margin(mobility_.jump_height));
            }
        }
    }

    void spread(bool ends_at_exits) {
        while (!waiting_.empty()) {
            const auto [height, cell] = waiting_.top();
            waiting_.pop();
            if (-height == peaks_[cell] && !(ends_at_exits && map_.has(cell, Feature::exit))) {
                step_from(cell);
                effort_.spend(2);
            }
        }
    }

    const Stage& stage_;
    TerrainMap map_;
    Lattice lattice_;
    Mobility mobility_;
    Length pitch_;
    Effort& effort_;
    /// Both by cell. A lift is how high a hero can go from there, and 0 in open air.
    std::vector<Length> peaks_;
    std::vector<Length> lifts_;
    /// The highest peak first.
    std::priority_queue<std::pair<Length, int>> waiting_;
};

} // namespace

bool seems_too_high(const Stage& stage, const TerrainMap& map, const Hero& start, Effort& effort) {
    // Every search pays for it, so it has to be quick.
    constexpr int most_cells = 20'000;
    constexpr std::size_t most_links = 200;
    const bool is_small = map.lattice.count() <= most_cells && map.links.size() <= most_links;
    // A moving platform or an enemy can throw a hero by more than the map says.
    const bool is_still =
        map.rides.empty() && stage.arena.spawns.empty() && stage.arena.waves.empty();
    return is_small && is_still && !map.lattice.is_coarse && !flies(start) &&
           !effort.was_stopped() && !HeightFlood(stage, map, effort).reaches_an_exit(start);
}

} // namespace ghostline
