#include "combat/skirmish.h"

namespace ghostline {
namespace {

constexpr int drop_lifetime = 12 * ticks_per_second;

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
        gain(skirmish.fight, skirmish.arena.prowess, drop.kind);
        skirmish.report(EventKind::pickup, drop.at, static_cast<int>(drop.kind));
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

} // namespace

void run_drops(Skirmish& skirmish) {
    Fight& fight = skirmish.fight;
    std::size_t kept = 0;
    for (Drop& drop : fight.drops) {
        if (run_drop(skirmish, drop)) {
            fight.drops[kept++] = drop;
        }
    }
    fight.drops.resize(kept);
    spill_hoards(skirmish);
}

} // namespace ghostline
