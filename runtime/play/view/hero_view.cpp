#include "view/hero_view.h"

#include "drawing/fight_sheet.h"
#include "drawing/own_art.h"

namespace ghostline {
namespace {

/// A climber's limbs move only while it does.
int tick_of_pose(Pose pose, Vec2 feet, int tick) {
    return pose == Pose::climb ? rounded(std::abs(feet.x + feet.y) * 1.5) : tick;
}

OwnArt own_hero(DrawList& list, const Project& project, Vec2 feet, Pose pose, int tick,
                Color tint) {
    return {.list = list,
            .project = project,
            .tick = tick_of_pose(pose, feet, tick),
            .tint = tint,
            .duration = pose == Pose::death ? death_ticks : 0};
}

void draw_hero_from(const Picture& sheet, double scale, DrawList& list, Vec2 feet,
                    Appearance appearance, int tick, Color tint) {
    const double size = sprites::hero_size * scale;
    const bool has_pose = has_sprite(sheet, sprites::hero(appearance.pose).first);
    const sprites::Animation animation =
        sprites::hero(has_pose ? appearance.pose : sprites::stand_in(appearance.pose));
    tick = tick_of_pose(appearance.pose, feet, tick);
    list.draw(sheet, appearance.pose == Pose::death ? animation.once(tick) : animation.looped(tick),
              {feet.x - size / 2, feet.y - size, size, size}, mirrored_if(appearance.facing < 0),
              tint);
}

} // namespace

void PoseClock::advance(Pose now, const Events& events) {
    const bool jumps_again = std::ranges::count(events, EventKind::double_jump, &Event::kind) > 0;
    if (now != pose || jumps_again) {
        *this = {now, 0, jumps_again};
    } else {
        ++ticks;
    }
}

void draw_hero(DrawList& list, const Project& project, Vec2 feet, Appearance appearance, int tick,
               Color tint) {
    if (!own_hero(list, project, feet, appearance.pose, tick, tint)
             .place({slot_after(Slot::hero_idle, appearance.pose)}, feet,
                    mirrored_if(appearance.facing < 0))) {
        draw_hero_from(picture_of(project, project.sprites.hero), project.sprites.hero_scale, list,
                       feet, appearance, tick, tint);
    }
}

void draw_silhouette(DrawList& list, Painter& painter, const Project& project, Vec2 feet,
                     Appearance appearance, int tick, Color color) {
    if (!own_hero(list, project, feet, appearance.pose, tick, color)
             .stencil(painter, {slot_after(Slot::hero_idle, appearance.pose)}, feet,
                      mirrored_if(appearance.facing < 0))) {
        const Picture sheet = picture_of(project, project.sprites.hero);
        draw_hero_from(painter.remade.whitened(sheet, sheet->bounds()), project.sprites.hero_scale,
                       list, feet, appearance, tick, color);
    }
}

void draw_ship(DrawList& list, const Project& project, Vec2 middle, int tick, Color tint,
               int bank) {
    if (!OwnArt{list, project, tick, tint}.place({bank == 0 ? Slot::ship : Slot::ship_banking},
                                                 middle, mirrored_if(bank > 0))) {
        const sprites::Animation& ship = bank == 0 ? sprites::ship : sprites::banking_ship;
        fight_sprites(list, tint).centre(ship.looped(tick), middle, mirrored_if(bank > 0));
    }
}

} // namespace ghostline
