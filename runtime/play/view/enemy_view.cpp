// Enemies and turrets, with their armour, wounds and drops.
#include "drawing/fight_sheet.h"
#include "drawing/own_art.h"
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
    /// Of the user's art.
    SlotKey key;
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

/// Art that faces up is turned over to face down the screen.
Flips own_enemy_flips(const SpriteClip& clip, int facing) {
    if (facing != 0) {
        return mirrored_if(facing < 0);
    }
    return clip.faces == Direction::up ? Flips{Flip::y} : Flips{};
}

/// The user's art is anchored at the feet, so one that is turned over hangs from the box's top.
Vec2 own_enemy_anchor(const Figure& figure, Flips flips) {
    return {figure.box.centre().x, flips.has(Flip::y) ? figure.box.y : figure.box.bottom()};
}

RectF draw_whole_body(DrawList& list, const Project& project, const Figure& figure, Color tint) {
    if (const SpriteClip* clip = clip_for(project, figure.key)) {
        const Flips flips = own_enemy_flips(*clip, figure.facing);
        OwnArt{list, project, figure.tick, tint}.place(figure.key, own_enemy_anchor(figure, flips),
                                                       flips);
        return figure.box;
    }
    if (figure.armour == Armour::invulnerable) {
        const SpritePainter halo = flash_stencil(list, rgb(0xffc844).faded(tint.alpha / 255.0));
        for (const Vec2 step : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
            Figure shifted = figure;
            shifted.box = figure.box.moved(step);
            draw_body(halo, shifted);
        }
    }
    return draw_body(fight_sprites(list, tint), figure);
}

RectF draw_figure(DrawList& list, const Project& project, const Figure& figure, Color tint) {
    const RectF body = draw_whole_body(list, project, figure, tint);
    const auto wear = [&](Slot slot, Rect sprite, Vec2 at, Flips flips, double scale) {
        if (!OwnArt{list, project, figure.tick, tint}.place({slot}, at, flips)) {
            fight_sprites(list, tint).centre(sprite, at, flips, std::max(1.0, std::floor(scale)));
        }
    };
    if (figure.armour == Armour::armoured_in_front && figure.facing == 0) {
        wear(Slot::front_armour, sprites::front_armour, {body.centre().x, body.bottom()},
             {Flip::diagonal}, body.width / 18);
    } else if (figure.armour == Armour::armoured_in_front) {
        wear(Slot::front_armour, sprites::front_armour,
             body.centre() + Vec2{figure.facing * body.width / 2, body.height > 16 ? 3. : -1.},
             mirrored_if(figure.facing < 0), body.height / 24);
    } else if (figure.armour == Armour::invulnerable) {
        wear(Slot::invulnerable, sprites::invulnerable, {body.centre().x, body.y - 9}, {}, 1);
    }
    return body;
}

void draw_flash(DrawList& list, Painter& painter, const Project& project, const Figure& figure,
                Color color) {
    if (const SpriteClip* clip = clip_for(project, figure.key)) {
        const Flips flips = own_enemy_flips(*clip, figure.facing);
        OwnArt{list, project, figure.tick, color}.stencil(painter, figure.key,
                                                          own_enemy_anchor(figure, flips), flips);
    } else {
        draw_body(flash_stencil(list, color), figure);
    }
}

void draw_health_bar(DrawList& list, const RectF& body, double share) {
    const double width = std::clamp(body.width, 12.0, 40.0);
    const RectF bar{body.centre().x - width / 2, body.y - 5, width, 2};
    list.fill(bar.grown(1), rgb(0x090816));
    list.fill(bar, rgb(0x7c1a45));
    list.fill({bar.x, bar.y, std::ceil(width * share), bar.height}, rgb(0xff8fa6));
}

void draw_turret_along(const OwnArt& own, Painter& painter, Vec2 middle, Vec2 direction) {
    const SpritePainter drawing = fight_sprites(own.list, own.tint);
    if (!own.aim(painter, {Slot::turret_barrel}, middle, direction)) {
        drawing.point(sprites::barrel, middle, direction);
    }
    // With no barrel of its own, it is all that shows which way the turret fires.
    if (!own.place({Slot::turret}, middle, mirrored_if(direction.x < 0))) {
        drawing.centre(sprites::turret_base, middle);
    }
}

