#include "hero/hero.h"

#include "base/hash.h"

#include <bit>

namespace ghostline {
namespace {

/// As units of one size, which have no padding between them and no byte order.
template <class Unit, class Record>
std::uint64_t hash_units(std::uint64_t hash, const Record& record) {
    static_assert(alignof(Record) == sizeof(Unit));
    for (const Unit unit : std::bit_cast<std::array<Unit, sizeof(Record) / sizeof(Unit)>>(record)) {
        hash = hash_of(hash, unit);
    }
    return hash;
}

} // namespace

Physics compile_physics(const MovementTuning& tuning, Moveset moveset) {
    return std::visit(
        [&]<class Moves>(const Moves&) { return Physics(Moves::Physics::from(tuning)); },
        state_at_rest(moveset));
}

BodyShape compile_shape(const BodyTuning& body, const Physics& physics) {
    return {.half_width = to_length(body.width) / 2,
            .height = to_length(body.height),
            .low_height = to_length(std::min(body.low_height, body.height)),
            .corner_nudge =
                std::visit([](const auto& each) { return to_length(each.corner_nudge); }, physics)};
}

std::uint64_t hash_physics(const Physics& physics, const BodyShape& shape) {
    const std::uint64_t hash = hash_units<Length>(physics.index(), shape);
    return std::visit([&](const auto& each) { return hash_units<Speed>(hash, each); }, physics);
}

std::uint64_t hash_hero(int tick, const Hero& hero) {
    const Body& body = hero.body;
    const std::uint64_t hash =
        hash_of(tick, body.feet.x, body.feet.y, body.velocity.x, body.velocity.y, body.low,
                body.on_floor, body.wall, hero.held.bits, powers_of(hero).bits(), hero.facing,
                hero.fate, hero.has_double_jumped, hero.vias_passed);
    return std::visit([&](const auto& moves) { return hash_units<std::uint8_t>(hash, moves); },
                      hero.moves);
}

Speed top_speed(const Physics& physics) {
    return std::visit([](const auto& each) { return top_speed(each); }, physics);
}

void advance(Hero& hero, const Physics& physics, Input input, const Obstacles& obstacles,
             Events* events) {
    std::visit(
        [&]<class Moves>(Moves& moves) {
            advance(moves, hero, std::get<typename Moves::Physics>(physics), input, obstacles,
                    events);
        },
        hero.moves);
}

Appearance appearance_of(const Hero& hero, const Physics& physics) {
    if (hero.fate == Fate::died) {
        return {Pose::death, hero.facing};
    }
    return std::visit(
        [&]<class Moves>(const Moves& moves) {
            return appearance_of(moves, hero, std::get<typename Moves::Physics>(physics));
        },
        hero.moves);
}

std::string_view mode_name(const Hero& hero) {
    return std::visit([](const auto& moves) { return name_of(moves.mode); }, hero.moves);
}

bool is_marked_in(Moveset moveset, EventKind kind) {
    if (kind == EventKind::upgrade || kind == EventKind::death) {
        return !flies(moveset);
    }
    return std::visit(
        [&]<class Moves>(const Moves&) {
            return std::ranges::count(Moves::marked_moves, kind) > 0;
        },
        state_at_rest(moveset));
}

Mobility mobility_of(const Physics& physics, const BodyShape& shape, Upgrades powers) {
    return std::visit([&](const auto& each) { return mobility_of(each, shape, powers); }, physics);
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

Length rise_left(const Hero& hero, const Physics& physics) {
    return std::visit(
        [&]<class Moves>(const Moves& moves) {
            return rise_left(moves, hero, std::get<typename Moves::Physics>(physics));
        },
        hero.moves);
}

} // namespace ghostline
