// Every place in the game where the user's art can stand in for the built-in art.
// drawing/slot_table.cpp says how each is drawn.
#pragma once

#include "schema/names.h"

#include <cstdint>
#include <string>

namespace ghostline {

enum class Slot : std::uint8_t {
    // The hero's poses, in the order of `Pose`, and then those that only the user's art shows.
    hero_idle,
    hero_walk,
    hero_run,
    hero_jump,
    hero_fall,
    hero_slide,
    hero_wall_slide,
    hero_dash,
    hero_death,
    hero_roll,
    hero_charge,
    hero_charged,
    hero_slam,
    hero_spin,
    hero_leap,
    hero_climb,
    hero_swim,
    hero_double_jump,
    hero_hurt,
    hero_slash,
    hero_hammer,
    ship,
    ship_banking,
    // Each of these is `of` an enemy or of a type of entity, by its id.
    enemy_idle,
    enemy_move,
    enemy_hurt,
    custom,
    // Things in a level.
    coin,
    spikes,
    laser,
    laser_emitter,
    one_way_platform,
    solid_platform,
    reactive_one_way_platform,
    reactive_solid_platform,
    checkpoint,
    checkpoint_lit,
    exit,
    exit_closed,
    doorway,
    upgrade,
    sign,
    // Devices.
    spring,
    spring_throwing,
    refill,
    refill_spent,
    key,
    lock,
    keyhole,
    wind,
    teleporter,
    teleporter_end,
    switch_off,
    switch_on,
    timed_badge,
    toggle_badge,
    swap_block,
    second_swap_block,
    breakable,
    gate,
    gate_end,
    padlock,
    fight_lock,
    // Fights. Bullets and pickups are in the order of `BulletLook` and `PickupKind`.
    orb_bullet,
    needle_bullet,
    ring_bullet,
    star_bullet,
    flame_bullet,
    health_pickup,
    mana_pickup,
    energy_pickup,
    gem_pickup,
    power_pickup,
    turret,
    turret_barrel,
    slash,
    hammer,
    aim_arrow,
    shield,
    hit_point,
    front_armour,
    invulnerable,
    // Effects.
    dust,
    sparkle,
    spark,
    chip,
    blast,
    // The HUD.
    heart,
    lost_heart,
    hud_coin,
    hud_panel,
    gauge,
    gauge_fill,
    font,
};

constexpr auto names_of(Slot) {
    return names(
        "hero_idle", "hero_walk", "hero_run", "hero_jump", "hero_fall", "hero_slide",
        "hero_wall_slide", "hero_dash", "hero_death", "hero_roll", "hero_charge", "hero_charged",
        "hero_slam", "hero_spin", "hero_leap", "hero_climb", "hero_swim", "hero_double_jump",
        "hero_hurt", "hero_slash", "hero_hammer", "ship", "ship_banking", "enemy_idle",
        "enemy_move", "enemy_hurt", "custom", "coin", "spikes", "laser", "laser_emitter",
        "one_way_platform", "solid_platform", "reactive_one_way_platform",
        "reactive_solid_platform", "checkpoint", "checkpoint_lit", "exit", "exit_closed", "doorway",
        "upgrade", "sign", "spring", "spring_throwing", "refill", "refill_spent", "key", "lock",
        "keyhole", "wind", "teleporter", "teleporter_end", "switch_off", "switch_on", "timed_badge",
        "toggle_badge", "swap_block", "second_swap_block", "breakable", "gate", "gate_end",
        "padlock", "fight_lock", "orb_bullet", "needle_bullet", "ring_bullet", "star_bullet",
        "flame_bullet", "health_pickup", "mana_pickup", "energy_pickup", "gem_pickup",
        "power_pickup", "turret", "turret_barrel", "slash", "hammer", "aim_arrow", "shield",
        "hit_point", "front_armour", "invulnerable", "dust", "sparkle", "spark", "chip", "blast",
        "heart", "lost_heart", "hud_coin", "hud_panel", "gauge", "gauge_fill", "font");
}

/// The slot that is as far after `first` as `value` is in its own enum.
template <class Enum>
constexpr Slot slot_after(Slot first, Enum value) {
    return static_cast<Slot>(static_cast<int>(first) + static_cast<int>(value));
}

constexpr bool is_hero_slot(Slot slot) {
    return slot <= Slot::hero_hammer;
}

constexpr bool is_enemy_slot(Slot slot) {
    return slot >= Slot::enemy_idle && slot <= Slot::enemy_hurt;
}

/// A slot, and for some which one of its kind: the red key, or one enemy.
struct SlotKey {
    Slot slot = Slot::hero_idle;
    /// Empty for all of them.
    std::string of;

    auto operator<=>(const SlotKey&) const = default;
};

} // namespace ghostline
