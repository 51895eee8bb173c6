#include "distances/step_costs.h"

namespace ghostline {
namespace {

constexpr int unaided_factor = 40;
constexpr int squeeze_factor = 20;
constexpr int hazard_factor = 6;
constexpr int breaking_factor = 4;
constexpr int wall_factor = 60;

CellCosts cell_costs(int pitch, const Mobility& mobility) {
    const auto at_speed = [&](Speed speed) {
        const Length cost = to_length(pitch) * cost_of_tick / std::max(speed, 1);
        return static_cast<Cost>(std::clamp<Length>(cost, 1, 1 << 14));
    };
    return {at_speed(mobility.across), at_speed(mobility.up), at_speed(mobility.down)};
}

RiseSteps rise_steps_for(const TerrainMap& map, const Mobility& mobility) {
    // A floor that is out of line with the lattice may be anywhere in its cell.
    // A hero who cannot jump still rises a row at a time on a slope or a ladder.
    const int rows = std::max(1, whole_pixels(mobility.jump_height) / map.lattice.pitch +
                                     (map.lattice.is_coarse ? 1 : 0));
    for (int bits = 0;; ++bits) {
        const int steps = (rows + (1 << bits) - 1) >> bits;
        if (steps < RiseSteps::most) {
            return {steps + 1, bits};
        }
    }
}

} // namespace

StepCosts::StepCosts(const TerrainMap& map, const Mobility& mobility, FieldAssumptions assumptions)
    : map_(map), mobility_(mobility), assumptions_(assumptions),
      costs_(cell_costs(map.lattice.pitch, mobility)), rise_steps_(rise_steps_for(map, mobility)),
      cells_overhead_(whole_pixels(mobility.headroom - 1) / map.lattice.pitch) {}

Cost StepCosts::of_step(Point from, Point to, bool is_unaided) const {
    const Cost across = from.x != to.x ? costs_.across : 0;
    Cost upright = 0;
    if (to.y < from.y) {
        upright = costs_.up * (is_unaided ? unaided_factor : 1);
    } else if (to.y > from.y) {
        upright = costs_.down * (stops_a_fall(to) ? unaided_factor : 1);
    }
    // The hero moves along both axes at once, so a diagonal costs little more than its slower one.
    return std::max(across, upright) + std::min(across, upright) / 8;
}

int StepCosts::difficulty_of(Point cell) const {
    if (has(cell, Feature::exit)) {
        return 1;
    }
    if (is_blocked(cell) || has(cell, Feature::barred)) {
        return wall_factor;
    }
    for (int above = 1; above <= cells_overhead_; ++above) {
        if (has(cell - Point{0, above}, Feature::blocked)) {
            return squeeze_factor;
        }
    }
    if (has(cell, Feature::hazard)) {
        return hazard_factor;
    }
    return has(cell, Feature::breakable) ? breaking_factor : 1;
}

bool StepCosts::is_passable(Point from, Point to, bool is_generous) const {
    return !is_blocked(to) && (is_generous || (difficulty_of(to) < squeeze_factor &&
                                               (to.y <= from.y || !stops_a_fall(to))));
}

std::optional<Cost> StepCosts::of_take_off(Point cell) const {
    const bool is_on_floor = has(cell + Point{0, 1}, Feature::floor) ||
                             (map_.lattice.is_coarse && has(cell, Feature::floor));
    if (has(cell, Feature::lift) ||
        (is_on_floor && (map_.lattice.is_coarse || !has(cell, Feature::hazard)))) {
        return 0;
    }
    for (const int side : {-1, 1}) {
        if (mobility_.jumps_off_walls && has(cell + Point{side, 0}, Feature::wall)) {
            const bool leads_on = mobility_.climbs_one_wall || faces_foothold(cell, -side);
            return costs_.up * (leads_on ? 1 : unaided_factor);
        }
    }
    return std::nullopt;
}

/// Whether a wall jump from the cell has another wall or a floor to make for.
bool StepCosts::faces_foothold(Point cell, int direction) const {
    const int length = std::min(whole_pixels(mobility_.jump_length) / map_.lattice.pitch + 3, 32);
    const int height = std::min(whole_pixels(mobility_.jump_height) / map_.lattice.pitch, 8);
    for (int up = 0; up <= height; ++up) {
        for (int along = 1; along <= length; ++along) {
            if (has(cell + Point{direction * along, -up}, Feature::floor)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace ghostline
