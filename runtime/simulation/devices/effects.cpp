#include "devices/effects.h"

namespace ghostline {
namespace {

void take_effect(std::monostate, const DeviceTick&) {}

void take_effect(SendSignal effect, const DeviceTick& tick) {
    send(tick.state.fight, effect.signal, tick.state.tick);
}

void take_effect(GrantUpgrade effect, const DeviceTick& tick) {
    const Upgrades usable{effect.upgrades.abilities & tick.usable, effect.upgrades.jump_height};
    set_powers(tick.state.hero, powers_of(tick.state.hero) | usable);
    tick.state.world.upgrades = tick.state.world.upgrades | effect.upgrades;
}

void take_effect(GivePickup effect, const DeviceTick& tick) {
    gain(tick.state.fight, tick.arena.hero_combat, effect.kind);
}

/// The checkpoint before goes out, and can be touched again.
void take_effect(MoveRespawn effect, const DeviceTick& tick) {
    World& world = tick.state.world;
    world.devices.reset(world.checkpoint.value_or(Id{}));
    world.checkpoint = effect.checkpoint;
}

} // namespace

void apply_effect(const Effect& effect, const DeviceTick& tick) {
    std::visit([&](const auto& each) { take_effect(each, tick); }, effect);
}

} // namespace ghostline
