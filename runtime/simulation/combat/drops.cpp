#include "combat/fight_tick.h"

namespace ghostline {
namespace {

constexpr int drop_lifetime = 12 * ticks_per_second;

/// The golden angle spreads any number of them evenly.
void release_pending_drops(FightTick& now) {
    constexpr auto golden_angle = static_cast<Turn>(to_turns(137.5));
    Fight& fight = now.fight;
    for (int spilt = 0; spilt < most_drops_a_tick && !fight.pending_drops.empty(); ++spilt) {
        PendingDrops& pending = fight.pending_drops.front();
        const Bearing bearing =
            turned(upwards, golden_angle * static_cast<Turn>(pending.count - 1));
        const Speed speed = to_speed(50) + to_speed(12) * (pending.count % 8);
        fight.drops.push_back({.at = pending.at,
                               .velocity = along(bearing, speed),
                               .born = now.tick,
                               .kind = pending.kind,
                               .left_by = pending.left_by});
        if (--pending.count <= 0) {
            fight.pending_drops.erase(fight.pending_drops.begin());
        }
    }
}

/// It scatters, and then sinks or falls until the hero is near enough to draw it in.
void move_drop(const FightTick& now, Drop& drop) {
    constexpr int scatter_ticks = 20;
    constexpr Length attraction = to_length(40);
    constexpr Share drag = to_share(0.95);
    const Position offset = now.body.centre() - drop.at;
    const bool is_area_won =
        !now.arena.waves.empty() && present_wave(now.fight, now.arena) == nullptr;
    if (now.has_hero && now.tick - drop.born > scatter_ticks &&
        (is_area_won || is_within(offset, attraction))) {
        drop.velocity = along(bearing_of(offset), to_speed(300));
    } else if (drop.wave >= 0) {
        drop.velocity = {};
    } else if (flies(now.hero)) {
        drop.velocity = {scaled(drop.velocity.x, drag),
                         scaled(drop.velocity.y, drag) + to_acceleration(150)};
    } else {
        const Obstacles obstacles = now.obstacles_at(drop.at);
        const Box box = Box::between(drop.at, drop.at).grown(to_length(4));
        const Length across = obstacles.sweep_x(box, scaled(drop.velocity.x, drag));
        const Speed down = std::min(drop.velocity.y + to_acceleration(600), to_speed(240));
        drop.velocity = {static_cast<Speed>(across),
                         static_cast<Speed>(obstacles.sweep_y(box.moved({across, 0}), down))};
    }
    drop.at += widened(drop.velocity);
}

/// Returns false once it is taken or lost.
bool run_drop(FightTick& now, Drop& drop) {
    move_drop(now, drop);
    if (now.has_hero && to_box(Pickup::box()).moved(drop.at).overlaps(now.body)) {
        gain(now.fight, now.arena.hero_combat, drop.kind);
        now.report(EventKind::pickup, drop.at, static_cast<int>(drop.kind));
        if (WaveProgress& wave = now.fight.wave;
            drop.kind == PickupKind::gem && drop.left_by == wave.index) {
            ++wave.gems;
            wave.score += gem_score;
        }
        return false;
    }
    return drop.wave == now.fight.wave.index ||
           (now.tick - drop.born < drop_lifetime &&
            drop.at.y < to_length(now.stage.bounds.bottom() + 16));
}

} // namespace

void run_drops(FightTick& now) {
    Fight& fight = now.fight;
    std::size_t kept = 0;
    for (Drop& drop : fight.drops) {
        if (run_drop(now, drop)) {
            fight.drops[kept++] = drop;
        }
    }
    fight.drops.resize(kept);
    release_pending_drops(now);
}

} // namespace ghostline
