// Enemies and turrets, with their armour, wounds and drops.
#include "view/fight_sheet.h"
#include "view/fight_view.h"

namespace ghostline {
namespace {

constexpr int flash_ticks = 4;

struct Figure {
    EnemyLook look;
    RectF box;
    Armour armour;
    int facing;
    int tick;
};

/// A whole number if one is near enough, and otherwise halves, or eighths below one.
double scale_to_fit(Size drawn_for, Vec2 box) {
    constexpr double near_enough = 0.21;
    const double exact = std::min(box.x / drawn_for.width, box.y / drawn_for.height);
    const double whole = std::max(1.0, std::round(exact));
    if (std::abs(exact - whole) <= near_enough * whole) {
        return whole;
    }
    const double steps = exact > 1 ? 2 : 8;
    return std::max(1.0, std::round(exact * steps)) / steps;
}

/// Draws the body, and returns the part of the box that it fills.
RectF draw_body(const SpritePainter& drawing, const Figure& figure) {
    const sprites::EnemySprite sprite = sprites::enemy(figure.look);
    const double scale = scale_to_fit(sprite.box, figure.box.extent());
    const Vec2 half = Vec2{sprite.box.width / 2.0, sprite.box.height / 2.0} * scale;
    const Vec2 middle{figure.box.centre().x,
                      sprite.walks ? figure.box.bottom() - half.y : figure.box.centre().y};
    drawing.centre(sprite.animation.looped(figure.tick), middle,
                   mirrored_if(sprite.walks && figure.facing < 0), scale);
    return RectF::between(middle - half, middle + half);
}

RectF draw_figure(DrawList& list, const Figure& figure, Color tint) {
    const SpritePainter drawing = fight_sprites(list, tint);
    if (figure.armour == Armour::invulnerable) {
        const SpritePainter halo = flash_stencil(list, rgb(0xffc844).faded(tint.alpha / 255.0));
        for (const Vec2 step : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
            Figure shifted = figure;
            shifted.box = figure.box.moved(step);
            draw_body(halo, shifted);
        }
    }
    const RectF body = draw_body(drawing, figure);
    if (figure.armour == Armour::armoured_in_front && figure.facing == 0) {
        drawing.centre(sprites::front_armour, {body.centre().x, body.bottom()}, {Flip::diagonal},
                       std::max(1.0, std::floor(body.width / 18)));
    } else if (figure.armour == Armour::armoured_in_front) {
        drawing.centre(sprites::front_armour,
                       body.centre() +
                           Vec2{figure.facing * body.width / 2, body.height > 16 ? 3. : -1.},
                       mirrored_if(figure.facing < 0), std::max(1.0, std::floor(body.height / 24)));
    } else if (figure.armour == Armour::invulnerable) {
        drawing.centre(sprites::invulnerable, {body.centre().x, body.y - 9});
    }
    return body;
}

void draw_health_bar(DrawList& list, const RectF& body, double share) {
    const double width = std::clamp(body.width, 12.0, 40.0);
    const RectF bar{body.centre().x - width / 2, body.y - 5, width, 2};
    list.fill(bar.grown(1), rgb(0x090816));
    list.fill(bar, rgb(0x7c1a45));
    list.fill({bar.x, bar.y, std::ceil(width * share), bar.height}, rgb(0xff8fa6));
}

void draw_turret_along(const SpritePainter& drawing, Vec2 middle, Vec2 direction) {
    drawing.point(sprites::barrel, middle, direction);
    drawing.centre(sprites::turret_base, middle);
}

void draw_enemy(DrawList& list, const Arena& arena, const LiveEnemy& enemy, int tick) {
    const CompiledEnemy& enemy_type = arena.enemy_types[enemy.enemy_type];
    if (enemy_type.is_turret) {
        draw_turret_along(fight_sprites(list), to_pixels(enemy.at),
                          to_pixels(widened(enemy.gun.aim)));
        return;
    }
    const sprites::EnemySprite sprite = sprites::enemy(enemy_type.look);
    const bool rests = sprite.walks && enemy.velocity == Velocity{};
    // Each is at its own point in the stride.
    const int stride =
        rests ? sprite.animation.ticks_per_frame : tick + 7 * static_cast<int>(enemy.spawn);
    const int facing = arena.spawns[enemy.spawn].heading == downwards ? 0 : enemy.facing;
    const Figure figure{enemy_type.look, pixels_of(box_of(enemy, arena)), armour_of(enemy, arena),
                        facing, stride};
    const RectF body = draw_figure(list, figure, white);
    const bool is_boss = enemy_type.look == EnemyLook::boss;
    if (tick - enemy.hurt_at < flash_ticks) {
        // A boss is hit many times a second, and at full strength would be a strobe.
        draw_body(flash_stencil(list, white.faded(is_boss ? 0.2 : 0.8)), figure);
    }
    if (enemy.health < enemy_type.health && !is_boss) {
        draw_health_bar(list, body, 1.0 * enemy.health / enemy_type.health);
    }
}

} // namespace

Size natural_size(EnemyLook look) {
    return sprites::enemy(look).box;
}

void draw_enemy(DrawList& list, const EnemyType& type, Vec2 middle, int facing, int tick,
                Color tint) {
    const Vec2 half{type.size.width / 2.0, type.size.height / 2.0};
    draw_figure(
        list, {type.look, RectF::between(middle - half, middle + half), type.armour, facing, tick},
        tint);
}

void draw_turret(DrawList& list, Vec2 middle, double degrees, Color tint) {
    draw_turret_along(fight_sprites(list, tint), middle, direction_at(degrees));
}

void draw_enemies(DrawList& list, const Stage& stage, const State& state) {
    for (const Drop& drop : state.fight.drops) {
        draw_pickup(list, drop.kind, to_pixels(drop.at), std::max(0, state.tick - drop.born));
    }
    for (const LiveEnemy& enemy : state.fight.enemies) {
        if (enemy.presence != Presence::gone) {
            draw_enemy(list, stage.arena, enemy, state.tick);
        }
    }
}

void draw_fight(DrawList& list, const Stage& stage, const State& state) {
    draw_enemies(list, stage, state);
    draw_bullets(list, state.fight.bullets, stage.arena.arsenal, state.tick);
}

} // namespace ghostline
