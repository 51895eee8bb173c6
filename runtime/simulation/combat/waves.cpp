#include "combat/skirmish.h"

namespace ghostline {
namespace {

void begin_wave(Skirmish& skirmish, const WavePlan& plan) {
    Fight& fight = skirmish.fight;
    fight.wave.has_begun = true;
    skirmish.report(EventKind::wave, skirmish.body.centre(), fight.wave.index);
    for (std::uint32_t post = plan.first_post; post < plan.end_post; ++post) {
        fight.due.push_back({post, skirmish.tick + skirmish.arena.posts[post].delay});
    }
    if (plan.wave.kind == WaveKind::power_up) {
        fight.drops.push_back({to_position(plan.wave.position),
                               {},
                               skirmish.tick,
                               plan.wave.pickup,
                               fight.wave.index});
    }
}

void bring_on_those_due(Skirmish& skirmish) {
    Fight& fight = skirmish.fight;
    for (const Due& due : fight.due) {
        if (due.tick <= skirmish.tick) {
            fight.foes.push_back(foe_from(skirmish.arena, due.post, skirmish.tick));
        }
    }
    std::erase_if(fight.due, [&](const Due& due) { return due.tick <= skirmish.tick; });
}

/// Of the waves from `first` on, whether in play or still to appear.
bool are_enemies_left(const Skirmish& skirmish, int first) {
    const auto counts = [&](const auto& each) {
        return skirmish.arena.posts[each.post].wave >= first;
    };
    return std::ranges::any_of(skirmish.fight.foes, counts) ||
           std::ranges::any_of(skirmish.fight.due, counts);
}

bool is_screen_clear(const Skirmish& skirmish) {
    // A turret or a placed enemy may fire for ever, so then bullets cannot be waited for.
    const Fight& fight = skirmish.fight;
    return !are_enemies_left(skirmish, 0) &&
           (!fight.foes.empty() ||
            std::ranges::count(fight.bullets, Owner::enemy, &Bullet::owner) == 0);
}

/// True after the last line.
bool talk(Skirmish& skirmish, const WavePlan& plan, Input pressed) {
    WaveProgress& progress = skirmish.fight.wave;
    if (pressed.has(Button::attack) || pressed.has(Button::jump) ||
        skirmish.tick + 1 - progress.line_since >= plan.wave.time) {
        ++progress.line;
        progress.line_since = skirmish.tick + 1;
    }
    return progress.line >= std::ssize(plan.lines);
}

bool is_wave_over(Skirmish& skirmish, const WavePlan& plan, Input pressed) {
    const Fight& fight = skirmish.fight;
    const Wave& wave = plan.wave;
    const bool is_time_up = skirmish.tick + 1 - fight.wave.since >= wave.time;
    switch (wave.kind) {
    case WaveKind::checkpoint:
        return is_screen_clear(skirmish);
    case WaveKind::dialogue:
        return talk(skirmish, plan, pressed);
    case WaveKind::power_up:
        return is_time_up || std::ranges::count(fight.drops, fight.wave.index, &Drop::wave) == 0;
    case WaveKind::enemies:
        break;
    }
    if (wave.advance == Advance::kills) {
        return (wave.kills > 0 && fight.wave.kills >= wave.kills) ||
               !are_enemies_left(skirmish, fight.wave.index);
    }
    return wave.advance == Advance::time ? is_time_up
                                         : plan.signal >= 0 && fight.sent_at[plan.signal] != 0;
}

/// The last drops are drawn to the hero first.
void end_area(Skirmish& skirmish) {
    constexpr int longest_wait = 3 * ticks_per_second;
    const Fight& fight = skirmish.fight;
    const bool is_gathered = fight.drops.empty() && fight.hoards.empty();
    if (!skirmish.has_hero || skirmish.hero.fate != Fate::running ||
        (!is_gathered && skirmish.tick - fight.wave.since < longest_wait)) {
        return;
    }
    if (skirmish.arena.is_last_wave_wrong) {
        kill(skirmish.hero, skirmish.events);
    } else {
        skirmish.hero.fate = Fate::exit;
        report(skirmish.events, EventKind::exit, skirmish.hero);
    }
}

} // namespace

void run_waves(Skirmish& skirmish, Input pressed) {
    if (skirmish.arena.waves.empty()) {
        return;
    }
    WaveProgress& progress = skirmish.fight.wave;
    const WavePlan* plan = present_wave(skirmish.fight, skirmish.arena);
    if (plan == nullptr) {
        end_area(skirmish);
        return;
    }
    if (progress.since == skirmish.tick) {
        begin_wave(skirmish, *plan);
    }
    bring_on_those_due(skirmish);
    if (is_wave_over(skirmish, *plan, pressed)) {
        progress = {.index = progress.index + 1,
                    .since = skirmish.tick + 1,
                    .line_since = skirmish.tick + 1};
        if (plan->wave.kind == WaveKind::checkpoint) {
            skirmish.report(EventKind::checkpoint, skirmish.body.centre());
        }
    }
}

} // namespace ghostline
