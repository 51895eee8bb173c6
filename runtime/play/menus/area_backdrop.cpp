#include "menus/area_backdrop.h"

#include "game/game_screen.h"
#include "image/compositor.h"
#include "view/entity_view.h"
#include "view/ghost_view.h"
#include "view/layer_view.h"

namespace ghostline::menus {
namespace {

/// `drift` is from 0, at the spawn, to 1.
View backdrop_view(const Project& project, const Area& area, Size output, double drift) {
    const RectF bounds = to_real(area.bounds);
    const double wanted =
        static_cast<double>(output.height) / tuning_of(project, area).camera.view_height;
    const double zoom = std::max({1.0, std::round(wanted), std::ceil(output.width / bounds.width),
                                  std::ceil(output.height / bounds.height)});
    const Vec2 seen{output.width / zoom, output.height / zoom};
    const Entity* spawn = first_entity<Spawn>(area);
    const Vec2 focus = spawn != nullptr ? to_real(spawn->position) : bounds.centre();
    const auto inside = [&](Vec2 corner) {
        return Vec2{std::max(bounds.x, std::min(corner.x, bounds.right() - seen.x)),
                    std::max(bounds.y, std::min(corner.y, bounds.bottom() - seen.y))};
    };
    const Vec2 from = inside(focus - Vec2{0.5 * seen.x, 0.7 * seen.y});
    const Vec2 to = inside(from + Vec2{focus.x < bounds.centre().x ? seen.x : -seen.x, 0});
    return {from + (to - from) * drift, zoom, output};
}

void draw_backdrop(DrawList& list, Painter& painter, const Project& project, const Area& area,
                   int tick) {
    const LayerViewpoint viewpoint = viewpoint_of(list.view(), area, tick);
    list.fill(to_real(area.bounds), area.settings.background);
    draw_layers(list, painter, project, area, Depth::behind, viewpoint);
    draw_entities(list, painter, project, area, {.tick = tick, .shows_markers = false});
    if (const Entity* spawn = first_entity<Spawn>(area)) {
        draw_entity(list, painter, project, *spawn,
                    {.tick = tick, .moveset = area.settings.moveset});
    }
    draw_layers(list, painter, project, area, Depth::in_front, viewpoint);
}

} // namespace

AreaBackdrop::AreaBackdrop(Area area) : area_(std::move(area)) {
    std::erase_if(area_.entities.edit(),
                  [](const Entity& entity) { return std::holds_alternative<Label>(entity.kind); });
}

DrawList AreaBackdrop::draw(Painter& painter, const Project& project, Size output, double seconds,
                            const Trace* ghost) const {
    constexpr double radians_per_second = 0.09;
    constexpr int ghost_rest_ticks = 2 * ticks_per_second;
    const int tick = rounded(std::fmod(seconds * ticks_per_second, limits::route_ticks));
    DrawList list(
        backdrop_view(project, area_, output, (1 - std::cos(seconds * radians_per_second)) / 2));
    // The platforms start again with the ghost, which may ride them.
    const int lap_tick = ghost != nullptr ? tick % (ghost->ticks() + ghost_rest_ticks) : tick;
    draw_backdrop(list, painter, project, area_, lap_tick);
    if (ghost != nullptr && lap_tick <= ghost->ticks()) {
        draw_ghost(list, painter, project, *ghost, lap_tick, 0.7, area_.settings.moveset);
    }
    return list;
}

Picture AreaBackdrop::picture(Painter& painter, const Project& project, Size size) const {
    DrawList list(backdrop_view(project, area_, size, 0));
    draw_backdrop(list, painter, project, area_, 0);
    return std::make_shared<const Image>(composite(list));
}

} // namespace ghostline::menus
