#include "search/too_high.h"

#include "search/errand_plan.h"

#include <queue>

namespace ghostline {
namespace {

/// Something in it can lift a hero by more than its cells on the map say.
bool has_unknown_lift(const Stage& stage, const TerrainMap& map) {
    const auto refills = [](const Device& device) {
        return std::holds_alternative<RestoreMoves>(device.effect);
    };
    return stage.has_fights || !map.rides.empty() || !map.links.empty() ||
           count_triggers(stage, Role::wind) > 0 || std::ranges::any_of(stage.devices, refills);
}

class HeightFlood {
public:
    HeightFlood(const Stage& stage, const TerrainMap& map, Effort& effort)
        : stage_(stage), map_(map.with_open(~Progress{0})), lattice_(map.lattice),
          mobility_(mobility_of(stage)), effort_(effort), peaks_(lattice_.count(), unreached) {}

    bool reaches_an_exit(const Hero& start) {
        const int first = lattice_.index_near(start.body.feet);
        const int first_row = lattice_.cell_of(first).y;
        offer(first, first_row - rows_for(rise_left(start, stage_.physics)));
        spread(stage_.via_count == 0);
        for (int order = 0; order < stage_.via_count; ++order) {
            go_on_from(cells_of_via(order));
            spread(order + 1 == stage_.via_count);
        }
        if (stage_.via_count == 0) {
            go_on_from(take_offs());
            offer(first, first_row);
            spread(true);
        }
        return std::ranges::any_of(map_.exits, [&](int cell) { return peaks_[cell] != unreached; });
    }

private:
    static constexpr int unreached = std::numeric_limits<int>::max();

    /// The head counts, and a floor may be anywhere in its cell.
    int rows_for(Length rise) const {
        const Length rows = (rise + rise / 2 + stage_.shape.height) / to_length(lattice_.pitch);
        return static_cast<int>(std::min<Length>(rows, lattice_.size.height)) + 2;
    }

    bool is_take_off(int index) const {
        const Point cell = lattice_.cell_of(index);
        bool has_hold = false;
        for_each_point(Rect{cell.x - 1, cell.y, 3, 2}.clipped(lattice_.cells()), [&](Point at) {
            const Features features = map_.features[lattice_.index_of(at)];
            const bool is_top =
                features.has(Feature::floor) &&
                !map_.has(lattice_.index_of(lattice_.nearest(at - Point{0, 1})), Feature::blocked);
            has_hold = has_hold || is_top || features.has(Feature::lift) ||
                       (mobility_.jumps_off_walls && features.has(Feature::wall));
        });
        return has_hold;
    }

    std::vector<int> take_offs() const {
        std::vector<int> cells;
        for (int cell = 0; cell < lattice_.count(); ++cell) {
            if (peaks_[cell] != unreached && !map_.has(cell, Feature::exit) && is_take_off(cell)) {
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
        const std::vector<int> before =
            std::exchange(peaks_, std::vector(peaks_.size(), unreached));
        for (const int cell : cells) {
            offer(cell, before[cell]);
        }
    }

    void offer(int cell, int peak) {
        const int row = lattice_.cell_of(cell).y;
        if (peak < peaks_[cell] && peak <= row && !map_.has(cell, Feature::blocked)) {
            peaks_[cell] =
                is_take_off(cell) ? std::min(peak, row - rows_for(mobility_.jump_height)) : peak;
            waiting_.emplace(-peaks_[cell], cell);
        }
    }

    void spread(bool ends_at_exits) {
        while (!waiting_.empty()) {
            const int cell = waiting_.top().second;
            waiting_.pop();
            if (ends_at_exits && map_.has(cell, Feature::exit)) {
                continue;
            }
            for (const Point side : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                offer(lattice_.index_of(lattice_.nearest(lattice_.cell_of(cell) + side)),
                      peaks_[cell]);
            }
            effort_.spend(2);
        }
    }

    const Stage& stage_;
    TerrainMap map_;
    Lattice lattice_;
    Mobility mobility_;
    Effort& effort_;
    /// By cell: the highest row that a hero who is there can get to without landing.
    std::vector<int> peaks_;
    /// The highest peak first.
    std::priority_queue<std::pair<int, int>> waiting_;
};

} // namespace

bool seems_too_high(const Stage& stage, const TerrainMap& map, const Hero& start, Effort& effort) {
    // It is paid for by every search, so it has to be quick.
    constexpr int most_cells = 20'000;
    const Lattice& lattice = map.lattice;
    return lattice.count() <= most_cells && !lattice.is_coarse && !effort.was_stopped() &&
           !has_unknown_lift(stage, map) &&
           !map.has(lattice.index_near(start.body.feet), Feature::blocked) &&
           !HeightFlood(stage, map, effort).reaches_an_exit(start);
}

} // namespace ghostline
