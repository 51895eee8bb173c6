#include "view/entity_view.h"

#include "drawing/text_view.h"
#include "view/entity_art.h"
#include "view/kind_view.h"

namespace ghostline {
namespace {

constexpr int name_size = 11;
constexpr double smallest_sprite_zoom = 0.22;
/// No built-in sprite sticks out of its entity's box by more than this.
constexpr double art_overhang = 32;
/// An enemy's box is only a handle, and its type may be much larger.
constexpr double enemy_overhang = 320;

/// Only the editor shows it, unless it is all that there is to see.
void draw_custom_marker(const DevicePass& pass, Painter& painter, const EntityType* type,
                        bool shows_name) {
    DrawList& list = pass.list;
    const Color color =
        (type != nullptr ? type->color : EntityType{}.color).faded(pass.faded().alpha / 255.0);
    const Rect frame = list.to_output(pass.box);
    list.add(nullptr, {.target = frame, .tint = color.faded(0.18)});
    draw_outline(list, pass.box, color);
    if (type != nullptr && list.view().zoom >= 1 && shows_name) {
        draw_text(list, painter.font, type->name,
                  {frame.x + frame.width / 2.0, frame.y - 0.8 * name_size},
                  {.size = name_size, .color = color, .plate = rgb(0x090816).faded(0.6)});
    }
}

bool draw_clip_of_type(const OwnArt& own, const Entity& entity, const RectF& box) {
    const auto* custom = std::get_if<Custom>(&entity.kind);
    return custom != nullptr && own.fill({Slot::custom, to_string(custom->type.id)}, box);
}

bool is_unseen_hazard(const Entity& entity) {
    const auto* zone = std::get_if<Killzone>(&entity.kind);
    return zone != nullptr && zone->look == KillzoneLook::none;
}

/// From far away an entity is a spot of colour, which never shrinks to nothing.
void draw_distant_entity(DrawList& list, Painter& painter, const Project& project,
                         const Entity& entity, const SceneState& scene) {
    const RectF box = bounds_in(project, entity, scene);
    if (is_one_of<FreeShape>(entity)) {
        draw_entity(list, painter, project, entity, scene);
    } else if (!is_one_of<Custom>(entity) ||
               !draw_entity_art(list, project, entity, box, scene.tick)) {
        const std::optional<Entity> actor = acted_by(project, entity);
        const Rect spot = list.to_output(box);
        list.add(nullptr,
                 {.target = {spot.x, spot.y, std::max(spot.width, 2), std::max(spot.height, 2)},
                  .tint = distant_color(actor ? *actor : entity)});
    }
}

void draw_with(const Picture& props, DrawList& list, Painter& painter, const Project& project,
               const Entity& entity, const SceneState& scene, Color tint) {
    const std::optional<Entity> actor = acted_by(project, entity);
    const Entity& acting = actor ? *actor : entity;
    const EntityCondition condition = condition_of(acting, scene);
    if (condition.is_gone) {
        return;
    }
    const DevicePass pass{list,      project,    bounds_in(project, entity, scene),
                          condition, scene.tick, tint};
    // A project's own art has no second picture for an open gate or a tripped switch.
    const Color worn =
        condition.is_on && is_one_of<Gate, Lever>(acting) ? tint.faded(0.3) : pass.faded();
    if (!draw_entity_art(list, project, entity, pass.box, scene.tick, worn) &&
        !draw_clip_of_type(pass.own(worn), entity, pass.box)) {
        if (is_one_of<Custom>(entity) && (scene.shows_markers || is_unseen_hazard(acting))) {
            draw_custom_marker(pass, painter, type_of(project, entity),
                               scene.shows_markers && scene.shows_names);
        }
        draw_kind(pass, props, painter, acting, scene);
    }
    const Lock* lock = lock_of(acting);
    if (lock == nullptr || lock->until == Until::not_locked) {
        return;
    }
    if (is_one_of<Door>(acting)) {
        pass.draw_gate();
    }
    if (!condition.open_for) {
        pass.draw_padlock(*lock);
    }
}

} // namespace

int depth_of(const Entity& entity) {
    if (is_one_of<Custom, FreeShape, Wind, CameraZone>(entity)) {
        return -1;
    }
    if (is_one_of<Exit, Checkpoint, Teleporter>(entity)) {
        return 0;
    }
    return std::holds_alternative<Platform>(entity.kind) ? 1 : 2;
}

void draw_entities(DrawList& list, Painter& painter, const Project& project, const Area& area,
                   SceneState scene) {
    scene.moveset = area.settings.moveset;
    const RectF visible = list.view().visible();
    const double overhang = std::max(art_overhang, reach_of_own_art(project));
    // Each with its depth.
    std::vector<std::pair<int, const Entity*>> shown;
    for (const Entity& entity : *area.entities) {
        const bool lies_among_layers = is_backdrop(entity) && art_of(project, entity);
        const double margin = is_one_of<Enemy>(entity) ? enemy_overhang + overhang : overhang;
        if (!lies_among_layers &&
            bounds_in(project, entity, scene).grown(margin).overlaps(visible)) {
            const std::optional<Entity> actor = acted_by(project, entity);
            shown.emplace_back(depth_of(actor ? *actor : entity), &entity);
        }
    }
    if (list.view().zoom < smallest_sprite_zoom) {
        for (const auto& [depth, entity] : shown) {
            draw_distant_entity(list, painter, project, *entity, scene);
        }
        return;
    }
    std::ranges::stable_sort(shown, {}, [](const auto& each) { return each.first; });
    const Picture props = picture_of(project, project.sprites.props);
    for (const auto& [depth, entity] : shown) {
        draw_with(props, list, painter, project, *entity, scene, white);
    }
}

void draw_entity(DrawList& list, Painter& painter, const Project& project, const Entity& entity,
                 const SceneState& scene, Color tint) {
    draw_with(picture_of(project, project.sprites.props), list, painter, project, entity, scene,
              tint);
}

} // namespace ghostline
