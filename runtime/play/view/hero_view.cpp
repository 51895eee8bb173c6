#include "view/hero_view.h"

#include "view/fight_sheet.h"

namespace ghostline {
namespace {

void draw_hero_from(const Picture& sheet, double scale, DrawList& list, Vec2 feet,
                    Appearance appearance, int tick, Color tint) {
    const double size = sprites::hero_size * scale;
    const bool has_pose = has_sprite(sheet, sprites::hero(appearance.pose).first);
    const sprites::Animation animation =
        sprites::hero(has_pose ? appearance.pose : sprites::stand_in(appearance.pose));
    if (appearance.pose == Pose::climb) {
        // Its limbs move only while it does.
        tick = rounded(std::abs(feet.x + feet.y) * 1.5);
    }
    list.draw(sheet, appearance.pose == Pose::death ? animation.once(tick) : animation.looped(tick),
              {feet.x - size / 2, feet.y - size, size, size}, mirrored_if(appearance.facing < 0),
              tint);
}

} // namespace

void draw_hero(DrawList& list, const Project& project, Vec2 feet, Appearance appearance, int tick,
               Color tint) {
    draw_hero_from(picture_of(project, project.sprites.hero), project.sprites.hero_scale, list,
                   feet, appearance, tick, tint);
}

void draw_silhouette(DrawList& list, Painter& painter, const Project& project, Vec2 feet,
                     Appearance appearance, int tick, Color color) {
    auto& [sheet, blank] = painter.silhouette;
    if (const Picture current = picture_of(project, project.sprites.hero); current != sheet) {
        sheet = current;
        blank = whitened(*current);
    }
    draw_hero_from(blank, project.sprites.hero_scale, list, feet, appearance, tick, color);
}

void draw_ship(DrawList& list, Vec2 middle, int tick, Color tint, int bank) {
    const sprites::Animation& ship = bank == 0 ? sprites::ship : sprites::banking_ship;
    fight_sprites(list, tint).centre(ship.looped(tick), middle, mirrored_if(bank > 0));
}

} // namespace ghostline
