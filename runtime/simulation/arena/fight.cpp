#include "arena/fight.h"

namespace ghostline {
namespace {

bool can_come_to_harm(const CompiledEnemy& enemy_type, Armour armour, std::uint32_t rules_used) {
    for (std::size_t index = 1; index < enemy_type.behaviour_sets.size(); ++index) {
        const BehaviourSet& rule = enemy_type.behaviour_sets[index];
        if (rule.swaps == Behaviour::damage_taken && rule.armour != Armour::invulnerable &&
            (rules_used >> (index - 1) & 1) == 0) {
            return true;
        }
    }
    return armour != Armour::invulnerable;
}

} // namespace

void gain(Fight& fight, const HeroCombat& hero_combat, PickupKind kind) {
    Fighter& fighter = fight.fighter;
    switch (kind) {
    case PickupKind::health:
        fighter.health = std::min(fighter.health + hero_combat.health_pickup, hero_combat.health);
        break;
    case PickupKind::mana:
        fighter.mana = std::min(fighter.mana + hero_combat.mana_pickup, hero_combat.most_mana);
        break;
    case PickupKind::energy:
        fighter.energy =
            std::min(fighter.energy + hero_combat.energy_pickup, hero_combat.most_energy);
        break;
    case PickupKind::gem:
        ++fight.statistics.gems;
        fight.statistics.score += gem_score;
        break;
    case PickupKind::power_up:
        fighter.power = std::min(fighter.power + 1, limits::power);
        break;
    }
}

bool can_be_beaten(const CompiledEnemy& enemy_type) {
    return can_come_to_harm(enemy_type, enemy_type.behaviour_sets.front().armour, 0);
}

bool are_enemies_beaten(const Fight& fight, const Arena& arena) {
    const auto is_in_the_way = [&](const LiveEnemy& enemy) {
        return can_come_to_harm(arena.enemy_types[enemy.enemy_type], armour_of(enemy, arena),
                                enemy.rules_used);
    };
    const auto will_be = [&](const EnemySpawn& spawn) {
        return can_be_beaten(arena.enemy_types[spawn.enemy_type]);
    };
    const WavePlan* plan = present_wave(fight, arena);
    const std::size_t first_to_come = plan == nullptr        ? arena.spawns.size()
                                      : fight.wave.has_begun ? plan->end_spawn
                                                             : plan->first_spawn;
    return std::ranges::none_of(fight.enemies, is_in_the_way) &&
           std::ranges::none_of(
               fight.due, [&](PendingEnemy due) { return will_be(arena.spawns[due.spawn]); }) &&
           std::ranges::none_of(std::span(arena.spawns).subspan(first_to_come), will_be);
}

} // namespace ghostline
