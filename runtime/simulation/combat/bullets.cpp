#include "combat/fight_tick.h"

namespace ghostline {
namespace {

/// Bullets live on this far outside the area, where waves come from.
constexpr int bullet_margin = 96;

bool is_in_solid(const FightTick& now, Position at) {
    return now.obstacles_at(at).overlaps_solid({at.x, at.y, 1, 1});
}

/// Only once the bullet has passed its nearest, so that one which hits gives nothing.
void graze(FightTick& now, Bullet& bullet, Position gap) {
    const Position course = widened(bullet.velocity - now.hero.body.velocity);
    if (course.x * gap.x + course.y * gap.y > 0) {
        return;
    }
    Fighter& fighter = now.fight.fighter;
    bullet.is_grazed = true;
    fighter.grazed_at = now.tick;
    fighter.energy = std::min(fighter.energy + now.arena.arsenal.styles[bullet.style].energy,
                              now.arena.hero_combat.most_energy);
    ++now.fight.statistics.grazes;
    now.report(EventKind::graze, bullet.at);
}

bool meets_hero(FightTick& now, Bullet& bullet, Length radius) {
    const Position gap = gap_to(now.spine, bullet.at);
    if (is_within(gap, now.hurt_radius + radius)) {
        bullet.is_grazed = true;
        return hurt_hero(now, now.arena.arsenal.styles[bullet.style].damage);
    }
    if (!bullet.is_grazed && now.has_hero && flies(now.hero) &&
        is_within(gap, now.arena.hero_combat.graze_radius + radius)) {
        graze(now, bullet, gap);
    }
    return false;
}

bool meets_target(FightTick& now, const Bullet& bullet, Length radius) {
    const Arena& arena = now.arena;
    const bool is_fireball = bullet.owner == Owner::fireball;
    for (LiveEnemy& enemy : now.fight.enemies) {
        if (enemy.health > 0 && is_within(gap_to(box_of(enemy, arena), bullet.at), radius)) {
            strike(now, enemy,
                   {arena.arsenal.styles[bullet.style].damage,
                    is_fireball ? arena.hero_combat.fireball_knockback : 0,
                    bearing_of(widened(bullet.velocity))});
            return true;
        }
    }
    return strike_devices(now, Box::between(bullet.at, bullet.at).grown(radius),
                          is_fireball ? YieldsTo::fireball : YieldsTo::any_attack);
}

/// Returns false once the bullet is spent.
bool move_bullet(FightTick& now, Bullet& bullet, const Box& bounds) {
    const Arsenal& arsenal = now.arena.arsenal;
    if (now.tick - bullet.born >= arsenal.styles[bullet.style].lifetime) {
        return false;
    }
    const Length radius = radius_of(bullet, arsenal, now.tick);
    const Position from = bullet.at;
    const Position travel = widened(bullet.velocity);
    const int substeps = substeps_along(travel);
    for (int substep = 1; substep <= substeps; ++substep) {
        bullet.at = from + (substep == substeps ? travel : travel * substep / substeps);
        if (bullet.owner == Owner::enemy) {
            if (meets_hero(now, bullet, radius) || is_in_solid(now, bullet.at)) {
                return false;
            }
        } else if (meets_target(now, bullet, radius) || is_in_solid(now, bullet.at)) {
            now.report(EventKind::impact, bullet.at);
            return false;
        }
    }
    return bounds.contains(bullet.at);
}

} // namespace

void run_bullets(FightTick& now) {
    const Box inside = to_box(now.stage.bounds);
    const Box around = inside.grown(to_length(bullet_margin));
    std::vector<Bullet>& bullets = now.fight.bullets;
    std::size_t kept = 0;
    for (Bullet& bullet : bullets) {
        // The hero's own stop at the edge, so that nothing is beaten before it is seen.
        if (move_bullet(now, bullet, bullet.owner == Owner::hero ? inside : around)) {
            bullets[kept++] = bullet;
        }
    }
    bullets.resize(kept);
}

} // namespace ghostline
