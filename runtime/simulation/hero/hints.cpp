#include "hero/hints.h"

#include "base/hash.h"

namespace ghostline {

Mobility mobility_of(const Physics& physics, const BodyShape& shape, Upgrades powers) {
    return std::visit([&](const auto& each) { return mobility_of(each, shape, powers); }, physics);
}

Choices useful_inputs(const Hero& hero) {
    return std::visit([&](const auto& moves) { return useful_inputs(moves, hero); }, hero.moves);
}

Input carry_on(const Hero& hero) {
    return std::visit([&](const auto& moves) { return carry_on(moves, hero); }, hero.moves);
}

std::uint32_t situation_of(const Hero& hero) {
    return std::visit([&](const auto& moves) { return situation_of(moves, hero); }, hero.moves);
}

std::uint64_t duplicate_key(const Hero& hero, const Grain& grain) {
    const Body& body = hero.body;
    const std::uint64_t own = std::visit(
        [&](const auto& moves) { return duplicate_key(moves, hero, grain); }, hero.moves);
    const std::int64_t place =
        (body.feet.x >> grain.position_bits) * (1 << 28) + (body.feet.y >> grain.position_bits);
    const std::int64_t speed = speed_bucket(body.velocity.x, grain.speed_bits) * 4096 +
                               speed_bucket(body.velocity.y, grain.speed_bits);
    const std::uint64_t spent = hero.has_double_jumped ? std::uint64_t{1} << 39 : 0;
    return hash_of(place, ((own | spent) << 24) + speed);
}

bool presses_on(const Hero& hero, Input input) {
    return std::visit([&](const auto& moves) { return presses_on(moves, hero, input); },
                      hero.moves);
}

Length rise_left(const Hero& hero, const Physics& physics) {
    return std::visit(
        [&]<class Moves>(const Moves& moves) {
            return rise_left(moves, hero, std::get<typename Moves::Physics>(physics));
        },
        hero.moves);
}

} // namespace ghostline
