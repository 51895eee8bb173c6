#include "surveys/wasted_keys.h"

#include "combat/combat.h"
#include "step/step.h"
#include "stepping/lattice.h"
#include "stepping/query.h"
#include "stepping/runner.h"

namespace ghostline {
namespace {

/// The stage as it is once the run is over. The clock starts again, so a hero who is not then on
/// ground that stays starts where the run did.
Stage stage_after(const Stage& stage, const Inputs& run) {
    constexpr int longest_fall = 3 * ticks_per_second;
    State state = state_after(stage, *stage.spawn, run);
    const HeadStart progress = progress_of(state, stage);
    for (int tick = 0; tick < longest_fall && !state.hero.body.on_floor; ++tick) {
        step(state, {}, stage, nullptr);
    }
    Stage after = with_head_start(with_upgrades(stage, state.world.upgrades), progress);
    const Point feet = rounded(to_pixels(state.hero.body.feet));
    const State waited = state_after(after, feet, Inputs(ticks_per_second));
    const bool can_stay = state.hero.fate == Fate::running && waited.hero.fate == Fate::running &&
                          std::abs(waited.hero.body.feet.y - to_length(feet.y)) < to_length(2);
    return can_stay ? with_spawn(std::move(after), feet) : after;
}

Progress open_locks_of(const Stage& stage) {
    const Errands errands(stage);
    return errands.at_start() & errands.bits_of(Errand::Kind::lock);
}

/// No other lock opens, so that the blame for a waste falls on the first that it takes.
Stage opening_next(const Stage& stage, const Errands& errands, const Errand& lock) {
    const Progress others = errands.bits_of(Errand::Kind::lock) & ~lock.bit;
    std::vector<Fixture> triggers = stage.triggers.all();
    std::erase_if(triggers,
                  [&](const Fixture& each) { return (errands.bit_of(each.entity) & others) != 0; });
    return opening_only(with_fixtures(stage, stage.platforms.all(), std::move(triggers)),
                        lock.device);
}

} // namespace

void find_wasted_keys(TrapSurvey& survey, const Stage& stage, const ShouldStop& should_stop) {
    constexpr std::size_t most_states = 64;
    const Errands errands(stage);
    const auto search = [&](const Stage& each, SearchDepth depth) {
        return find_route(each, {.polish = 0, .depth = depth, .should_stop = should_stop});
    };
    std::vector<Stage> states{stage};
    std::set<Progress> seen{open_locks_of(stage)};
    Progress wasteful = 0;
    for (std::size_t index = 0; index < std::min(states.size(), most_states); ++index) {
        const Stage before = states[index];
        const Progress open = open_locks_of(before);
        Progress tried = wasteful;
        for (const Errand& lock : errands.all()) {
            if (lock.kind != Errand::Kind::lock || (tried & lock.bit) != 0 ||
                seen.contains(open | lock.bit)) {
                continue;
            }
            tried |= lock.bit;
            const Finding way = search(opening_next(before, errands, lock), SearchDepth::glance);
            if (!way.found()) {
                continue;
            }
            Stage after = stage_after(before, way.inputs);
            if (!seen.insert(open_locks_of(after)).second) {
                continue;
            }
            const Outcome outcome = search(after, SearchDepth::usual).outcome;
            if (outcome == Outcome::found || outcome == Outcome::needs_fight) {
                states.push_back(std::move(after));
                continue;
            }
            wasteful |= lock.bit;
            const Rect pixels = pixels_under(find_device(stage.devices, lock.device)->box);
            survey.traps.push_back({.place = pixels.centre(),
                                    .region = {pixels.grown(1)},
                                    .run = way.inputs,
                                    .waste = KeyWaste{lock.device, lock.color, *before.spawn,
                                                      before.upgrades, before.head_start}});
        }
    }
    survey.has_untried_locks = survey.has_untried_locks || states.size() > most_states;
    survey.is_open_everywhere =
        survey.is_open_everywhere && errands.bits_of(Errand::Kind::lock) == 0;
}

} // namespace ghostline
