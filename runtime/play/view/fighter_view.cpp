// The hero in a fight: its swings, its aim, and the ship with its shield.
#include "drawing/fight_sheet.h"
#include "drawing/own_art.h"
#include "view/fight_view.h"

namespace ghostline {
namespace {

/// From the feet of a hero who faces right.
constexpr Vec2 hero_hand{3, -11};

struct Swing {
    Vec2 feet;
    int facing;
    const AttackShape& shape;
    int elapsed;

    Vec2 place(Vec2 offset) const { return feet + Vec2{offset.x * facing, offset.y}; }
    RectF place(const RectF& box) const {
        return RectF::between(place(box.origin()), place(box.end()));
    }
    /// The furthest one: the blade, or the hammer's head.
    RectF far_area() const {
        return to_real(std::ranges::max(shape.areas, {}, [](const HitArea& area) {
                           return area.box.right();
                       }).box);
    }
};

void draw_slash(DrawList& list, const Swing& swing) {
    constexpr int ticks_per_fading_frame = 3;
    const int struck = swing.elapsed - swing.shape.start_up;
    const int after = struck - swing.shape.active;
    const int frame = after < 0 ? std::min(struck, 1) : 2 + after / ticks_per_fading_frame;
    if (struck < 0 || frame >= sprites::slash_arc.frames) {
        return;
    }
    const RectF blade = swing.far_area();
    const RectF arc = RectF::between({0, blade.y}, blade.end());
    list.draw(fight_sprites(list).sheet, sprites::slash_arc.frame(frame), swing.place(arc),
              mirrored_if(swing.facing < 0));
}

/// In degrees from where it lands: drawn back, brought down, left lying, and lifted.
double hammer_lift(const Swing& swing) {
    const AttackShape& shape = swing.shape;
    const int to_go = shape.start_up - swing.elapsed;
    if (to_go > 2) {
        const double left = 1 - 1.0 * swing.elapsed / shape.start_up;
        return -150 + 90 * left * left * left;
    }
    if (to_go > 0) {
        return -55.0 * to_go;
    }
    const double recovered = (0.0 - to_go - shape.active) / std::max(1, shape.recovery);
    return -120 * std::max(0.0, recovered - 0.6);
}

void draw_handle(DrawList& list, Vec2 from, Vec2 to) {
    const int steps = std::max(1, rounded(length(to - from)));
    for (const auto& [radius, color] :
         {std::pair(2.0, rgb(0x090816)), std::pair(1.0, rgb(0xd6862f))}) {
        for (int step = 0; step <= steps; ++step) {
            const Vec2 at = from + to_real(rounded((to - from) * (1.0 * step / steps)));
            list.fill(RectF::between(at, at).grown(radius), color);
        }
    }
}

void draw_hammer(DrawList& list, const Swing& swing) {
    constexpr double drawn_for = 20;
    const RectF head = swing.far_area();
    const double scale = std::max(1.0, std::round(head.width / drawn_for));
    const Vec2 lands = Vec2{head.centre().x, head.bottom() - 8 * scale} - hero_hand;
    const double lift = hammer_lift(swing);
    const Vec2 turn = direction_at(lift);
    // It is held shorter while it is up.
    const double grip = 1 + 0.3 * std::max(-1.0, lift / 90);
    const Vec2 arm =
        Vec2{lands.x * turn.x - lands.y * turn.y, lands.x * turn.y + lands.y * turn.x} * grip;

    const SpritePainter drawing = fight_sprites(list);
    if (swing.shape.phase_at(swing.elapsed) == AttackPhase::active) {
        const double reach = head.right();
        list.draw(drawing.sheet, sprites::hammer_smear.once(swing.elapsed - swing.shape.start_up),
                  swing.place(RectF{0, -reach - 2, reach, reach}), mirrored_if(swing.facing < 0));
    }
    draw_handle(list, swing.place(hero_hand), swing.place(hero_hand + arm));
    drawing.point(sprites::hammer_head, swing.place(hero_hand + arm),
                  {turn.x * swing.facing, turn.y}, scale);
}

/// The user's art plays over the far area, from the first tick that hits.
bool draw_own_swing(DrawList& list, const Project& project, Slot slot, const Swing& swing) {
    const int struck = swing.elapsed - swing.shape.start_up;
    const OwnArt own{.list = list,
                     .project = project,
                     .tick = struck,
                     .tint = white.faded(struck < 0 ? 0 : 1),
                     .duration = swing.shape.active + swing.shape.recovery};
    return own.place({slot}, swing.place(swing.far_area().centre()), mirrored_if(swing.facing < 0));
}

void draw_swing(DrawList& list, const Project& project, Attack attack, const Swing& swing) {
    if (swing.shape.areas.empty() || swing.shape.phase_at(swing.elapsed) == AttackPhase::over) {
        return;
    }
    if (attack == Attack::hammer && !draw_own_swing(list, project, Slot::hammer, swing)) {
        draw_hammer(list, swing);
    } else if (attack == Attack::slash && !draw_own_swing(list, project, Slot::slash, swing)) {
        draw_slash(list, swing);
    }
}

/// These are shown only if the user has drawn that very thing. Otherwise the hero keeps its pose.
bool draw_own_action(const OwnArt& own, Slot slot, const Swing& swing) {
    return find_clip(own.project.sprites, {slot}) != nullptr &&
           own.place({slot}, swing.feet, mirrored_if(swing.facing < 0));
}

bool draw_own_attack(DrawList& list, const Project& project, Attack attack, const Swing& swing,
                     Color tint) {
    return draw_own_action({.list = list,
                            .project = project,
                            .tick = swing.elapsed,
                            .tint = tint,
                            .duration = swing.shape.ticks()},
                           attack == Attack::hammer ? Slot::hero_hammer : Slot::hero_slash, swing);
}

/// A hero who stands to attack braces itself. One on the move keeps its pose.
void draw_braced_hero(DrawList& list, const Project& project, const Swing& swing, Color tint) {
    const bool winds_up = swing.shape.phase_at(swing.elapsed) == AttackPhase::start_up;
    draw_hero(list, project, swing.feet,
              {winds_up ? Pose::charge : Pose::walk, static_cast<std::int8_t>(swing.facing)}, 0,
              tint);
}

void draw_aim(DrawList& list, Painter& painter, const Project& project, Vec2 middle, Bearing aim,
              int tick) {
    const Vec2 direction = to_pixels(widened(aim));
    for (int arrow = 0; arrow < 3; ++arrow) {
        const Color tint = white.faded(tick / 6 % 3 == arrow ? 1 : 0.6);
        const Vec2 place = middle + direction * (15.0 + 9 * arrow);
        if (!OwnArt{list, project, tick, tint}.aim(painter, {Slot::aim_arrow}, place, direction)) {
            fight_sprites(list, tint).point(sprites::aim_arrow, place, direction);
        }
    }
}

void draw_shield(DrawList& list, const Project& project, Vec2 middle, const Fighter& fighter,
                 const HeroCombat& hero_combat, int tick) {
    constexpr int flare_ticks = 20;
    constexpr int glint_ticks = 6;
    const auto ring = [&](Color color, double opacity, double scale) {
        if (!OwnArt{list, project, tick, white.faded(opacity), color, scale}.place({Slot::shield},
                                                                                   middle)) {
            fight_sprites(list, color.faded(opacity))
                .centre(sprites::shield.looped(tick), middle, {}, scale);
        }
    };
    if (const int since_hit = tick - fighter.hurt_at; since_hit < flare_ticks) {
        const double left = 1 - 1.0 * since_hit / flare_ticks;
        ring(white, left, 1);
        ring(rgb(0xff8fa6), left, 2 - left);
    }
    if (fighter.energy >= hero_combat.hit_cost) {
        ring(rgb(tick - fighter.grazed_at < glint_ticks ? 0xf6faf7 : 0x3fd0b6), 1, 1);
    }
}

void draw_flying_hero(DrawList& list, const Project& project, const Stage& stage,
                      const State& state, int tick, Color tint) {
    const Vec2 middle = pixels_of(box_of(state.hero.body, stage.shape)).centre();
    if (state.hero.fate == Fate::died) {
        if (!OwnArt{
                .list = list, .project = project, .tick = tick, .scale = 2, .duration = death_ticks}
                 .place({Slot::blast}, middle)) {
            fight_sprites(list).centre(sprites::blast.once(tick), middle, {}, 2);
        }
        return;
    }
    draw_ship(list, project, middle, tick, tint, sign(state.hero.body.velocity.x));
    draw_shield(list, project, middle, state.fight.fighter, stage.arena.hero_combat, state.tick);
    if (!OwnArt{list, project, tick}.place({Slot::hit_point}, middle)) {
        fight_sprites(list).centre(sprites::hit_point, middle);
    }
}

/// The user's art for a hero who has just been hit, or has jumped in mid-air.
bool draw_own_reaction(DrawList& list, const Project& project, const Swing& swing, int since_hurt,
                       PoseClock clock, Color tint) {
    constexpr int hurt_ticks = 20;
    return (since_hurt < hurt_ticks &&
            draw_own_action(
                {.list = list, .project = project, .tick = since_hurt, .duration = hurt_ticks},
                Slot::hero_hurt, swing)) ||
           (clock.is_double_jump &&
            draw_own_action({list, project, clock.ticks, tint}, Slot::hero_double_jump, swing));
}

} // namespace

void draw_fighter(DrawList& list, Painter& painter, const Project& project, const Stage& stage,
                  const State& state, int tick, PoseClock clock) {
    const Hero& hero = state.hero;
    const Fighter& fighter = state.fight.fighter;
    const Appearance appearance = appearance_of(hero, stage.physics);
    const Swing swing{to_pixels(hero.body.feet), hero.facing,
                      stage.arena.hero_combat.shape_of(fighter.attack),
                      state.tick - fighter.attack_began};
    const int since_hurt = state.tick - fighter.hurt_at;
    const bool is_alive = hero.fate != Fate::died;
    const bool swings =
        is_alive && attack_phase(fighter, stage.arena, state.tick) != AttackPhase::over;
    const bool blinks =
        is_alive && is_recovering(fighter, stage.arena, state.tick) && since_hurt / 4 % 2 == 0;
    const Color tint = blinks ? rgb(0xff8fa6).faded(0.45) : white;
    const auto draw_own = [&] {
        return swings
                   ? draw_own_attack(list, project, fighter.attack, swing, tint)
                   : is_alive && draw_own_reaction(list, project, swing, since_hurt, clock, tint);
    };

    if (flies(stage.moveset)) {
        draw_flying_hero(list, project, stage, state, tick, tint);
    } else if (!draw_own()) {
        const bool keeps_time = is_alive && project.sprites.has_own_hero();
        swings&& appearance.pose == Pose::idle ? draw_braced_hero(list, project, swing, tint)
                                               : draw_hero(list, project, swing.feet, appearance,
                                                           keeps_time ? clock.ticks : tick, tint);
    }
    if (swings) {
        draw_swing(list, project, fighter.attack, swing);
    }
    if (is_alive && fighter.is_aiming()) {
        draw_aim(list, painter, project, pixels_of(box_of(hero.body, stage.shape)).centre(),
                 fighter.aim, tick);
    }
}

void draw_attacking_hero(DrawList& list, const Project& project, Vec2 feet, int facing,
                         Attack attack, const AttackShape& shape, int elapsed) {
    const Swing swing{feet, facing, shape, elapsed};
    if (!draw_own_attack(list, project, attack, swing, white)) {
        draw_braced_hero(list, project, swing, white);
    }
    draw_swing(list, project, attack, swing);
}

} // namespace ghostline
