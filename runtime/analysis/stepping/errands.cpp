#include "stepping/errands.h"

#include "combat/combat.h"

#include <bit>
#include <set>

namespace ghostline {
namespace {

/// Those that the hero can set off: a query may forbid some.
std::vector<const Device*> usable_devices(const Stage& stage) {
    std::vector<const Device*> usable;
    for (const Fixture& trigger : stage.triggers.all()) {
        if (const Device* device = device_of(stage, trigger)) {
            usable.push_back(device);
        }
    }
    const Abilities attacks = fullest_attacks(stage);
    for (const Device& device : stage.devices) {
        if (!(attacks_on(device) & attacks).empty()) {
            usable.push_back(&device);
        }
    }
    return usable;
}

} // namespace

Errands::Errands(const Stage& stage) : brought_(stage.upgrades.keys) {
    std::set<int> lock_colors;
    std::set<Signal> awaited;
    for (const Device& device : stage.devices) {
        if (const auto* lock = std::get_if<Unlock>(&device.effect)) {
            lock_colors.insert(lock->color);
        } else if (device.waits_for(device.awaits)) {
            awaited.insert(device.awaits);
        }
    }
    std::map<int, Progress> locks;
    std::map<Signal, Progress> signals;
    const auto next_bit = [&] { return Progress{1} << bits_given_++ % 64; };
    const auto shared = [&](Progress& bit) { return bit = bit != 0 ? bit : next_bit(); };
    for (const Device* device : usable_devices(stage)) {
        const auto* key = std::get_if<GiveKey>(&device->effect);
        const auto* lock = std::get_if<Unlock>(&device->effect);
        const auto* lever = std::get_if<SendSignal>(&device->effect);
        if (key != nullptr && lock_colors.contains(static_cast<int>(key->color))) {
            add({Errand::Kind::key, device->entity, next_bit(), key->color});
        } else if (lock != nullptr) {
            add({Errand::Kind::lock, device->entity, shared(locks[lock->lock]),
                 static_cast<KeyColor>(lock->color)});
        } else if (lever != nullptr && awaited.contains(lever->signal)) {
            add({lever->mode == SwitchMode::toggle ? Errand::Kind::toggle : Errand::Kind::signal,
                 device->entity, shared(signals[lever->signal])});
        }
    }
    if (errands_.empty()) {
        return;
    }
    for (const Device& device : stage.devices) {
        if (device.waits_for(device.awaits) && signals.contains(device.awaits)) {
            bits_[device.entity] = signals[device.awaits];
        }
    }
    for (const DeviceState& state : devices_at_start(stage)) {
        at_start_ |= bit_of(state.entity);
    }
}

void Errands::add(Errand errand) {
    by_kind_[static_cast<std::size_t>(errand.kind)] |= errand.bit;
    if (errand.kind == Errand::Kind::key || errand.kind == Errand::Kind::lock) {
        by_color_[index_of(errand.color)] |= errand.bit;
        bits_[errand.device] = errand.bit;
    }
    errands_.push_back(errand);
}

Progress Errands::bit_of(Id device) const {
    const auto found = bits_.find(device);
    return found != bits_.end() ? found->second : 0;
}

std::optional<Progress> Errands::after(const Errand& errand, Progress progress) const {
    if (errand.kind == Errand::Kind::toggle) {
        return progress ^ errand.bit;
    }
    const int held = keys_held(errand.color, progress);
    const int shut =
        std::popcount(by_color_[index_of(errand.color)] & bits_of(Errand::Kind::lock) & ~progress);
    const bool is_ruled_out = (progress & errand.bit) != 0 ||
                              (errand.kind == Errand::Kind::lock && held <= 0) ||
                              (errand.kind == Errand::Kind::key && held >= shut);
    return is_ruled_out ? std::nullopt : std::optional(progress | errand.bit);
}

int Errands::keys_held(KeyColor color, Progress progress) const {
    const Progress done = progress & by_color_[index_of(color)];
    return brought_[color] + std::popcount(done & bits_of(Errand::Kind::key)) -
           std::popcount(done & bits_of(Errand::Kind::lock));
}

bool Errands::is_as_far_as(Progress progress, Progress other, Progress toggles) const {
    const Progress lasting = ~bits_of(Errand::Kind::key) & ~bits_of(Errand::Kind::toggle);
    return (other & ~progress & lasting) == 0 && ((other ^ progress) & toggles) == 0 &&
           (bits_of(Errand::Kind::lock) == 0 ||
            std::ranges::all_of(values_of<KeyColor>(), [&](KeyColor color) {
                return keys_held(color, progress) >= keys_held(color, other);
            }));
}

Abilities attacks_on(const Device& device) {
    if (device.cause != Cause::attack) {
        return {};
    }
    if (device.yields_to == YieldsTo::any_attack) {
        return attack_abilities;
    }
    return {device.yields_to == YieldsTo::hammer ? Ability::hammer : Ability::fireball};
}

} // namespace ghostline
