#include "search/field_stack.h"

#include <bit>

namespace ghostline {
namespace {

constexpr Cost price_of_missing_upgrade = 120 * ticks_per_second * cost_of_tick;

/// The fullest first. Where there are too many, those that take the fewest pickups.
std::vector<Upgrades> attainable_powers(const Stage& stage, const Lattice& lattice) {
    const std::vector<Upgrades> on_offer = upgrades_on_offer(stage);
    std::vector<Upgrades> sets{starting_powers(stage)};
    for (std::size_t next = 0; next < sets.size(); ++next) {
        for (const Upgrades upgrade : on_offer) {
            const Upgrades more = sets[next] | upgrade;
            if (sets.size() < most_fields(lattice) / (stage.via_count + 1) &&
                std::ranges::count(sets, more) == 0) {
                sets.push_back(more);
            }
        }
    }
    std::ranges::sort(sets, std::greater{}, &Upgrades::bits);
    return sets;
}

std::vector<Goal> exit_goals(const TerrainMap& map, Upgrades powers, Upgrades wanted) {
    const int missing = std::popcount(wanted.abilities.without(powers.abilities).bits) +
                        (wanted.jump_height > powers.jump_height ? 1 : 0);
    std::vector<Goal> goals;
    goals.reserve(map.exits.size());
    for (const int cell : map.exits) {
        goals.push_back({cell, missing * price_of_missing_upgrade});
    }
    return goals;
}

Mobility mobility_for(const Stage& stage, Upgrades powers, bool is_casual) {
    Mobility mobility = mobility_of(stage, powers);
    if (is_casual) {
        const Abilities walking = powers.abilities.without({Ability::dash, Ability::slide});
        mobility.across = mobility_of(stage, {walking, powers.jump_height}).across;
        mobility.climbs_one_wall &= stage.techniques.has(Technique::wall_climb);
    }
    return mobility;
}

} // namespace

std::vector<Upgrades> upgrades_on_offer(const Stage& stage) {
    const Upgrades at_start = starting_powers(stage);
    std::vector<Upgrades> on_offer;
    for (const Fixture& trigger : stage.triggers.all()) {
        const Upgrades given = usable_in(stage, granted_by(stage, trigger));
        if (!at_start.covers(given) && std::ranges::count(on_offer, given) == 0) {
            on_offer.push_back(given);
        }
    }
    return on_offer;
}

FieldStack::FieldStack(const Stage& stage, const TerrainMap& map, const FieldPlan& plan,
                       Effort& effort) {
    if (plan.ignores_stops) {
        const Upgrades powers = starting_powers(stage);
        const StepCosts step_costs(map, mobility_for(stage, powers, plan.is_casual),
                                   plan.assumptions);
        fields_.push_back({powers, 0,
                           DistanceField(stage.physics, step_costs, exit_goals(map, powers, {}),
                                         plan.start, effort)});
        return;
    }
    const std::vector<Upgrades> sets = attainable_powers(stage, map.lattice);
    // A pickup or a via can be any distance out of the way.
    const std::optional<Point> start =
        sets.size() == 1 && stage.via_count == 0 ? plan.start : std::nullopt;
    for (int passed = stage.via_count; passed >= 0; --passed) {
        for (const Upgrades powers : sets) {
            if (effort.was_stopped()) {
                return;
            }
            std::vector<Goal> goals = passed == stage.via_count
                                          ? exit_goals(map, powers, plan.wanted)
                                          : std::vector<Goal>{};
            add_stops(goals, stage, map.lattice, powers, passed);
            const StepCosts step_costs(map, mobility_for(stage, powers, plan.is_casual),
                                       plan.assumptions);
            fields_.push_back(
                {powers, passed, DistanceField(stage.physics, step_costs, goals, start, effort)});
        }
    }
}

const FieldStack::StackedField* FieldStack::field_for(Upgrades powers, int vias_passed) const {
    const auto found = std::ranges::find_if(fields_, [&](const StackedField& stacked) {
        return stacked.vias_passed == vias_passed && powers.covers(stacked.powers);
    });
    return found != fields_.end() ? &*found : nullptr;
}

/// The pickups and the via through which the field leads on to another.
void FieldStack::add_stops(std::vector<Goal>& goals, const Stage& stage, const Lattice& lattice,
                           Upgrades powers, int vias_passed) const {
    for (const Fixture& trigger : stage.triggers.all()) {
        const bool is_next_via = trigger.role == Role::via && trigger.order == vias_passed;
        const StackedField* above = field_for(powers | usable_in(stage, granted_by(stage, trigger)),
                                              vias_passed + (is_next_via ? 1 : 0));
        if (above == nullptr) {
            continue;
        }
        // Cells go by the feet, and the head can take it too.
        Box touched = trigger.box;
        touched.height += trigger.contact == Contact::body ? stage.shape.height / 2 : 0;
        for_each_point(lattice.cells_under(pixels_under(touched)), [&](Point cell) {
            goals.push_back({lattice.index_of(cell), above->field.from_rest_at(cell)});
        });
    }
}

} // namespace ghostline
