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

/// Zero for a hero whom no ladder, spring or platform has a hold on.
std::uint32_t outside_hold(const Hero& hero) {
    const Body& body = hero.body;
    return pack_bits(body.is_climbing, body.has_let_go, body.is_thrown) << 8 | hero.throw_ticks;
}

Choices climbing_inputs(const Hero& hero) {
    Choices choices;
    for (const Input input : {Input{Button::up}, Input{Button::down}}) {
        choices.add(input);
    }
    for (const int direction : {0, 1, -1}) {
        choices.add(towards(direction));
        if (can_press(hero, Button::jump, Ability::jump)) {
            choices.add(towards(direction) | Input{Button::jump});
        }
    }
    return choices;
}

} // namespace

Physics compile_physics(const MovementTuning& tuning, Moveset moveset) {
    return std::visit(
        [&]<class Moves>(const Moves&) { return Physics(Moves::Physics::from(tuning)); },
        state_at_rest(moveset));
}

BodyShape compile_shape(const BodyTuning& body, const Physics& physics) {
    const BodyShape box{.half_width = to_length(body.width) / 2,
                        .height = to_length(body.height),
                        .low_height = to_length(std::min(body.low_height, body.height)),
                        .corner_nudge = std::visit(
                            [](const auto& each) { return to_length(each.corner_nudge); }, physics),
                        .step_height = to_length(body.step_height)};
    return std::visit([&](const auto& each) { return reshaped(box, each); }, physics);
}

std::uint64_t hash_physics(const Physics& physics, const BodyShape& shape) {
    const std::uint64_t hash = hash_units<Length>(physics.index(), shape);
    return std::visit([&](const auto& each) { return hash_units<Speed>(hash, each); }, physics);
}

std::uint64_t hash_hero(int tick, const Hero& hero) {
    const Body& body = hero.body;
    std::uint64_t hash =
        hash_of(tick, body.feet.x, body.feet.y, body.velocity.x, body.velocity.y, body.low,
                body.on_floor, body.wall, hero.held.bits, powers_of(hero).bits(), hero.facing,
                hero.fate, hero.has_double_jumped, hero.vias_passed);
    if (outside_hold(hero) != 0 || body.drift != 0 || keys_of(hero) != Keys{}) {
        hash =
            hash_of(hash, outside_hold(hero), body.drift, Upgrades{.keys = keys_of(hero)}.bits());
    }
    return std::visit([&](const auto& moves) { return hash_units<std::uint8_t>(hash, moves); },
                      hero.moves);
}

Speed top_speed(const Physics& physics) {
    return std::visit([](const auto& each) { return top_speed(each); }, physics);
}

Physics adapted(const Physics& physics, const Medium& medium) {
    return std::visit([&](const auto& each) { return Physics(adapted(each, medium)); }, physics);
}

Speed thrown_gravity(const Physics& physics) {
    return std::visit([](const auto& each) { return thrown_gravity(each); }, physics);
}

void give_footing(Hero& hero, const Physics& physics) {
    hero.has_double_jumped = false;
    std::visit(
        [&]<class Moves>(Moves& moves) {
            give_footing(moves, std::get<typename Moves::Physics>(physics));
        },
        hero.moves);
}

void interrupt(Hero& hero, const Obstacles& obstacles) {
    Body& body = hero.body;
    if (!body.low || has_headroom(body, obstacles)) {
        std::visit([](auto& moves) { interrupt(moves); }, hero.moves);
        body.low = false;
    }
    body.on_floor = false;
    body.wall = 0;
    body.is_climbing = false;
    body.is_thrown = false;
    hero.has_double_jumped = false;
    hero.throw_ticks = 0;
}

void throw_upwards(Hero& hero, Speed speed, const Obstacles& obstacles) {
    interrupt(hero, obstacles);
    hero.body.velocity.y = -speed;
    hero.body.is_thrown = true;
}

bool restore_air_moves(Hero& hero) {
    const bool had_jumped = std::exchange(hero.has_double_jumped, false);
    return std::visit([&](auto& moves) { return restore_air_moves(moves, hero); }, hero.moves) ||
           had_jumped;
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
    const Body& body = hero.body;
    if (body.is_climbing) {
        return {Pose::climb, hero.facing};
    }
    if (body.in_water && !body.on_floor && !body.low && !flies(hero) && !is_dashing(hero)) {
        return {Pose::swim, hero.facing};
    }
    return std::visit(
        [&]<class Moves>(const Moves& moves) {
            return appearance_of(moves, hero, std::get<typename Moves::Physics>(physics));
        },
        hero.moves);
}

std::string_view mode_name(const Hero& hero) {
    if (hero.body.is_climbing) {
        return "climbing";
    }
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
    Mobility mobility =
        std::visit([&](const auto& each) { return mobility_of(each, shape, powers); }, physics);
    mobility.drops_through = powers.abilities.has(Ability::drop_through);
    return mobility;
}

Choices useful_inputs(const Hero& hero) {
    const Body& body = hero.body;
    if (body.is_climbing) {
        return climbing_inputs(hero);
    }
    Choices choices =
        std::visit([&](const auto& moves) { return useful_inputs(moves, hero); }, hero.moves);
    if (body.by_ladder) {
        const Input onwards = hero.held & both_directions;
        choices.add(onwards | Input{Button::up});
        choices.add(onwards | Input{Button::down});
    }
    if (body.on_floor && can_press(hero, Button::jump, Ability::drop_through)) {
        choices.add({Button::down, Button::jump});
    }
    return choices;
}

std::uint64_t duplicate_key(const Hero& hero, const Resolution& resolution) {
    const Body& body = hero.body;
    const std::uint64_t own = std::visit(
        [&](const auto& moves) { return duplicate_key(moves, hero, resolution); }, hero.moves);
    const std::int64_t place = (body.feet.x >> resolution.position_bits) * (1 << 28) +
                               (body.feet.y >> resolution.position_bits);
    const std::int64_t speed = speed_bucket(body.velocity.x, resolution.speed_bits) * 4096 +
                               speed_bucket(body.velocity.y, resolution.speed_bits);
    const std::uint64_t spent = hero.has_double_jumped ? std::uint64_t{1} << 39 : 0;
    const std::uint64_t key = hash_of(place, ((own | spent) << 24) + speed);
    return outside_hold(hero) == 0 && body.drift == 0
               ? key
               : hash_of(key, outside_hold(hero), speed_bucket(body.drift, resolution.speed_bits));
}

Length rise_left(const Hero& hero, const Physics& physics) {
    return std::visit(
        [&]<class Moves>(const Moves& moves) {
            return rise_left(moves, hero, std::get<typename Moves::Physics>(physics));
        },
        hero.moves);
}

} // namespace ghostline
