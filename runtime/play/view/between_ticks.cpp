#include "view/between_ticks.h"

namespace ghostline {
namespace {

Position share_of(Vec2 way, double share) {
    return {std::llround(way.x * share * fixed_one), std::llround(way.y * share * fixed_one)};
}

void move_towards(Position& at, Position next, double share) {
    at += share_of(between({}, to_pixels(next - at), 1), share);
}

/// Those that are gone in the next tick stay where they are. The rest keep their order.
template <class Thing, class IsSame>
void move_all(std::vector<Thing>& things, const std::vector<Thing>& next, double share,
              IsSame is_same) {
    auto later = next.begin();
    for (Thing& thing : things) {
        if (later != next.end() && is_same(thing, *later)) {
            move_towards(thing.at, (later++)->at, share);
        }
    }
}

} // namespace

Vec2 between(Vec2 now, Vec2 next, double share) {
    constexpr double longest_step = 48;
    return length(next - now) > longest_step ? now : now + (next - now) * share;
}

State between(State now, const State& next, double share) {
    move_towards(now.hero.body.feet, next.hero.body.feet, share);
    Fight& fight = now.fight;
    move_all(fight.enemies, next.fight.enemies, share, [](const LiveEnemy& a, const LiveEnemy& b) {
        return a.spawn == b.spawn && a.born == b.born;
    });
    move_all(fight.drops, next.fight.drops, share,
             [](const Drop& a, const Drop& b) { return a.born == b.born && a.kind == b.kind; });
    for (Bullet& bullet : fight.bullets) {
        bullet.at += share_of(to_pixels(Position{bullet.velocity.x, bullet.velocity.y}), share);
    }
    return now;
}

} // namespace ghostline
