#include "arena/fight.h"

namespace ghostline {
namespace {

bool can_come_to_harm(const Breed& breed, Armour armour, std::uint32_t rules_used) {
    for (std::size_t index = 1; index < breed.conducts.size(); ++index) {
        const Conduct& rule = breed.conducts[index];
        if (rule.swaps == Behaviour::damage_taken && rule.armour != Armour::invulnerable &&
            (rules_used >> (index - 1) & 1) == 0) {
            return true;
        }
    }
    return armour != Armour::invulnerable;
}

} // namespace

void gain(Fight& fight, const Prowess& prowess, PickupKind kind) {
    Fighter& fighter = fight.fighter;
    switch (kind) {
    case PickupKind::health:
        fighter.health = std::min(fighter.health + prowess.health_pickup, prowess.health);
        break;
    case PickupKind::mana:
        fighter.mana = std::min(fighter.mana + prowess.mana_pickup, prowess.most_mana);
        break;
    case PickupKind::energy:
        fighter.energy = std::min(fighter.energy + prowess.energy_pickup, prowess.most_energy);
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

bool can_be_beaten(const Breed& breed) {
    return can_come_to_harm(breed, breed.conducts.front().armour, 0);
}

bool are_enemies_beaten(const Fight& fight, const Arena& arena) {
    const auto is_in_the_way = [&](const Foe& foe) {
        return can_come_to_harm(arena.breeds[foe.breed], armour_of(foe, arena), foe.rules_used);
    };
    const auto will_be = [&](const Post& post) { return can_be_beaten(arena.breeds[post.breed]); };
    const WavePlan* plan = present_wave(fight, arena);
    const std::size_t first_to_come = plan == nullptr        ? arena.posts.size()
                                      : fight.wave.has_begun ? plan->end_post
                                                             : plan->first_post;
    return std::ranges::none_of(fight.foes, is_in_the_way) &&
           std::ranges::none_of(fight.due,
                                [&](Due due) { return will_be(arena.posts[due.post]); }) &&
           std::ranges::none_of(std::span(arena.posts).subspan(first_to_come), will_be);
}

} // namespace ghostline
