#include "distances/walled_off.h"

#include "combat/combat.h"

#include <deque>
#include <set>

namespace ghostline {
namespace {

/// Floods the open cells from those that are `waiting`, until it has the `goal`.
std::vector<bool> join_cells(const TerrainMap& map, std::deque<int> waiting,
                             std::optional<int> goal, Effort& effort) {
    const Lattice& lattice = map.lattice;
    std::vector<bool> is_joined(lattice.count());
    for (const int first : waiting) {
        is_joined[first] = true;
    }
    const auto join = [&](int cell) {
        if (!is_joined[cell] && !map.has(cell, Feature::blocked)) {
            is_joined[cell] = true;
            waiting.push_back(cell);
        }
    };
    for (; !waiting.empty() && waiting.front() != goal && !effort.was_stopped();
         waiting.pop_front()) {
        for (const Point side : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            join(lattice.index_of(lattice.nearest(lattice.cell_of(waiting.front()) + side)));
        }
        effort.spend(1);
    }
    return is_joined;
}

/// Those that a body which touches the device, or arrives in it, could have any part in.
Rect cells_around(const Lattice& lattice, const Device& device) {
    return lattice.cells_under(pixels_under(device.reach().grown(to_length(2))));
}

/// Floods from the hero, and again whenever that has reached something that opens more.
class OpeningFlood {
public:
    /// With `opened`, those are the only locks that open. Without, one key opens any number.
    OpeningFlood(const Stage& stage, const TerrainMap& map, int start,
                 std::optional<Progress> opened, Effort& effort)
        : stage_(stage), map_(map), effort_(effort), sources_{start},
          at_start_(devices_at_start(stage)), counts_keys_(opened),
          may_change_(opened.value_or(0)) {}

    bool reaches_an_exit() {
        for (bool has_grown = true; has_grown && !effort_.was_stopped();) {
            const TerrainMap open = map_.with_open(may_change_);
            is_joined_ = join_cells(open, {sources_.begin(), sources_.end()}, {}, effort_);
            if (std::ranges::any_of(open.exits, [&](int cell) { return is_joined_[cell]; })) {
                return true;
            }
            const std::size_t sources = sources_.size();
            const Progress before = may_change_;
            follow_teleporters();
            run_errands();
            has_grown = may_change_ != before || sources_.size() != sources;
        }
        return false;
    }

    /// Afterwards: the shut locks that it got to, and has a key left for.
    const std::set<Progress>& next_locks() const { return next_locks_; }

private:
    bool is_reached(const Device& device) const {
        bool is_in_reach = device.cause == Cause::attack;
        for_each_point(cells_around(map_.lattice, device),
                       [&](Point cell) { is_in_reach |= is_joined_[map_.lattice.index_of(cell)]; });
        return is_in_reach;
    }

    void follow_teleporters() {
        for (const Device& device : stage_.devices) {
            const auto* teleport = std::get_if<Teleport>(&device.effect);
            if (teleport != nullptr && device.cause != Cause::none && is_reached(device)) {
                const Box reach = find_device(stage_.devices, teleport->partner)->reach();
                for_each_point(map_.lattice.cells_under(pixels_under(reach)), [&](Point cell) {
                    if (!map_.has(map_.lattice.index_of(cell), Feature::blocked)) {
                        sources_.insert(map_.lattice.index_of(cell));
                    }
                });
            }
        }
    }

    Keys keys_in_reach() const {
        Keys keys = keys_held(stage_.upgrades.keys, stage_.devices, at_start_);
        Progress used = 0;
        for (const Errand& errand : map_.errands.all()) {
            if (errand.kind == Errand::Kind::key && at_start_.find(errand.device) == nullptr &&
                is_reached(*find_device(stage_.devices, errand.device))) {
                ++keys[errand.color];
            } else if (errand.kind == Errand::Kind::lock && counts_keys_ &&
                       (may_change_ & ~used & errand.bit) != 0) {
                used |= errand.bit;
                --keys[errand.color];
            }
        }
        return keys;
    }

    void run_errands() {
        const Keys keys = keys_in_reach();
        next_locks_.clear();
        for (const Errand& errand : map_.errands.all()) {
            const bool is_lock = errand.kind == Errand::Kind::lock;
            if ((is_lock && keys[errand.color] <= 0) ||
                !is_reached(*find_device(stage_.devices, errand.device))) {
                continue;
            }
            if (!is_lock || !counts_keys_) {
                may_change_ |= errand.bit;
            } else if (((may_change_ | map_.errands.at_start()) & errand.bit) == 0) {
                next_locks_.insert(errand.bit);
            }
        }
    }

    const Stage& stage_;
    const TerrainMap& map_;
    Effort& effort_;
    std::set<int> sources_;
    std::vector<bool> is_joined_;
    DeviceStates at_start_;
    bool counts_keys_;
    Progress may_change_;
    std::set<Progress> next_locks_;
};

/// Tries each set of locks that the keys could open. False if there are too many to try.
bool has_too_few_keys(const Stage& stage, const TerrainMap& map, int start, Effort& effort) {
    constexpr int most_cells = 2'000'000;
    const int most_floods = std::min(most_cells / map.lattice.count(), 512);
    if (map.errands.bits_of(Errand::Kind::lock) == 0 || map.errands.shares_bits()) {
        return false;
    }
    std::vector<Progress> waiting{0};
    std::set<Progress> seen;
    for (int floods = 0; !waiting.empty(); ++floods) {
        const Progress opened = waiting.back();
        waiting.pop_back();
        OpeningFlood flood(stage, map, start, opened, effort);
        if (floods == most_floods || flood.reaches_an_exit()) {
            return false;
        }
        for (const Progress lock : flood.next_locks()) {
            if (seen.insert(opened | lock).second) {
                waiting.push_back(opened | lock);
            }
        }
    }
    return true;
}

} // namespace

bool is_walled_off(const Stage& stage, const TerrainMap& map, Position feet, Effort& effort) {
    const int start = map.lattice.index_near(feet);
    // From the exits is quicker where it will do, as they are what is usually walled in.
    const bool is_joined =
        map.errands.empty() && !map.has_teleporters
            ? bool{join_cells(map, {map.exits.begin(), map.exits.end()}, start, effort)[start]}
            : OpeningFlood(stage, map, start, {}, effort).reaches_an_exit() &&
                  !has_too_few_keys(stage, map, start, effort);
    return !is_joined && !effort.was_stopped();
}

std::vector<bool> cells_joined_to_exits(const TerrainMap& map, Position feet, Effort& effort) {
    std::deque<int> firsts(map.exits.begin(), map.exits.end());
    firsts.push_back(map.lattice.index_near(feet));
    for (const Ride& link : map.links) {
        firsts.push_back(link.to);
    }
    return join_cells(map, std::move(firsts), std::nullopt, effort);
}

} // namespace ghostline
