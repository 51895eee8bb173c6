// The parts of slot_table.h that say how slots bear on each other and on entities.
#include "base/overloaded.h"
#include "drawing/slot_table.h"

#include <map>

namespace ghostline {
namespace {

std::map<Slot, std::vector<Slot>> stand_in_table() {
    using enum Slot;
    return {
        {hero_walk, {hero_run}},
        {hero_run, {hero_walk}},
        {hero_jump, {hero_fall, hero_leap}},
        {hero_fall, {hero_jump, hero_leap}},
        {hero_slide, {hero_roll, hero_dash, hero_charge, hero_run, hero_walk}},
        {hero_wall_slide, {hero_climb, hero_fall, hero_jump}},
        {hero_dash, {hero_roll, hero_run, hero_walk}},
        {hero_death, {hero_hurt}},
        {hero_roll, {hero_spin, hero_double_jump, hero_slide, hero_dash, hero_run, hero_walk}},
        {hero_charge, {hero_charged}},
        {hero_charged, {hero_charge}},
        {hero_slam, {hero_fall, hero_jump}},
        {hero_spin, {hero_double_jump, hero_roll, hero_jump, hero_fall}},
        {hero_leap, {hero_jump, hero_dash, hero_fall}},
        {hero_climb, {hero_wall_slide}},
        {hero_swim, {hero_fall, hero_jump}},
        {hero_double_jump, {hero_jump, hero_fall}},
        {ship, {ship_banking}},
        {ship_banking, {ship}},
        {enemy_idle, {enemy_move, enemy_hurt}},
        {enemy_move, {enemy_idle, enemy_hurt}},
        {enemy_hurt, {enemy_idle, enemy_move}},
        {reactive_one_way_platform, {one_way_platform}},
        {reactive_solid_platform, {solid_platform}},
        {checkpoint, {checkpoint_lit}},
        {checkpoint_lit, {checkpoint}},
        {exit, {exit_closed}},
        {exit_closed, {exit}},
        {spring, {spring_throwing}},
        {spring_throwing, {spring}},
        {refill_spent, {refill}},
        {switch_off, {switch_on}},
        {switch_on, {switch_off}},
        {swap_block, {second_swap_block}},
        {second_swap_block, {swap_block}},
        {padlock, {fight_lock}},
        {fight_lock, {padlock}},
        {needle_bullet, {flame_bullet, orb_bullet}},
        {ring_bullet, {orb_bullet}},
        {star_bullet, {orb_bullet}},
        {flame_bullet, {needle_bullet, orb_bullet}},
        {hammer, {slash}},
        {sparkle, {dust}},
        {spark, {sparkle, dust}},
        {chip, {dust}},
        {blast, {sparkle, dust}},
        {heart, {health_pickup}},
        {health_pickup, {heart}},
        {lost_heart, {heart, health_pickup}},
        {hud_coin, {coin}},
        {sign, {hud_panel}},
        {gauge, {hud_panel, gauge_fill}},
        {gauge_fill, {gauge, hud_panel}},
    };
}

std::vector<SlotKey> platform_slots(const Platform& platform, OnSignal on_signal) {
    const bool reacts = platform.starts == PathStart::stepped_on;
    if (platform.surface == Solidity::one_way) {
        return {{reacts ? Slot::reactive_one_way_platform : Slot::one_way_platform}};
    }
    if (on_signal == OnSignal::turns_off || on_signal == OnSignal::turns_on) {
        return {{on_signal == OnSignal::turns_on ? Slot::second_swap_block : Slot::swap_block}};
    }
    return {{reacts ? Slot::reactive_solid_platform : Slot::solid_platform}};
}

std::vector<SlotKey> switch_slots(const Lever& lever) {
    const std::string attack(name_of(lever.yields_to));
    std::vector<SlotKey> keys{{Slot::switch_off, attack}, {Slot::switch_on, attack}};
    if (lever.mode != SwitchMode::once) {
        keys.push_back({lever.mode == SwitchMode::timed ? Slot::timed_badge : Slot::toggle_badge});
    }
    return keys;
}

std::vector<SlotKey> slots_of_kind(const Entity& entity) {
    using Keys = std::vector<SlotKey>;
    const auto of = [](auto value) { return std::string(name_of(value)); };
    const Overloaded slots{
        [](const Coin&) { return Keys{{Slot::coin}}; },
        [](const Killzone& zone) {
            if (zone.look == KillzoneLook::laser) {
                return Keys{{Slot::laser}, {Slot::laser_emitter}};
            }
            return zone.look == KillzoneLook::none ? Keys{} : Keys{{Slot::spikes}};
        },
        [&](const Platform& platform) { return platform_slots(platform, on_signal_of(entity)); },
        [](const Checkpoint&) {
            return Keys{{Slot::checkpoint}, {Slot::checkpoint_lit}};
        },
        [](const Exit&) {
            return Keys{{Slot::exit}, {Slot::exit_closed}};
        },
        [](const Door&) { return Keys{{Slot::doorway}}; },
        [](const Label&) { return Keys{{Slot::sign}}; },
        [&](const Upgrade& pickup) {
            return Keys{{Slot::upgrade,
                         pickup.grants == Grant::ability ? of(pickup.ability) : of(pickup.grants)}};
        },
        [](const Spring&) {
            return Keys{{Slot::spring}, {Slot::spring_throwing}};
        },
        [](const Refill&) {
            return Keys{{Slot::refill}, {Slot::refill_spent}};
        },
        [&](const Key& key) {
            return Keys{{Slot::key, of(key.color)}};
        },
        [&](const KeyLock& lock) {
            return Keys{{Slot::lock, of(lock.color)}, {Slot::keyhole, of(lock.color)}};
        },
        [](const Wind&) { return Keys{{Slot::wind}}; },
        [](const Teleporter&) {
            return Keys{{Slot::teleporter}, {Slot::teleporter_end}};
        },
        [](const Lever& lever) { return switch_slots(lever); },
        [](const Gate&) {
            return Keys{{Slot::gate}, {Slot::gate_end}};
        },
        [&](const Breakable& block) {
            return Keys{{Slot::breakable, of(block.yields_to)}};
        },
        [](const Pickup& pickup) { return Keys{{slot_after(Slot::health_pickup, pickup.gives)}}; },
        [](const Turret&) {
            return Keys{{Slot::turret}, {Slot::turret_barrel}};
        },
        [](const Enemy& enemy) {
            const std::string type = to_string(enemy.type.id);
            return Keys{
                {Slot::enemy_idle, type}, {Slot::enemy_move, type}, {Slot::enemy_hurt, type}};
        },
        [](const Custom& custom) {
            return Keys{{Slot::custom, to_string(custom.type.id)}};
        },
        [](const auto&) { return Keys{}; },
    };
    return std::visit(slots, entity.kind);
}

} // namespace

std::span<const Slot> stand_ins_for(Slot slot) {
    static const std::map<Slot, std::vector<Slot>> table = stand_in_table();
    const auto found = table.find(slot);
    return found != table.end() ? std::span(found->second) : std::span<const Slot>{};
}

std::optional<Slot> trimmed_slot(Slot slot) {
    using enum Slot;
    constexpr std::array<std::pair<Slot, Slot>, 7> trimmings{{{laser_emitter, laser},
                                                              {keyhole, lock},
                                                              {teleporter_end, teleporter},
                                                              {gate_end, gate},
                                                              {turret_barrel, turret},
                                                              {slash, hero_slash},
                                                              {hammer, hero_hammer}}};
    const auto found = std::ranges::find(trimmings, slot, &std::pair<Slot, Slot>::first);
    return found != trimmings.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<SlotKey> slots_of(const Project& project, const Entity& entity) {
    std::vector<SlotKey> keys = slots_of_kind(entity);
    const std::optional<Entity> actor = acted_by(project, entity);
    if (actor) {
        std::ranges::copy(slots_of_kind(*actor), std::back_inserter(keys));
    }
    const Lock* lock = lock_of(actor ? *actor : entity);
    if (lock != nullptr && lock->until != Until::not_locked) {
        keys.push_back({lock->until == Until::signal ? Slot::padlock : Slot::fight_lock});
        if (is_one_of<Door>(entity)) {
            keys.insert(keys.end(), {{Slot::gate}, {Slot::gate_end}});
        }
    }
    return keys;
}

} // namespace ghostline