/// Which slot a live enemy shows, and how far into its animation it is.
std::pair<SlotKey, int> enemy_pose(const Project& project, const CompiledEnemy& type,
                                   const LiveEnemy& enemy, int tick) {
    constexpr int longest_hurt_ticks = 30;
    const std::string of = to_string(type.type);
    const SpriteClip* hurt = find_clip(project.sprites, {Slot::enemy_hurt, of});
    const int since_hurt = tick - enemy.hurt_at;
    if (hurt != nullptr &&
        since_hurt < std::min(longest_hurt_ticks, ClipFrames(*project.images, *hurt).ticks())) {
        return {hurt->key(), since_hurt};
    }
    const bool is_still = enemy.velocity == Velocity{};
    SlotKey key{is_still ? Slot::enemy_idle : Slot::enemy_move, of};
    const sprites::EnemySprite sprite = sprites::enemy(type.look);
    const bool rests = is_still && sprite.walks && clip_for(project, key) == nullptr;
    // Each is at its own point in the stride.
    return {std::move(key),
            rests ? sprite.animation.ticks_per_frame : tick + 7 * static_cast<int>(enemy.spawn)};
}

void draw_live_enemy(DrawList& list, Painter& painter, const Project& project, const Arena& arena,
                     const LiveEnemy& enemy, int tick) {
    const CompiledEnemy& enemy_type = arena.enemy_types[enemy.enemy_type];
    if (enemy_type.is_turret) {
        draw_turret_along({list, project, tick}, painter, to_pixels(enemy.at),
                          to_pixels(widened(enemy.gun.aim)));
        return;
    }
    const auto [key, stride] = enemy_pose(project, enemy_type, enemy, tick);
    const int facing = arena.spawns[enemy.spawn].heading == downwards ? 0 : enemy.facing;
    const Figure figure{enemy_type.look,
                        pixels_of(box_of(enemy, arena)),
                        armour_of(enemy, arena),
                        facing,
                        stride,
                        key};
    const RectF body = draw_figure(list, project, figure, white);
    const bool is_boss = enemy_type.look == EnemyLook::boss;
    if (tick - enemy.hurt_at < flash_ticks) {
        // A boss is hit many times a second, and at full strength would be a strobe.
        draw_flash(list, painter, project, figure, white.faded(is_boss ? 0.2 : 0.8));
    }
    if (enemy.health < enemy_type.health && !is_boss) {
        draw_health_bar(list, body, 1.0 * enemy.health / enemy_type.health);
    }
}

} // namespace

Size natural_size(EnemyLook look) {
    return sprites::enemy(look).box;
}

void draw_enemy(DrawList& list, const Project& project, const EnemyType& type, Vec2 middle,
                int facing, int tick, Color tint) {
    const Vec2 half{type.size.width / 2.0, type.size.height / 2.0};
    draw_figure(list, project,
                {type.look,
                 RectF::between(middle - half, middle + half),
                 type.armour,
                 facing,
                 tick,
                 {Slot::enemy_idle, to_string(type.id)}},
                tint);
}

void draw_turret(DrawList& list, Painter& painter, const Project& project, Vec2 middle,
                 double degrees, Color tint) {
    draw_turret_along({list, project, 0, tint}, painter, middle, direction_at(degrees));
}

void draw_enemies(DrawList& list, Painter& painter, const Project& project, const Stage& stage,
                  const State& state) {
    for (const Drop& drop : state.fight.drops) {
        draw_pickup(list, project, drop.kind, to_pixels(drop.at),
                    std::max(0, state.tick - drop.born));
    }
    for (const LiveEnemy& enemy : state.fight.enemies) {
        if (enemy.presence != Presence::gone) {
            draw_live_enemy(list, painter, project, stage.arena, enemy, state.tick);
        }
    }
}

void draw_fight(DrawList& list, Painter& painter, const Project& project, const Stage& stage,
                const State& state) {
    draw_enemies(list, painter, project, stage, state);
    draw_bullets(list, painter, project, state.fight.bullets, stage.arena.arsenal, state.tick);
}

} // namespace ghostline
