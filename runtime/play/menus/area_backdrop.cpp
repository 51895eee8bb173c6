#include "menus/area_backdrop.h"

#include "game/game_screen.h"
#include "image/compositor.h"
#include "view/entity_view.h"
#include "view/ghost_view.h"
#include "view/layer_view.h"

namespace ghostline::menus {

AreaBackdrop::AreaBackdrop(Area area) : area_(std::move(area)) {
    std::erase_if(area_.entities.edit(),
                  [](const Entity& entity) { return std::holds_alternative<Label>(entity.kind); });
}

DrawList AreaBackdrop::draw(Painter& painter, const Project& project, Size output, double seconds,
                            const Trace* ghost) const {
    constexpr double radians_per_second = 0.09;
    constexpr int ghost_rest_ticks = 2 * ticks_per_second;
    const int tick = rounded(std::fmod(seconds * ticks_per_second, limits::route_ticks));
    DrawList list(view(project, output, (1 - std::cos(seconds * radians_per_second)) / 2));
    // The platforms start again with the ghost, which may ride them.
    const int lap_tick = ghost != nullptr ? tick % (ghost->ticks() + ghost_rest_ticks) : tick;
    draw_scene(list, painter, project, lap_tick);
    if (ghost != nullptr && lap_tick <= ghost->ticks()) {
        draw_ghost(list, painter, project, *ghost, lap_tick, 0.7, area_.settings.moveset);
    }
    return list;
}

Picture AreaBackdrop::picture(Painter& painter, const Project& project, Size size) const {
    DrawList list(view(project, size, 0));
    draw_scene(list, painter, project, 0);
    return std::make_shared<const Image>(composite(list));
}

View AreaBackdrop::view(const Project& project, Size output, double drift) const {
    const RectF bounds = to_real(area_.bounds);
    const double wanted =
        static_cast<double>(output.height) / tuning_of(project, area_).camera.view_height;
    const double zoom = std::max({1.0, std::round(wanted), std::ceil(output.width / bounds.width),
                                  std::ceil(output.height / bounds.height)});
    const Vec2 seen{output.width / zoom, output.height / zoom};
    const Entity* spawn = first_entity<Spawn>(area_);
    const Vec2 focus = spawn != nullptr ? to_real(spawn->position) : bounds.centre();
    const auto inside = [&](Vec2 corner) {
        return Vec2{std::max(bounds.x, std::min(corner.x, bounds.right() - seen.x)),
                    std::max(bounds.y, std::min(corner.y, bounds.bottom() - seen.y))};
    };
    const Vec2 from = inside(focus - Vec2{0.5 * seen.x, 0.7 * seen.y});
    const Vec2 to = inside(from + Vec2{focus.x < bounds.centre().x ? seen.x : -seen.x, 0});
    return {from + (to - from) * drift, zoom, output};
}

void AreaBackdrop::draw_scene(DrawList& list, Painter& painter, const Project& project,
                              int tick) const {
    const LayerViewpoint viewpoint = viewpoint_of(list.view(), area_, tick);
    list.fill(to_real(area_.bounds), area_.settings.background);
    draw_layers(list, painter, project, area_, Depth::behind, viewpoint);
    draw_entities(list, painter, project, area_, {.tick = tick, .shows_markers = false});
    if (const Entity* spawn = first_entity<Spawn>(area_)) {
        draw_entity(list, painter, project, *spawn,
                    {.tick = tick, .moveset = area_.settings.moveset});
    }
    draw_layers(list, painter, project, area_, Depth::in_front, viewpoint);
}

} // namespace ghostline::menus
