#include "search/repertoire.h"

#include "movesets/dash_slide_search.h"
#include "movesets/dodge_roll_search.h"
#include "movesets/fly_search.h"
#include "movesets/two_button_search.h"
#include "sim/step.h"

namespace ghostline {

Mobility mobility_of(const Physics& physics, Upgrades powers) {
    return std::visit([&](const auto& moves) { return mobility_of(moves, physics, powers); },
                      fresh_locomotion(physics.moveset));
}

Choices useful_inputs(const Hero& hero) {
    return std::visit([&](const auto& moves) { return useful_inputs(moves, hero); },
                      hero.locomotion);
}

Input carry_on(const Hero& hero) {
    return std::visit([&](const auto& moves) { return carry_on(moves, hero); }, hero.locomotion);
}

std::uint32_t situation_of(const Hero& hero) {
    return std::visit([&](const auto& moves) { return situation_of(moves, hero); },
                      hero.locomotion);
}

std::uint64_t duplicate_key(const Hero& hero, const Grain& grain) {
    const Body& body = hero.body;
    const std::uint64_t own = std::visit(
        [&](const auto& moves) { return duplicate_key(moves, hero, grain); }, hero.locomotion);
    const std::int64_t place =
        (body.feet.x >> grain.position_bits) * (1 << 28) + (body.feet.y >> grain.position_bits);
    const std::int64_t speed = speed_bucket(body.velocity.x, grain.speed_bits) * 4096 +
                               speed_bucket(body.velocity.y, grain.speed_bits);
    const std::uint64_t spent = hero.has_double_jumped ? std::uint64_t{1} << 39 : 0;
    return hash_of(place, ((own | spent) << 24) + speed);
}

bool is_clinging(const Hero& hero) {
    return std::visit([](const auto& moves) { return is_clinging(moves); }, hero.locomotion);
}

Length rise_left(const Hero& hero, const Physics& physics) {
    return std::visit([&](const auto& moves) { return rise_left(moves, hero, physics); },
                      hero.locomotion);
}

} // namespace ghostline
