#include "combat/skirmish.h"

namespace ghostline {
namespace {

constexpr int gem_score = 10;
constexpr int drop_lifetime = 12 * ticks_per_second;

void give(Skirmish& skirmish, PickupKind kind, Position at, Id entity) {
    Fighter& fighter = skirmish.fight.fighter;
    const Prowess& prowess = skirmish.arena.prowess;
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
        ++skirmish.fight.statistics.gems;
        skirmish.fight.statistics.score += gem_score;
        break;
    case PickupKind::power_up:
        fighter.power = std::min(fighter.power + 1, limits::power);
        break;
    }
    skirmish.report(EventKind::pickup, at, static_cast<int>(kind), entity);
}

/// The golden angle spreads any number of them evenly.
void spill_hoards(Skirmish& skirmish) {
    constexpr auto golden_angle = static_cast<Turn>(to_turns(137.5));
    Fight& fight = skirmish.fight;
    for (int spilt = 0; spilt < most_drops_a_tick && !fight.hoards.empty(); ++spilt) {
        Hoard& hoard = fight.hoards.front();
        const Bearing bearing = turned(upwards, golden_angle * static_cast<Turn>(hoard.count - 1));
        const Speed speed = to_speed(50) + to_speed(12) * (hoard.count % 8);
        fight.drops.push_back({.at = hoard.at,
                               .velocity = along(bearing, speed),
                               .born = skirmish.tick,
                               .kind = hoard.kind,
                               .left_by = hoard.left_by});
        if (--hoard.count <= 0) {
            fight.hoards.erase(fight.hoards.begin());
        }
    }
}

/// It scatters, and then sinks or falls until the hero is near enough to draw it in.
void move_drop(const Skirmish& skirmish, Drop& drop) {
    constexpr int scatter_ticks = 20;
    constexpr Length attraction = to_length(40);
    constexpr Share drag = to_share(0.95);
    const Position offset = skirmish.body.centre() - drop.at;
    const bool is_area_won =
        !skirmish.arena.waves.empty() && present_wave(skirmish.fight, skirmish.arena) == nullptr;
    if (skirmish.has_hero && skirmish.tick - drop.born > scatter_ticks &&
        (is_area_won || is_within(offset, attraction))) {
        drop.velocity = along(bearing_of(offset), to_speed(300));
    } else if (drop.wave >= 0) {
        drop.velocity = {};
    } else if (skirmish.is_flown()) {
        drop.velocity = {scaled(drop.velocity.x, drag),
                         scaled(drop.velocity.y, drag) + to_acceleration(150)};
    } else {
        const Obstacles obstacles = skirmish.obstacles_at(drop.at);
        const Box box = Box::between(drop.at, drop.at).grown(to_length(4));
        const Length across = obstacles.sweep_x(box, scaled(drop.velocity.x, drag));
        const Speed down = std::min(drop.velocity.y + to_acceleration(600), to_speed(240));
        drop.velocity = {static_cast<Speed>(across),
                         static_cast<Speed>(obstacles.sweep_y(box.moved({across, 0}), down))};
    }
    drop.at += widened(drop.velocity);
}

/// Returns false once it is taken or lost.
bool run_drop(Skirmish& skirmish, Drop& drop) {
    move_drop(skirmish, drop);
    if (skirmish.has_hero && to_box(Pickup::box()).moved(drop.at).overlaps(skirmish.body)) {
        give(skirmish, drop.kind, drop.at, {});
        if (WaveProgress& wave = skirmish.fight.wave;
            drop.kind == PickupKind::gem && drop.left_by == wave.index) {
            ++wave.gems;
            wave.score += gem_score;
        }
        return false;
    }
    return drop.wave == skirmish.fight.wave.index ||
           (skirmish.tick - drop.born < drop_lifetime &&
            drop.at.y < to_length(skirmish.stage.bounds.bottom() + 16));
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

} // namespace

bool strike_props(Skirmish& skirmish, const Box& box, YieldsTo attack) {
    bool has_struck = false;
    for (std::size_t index = 0; index < skirmish.arena.props.size(); ++index) {
        const Prop& prop = skirmish.arena.props[index];
        const bool is_lever = prop.kind == PropKind::lever;
        if ((is_lever || prop.kind == PropKind::block) && skirmish.fight.used_at[index] == 0 &&
            (prop.yields_to == YieldsTo::any_attack || prop.yields_to == attack) &&
            prop.box.overlaps(box)) {
            has_struck = true;
            skirmish.fight.used_at[index] = skirmish.tick;
            skirmish.send(prop.signal);
            skirmish.report(is_lever ? EventKind::switch_tripped : EventKind::block_broken,
                            prop.box.centre(), 0, prop.entity);
        }
    }
    return has_struck;
}

void run_pickups(Skirmish& skirmish) {
    Fight& fight = skirmish.fight;
    for (std::size_t index = 0; index < fight.used_at.size() && skirmish.has_hero; ++index) {
        const Prop& prop = skirmish.arena.props[index];
        if (prop.kind == PropKind::pickup && fight.used_at[index] == 0 &&
            prop.box.overlaps(skirmish.body)) {
            fight.used_at[index] = skirmish.tick;
            give(skirmish, prop.gives, prop.box.centre(), prop.entity);
        }
    }
    std::size_t kept = 0;
    for (Drop& drop : fight.drops) {
        if (run_drop(skirmish, drop)) {
            fight.drops[kept++] = drop;
        }
    }
    fight.drops.resize(kept);
    spill_hoards(skirmish);
}

bool is_satisfied(const Prop& lock, const Fight& fight, const Arena& arena) {
    if (lock.until == Until::signal) {
        return lock.signal >= 0 && fight.sent_at[lock.signal] != 0;
    }
    return lock.until == Until::not_locked || are_enemies_beaten(fight, arena);
}

void open_locks(Skirmish& skirmish) {
    Fight& fight = skirmish.fight;
    for (std::size_t index = 0; index < fight.used_at.size(); ++index) {
        const Prop& prop = skirmish.arena.props[index];
        if (prop.kind == PropKind::lock && fight.used_at[index] == 0 &&
            is_satisfied(prop, fight, skirmish.arena)) {
            fight.used_at[index] = skirmish.tick;
            skirmish.report(EventKind::unlocked, prop.box.centre(), 0, prop.entity);
        }
    }
}

} // namespace ghostline
