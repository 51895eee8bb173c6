#include "combat/fight_tick.h"

namespace ghostline {
namespace {

void begin_wave(FightTick& now, const WavePlan& plan) {
    Fight& fight = now.fight;
    fight.wave.has_begun = true;
    now.report(EventKind::wave, now.body.centre(), fight.wave.index);
    for (std::uint32_t spawn = plan.first_spawn; spawn < plan.end_spawn; ++spawn) {
        fight.due.push_back({spawn, now.tick + now.arena.spawns[spawn].delay});
    }
    if (plan.wave.kind == WaveKind::power_up) {
        fight.drops.push_back(
            {to_position(plan.wave.position), {}, now.tick, plan.wave.pickup, fight.wave.index});
    }
}

void spawn_due_enemies(FightTick& now) {
    Fight& fight = now.fight;
    for (const PendingEnemy& due : fight.due) {
        if (due.tick <= now.tick) {
            fight.enemies.push_back(enemy_from(now.arena, due.spawn, now.tick));
        }
    }
    std::erase_if(fight.due, [&](const PendingEnemy& due) { return due.tick <= now.tick; });
}

/// Of the waves from `first` on, whether in play or still to appear.
bool are_enemies_left(const FightTick& now, int first) {
    const auto counts = [&](const auto& each) {
        return now.arena.spawns[each.spawn].wave >= first;
    };
    return std::ranges::any_of(now.fight.enemies, counts) ||
           std::ranges::any_of(now.fight.due, counts);
}

bool is_screen_clear(const FightTick& now) {
    // A turret or a placed enemy may fire for ever, so then bullets cannot be waited for.
    const Fight& fight = now.fight;
    return !are_enemies_left(now, 0) &&
           (!fight.enemies.empty() ||
            std::ranges::count(fight.bullets, Owner::enemy, &Bullet::owner) == 0);
}

/// True after the last line.
bool talk(FightTick& now, const WavePlan& plan, Input pressed) {
    WaveProgress& progress = now.fight.wave;
    if (pressed.has(Button::attack) || pressed.has(Button::jump) ||
        now.tick + 1 - progress.line_since >= plan.wave.time) {
        ++progress.line;
        progress.line_since = now.tick + 1;
    }
    return progress.line >= std::ssize(plan.lines);
}

bool is_wave_over(FightTick& now, const WavePlan& plan, Input pressed) {
    const Fight& fight = now.fight;
    const Wave& wave = plan.wave;
    const bool is_time_up = now.tick + 1 - fight.wave.since >= wave.time;
    switch (wave.kind) {
    case WaveKind::checkpoint:
        return is_screen_clear(now);
    case WaveKind::dialogue:
        return talk(now, plan, pressed);
    case WaveKind::power_up:
        return is_time_up || std::ranges::count(fight.drops, fight.wave.index, &Drop::wave) == 0;
    case WaveKind::enemies:
        break;
    }
    if (wave.advance == Advance::kills) {
        return (wave.kills > 0 && fight.wave.kills >= wave.kills) ||
               !are_enemies_left(now, fight.wave.index);
    }
    return wave.advance == Advance::time ? is_time_up
                                         : plan.signal >= 0 && fight.sent_at[plan.signal] != 0;
}

/// The last drops are drawn to the hero first.
void end_area(FightTick& now) {
    constexpr int longest_wait = 3 * ticks_per_second;
    const Fight& fight = now.fight;
    const bool is_gathered = fight.drops.empty() && fight.pending_drops.empty();
    if (!now.has_hero || now.hero.fate != Fate::running ||
        (!is_gathered && now.tick - fight.wave.since < longest_wait)) {
        return;
    }
    if (now.arena.is_last_wave_wrong) {
        kill(now.hero, now.events);
    } else {
        now.hero.fate = Fate::exit;
        report(now.events, EventKind::exit, now.hero);
    }
}

} // namespace

void run_waves(FightTick& now, Input pressed) {
    if (now.arena.waves.empty()) {
        return;
    }
    WaveProgress& progress = now.fight.wave;
    const WavePlan* plan = present_wave(now.fight, now.arena);
    if (plan == nullptr) {
        end_area(now);
        return;
    }
    if (progress.since == now.tick) {
        begin_wave(now, *plan);
    }
    spawn_due_enemies(now);
    if (is_wave_over(now, *plan, pressed)) {
        progress = {.index = progress.index + 1, .since = now.tick + 1, .line_since = now.tick + 1};
        if (plan->wave.kind == WaveKind::checkpoint) {
            now.report(EventKind::checkpoint, now.body.centre());
        }
    }
}

} // namespace ghostline
