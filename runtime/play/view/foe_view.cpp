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
RectF draw_body(const Stencil& stencil, const Figure& figure) {
    const sprites::EnemySprite sprite = sprites::enemy(figure.look);
    const double scale = scale_to_fit(sprite.box, figure.box.extent());
    const Vec2 half = Vec2{sprite.box.width / 2.0, sprite.box.height / 2.0} * scale;
    const Vec2 middle{figure.box.centre().x,
                      sprite.walks ? figure.box.bottom() - half.y : figure.box.centre().y};
    stencil.centre(sprite.animation.looped(figure.tick), middle,
                   mirrored_if(sprite.walks && figure.facing < 0), scale);
    return RectF::between(middle - half, middle + half);
}

RectF draw_figure(DrawList& list, const Figure& figure, Color tint) {
    const Stencil stencil = fight_stencil(list, tint);
    if (figure.armour == Armour::invulnerable) {
        const Stencil halo = flash_stencil(list, rgb(0xffc844).faded(tint.alpha / 255.0));
        for (const Vec2 step : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
            Figure shifted = figure;
            shifted.box = figure.box.moved(step);
            draw_body(halo, shifted);
        }
    }
    const RectF body = draw_body(stencil, figure);
    if (figure.armour == Armour::armoured_in_front && figure.facing == 0) {
        stencil.centre(sprites::front_armour, {body.centre().x, body.bottom()}, {Flip::diagonal},
                       std::max(1.0, std::floor(body.width / 18)));
    } else if (figure.armour == Armour::armoured_in_front) {
        stencil.centre(sprites::front_armour,
                       body.centre() +
                           Vec2{figure.facing * body.width / 2, body.height > 16 ? 3. : -1.},
                       mirrored_if(figure.facing < 0), std::max(1.0, std::floor(body.height / 24)));
    } else if (figure.armour == Armour::invulnerable) {
        stencil.centre(sprites::invulnerable, {body.centre().x, body.y - 9});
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

void draw_turret_along(const Stencil& stencil, Vec2 middle, Vec2 direction) {
    stencil.point(sprites::barrel, middle, direction);
    stencil.centre(sprites::turret_base, middle);
}

void draw_foe(DrawList& list, const Arena& arena, const Foe& foe, int tick) {
    const Breed& breed = arena.breeds[foe.breed];
    if (breed.is_turret) {
        draw_turret_along(fight_stencil(list), to_pixels(foe.at), to_pixels(widened(foe.gun.aim)));
        return;
    }
    const sprites::EnemySprite sprite = sprites::enemy(breed.look);
    const bool rests = sprite.walks && foe.velocity == Velocity{};
    // Each is at its own point in the stride.
    const int stride =
        rests ? sprite.animation.ticks_per_frame : tick + 7 * static_cast<int>(foe.post);
    const int facing = arena.posts[foe.post].heading == downwards ? 0 : foe.facing;
    const Figure figure{breed.look, pixels_of(box_of(foe, arena)), armour_of(foe, arena), facing,
                        stride};
    const RectF body = draw_figure(list, figure, white);
    const bool is_boss = breed.look == EnemyLook::boss;
    if (tick - foe.hurt_at < flash_ticks) {
        // A boss is hit many times a second, and at full strength would be a strobe.
        draw_body(flash_stencil(list, white.faded(is_boss ? 0.2 : 0.8)), figure);
    }
    if (foe.health < breed.health && !is_boss) {
        draw_health_bar(list, body, 1.0 * foe.health / breed.health);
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
    draw_turret_along(fight_stencil(list, tint), middle, direction_at(degrees));
}

void draw_foes(DrawList& list, const Stage& stage, const State& state) {
    for (const Drop& drop : state.fight.drops) {
        draw_pickup(list, drop.kind, to_pixels(drop.at), std::max(0, state.tick - drop.born));
    }
    for (const Foe& foe : state.fight.foes) {
        if (foe.presence != Presence::gone) {
            draw_foe(list, stage.arena, foe, state.tick);
        }
    }
}

void draw_fight(DrawList& list, const Stage& stage, const State& state) {
    draw_foes(list, stage, state);
    draw_bullets(list, state.fight.bullets, stage.arena.arsenal, state.tick);
}

} // namespace ghostline
