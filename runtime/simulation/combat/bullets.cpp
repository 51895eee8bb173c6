#include "combat/skirmish.h"

namespace ghostline {
namespace {

/// Bullets live on this far outside the area, where waves come from.
constexpr int bullet_margin = 96;

bool is_in_solid(const Skirmish& skirmish, Position at) {
    return skirmish.obstacles_at(at).overlaps_solid({at.x, at.y, 1, 1});
}

/// Only once the bullet has passed its nearest, so that one which hits gives nothing.
void graze(Skirmish& skirmish, Bullet& bullet, Position gap) {
    const Position course = widened(bullet.velocity - skirmish.hero.body.velocity);
    if (course.x * gap.x + course.y * gap.y > 0) {
        return;
    }
    Fighter& fighter = skirmish.fight.fighter;
    bullet.is_grazed = true;
    fighter.grazed_at = skirmish.tick;
    fighter.energy = std::min(fighter.energy + skirmish.arena.arsenal.styles[bullet.style].energy,
                              skirmish.arena.prowess.most_energy);
    ++skirmish.fight.statistics.grazes;
    skirmish.report(EventKind::graze, bullet.at);
}

bool meets_hero(Skirmish& skirmish, Bullet& bullet, Length radius) {
    const Position gap = gap_to(skirmish.spine, bullet.at);
    if (is_within(gap, skirmish.girth + radius)) {
        bullet.is_grazed = true;
        return hurt_hero(skirmish, skirmish.arena.arsenal.styles[bullet.style].damage);
    }
    if (!bullet.is_grazed && skirmish.has_hero && skirmish.is_flown() &&
        is_within(gap, skirmish.arena.prowess.graze_radius + radius)) {
        graze(skirmish, bullet, gap);
    }
    return false;
}

bool meets_target(Skirmish& skirmish, const Bullet& bullet, Length radius) {
    const Arena& arena = skirmish.arena;
    const bool is_fireball = bullet.owner == Owner::fireball;
    for (Foe& foe : skirmish.fight.foes) {
        if (foe.health > 0 && is_within(gap_to(box_of(foe, arena), bullet.at), radius)) {
            strike(skirmish, foe,
                   {arena.arsenal.styles[bullet.style].damage,
                    is_fireball ? arena.prowess.fireball_knockback : 0,
                    bearing_of(widened(bullet.velocity))});
            return true;
        }
    }
    return strike_devices(skirmish, Box::between(bullet.at, bullet.at).grown(radius),
                          is_fireball ? YieldsTo::fireball : YieldsTo::any_attack);
}

/// Returns false once the bullet is spent.
bool fly_on(Skirmish& skirmish, Bullet& bullet, const Box& bounds) {
    const Arsenal& arsenal = skirmish.arena.arsenal;
    if (skirmish.tick - bullet.born >= arsenal.styles[bullet.style].lifetime) {
        return false;
    }
    const Length radius = radius_of(bullet, arsenal, skirmish.tick);
    const Position from = bullet.at;
    const Position travel = widened(bullet.velocity);
    const int looks = looks_along(travel);
    for (int look = 1; look <= looks; ++look) {
        bullet.at = from + (look == looks ? travel : travel * look / looks);
        if (bullet.owner == Owner::enemy) {
            if (meets_hero(skirmish, bullet, radius) || is_in_solid(skirmish, bullet.at)) {
                return false;
            }
        } else if (meets_target(skirmish, bullet, radius) || is_in_solid(skirmish, bullet.at)) {
            skirmish.report(EventKind::impact, bullet.at);
            return false;
        }
    }
    return bounds.contains(bullet.at);
}

} // namespace

void run_bullets(Skirmish& skirmish) {
    const Box inside = to_box(skirmish.stage.bounds);
    const Box around = inside.grown(to_length(bullet_margin));
    std::vector<Bullet>& bullets = skirmish.fight.bullets;
    std::size_t kept = 0;
    for (Bullet& bullet : bullets) {
        // The hero's own stop at the edge, so that nothing is beaten before it is seen.
        if (fly_on(skirmish, bullet, bullet.owner == Owner::hero ? inside : around)) {
            bullets[kept++] = bullet;
        }
    }
    bullets.resize(kept);
}

} // namespace ghostline
