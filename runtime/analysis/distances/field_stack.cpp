#include "distances/field_stack.h"

#include <bit>

namespace ghostline {
namespace {

constexpr Cost price_of_missing_upgrade = 120 * ticks_per_second * cost_of_tick;

/// What memory allows.
std::size_t most_legs(const Lattice& lattice) {
    constexpr int most_cells = 8'000'000;
    return std::max(most_cells / lattice.count(), 3);
}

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
                       Effort& effort)
    : errands_(map.errands) {
    if (plan.errands) {
        legs_ = *plan.errands;
    } else if (!errands_.empty() && !plan.ignores_stops) {
        legs_ =
            ErrandPlanner(stage, map, plan.start.value_or(stage.spawn.value_or(Point{})), effort)
                .plan();
    }
    if (legs_.empty() || legs_.size() > most_legs(map.lattice)) {
        legs_ = {{errands_.at_start()}};
        add_leg(0, stage, errands_.empty() ? map : map.with_open(~Progress{0}), plan, effort);
        return;
    }
    for (std::size_t leg = legs_.size(); leg-- > 0;) {
        add_leg(leg, stage, map.after(legs_[leg].progress), plan, effort);
        toggles_ |=
            (legs_[leg].progress ^ legs_[0].progress) & errands_.bits_of(Errand::Kind::toggle);
    }
}

void FieldStack::add_leg(std::size_t leg, const Stage& stage, const TerrainMap& map,
                         const FieldPlan& plan, Effort& effort) {
    const std::vector<Upgrades> sets = plan.ignores_stops ? std::vector{starting_powers(stage)}
                                                          : attainable_powers(stage, map.lattice);
    const int vias = plan.ignores_stops ? 0 : stage.via_count;
    // A pickup or a via can be any distance out of the way.
    std::optional<FieldBounds> bounds;
    if (plan.start && sets.size() == 1 && vias == 0) {
        constexpr Cost second = ticks_per_second * cost_of_tick;
        bounds = legs_.size() == 1
                     ? FieldBounds{map.lattice.index_near(to_position(*plan.start)), 20 * second}
                     : FieldBounds{legs_[leg].first_cell, 2 * second};
    }
    for (int passed = vias; passed >= 0; --passed) {
        for (const Upgrades powers : sets) {
            if (effort.was_stopped()) {
                return;
            }
            std::vector<Goal> goals = goals_of(leg, powers, passed, stage, map);
            if (passed == vias && !legs_[leg].errand) {
                std::ranges::copy(exit_goals(map, powers, plan.wanted), std::back_inserter(goals));
            }
            const StepCosts step_costs(map, mobility_for(stage, powers, plan.is_casual),
                                       plan.assumptions);
            fields_.push_back({leg, powers, passed,
                               DistanceField(stage.physics, step_costs, goals, bounds, effort)});
        }
    }
}

/// The pickups, the via and the errand through which the field leads on to another.
std::vector<Goal> FieldStack::goals_of(std::size_t leg, Upgrades powers, int vias_passed,
                                       const Stage& stage, const TerrainMap& map) const {
    std::vector<Goal> goals;
    const auto lead_on = [&](const std::vector<int>& cells, const StackedField& next) {
        for (const int cell : cells) {
            goals.push_back({cell, next.field.from_rest_at(map.lattice.cell_of(cell))});
        }
    };
    for (const Fixture& trigger : stage.triggers.all()) {
        const bool is_next_via = trigger.role == Role::via && trigger.order == vias_passed &&
                                 !map.is_shut(trigger, legs_[leg].progress);
        if (const StackedField* above =
                field_for(leg, powers | usable_in(stage, granted_by(stage, trigger)),
                          vias_passed + (is_next_via ? 1 : 0))) {
            lead_on(cells_of(trigger, stage, map.lattice), *above);
        }
    }
    if (const std::optional<std::size_t> errand = legs_[leg].errand) {
        lead_on(cells_of(errands_.all()[*errand], stage, map.lattice),
                *field_for(leg + 1, powers, vias_passed));
    }
    return goals;
}

std::size_t FieldStack::index_of_leg(Progress progress) const {
    std::size_t leg = legs_.size() - 1;
    while (leg > 0 && !errands_.is_as_far_as(progress, legs_[leg].progress, toggles_)) {
        --leg;
    }
    return leg;
}

Estimate FieldStack::best_for(const Hero& hero, Progress progress) const {
    const auto on = [&](std::size_t leg) {
        return field_for(leg, powers_of(hero), hero.vias_passed)->field.at(hero);
    };
    const std::size_t own = index_of_leg(progress);
    Estimate best = on(own);
    // A toggle that is flipped back leaves an earlier leg that looks the same.
    for (std::size_t leg = 0; leg < own && toggles_ != 0; ++leg) {
        if (legs_[leg].progress == legs_[own].progress) {
            best = std::ranges::min(best, on(leg), {}, &Estimate::remaining);
        }
    }
    // The hero may be past a lock that the plan has yet to open, as after a respawn.
    for (std::size_t leg = own + 1; leg < legs_.size() && best.remaining > out_of_reach / 2;
         ++leg) {
        best = on(leg);
        best.remaining += price_of_missing_upgrade;
    }
    return best;
}

const FieldStack::StackedField* FieldStack::field_for(std::size_t leg, Upgrades powers,
                                                      int vias_passed) const {
    const auto found = std::ranges::find_if(fields_, [&](const StackedField& stacked) {
        return stacked.leg == leg && stacked.vias_passed == vias_passed &&
               powers.covers(stacked.powers);
    });
    return found != fields_.end() ? &*found : nullptr;
}

} // namespace ghostline
