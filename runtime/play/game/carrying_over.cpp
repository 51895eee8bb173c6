#include "game/carrying_over.h"

#include "combat/combat.h"
#include "step/step.h"

#include <span>

namespace ghostline {

TriggerMap::TriggerMap(const Stage& from, const Stage& to) : size_(to.triggers.all().size()) {
    // Deadly cells and edges come last, and have no entity.
    const std::vector<Fixture>& all = to.triggers.all();
    const std::span triggers(all.begin(), std::ranges::find(all, Id{}, &Fixture::entity));
    for (const Fixture& trigger : from.triggers.all()) {
        const auto found = std::ranges::lower_bound(triggers, trigger.entity, {}, &Fixture::entity);
        const bool is_there = found != triggers.end() && found->entity == trigger.entity;
        places_.push_back(is_there ? std::optional<std::uint32_t>(found - triggers.begin())
                                   : std::nullopt);
    }
}

void TriggerMap::apply(World& world) const {
    World moved{std::vector<int>(size_),
                world.checkpoint ? places_[*world.checkpoint] : std::nullopt,
                world.exit ? places_[*world.exit] : std::nullopt, world.haul, world.starts};
    for (std::size_t index = 0; index < places_.size(); ++index) {
        if (places_[index]) {
            moved.taken_at[*places_[index]] = world.taken_at[index];
        }
    }
    world = std::move(moved);
}

void equip(State& state, const Stage& stage) {
    Hero& hero = state.hero;
    set_powers(hero, starting_powers(stage) | usable_in(stage, state.world.haul.upgrades));
    if (moveset_of(hero) != stage.moveset) {
        hero.moves = state_at_rest(stage.moveset);
        hero.body.low = false;
    }
}

int follow_wave(int index, const std::vector<Wave>& from, const std::vector<Wave>& to) {
    const auto before = std::ranges::mismatch(from, to).in1 - from.begin();
    if (index < before || from.empty()) {
        return index;
    }
    const auto after =
        std::mismatch(from.rbegin(), from.rend() - before, to.rbegin(), to.rend() - before).first -
        from.rbegin();
    if (index >= std::ssize(from) - after) {
        return static_cast<int>(index + std::ssize(to) - std::ssize(from));
    }
    const auto moved = std::find(to.begin() + before, to.end() - after, from[index]);
    return moved != to.end() - after ? static_cast<int>(moved - to.begin()) : index;
}

void restart_fight(State& state, const Arena& old_arena, const Arena& arena) {
    const Fight old = std::move(state.fight);
    HeadStart progress = progress_of(old, old_arena);
    // The edit may have brought enemies that a lock has to wait for.
    std::erase_if(progress.done, [&](Id entity) {
        const int prop = prop_of(arena, entity);
        return prop >= 0 && arena.props[prop].kind == PropKind::lock;
    });
    state.fight = start_fight(arena, progress, state.tick);
    state.fight.statistics = without_earnings_of(old.wave, old.statistics);
}

} // namespace ghostline
