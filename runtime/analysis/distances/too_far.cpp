#include "distances/too_far.h"

#include "distances/too_high.h"
#include "stepping/footing.h"
#include "stepping/measures.h"

#include <map>
#include <mutex>

namespace ghostline {
namespace {

/// Nothing but the hero's own moves can lengthen a flight.
bool has_plain_flights(const Stage& stage, const TerrainMap& map) {
    const auto refills = [](const Device& device) {
        return std::holds_alternative<RestoreMoves>(device.effect);
    };
    return !flies(stage.moveset) && !has_combat(stage) && map.links.empty() && map.rides.empty() &&
           stage.surroundings.influences.without({Influence::ladder, Influence::water}).empty() &&
           std::ranges::none_of(stage.devices, refills);
}

/// A hero who stands anywhere on the cell, even over its edge, dies.
bool is_deadly_floor(const Stage& stage, Rect cell) {
    const int overhang = whole_pixels(stage.shape.half_width) + 1;
    for (Point feet{cell.x - overhang, cell.y}; feet.x <= cell.right() + overhang; ++feet.x) {
        if (!is_in_still_hazard(stage, {.feet = to_position(feet)}) && !is_in_wall(stage, feet)) {
            return false;
        }
    }
    return true;
}

/// The head may touch what the feet have fallen past.
Rect down_to_the_feet(Rect touched, const BodyShape& shape) {
    touched.height += whole_pixels(shape.height) + 1;
    return touched;
}

/// The places from which a new flight can begin: the tops of whole floors, and strips of cells.
std::vector<Rect> list_take_offs(const Stage& stage, const TerrainMap& map) {
    const Lattice& lattice = map.lattice;
    const Mobility mobility = mobility_of(stage);
    const bool uses_walls =
        mobility.jumps_off_walls || fullest_powers(stage).abilities.has(Ability::climb);
    std::vector<Rect> tops;
    std::vector<Rect> strips;
    for_each_point(lattice.cells(), [&](Point cell) {
        const auto has = [&](Feature feature, Point offset = {}) {
            return map.has(lattice.index_of(lattice.nearest(cell + offset)), feature);
        };
        const bool is_open_wall =
            has(Feature::wall) && !(has(Feature::blocked, {-1, 0}) && has(Feature::blocked) &&
                                    has(Feature::blocked, {1, 0}));
        const bool is_open_floor =
            has(Feature::floor) && !(has(Feature::blocked) && has(Feature::blocked, {0, -1}));
        const bool may_kill =
            has(Feature::blocked) && has(Feature::hazard, {0, -1}) && !mobility.dodges;
        const Rect pixels = lattice.pixels_of(cell);
        const bool is_whole = has(Feature::blocked) || has(Feature::one_way);
        if (has(Feature::lift) || (uses_walls && is_open_wall) || (is_open_floor && !is_whole)) {
            add_to_strips(strips, down_to_the_feet(pixels, stage.shape));
        } else if (is_open_floor && !(may_kill && is_deadly_floor(stage, pixels))) {
            add_to_strips(tops, {pixels.x, pixels.y, pixels.width, 0});
        }
    });
    strips.insert(strips.end(), tops.begin(), tops.end());
    return strips;
}

/// All that one flight might do, in pixels, with nothing in its way.
struct FlightRange {
    double rise = 0;
    double length = 0;
    /// What each pixel of a fall adds to that. A fall only steepens, so the first ones add most.
    double glide = 0;

    bool joins(Rect from, Rect to) const {
        const int drop = to.bottom() - from.y;
        const int gap = std::max(to.x - from.right(), from.x - to.right());
        return -drop <= rise && gap <= length + glide * std::max(drop, 0);
    }
};

/// It can take longer than the search that asks, and a world asks about one hero in every room.
LongestFlight remembered_flight(const Stage& stage, Length drop, Effort& effort) {
    static std::mutex mutex;
    static std::map<std::uint64_t, LongestFlight> flights;
    const std::uint64_t key = hash_of(hash_physics(stage.physics, stage.shape), stage.moveset,
                                      fullest_powers(stage).bits(), drop);
    if (const std::scoped_lock lock(mutex); flights.contains(key)) {
        return flights.at(key);
    }
    const LongestFlight flight = measure_flight(stage, drop, effort.stopper());
    if (const std::scoped_lock lock(mutex); !effort.was_stopped()) {
        flights.emplace(key, flight);
    }
    return flight;
}

std::optional<FlightRange> measure_range(const Stage& stage, Speed top_speed, Effort& effort) {
    const Length jump_height = mobility_of(stage).jump_height;
    const Length drop = std::max(jump_height, stage.shape.height);
    const LongestFlight flight = remembered_flight(stage, drop, effort);
    if (!flight.is_complete || flight.top_speed == 0) {
        return std::nullopt;
    }
    // Where a coarse search has gathered speed, a fine one may gather more.
    const double gain = std::max(1.0 * top_speed / flight.top_speed - 1, 0.0);
    const double stretch = 1.1 + 3 * gain;
    return FlightRange{
        .rise = to_pixels(generous_rise(jump_height) + stage.shape.height),
        .length = stretch * to_pixels(flight.to_level) + to_pixels(stage.shape.half_width),
        .glide = stretch * to_pixels(flight.to_drop - flight.to_level) / to_pixels(drop)};
}

} // namespace

bool seems_too_far(const Stage& stage, const TerrainMap& map, Position start, Speed top_speed,
                   Effort& effort) {
    constexpr int most_cells = 100'000;
    constexpr std::size_t most_take_offs = 2'000;
    if (!has_plain_flights(stage, map) || map.lattice.is_coarse ||
        map.lattice.count() > most_cells) {
        return false;
    }
    const TerrainMap open = map.with_open(~Progress{0});
    std::vector<Rect> unreached = list_take_offs(stage, open);
    const std::optional<FlightRange> range =
        unreached.size() <= most_take_offs ? measure_range(stage, top_speed, effort) : std::nullopt;
    if (!range) {
        return false;
    }
    for (std::vector waiting{pixels_under(box_of({.feet = start}, stage.shape))};
         !waiting.empty();) {
        const Rect from = waiting.back();
        waiting.pop_back();
        if (std::ranges::any_of(open.exits, [&](int exit) {
                const Rect pixels = open.lattice.pixels_of(open.lattice.cell_of(exit));
                return range->joins(from, down_to_the_feet(pixels, stage.shape));
            })) {
            return false;
        }
        const auto is_joined = [&](Rect to) { return range->joins(from, to); };
        std::ranges::copy_if(unreached, std::back_inserter(waiting), is_joined);
        std::erase_if(unreached, is_joined);
    }
    return true;
}

} // namespace ghostline
