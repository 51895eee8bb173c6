// The hero in a fight: its swings, its aim, and the ship with its shield.
#include "view/fight_sheet.h"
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

void draw_swing(DrawList& list, Attack attack, const Swing& swing) {
    if (swing.shape.areas.empty() || swing.shape.phase_at(swing.elapsed) == AttackPhase::over) {
        return;
    }
    if (attack == Attack::hammer) {
        draw_hammer(list, swing);
    } else if (attack == Attack::slash) {
        draw_slash(list, swing);
    }
}

/// A hero who stands to attack braces itself. One on the move keeps its pose.
void draw_braced_hero(DrawList& list, const Project& project, const Swing& swing, Color tint) {
    const bool winds_up = swing.shape.phase_at(swing.elapsed) == AttackPhase::start_up;
    draw_hero(list, project, swing.feet,
              {winds_up ? Pose::charge : Pose::walk, static_cast<std::int8_t>(swing.facing)}, 0,
              tint);
}

void draw_aim(DrawList& list, Vec2 middle, Bearing aim, int tick) {
    const Vec2 direction = to_pixels(widened(aim));
    for (int arrow = 0; arrow < 3; ++arrow) {
        const bool is_lit = tick / 6 % 3 == arrow;
        fight_sprites(list, white.faded(is_lit ? 1 : 0.6))
            .point(sprites::aim_arrow, middle + direction * (15.0 + 9 * arrow), direction);
    }
}

void draw_shield(DrawList& list, Vec2 middle, const Fighter& fighter, const HeroCombat& hero_combat,
                 int tick) {
    constexpr int flare_ticks = 20;
    constexpr int glint_ticks = 6;
    const Rect ring = sprites::shield.looped(tick);
    if (const int since_hit = tick - fighter.hurt_at; since_hit < flare_ticks) {
        const double left = 1 - 1.0 * since_hit / flare_ticks;
        fight_sprites(list, white.faded(left)).centre(ring, middle);
        fight_sprites(list, rgb(0xff8fa6).faded(left)).centre(ring, middle, {}, 2 - left);
    }
    if (fighter.energy >= hero_combat.hit_cost) {
        const bool glints = tick - fighter.grazed_at < glint_ticks;
        fight_sprites(list, rgb(glints ? 0xf6faf7 : 0x3fd0b6)).centre(ring, middle);
    }
}

} // namespace

void draw_fighter(DrawList& list, const Project& project, const Stage& stage, const State& state,
                  int tick) {
    const Hero& hero = state.hero;
    const Fighter& fighter = state.fight.fighter;
    const bool is_ship = flies(stage.moveset);
    const Vec2 middle = pixels_of(box_of(hero.body, stage.shape)).centre();
    const Appearance appearance = appearance_of(hero, stage.physics);
    const Swing swing{to_pixels(hero.body.feet), hero.facing,
                      stage.arena.hero_combat.shape_of(fighter.attack),
                      state.tick - fighter.attack_began};
    const bool is_alive = hero.fate != Fate::died;
    const bool swings =
        is_alive && attack_phase(fighter, stage.arena, state.tick) != AttackPhase::over;
    const bool blinks = is_alive && is_recovering(fighter, stage.arena, state.tick) &&
                        (state.tick - fighter.hurt_at) / 4 % 2 == 0;
    const Color tint = blinks ? rgb(0xff8fa6).faded(0.45) : white;

    if (is_ship && !is_alive) {
        fight_sprites(list).centre(sprites::blast.once(tick), middle, {}, 2);
    } else if (is_ship) {
        draw_ship(list, middle, tick, tint, sign(hero.body.velocity.x));
        draw_shield(list, middle, fighter, stage.arena.hero_combat, state.tick);
        fight_sprites(list).centre(sprites::hit_point, middle);
    } else if (swings && appearance.pose == Pose::idle) {
        draw_braced_hero(list, project, swing, tint);
    } else {
        draw_hero(list, project, swing.feet, appearance, tick, tint);
    }
    if (swings) {
        draw_swing(list, fighter.attack, swing);
    }
    if (is_alive && fighter.is_aiming()) {
        draw_aim(list, middle, fighter.aim, tick);
    }
}

void draw_attacking_hero(DrawList& list, const Project& project, Vec2 feet, int facing,
                         Attack attack, const AttackShape& shape, int elapsed) {
    const Swing swing{feet, facing, shape, elapsed};
    draw_braced_hero(list, project, swing, white);
    draw_swing(list, attack, swing);
}

} // namespace ghostline
