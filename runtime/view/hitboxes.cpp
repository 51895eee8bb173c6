#include "view/hitboxes.h"

#include "view/text_view.h"

namespace ghostline {
namespace {

RectF box_pixels(const Box& box) {
    return RectF::between(to_pixels(box.origin()), to_pixels(box.end()));
}

void draw_box_outline(DrawList& list, const RectF& world, Color color) {
    const Rect box = list.to_output(world);
    for (const Rect edge :
         {Rect{box.x, box.y, box.width, 1}, Rect{box.x, box.bottom() - 1, box.width, 1},
          Rect{box.x, box.y, 1, box.height}, Rect{box.right() - 1, box.y, 1, box.height}}) {
        list.add(nullptr, {.target = edge, .tint = color});
    }
}

void draw_terrain_boxes(DrawList& list, const CollisionGrid& grid) {
    const Box seen = to_box(enclosing(list.view().visible()));
    const Rect cells =
        Rect::between({grid.column_at(seen.x), grid.row_at(seen.y)},
                      {grid.column_at(seen.right()) + 1, grid.row_at(seen.bottom()) + 1});
    for_each_point(cells, [&](Point cell) {
        const double size = grid.cell_size();
        const RectF box{to_pixels(grid.left_of(cell.x)), to_pixels(grid.top_of(cell.y)), size,
                        size};
        if (grid.at(cell) == Collision::solid) {
            list.fill(box, rgb(0x56b4e9).faded(0.22));
        } else if (grid.at(cell) == Collision::one_way) {
            list.fill({box.x, box.y, size, 1}, rgb(0x56b4e9));
        }
    });
}

Color role_color(Role role) {
    switch (role) {
    case Role::one_way:
    case Role::solid:
        return rgb(0x56b4e9);
    case Role::hazard:
        return rgb(0xff6238);
    case Role::exit:
    case Role::coin:
    case Role::checkpoint:
    case Role::upgrade:
        break;
    }
    return rgb(0xf5e94d);
}

} // namespace

void draw_hitboxes(DrawList& list, Painter& painter, const Stage& stage, const State& state) {
    for (const CollisionGrid& grid : stage.terrain) {
        draw_terrain_boxes(list, grid);
    }
    for (const Fixtures* fixtures : {&stage.platforms, &stage.triggers}) {
        for (const Fixture& fixture : fixtures->all()) {
            draw_box_outline(list, box_pixels(fixture.box_at(state.tick, state.world.starts)),
                             role_color(fixture.role));
        }
    }
    const RectF body = box_pixels(box_of(state.hero.body, stage.physics.shape));
    const double radius = std::min(body.width, body.height) / 2;
    const RectF spine = body.grown(-radius);
    const Color capsule = rgb(0xff6238).faded(0.3);
    const int diameter = std::min(512, rounded(2 * radius * list.view().zoom));
    for (const Vec2 end : {spine.origin(), spine.centre(), spine.end()}) {
        painter.shapes.draw(list, Shape::disc,
                            to_real(list.to_output(RectF::between(end, end)).origin()), diameter,
                            capsule);
    }
    draw_box_outline(list, body, white);
}

void draw_input_display(DrawList& list, Painter& painter, Input held, double scale) {
    Vec2 at{40 * scale, list.view().size.height - 24 * scale};
    for (const Button button :
         {Button::left, Button::right, Button::jump, Button::dash, Button::slide}) {
        const bool is_held = held.has(button);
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
