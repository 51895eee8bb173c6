#include "stepping/measures.h"

#include "stepping/frontier.h"
#include "stepping/jump_guide.h"
#include "stepping/runner.h"

#include <unordered_map>

namespace ghostline {
namespace {

/// Further than any hero gets, in pixels.
constexpr int far_away = 1 << 19;
/// An extreme tuning ends here, with the best so far.
constexpr Work most_work_for_a_limit = 4'000'000;

constexpr Rect floor_to_the_left{-far_away, 0, far_away, far_away};
constexpr Rect floor_to_the_right{0, 0, far_away, far_away};
constexpr Rect wall_to_the_right{0, -far_away, far_away, far_away};

Stage stage_for_hero(const Tuning& tuning, Moveset moveset, Upgrades powers) {
    Stage stage = empty_stage({}, {}, tuning, moveset);
    stage.upgrades = powers;
    return stage;
}

/// The hero of `other`, among those solids alone.
Stage measuring_stage(const Stage& other, std::initializer_list<Rect> solids) {
    std::vector<Fixture> fixtures;
    for (const Rect solid : solids) {
        fixtures.push_back({Role::solid, {}, to_box(solid)});
    }
    Stage stage = empty_stage(Rect{}.grown(far_away), {}, {}, other.moveset);
    stage.physics = other.physics;
    stage.shape = other.shape;
    stage.upgrades = fullest_powers(other);
    stage.platforms = Fixtures(std::move(fixtures), to_length(far_away));
    return stage;
}

/// Enough to reach full speed, and to charge a jump on the way.
Point start_of_run_up(const Stage& stage) {
    constexpr int ticks_to_full_speed = 24;
    const Length ticks = ticks_to_full_speed + mobility_of(stage).charge_ticks;
    return {-whole_pixels(stage.shape.half_width + ticks * mobility_of(stage).across), 0};
}

/// Of heroes in the air who differ only in position, only the furthest is worth following. One who
/// means to slam must land before the edge, so there the place counts.
std::uint64_t likeness_of(Hero hero) {
    constexpr Resolution resolution{1, fraction_bits, fraction_bits - 2};
    Length& x = hero.body.feet.x;
    if (!hero.body.on_floor) {
        x = hero.abilities.has(Ability::slam) ? std::clamp(x / 16, to_length(-2), Length{0}) : 0;
    }
    return duplicate_key(hero, resolution);
}

/// The later a move is made, the further it goes. So those with the most in hand are followed
/// first, and whoever comes after them is seldom any better.
std::int64_t priority_of(const Hero& hero, const Physics& physics) {
    const Position feet = hero.body.feet;
    return far_away - whole_pixels(feet.x - feet.y + rise_left(hero, physics));
}

/// How far on and up each kind of hero has been.
class BestDistances {
public:
    /// A gain must be worth having, or the same flights are flown again and again.
    bool is_broken_by(const Hero& before, const Hero& hero) {
        const Length score = hero.body.feet.x - hero.body.feet.y;
        const std::uint64_t likeness = likeness_of(hero);
        const auto [best, is_new] = scores_.try_emplace(likeness, score);
        if (is_new || score > best->second + fixed_one / 4) {
            best->second = score;
            return true;
        }
        // At the top of a jump, one tick is much like the last.
        return hero.body != before.body && likeness == likeness_of(before);
    }

private:
    std::unordered_map<std::uint64_t, Length> scores_;
};

/// Tries every useful input on every tick, the furthest on first. `goes_on(before, after)` is told
/// of each tick, and says whether the run can still do any better. False if the work ran out.
template <class GoesOn>
bool try_everything(const Stage& stage, const ShouldStop& should_stop, GoesOn goes_on) {
    constexpr std::size_t most_waiting = 1 << 18;
    Effort effort(should_stop);
    effort.allow(most_work_for_a_limit);
    Runner runner(stage, start_of_run_up(stage), effort);
    BestDistances best;
    Frontier<Moment> frontier(most_waiting);
    for (frontier.push(runner.start(), 0); !frontier.empty() && !effort.is_over();) {
        const Moment from = frontier.pop();
        for (const Input input : useful_inputs(from.hero)) {
            if (!can_set_record(from.hero, input)) {
                continue;
            }
            Moment moment = from;
            runner.advance(moment, input);
            if (goes_on(from.hero, moment.hero) && best.is_broken_by(from.hero, moment.hero)) {
                frontier.push(moment, priority_of(moment.hero, stage.physics));
            }
        }
    }
    return frontier.empty();
}

/// Wherever the wall stops the hero, a ledge of that height would not have.
void measure_ledge(JumpLimits& jump_limits, const Stage& stage, const ShouldStop& should_stop) {
    const Length endless = 3 * mobility_of(stage).jump_height + stage.shape.height;
    Length highest = 0;
    jump_limits.is_complete &=
        try_everything(stage, should_stop, [&](const Hero& before, const Hero& after) {
            if (after.body.wall > 0) {
                highest = std::max(highest, -before.body.feet.y);
            }
            return highest < endless;
        });
    jump_limits.highest_ledge =
        highest < endless ? std::optional(whole_pixels(highest)) : std::nullopt;
}

/// The jump alone, with each other ability, with those that work together, and with all.
std::vector<Abilities> sensible_ability_sets(Moveset moveset) {
    using enum Ability;
    const Abilities all = moves_of(moveset);
    std::vector<Abilities> sets;
    const auto add = [&](Abilities set) {
        set.set(jump);
        if (set.without(all).empty() && std::ranges::count(sets, set) == 0) {
            sets.push_back(set);
        }
    };
    for (const Ability ability : values_of<Ability>()) {
        add({ability});
    }
    for (const Abilities set :
         {Abilities{wall_jump, dash}, Abilities{dash, slide}, Abilities{dash, double_jump},
          Abilities{dash_jump, air_spin}, all.without({double_jump}), all}) {
        add(set);
    }
    return sets;
}

} // namespace

JumpArcs jump_arcs(const Tuning& tuning, Moveset moveset) {
    constexpr int most_ticks = 60 * ticks_per_second;
    const Stage stage = measuring_stage(stage_for_hero(tuning, moveset, {{Ability::jump}}),
                                        {floor_to_the_left, floor_to_the_right});
    auto [lowest, highest] = perform_plain_jumps(stage, {}, most_ticks);
    return {std::move(lowest), std::move(highest)};
}

double apex_of(const Trace& trace) {
    const auto height = [](const Sample& sample) { return sample.feet.y; };
    return trace.at(0).feet.y - std::ranges::min(trace.samples, {}, height).feet.y;
}

/// A body moves across before it moves down, so it lands if it was level with a floor a tick ago.
LongestFlight measure_flight(const Stage& stage, Length drop, const ShouldStop& should_stop) {
    const Stage ledge = measuring_stage(stage, {floor_to_the_left});
    LongestFlight flight;
    flight.is_complete =
        try_everything(ledge, should_stop, [&](const Hero& before, const Hero& after) {
            const Length front = box_of(after.body, ledge.shape).right() - 1;
            flight.to_level = std::max(flight.to_level, before.body.feet.y <= 0 ? front : 0);
            flight.to_drop = std::max(flight.to_drop, before.body.feet.y <= drop ? front : 0);
            flight.top_speed = std::max(flight.top_speed, flying_speed(after));
            return after.body.feet.y <= drop + rise_left(after, ledge.physics) &&
                   (after.body.feet.y <= 0 || after.body.wall == 0);
        });
    return flight;
}

JumpLimits measure_jump_limits(const Tuning& tuning, Moveset moveset, Upgrades powers,
                               const ShouldStop& should_stop) {
    const Stage stage = stage_for_hero(tuning, moveset, powers);
    const LongestFlight flight = measure_flight(stage, 0, should_stop);
    JumpLimits jump_limits{.abilities = powers.abilities,
                           .widest_gap = whole_pixels(flight.to_level),
                           .is_complete = flight.is_complete};
    measure_ledge(jump_limits, measuring_stage(stage, {floor_to_the_left, wall_to_the_right}),
                  should_stop);
    return jump_limits;
}

std::vector<JumpLimits> measure_jump_limits(const Tuning& tuning, Moveset moveset,
                                            const ShouldStop& should_stop) {
    std::vector<JumpLimits> rows;
    for (const Abilities abilities : sensible_ability_sets(moveset)) {
        rows.push_back(measure_jump_limits(tuning, moveset, {abilities}, should_stop));
    }
    return rows;
}

} // namespace ghostline
