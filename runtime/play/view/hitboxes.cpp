#include "view/hitboxes.h"

#include "drawing/polygon_view.h"
#include "drawing/sprite_painter.h"
#include "drawing/text_view.h"

namespace ghostline {
namespace {

constexpr Color attack_ink = rgb(0x14b88a);

void draw_terrain_boxes(DrawList& list, const CollisionGrid& grid) {
    const Box seen = to_box(enclosing(list.view().visible()));
    const Rect cells =
        Rect::between({grid.column_at(seen.x), grid.row_at(seen.y)},
                      {grid.column_at(seen.right()) + 1, grid.row_at(seen.bottom()) + 1});
    for_each_point(cells, [&](Point cell) {
        const double size = grid.cell_size();
        const RectF box{to_pixels(grid.left_of(cell.x)), to_pixels(grid.top_of(cell.y)), size,
                        size};
        const Collision collision = grid.at(cell).collision;
        if (collision == Collision::solid || collision == Collision::ladder ||
            collision == Collision::water) {
            list.fill(box, color_of(collision).faded(0.22));
        }
        if (collision != Collision::solid && grid.has_top(cell)) {
            list.fill({box.x, box.y, size, 1}, color_of(Collision::one_way));
        }
    });
}

void draw_patch(DrawList& list, const Patch& patch) {
    if (!pixels_of(patch.bounds).grown(1).overlaps(list.view().visible())) {
        return;
    }
    Polygon corners;
    for (const Position corner : patch.corners) {
        corners.push_back(to_pixels(corner));
    }
    draw_polygon(list, corners, corners.size() > 2, color_of(patch.surface.collision));
}

Color role_color(Role role) {
    switch (role) {
    case Role::one_way:
    case Role::solid:
        return rgb(0x56b4e9);
    case Role::hazard:
        return rgb(0xff6238);
    case Role::exit:
    case Role::wrong_way:
    case Role::coin:
    case Role::device:
    case Role::via:
    case Role::wind:
        break;
    }
    return rgb(0xf5e94d);
}

void draw_disc(DrawList& list, Painter& painter, Vec2 middle, double radius, Color color) {
    // One picture for every size, so that thousands of bullets are one batch.
    constexpr int side = 128;
    list.draw(painter.shapes.picture(Shape::disc, side), {0, 0, side, side},
              RectF::between(middle, middle).grown(radius), {}, color);
}

void draw_fight_boxes(DrawList& list, Painter& painter, const Stage& stage, const State& state) {
    const Arena& arena = stage.arena;
    const Fight& fight = state.fight;
    for (const Device& device : stage.devices) {
        if (device.acts_in_fights() &&
            !device.is_spent(state.world.devices.set_off_at(device.entity), state.tick)) {
            draw_outline(list, pixels_of(device.box_at(state.tick)), role_color(Role::device));
        }
    }
    for (const LiveEnemy& enemy : fight.enemies) {
        draw_outline(list, pixels_of(box_of(enemy, arena)), role_color(Role::hazard));
    }
    for (const Bullet& bullet : fight.bullets) {
        draw_disc(
            list, painter, to_pixels(bullet.at),
            to_pixels(radius_of(bullet, arena.arsenal, state.tick)),
            (bullet.owner == Owner::enemy ? role_color(Role::hazard) : attack_ink).faded(0.8));
    }
    const AttackPhase phase = attack_phase(fight.fighter, arena, state.tick);
    if (phase == AttackPhase::over) {
        return;
    }
    for (const HitArea& area : arena.hero_combat.shape_of(fight.fighter.attack).areas) {
        const RectF box = pixels_of(box_of(area, state.hero.body.feet, state.hero.facing));
        list.fill(box, attack_ink.faded(phase == AttackPhase::active ? 0.45 : 0));
        draw_outline(list, box, attack_ink);
    }
}

} // namespace

void draw_hitboxes(DrawList& list, Painter& painter, const Stage& stage, const State& state) {
    for (const CollisionGrid& grid : stage.terrain) {
        draw_terrain_boxes(list, grid);
    }
    for (const Patch& patch : stage.shaped->patches) {
        if (!patch.block || !stage.has_crumbled(patch.block, state.tick, state.world.devices)) {
            draw_patch(list, patch);
        }
    }
    for (const Fixtures* fixtures : {&stage.platforms, &stage.triggers}) {
        for (const Fixture& fixture : fixtures->all()) {
            if (fixture.patch) {
                draw_patch(list, *fixture.patch);
                continue;
            }
            const bool is_way_out = fixture.role == Role::exit || fixture.role == Role::wrong_way;
            const Device* device = device_of(stage, fixture);
            const bool is_spent =
                device != nullptr &&
                device->is_spent(state.world.devices.set_off_at(device->entity), state.tick);
            const bool is_gone =
                is_spent || (!is_way_out && !fixture.is_there(state.tick, state.world.devices));
            draw_outline(list, pixels_of(fixture.box_at(state.tick, state.world.devices)),
                         role_color(fixture.role).faded(is_gone ? 0 : 1));
        }
    }
    draw_fight_boxes(list, painter, stage, state);
    const RectF body = pixels_of(box_of(state.hero.body, stage.shape));
    if (flies(stage.moveset)) {
        const HeroCombat& hero_combat = stage.arena.hero_combat;
        draw_disc(list, painter, body.centre(), to_pixels(hero_combat.graze_radius),
                  attack_ink.faded(0.25));
        draw_disc(list, painter, body.centre(), to_pixels(hero_combat.hit_radius), white);
    }
    const double radius = std::min(body.width, body.height) / 2;
    const RectF spine = body.grown(-radius);
    for (const Vec2 end : {spine.origin(), spine.centre(), spine.end()}) {
        draw_disc(list, painter, end, radius, role_color(Role::hazard).faded(0.3));
    }
    draw_outline(list, body, white);
}

void draw_input_display(DrawList& list, Painter& painter, Input held, double scale) {
    using enum Button;
    constexpr Input always_shown{left, right, jump, dash, slide};
    Vec2 at{40 * scale, list.view().size.height - 24 * scale};
    for (const Button button : {left, right, jump, dash, slide, attack, aim, up, down}) {
        const bool is_held = held.has(button);
        if (!is_held && !always_shown.has(button)) {
            continue;
        }
        draw_text(list, painter.font, label_of(name_of(button)), at,
                  {.size = rounded(14 * scale),
                   .color = is_held ? rgb(0x07231e) : rgb(0x9fb2c8),
                   .plate = is_held ? rgb(0x3fd0b6) : rgb(0x090816).faded(0.7)});
        at.x += 58 * scale;
    }
}

void draw_button_overlay(DrawList& list, Input held) {
    constexpr int bands = 24;
    constexpr double strongest = 0.4;
    const Size size = list.view().size;
    const int band = std::max(1, size.width / 8 / bands);
    for (int index = 0; index < bands; ++index) {
        const double share = 1.0 * (bands - index) / bands;
        const double opacity = strongest * share * share;
        if (held.has(Button::left)) {
            list.add(nullptr, {.target = {index * band, 0, band, size.height},
                               .tint = rgb(0xff3b3b).faded(opacity)});
        }
        if (held.has(Button::right)) {
            list.add(nullptr, {.target = {size.width - (index + 1) * band, 0, band, size.height},
                               .tint = rgb(0x2f8bff).faded(opacity)});
        }
    }
}

} // namespace ghostline
