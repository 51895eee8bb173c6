#include "stepping/movers.h"

#include "combat/combat.h"
#include "stepping/fights.h"

#include <numeric>

namespace ghostline {
namespace {

constexpr int longest_quick_cycle = 8 * ticks_per_second;
constexpr int most_slots = 64;
/// A run-up and a long fall take this long, so a mover matters this much before it comes.
constexpr int warning_ticks = 3 * ticks_per_second;

/// The tallest shaft of open cells that comes down within `aside` of the box.
Length drop_onto(const Stage& stage, const Box& box, Length aside) {
    constexpr Length longest_drop = to_length(2048);
    constexpr int most_shafts = 64;
    const Length highest = std::max(box.y - longest_drop, to_length(stage.bounds.y));
    const Length spacing = std::max(to_length(12), (box.width + 2 * aside) / most_shafts);
    Length top = box.y;
    for (Length x = box.x - aside; x <= box.right() + aside && top > highest; x += spacing) {
        Length ceiling = highest;
        for (const CollisionGrid& grid : stage.terrain) {
            Point cell{grid.column_at(x), grid.row_at(box.y - 1)};
            while (grid.top_of(cell.y) > ceiling && !grid.at(cell).is_solid()) {
                --cell.y;
            }
            ceiling = std::max(ceiling, grid.top_of(cell.y));
        }
        top = std::min(top, ceiling);
    }
    return box.y - top;
}

/// The time matters from as far off as two jumps, since that is where a hero has to wait.
Length margin_of_movers(const Stage& stage) {
    return 2 * mobility_of(stage).jump_length;
}

/// Empty if it rests all that time. `first` and `last` are times along its cycle.
Box sweep_of(const Fixture& mover, int first, int last) {
    Fixture unphased = mover;
    unphased.path.phase_ticks = 0;
    const Box start = unphased.box_at(first);
    Box swept = start;
    for (int tick = first + 1; tick <= last; ++tick) {
        swept = swept.joined(unphased.box_at(tick));
    }
    return swept == start ? Box{} : swept;
}

/// Stretches each to cover all places where a hero has to wait for it.
Fixtures with_waiting_places(const Stage& stage, std::vector<Fixture> movers) {
    const Length jump = mobility_of(stage).jump_length;
    for (Fixture& mover : movers) {
        const Length drop = std::max<Length>(drop_onto(stage, mover.reach(), jump) - jump, 0);
        mover.box = Box::between(mover.box.origin() - Position{0, drop}, mover.box.end());
    }
    return {std::move(movers), margin_of_movers(stage)};
}

/// What keeps a schedule counts as a mover that stands still, and only has a cycle.
void add_blinker(std::vector<Fixture>& movers, const Box& box, const Schedule& schedule) {
    if (schedule.is_timed) {
        movers.push_back({.box = box,
                          .path = {.keys = {{0, {}}, {schedule.on_ticks, {}}},
                                   .repeat = Repeat::loop,
                                   .return_ticks = schedule.off_ticks}});
    }
}

/// Enemies, and the platforms, killzones and devices that go by the area's clock.
Fixtures find_movers(const Stage& stage) {
    std::vector<Fixture> movers = threats_of(stage);
    for (const Fixtures* fixtures : {&stage.platforms, &stage.triggers}) {
        std::ranges::copy_if(fixtures->all(), std::back_inserter(movers), [](const Fixture& each) {
            return Path::moves(each.path) && !waits_to_move(each.response);
        });
        for (const Fixture& each : fixtures->all()) {
            add_blinker(movers, each.reach(), each.schedule);
        }
    }
    const DeviceStates at_start = devices_at_start(stage);
    for (const Device& device : stage.devices) {
        const bool is_running =
            device.response == Response::runs_path && at_start.find(device.entity) != nullptr;
        if (Path::moves(device.path) && (is_running || device.cause == Cause::attack)) {
            Fixture& mover =
                movers.emplace_back(Fixture{Role::device, {}, device.box, device.path});
            mover.path.phase_ticks = is_running ? -long_ago : device.path.phase_ticks;
        }
        add_blinker(movers, device.reach(),
                    device.cause == Cause::attack ? device.schedule : Schedule{});
    }
    return with_waiting_places(stage, std::move(movers));
}

} // namespace

Fixtures find_device_places(const Stage& stage) {
    std::vector<Fixture> places;
    for (const Device& device : stage.devices) {
        // Whether a signal is on is part of a run's progress, which matters everywhere.
        const bool is_local = device.cause != Cause::lock || device.until != Until::signal ||
                              device.response == Response::runs_path;
        if (device.affects == Affects::route && is_local) {
            places.push_back({Role::device, device.entity, device.box, device.path});
        }
    }
    return with_waiting_places(stage, std::move(places));
}

Timetable::Timetable(const Stage& stage)
    : movers_(find_movers(stage)), slots_(movers_.all().size()) {
    const Length margin = margin_of_movers(stage) + 2 * stage.shape.height;
    for (std::uint32_t index = 0; index < slots_.size(); ++index) {
        const Fixture& mover = movers_[index];
        const int cycle = cycle_ticks(mover.path);
        // The path of an enemy's threat stands still, and only gives the length of its cycle.
        if (cycle <= longest_quick_cycle || mover.reach() == mover.box) {
            continue;
        }
        CycleSlots& slots = slots_[index];
        slots.slot_ticks = std::max(cycle / most_slots + 1, ticks_per_second / 2);
        for (int first = 0; first < cycle; first += slots.slot_ticks) {
            const Box swept = sweep_of(mover, first, std::min(first + slots.slot_ticks, cycle));
            slots.places.push_back(swept.empty() ? swept : swept.grown(margin));
        }
    }
}

std::optional<int> Timetable::ticks_until_it_matters(std::uint32_t mover, Position feet,
                                                     int tick) const {
    const Path& path = movers_[mover].path;
    const auto& [slot_ticks, places] = slots_[mover];
    const int cycle = cycle_ticks(path);
    const bool is_once = path.repeat == Repeat::once;
    if (is_once && tick + path.phase_ticks >= cycle) {
        return std::nullopt;
    }
    if (places.empty()) {
        return 0;
    }
    const int time = (tick + path.phase_ticks) % cycle;
    const int slots = static_cast<int>(places.size());
    const int now = time / slot_ticks;
    for (int slot = now; slot < (is_once ? slots : now + slots); ++slot) {
        if (places[slot % slots].contains(feet)) {
            const int begins = slot / slots * cycle + slot % slots * slot_ticks;
            return std::max(begins - warning_ticks - time, 0);
        }
    }
    return std::nullopt;
}

Timetable::Time Timetable::at(Position feet, int tick) const {
    std::optional<int> lull;
    for (const std::uint32_t index : movers_.near(feet)) {
        if (const std::optional<int> ticks = ticks_until_it_matters(index, feet, tick)) {
            lull = std::min(lull.value_or(*ticks), *ticks);
        }
        if (lull == 0) {
            break;
        }
    }
    // All the ticks of a lull are alike, and like no tick outside it.
    constexpr int apart = 1 << 24;
    return lull ? Time{common_time(feet, tick + *lull) + (*lull > 0 ? apart : 0), *lull} : Time{};
}

/// The time within a cycle that suits all the movers near `feet`. Where their cycles have no short
/// common multiple it is a few of the longest, in which most of their meetings come up.
int Timetable::common_time(Position feet, int tick) const {
    constexpr int most_cycles = 4;
    std::int64_t common = 1;
    std::int64_t longest = 1;
    for (const std::uint32_t index : movers_.near(feet)) {
        const Path& path = movers_[index].path;
        const std::int64_t cycle = std::max(cycle_ticks(path), 1);
        if (path.repeat != Repeat::once) {
            longest = std::max(longest, cycle);
            common = std::min(std::lcm(common, cycle), most_cycles * longest);
        } else if (tick + path.phase_ticks < cycle) {
            return -tick;
        }
    }
    return tick % static_cast<int>(common);
}

} // namespace ghostline
