#include "game/carrying_over.h"

#include "combat/combat.h"

#include <map>
#include <span>

namespace ghostline {

TriggerMap::TriggerMap(const Stage& from, const Stage& to) : size_(to.triggers.all().size()) {
    std::map<Id, std::uint32_t> indices;
    for (std::uint32_t index = 0; index < size_; ++index) {
        indices.emplace(to.triggers[index].entity, index);
    }
    // Deadly cells and edges have no entity.
    indices.erase(Id{});
    for (const Fixture& trigger : from.triggers.all()) {
        const auto found = indices.find(trigger.entity);
        places_.push_back(found != indices.end() ? std::optional(found->second) : std::nullopt);
    }
}

void TriggerMap::apply(World& world) const {
    const std::vector<int> taken_at = std::exchange(world.taken_at, std::vector<int>(size_));
    for (std::size_t index = 0; index < places_.size(); ++index) {
        if (places_[index]) {
            world.taken_at[*places_[index]] = taken_at[index];
        }
    }
    world.exit = world.exit ? places_[*world.exit] : std::nullopt;
}

void equip(State& state, const Stage& stage) {
    Hero& hero = state.hero;
    set_powers(hero, starting_powers(stage) | usable_in(stage, state.world.upgrades));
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

bool have_same_fights(const Stage& a, const Stage& b) {
    const auto devices_of = [](Devices devices) {
        std::erase_if(devices, [](const Device& device) {
            return !device.acts_in_fights() && device.cause != Cause::lock;
        });
        return devices;
    };
    return a.arena.hash == b.arena.hash && a.arena.signals == b.arena.signals &&
           devices_of(a.devices) == devices_of(b.devices);
}

void restart_fight(State& state, const Stage& old_stage, const Stage& stage) {
    HeadStart progress = progress_of(state, old_stage);
    // The edit may have brought enemies that a lock has to wait for.
    std::erase_if(progress.done, [&](Id entity) {
        const Device* device = find_device(stage.devices, entity);
        return device != nullptr && device->cause == Cause::lock;
    });
    const Statistics statistics = without_earnings_of(state.fight.wave, state.fight.statistics);
    state.world.devices.reset_if(
        [](const DeviceState& each) { return each.lasts == Lasts::past_checkpoints; });
    start_fight(state, stage, progress);
    state.fight.statistics = statistics;
}

} // namespace ghostline
