// Bullets. Each is a body in its colour and a white core, and all of them are one batch.
#include "drawing/fight_sheet.h"
#include "drawing/own_art.h"
#include "view/fight_view.h"

namespace ghostline {
namespace {

/// The sheet has a row of bodies for each of these radii, and then a row of cores for each.
constexpr std::array drawn_radii{1, 2, 3, 4, 5, 6, 8, 12};
constexpr int bullet_cell = 56;
/// Side by side for each look.
constexpr int bullet_frames = 5;

std::size_t row_for(double radius) {
    std::size_t row = 0;
    while (row + 1 < drawn_radii.size() && 2 * radius >= drawn_radii[row] + drawn_radii[row + 1]) {
        ++row;
    }
    return row;
}

/// How far from the middle of its cell the picture reaches. Quads are no larger than they must be.
int reach_of(BulletLook look, int radius) {
    if (look == BulletLook::orb || look == BulletLook::ring) {
        return radius + 2;
    }
    return (look == BulletLook::star ? radius * 3 / 2 : 2 * radius) + 3;
}

TurnedFrame frame_of(const Bullet& bullet, BulletLook look, int tick) {
    if (look == BulletLook::star) {
        return {std::max(0, tick - bullet.born) / 3 % bullet_frames};
    }
    const bool points = look == BulletLook::needle || look == BulletLook::flame;
    return points ? turned_frame(to_pixels(widened(bullet.velocity))) : TurnedFrame{};
}

double opacity_of(const Bullet& bullet, const BulletStyle& style, int tick) {
    // The hero's own are faint, so that those to be dodged stand out.
    const double opacity = bullet.owner == Owner::hero ? 0.65 : 1;
    // One that is about to end dims, but can still be seen for as long as it can hit.
    return std::min(opacity, 0.4 + 0.05 * std::max(0, bullet.born + style.lifetime - tick));
}

/// The user's art is for a bullet of the usual radius, and grows and shrinks with it.
void draw_own_bullet(DrawList& list, Painter& painter, const Project& project, const Bullet& bullet,
                     const Arsenal& arsenal, int tick) {
    const BulletStyle& style = arsenal.styles[bullet.style];
    const OwnArt own{list,
                     project,
                     tick - bullet.born,
                     white.faded(opacity_of(bullet, style, tick)),
                     style.color,
                     to_pixels(radius_of(bullet, arsenal, tick)) / Emitter{}.radius};
    own.aim(painter, {slot_after(Slot::orb_bullet, style.look)}, to_pixels(bullet.at),
            to_pixels(widened(bullet.velocity)));
}

void draw_bullet(DrawList& list, const Bullet& bullet, const Arsenal& arsenal, int tick) {
    const BulletStyle& style = arsenal.styles[bullet.style];
    const double radius = to_pixels(radius_of(bullet, arsenal, tick));
    const std::size_t row = row_for(radius);
    const TurnedFrame frame = frame_of(bullet, style.look, tick);
    const Point cell{static_cast<int>(style.look) * bullet_frames + frame.index,
                     static_cast<int>(row)};
    const Point middle = cell * bullet_cell + Point{bullet_cell / 2, bullet_cell / 2};
    const Rect body = Rect::between(middle, middle).grown(reach_of(style.look, drawn_radii[row]));
    const Rect core = body.moved({0, bullet_cell * static_cast<int>(drawn_radii.size())});

    const Vec2 at = to_pixels(bullet.at);
    const double scale = std::max(1.0, radius / drawn_radii.back());
    const Rect target = list.to_output(RectF::between(at, at).grown(scale * body.width / 2));
    const Color color = style.color.faded(opacity_of(bullet, style, tick));
    list.add(bullet_sheet(), {target, body, frame.flips, color});
    list.add(bullet_sheet(), {target, core, frame.flips, {255, 255, 255, color.alpha}});
}

} // namespace

void draw_bullets(DrawList& list, Painter& painter, const Project& project,
                  std::span<const Bullet> bullets, const Arsenal& arsenal, int tick) {
    Flags<BulletLook> replaced;
    for (const BulletLook look : values_of<BulletLook>()) {
        replaced.set(look, clip_for(project, {slot_after(Slot::orb_bullet, look)}) != nullptr);
    }
    for (const Bullet& bullet : bullets) {
        if (replaced.has(arsenal.styles[bullet.style].look)) {
            draw_own_bullet(list, painter, project, bullet, arsenal, tick);
        } else {
            draw_bullet(list, bullet, arsenal, tick);
        }
    }
}

} // namespace ghostline
