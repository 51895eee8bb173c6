#include "stepping/strikes.h"

namespace ghostline {
namespace {

constexpr Length longest_shot = to_length(480);
constexpr Length shot_radius = to_length(4);
constexpr Abilities swings{Ability::slash, Ability::hammer};

Length swing_reach(const Stage& stage) {
    Length reach = 0;
    for (const Attack attack : {Attack::slash, Attack::hammer}) {
        for (const HitArea& area : stage.arena.hero_combat.shape_of(attack).areas) {
            reach = std::max(reach, box_of(area, {}, 1).right());
        }
    }
    return reach;
}

Length shot_reach(const Stage& stage) {
    const HeroCombat& hero_combat = stage.arena.hero_combat;
    const int lifetime = stage.arena.arsenal.styles[hero_combat.fireball_style].lifetime;
    return flies(stage.moveset)
               ? longest_shot
               : std::min(longest_shot, Length{hero_combat.fireball_speed} * lifetime);
}

/// The ways in which a hero can fire, on a floor or not.
std::vector<Point> ways_to_fire(Moveset moveset, bool can_aim) {
    if (flies(moveset)) {
        return {{0, -1}};
    }
    if (!can_aim || !has_up_and_down(moveset)) {
        return {{-1, 0}, {1, 0}};
    }
    return {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
}

bool is_in_line(Position from, Point way, const Box& target) {
    const Position offset = target.centre() - from;
    const Length width = (std::abs(way.y) * (target.width + 2 * shot_radius) +
                          std::abs(way.x) * (target.height + 2 * shot_radius)) /
                         2;
    return offset.x * way.x + offset.y * way.y > 0 &&
           std::abs(offset.x * way.y - offset.y * way.x) <= width;
}

/// Calls `visit(button, way)` for each attack that might hit the device from where the hero is.
template <class Visit>
void for_each_blow_at(const Device& device, const Moment& moment, const Stage& stage, Visit visit) {
    const Hero& hero = moment.hero;
    const Abilities attacks = attacks_on(device) & hero.abilities;
    const Box body = box_of(hero.body, stage.shape);
    const Box box = device.box_at(moment.tick);
    if (!(attacks & swings).empty() && body.grown(swing_reach(stage)).overlaps(box)) {
        visit(Button::attack, Point{sign(box.centre().x - body.centre().x), 0});
    } else if (!attacks.without(swings).empty()) {
        for (const Point way : ways_to_fire(stage.moveset, hero.body.on_floor)) {
            if (is_in_line(body.centre(), way, box)) {
                visit(attacks.has(Ability::shoot) ? Button::attack : Button::aim, way);
            }
        }
    }
}

Fixtures find_targets(const Stage& stage) {
    const bool fires = !fullest_attacks(stage).without(swings).empty();
    std::vector<Fixture> targets;
    for (const Device& device : stage.devices) {
        if (device.cause == Cause::attack && can_strike(stage, device)) {
            targets.push_back({Role::device, device.entity, device.box, device.path});
        }
    }
    const Length margin =
        targets.empty() ? 0 : (fires ? shot_reach(stage) : 2 * swing_reach(stage));
    return {std::move(targets), margin + stage.shape.height};
}

} // namespace

Strikes::Strikes(const Stage& stage) : stage_(stage), targets_(find_targets(stage)) {}

Choices Strikes::choices_at(const Moment& moment, const DeviceLog& log) const {
    const Hero& hero = moment.hero;
    const Fighter& fighter = moment.fight->fighter;
    if (fighter.is_aiming()) {
        Choices release;
        release.add({});
        return release;
    }
    Choices choices = useful_inputs(hero);
    const std::span<const std::uint32_t> near = targets_.near(hero.body.feet);
    if (near.empty() || fighter.attack != Attack::none || is_dashing(hero)) {
        return choices;
    }
    const Input rising = is_rising(hero) ? hero.held & Input{Button::jump} : Input{};
    const DeviceStates states = log.states_at(moment.devices);
    for (const std::uint32_t index : near) {
        const Device& device = *find_device(stage_.devices, targets_[index].entity);
        if (device.is_spent(states.set_off_at(device.entity), moment.tick)) {
            continue;
        }
        for_each_blow_at(device, moment, stage_, [&](Button button, Point way) {
            Input input = towards(way.x) | rising | Input{button};
            input.set(way.y < 0 ? Button::up : Button::down, way.y != 0 && !flies(hero));
            if (!fighter.held.has(button) && std::ranges::count(choices, input) == 0) {
                choices.add(input);
            }
        });
    }
    return choices;
}

std::uint64_t hash_attacks(const Fight& fight, int tick, int ticks_alike) {
    const Fighter& fighter = fight.fighter;
    std::uint64_t hash = fight.statistics.damage_dealt;
    if (fighter.attack != Attack::none) {
        hash = hash_of(hash, (tick - fighter.attack_began) / ticks_alike);
    }
    if (fighter.is_aiming()) {
        hash = hash_of(hash, fighter.aim.x, fighter.aim.y);
    }
    // Only the oldest, or every volley would multiply the states.
    const auto own = std::ranges::find_if(
        fight.bullets, [](const Bullet& bullet) { return bullet.owner != Owner::enemy; });
    return own == fight.bullets.end() ? hash
                                      : hash_of(hash, (tick - own->born) / ticks_alike,
                                                sign(own->velocity.x), sign(own->velocity.y));
}

std::vector<Box> places_to_set_off(const Stage& stage, const Device& device) {
    const Abilities attacks = attacks_on(device) & fullest_attacks(stage);
    const Box reach = device.reach();
    const Length to_middle = stage.shape.height / 2;
    const bool is_solid = device.response == Response::opens;
    const Length aside = !(attacks & swings).empty() ? swing_reach(stage) / 2
                         : is_solid                  ? stage.shape.half_width
                                                     : 0;
    // The head can touch it too, and the feet a solid that they stand on.
    std::vector<Box> places{Box::between(reach.origin() - Position{aside, is_solid ? 1 : 0},
                                         reach.end() + Position{aside, to_middle})};
    if (attacks.without(swings).empty()) {
        return places;
    }
    constexpr Length pace = to_length(8);
    const Playfield& field = stage;
    for (const Point way : ways_to_fire(stage.moveset, true)) {
        for (Length distance = 2 * pace; distance < shot_reach(stage); distance += pace) {
            const Position at = device.box.centre() - Position{way.x, way.y} * distance;
            if (Obstacles(field, at, 0).find(Collision::solid, {at.x, at.y, 1, 1})) {
                break;
            }
            const Box feet{at.x, at.y + to_middle - pace / 2, 1, 1};
            const bool needs_floor = way.y != 0 && !flies(stage.moveset);
            if (!needs_floor || Obstacles(field, at, 0).sweep_y(feet, pace) < pace) {
                places.push_back(feet);
            }
        }
    }
    return places;
}

} // namespace ghostline
