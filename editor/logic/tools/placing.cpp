#include "tools/placing.h"

#include "base/overloaded.h"
#include "base/text.h"
#include "document/entity_edits.h"
#include "enemies/definitions.h"

namespace ghostline {
namespace {

bool is_solid_at(const Area& area, Point pixel) {
    const Layer* layer = main_layer(area);
    if (layer == nullptr) {
        return false;
    }
    const auto& painted = std::get<CellsLayer>(layer->kind);
    const Terrain* terrain = find_terrain(painted, painted.cells.at(layer->cell_at(pixel)));
    return terrain != nullptr && terrain->collision == Collision::solid;
}

/// Spikes take the half of the cell that is against terrain: the floor if there is a choice.
void stand_spikes(const Area& area, Rect cell, Entity& entity) {
    struct SpikeMount {
        Point towards;
        KillzoneLook look;
    };
    constexpr std::array mounts{SpikeMount{{0, 1}, KillzoneLook::spikes_up},
                                SpikeMount{{0, -1}, KillzoneLook::spikes_down},
                                SpikeMount{{-1, 0}, KillzoneLook::spikes_right},
                                SpikeMount{{1, 0}, KillzoneLook::spikes_left}};
    const auto* found = std::ranges::find_if(mounts, [&](const SpikeMount& each) {
        return is_solid_at(area, cell.centre() + each.towards * cell.width);
    });
    const SpikeMount mount = found != mounts.end() ? *found : mounts.front();
    std::get<Killzone>(entity.kind).look = mount.look;
    set_bounds(entity, cell.clipped(cell.moved(mount.towards * (cell.width / 2))));
}

/// Spikes grow along their surface. Dragged away from it, they become a laser.
void stretch_killzone(Entity& entity, Rect first, Rect cells) {
    const bool lies_flat = first.width > first.height;
    const int cell = std::max(first.width, first.height);
    if ((lies_flat ? cells.height : cells.width) <= cell) {
        set_bounds(entity, lies_flat ? Rect{cells.x, first.y, cells.width, first.height}
                                     : Rect{first.x, cells.y, first.width, cells.height});
        return;
    }
    std::get<Killzone>(entity.kind).look = KillzoneLook::laser;
    const Point inset{cells.width == cell ? cell / 4 : 0, cells.height == cell ? cell / 4 : 0};
    set_bounds(entity, Rect::between(cells.origin() + inset, cells.end() - inset));
}

/// On the nearest edge of the area, three cells long. One in a wall stands on the cell's bottom.
void fit_door(const Area& area, Rect cell, Entity& entity) {
    const Rect room = area.bounds;
    const std::array distances{cell.x - room.x, room.right() - cell.right(), cell.y - room.y,
                               room.bottom() - cell.bottom()};
    const int pitch = cell.width;
    const std::array<Rect, 4> places{
        {{room.x, cell.bottom() - 3 * pitch, pitch, 3 * pitch},
         {room.right() - pitch, cell.bottom() - 3 * pitch, pitch, 3 * pitch},
         {cell.x - pitch, room.y, 3 * pitch, pitch},
         {cell.x - pitch, room.bottom() - pitch, 3 * pitch, pitch}}};
    const auto nearest = std::ranges::min_element(distances) - distances.begin();
    std::get<Door>(entity.kind).side = static_cast<Side>(nearest);
    set_bounds(entity, places[nearest]);
}

/// A door is an opening, so the terrain in it goes.
void open_doorway(Area& area, Rect pixels) {
    for (Layer& layer : area.layers) {
        if (layer.collides() && layer.is_editable()) {
            std::get<CellsLayer>(layer.kind)
                .cells.fill(cover(pixels.moved(layer.offset * -1), layer.grid), 0);
        }
    }
}

Rect cell_under(const Area& area, Vec2 at) {
    const Layer fallback;
    const Layer& layer = main_layer(area) != nullptr ? *main_layer(area) : fallback;
    return layer.pixels_of(rect_at(layer.cell_at(within_limits(floored(at))), {1, 1}));
}

class PlaceGesture : public Gesture {
public:
    PlaceGesture(EntityKind kind, bool snaps) : kind_(std::move(kind)), snaps_(snaps) {}

    void drag(Workspace& workspace, const Pointer& pointer) override {
        const Area& before = workspace.area_before_gesture();
        const Entity* spawn =
            std::holds_alternative<Spawn>(kind_) ? first_entity<Spawn>(before) : nullptr;
        if (!id_) {
            id_ = spawn != nullptr ? spawn->id : workspace.new_id();
            spare_id_ = workspace.new_id();
            start_ = pointer.at;
        }
        Entity entity = dragged_to(before, pointer.at);
        entity.id = id_;
        const std::string label = "Place " + lowercase(name_of_kind(workspace.project(), entity));
        workspace.redraft({label}, [&](Project& project) {
            Area& area = edit_area(project, before.id);
            provide_definition(project, entity.kind, spare_id_, area.settings.moveset);
            if (spawn != nullptr) {
                edit_entity(area, id_).position = entity.position;
            } else if (area.entities->size() < limits::entities) {
                add_entity(area, entity);
            }
            if (std::holds_alternative<Door>(kind_)) {
                open_doorway(area, bounds_of(entity));
            }
        });
        workspace.select({id_});
    }

private:
    Entity dragged_to(const Area& area, Vec2 at) const {
        const bool is_killzone = std::holds_alternative<Killzone>(kind_);
        const bool is_wall =
            std::holds_alternative<Gate>(kind_) || std::holds_alternative<Breakable>(kind_);
        if (!is_killzone && !is_wall && !std::holds_alternative<Platform>(kind_)) {
            return placement(area, kind_, at, snaps_);
        }
        Entity entity = placement(area, kind_, start_, snaps_);
        const Rect first = bounds_of(entity);
        const Rect start_cell = cell_under(area, start_);
        const Rect cells = start_cell.joined(cell_under(area, at));
        if (cells == start_cell) {
            return entity;
        }
        if (!snaps_) {
            const Rect dragged = enclosing(RectF::between(start_, at));
            set_bounds(entity, {dragged.x, dragged.y, std::max(1, dragged.width),
                                std::max(first.height, dragged.height)});
        } else if (is_killzone) {
            stretch_killzone(entity, first, cells);
        } else if (is_wall) {
            set_bounds(entity, cells);
        } else {
            set_bounds(entity, {cells.x, first.y, cells.width, first.height});
        }
        return entity;
    }

    EntityKind kind_;
    bool snaps_;
    Id id_;
    /// For a definition, if the entity needs one.
    Id spare_id_;
    Vec2 start_;
};

} // namespace

Entity placement(const Area& area, const EntityKind& kind, Vec2 at, bool snaps) {
    Entity entity{.kind = kind};
    const Rect box = bounds_of(entity);
    if (!snaps) {
        entity.position = within_limits(rounded(at) - box.centre());
        return entity;
    }
    const Rect cell = cell_under(area, at);
    const Point foot{cell.centre().x, cell.bottom()};
    const Overloaded settle{
        [&](const Killzone&) { stand_spikes(area, cell, entity); },
        [&](const Platform&) {
            entity.position = {cell.centre().x - box.width / 2, cell.y};
        },
        [&](const Door&) { fit_door(area, cell, entity); },
        [&](const Coin&) { entity.position = cell.centre(); },
        [&](const Pickup&) { entity.position = cell.centre(); },
        [&](const Upgrade&) { entity.position = cell.centre(); },
        [&](const Label&) { entity.position = cell.centre(); },
        [&](const auto&) {
            entity.position = foot - Point{box.centre().x, box.bottom()};
        },
    };
    std::visit(settle, kind);
    entity.position = within_limits(entity.position);
    return entity;
}

std::unique_ptr<Gesture> place_gesture(const EntityKind& kind, bool snaps) {
    return std::make_unique<PlaceGesture>(kind, snaps);
}

} // namespace ghostline
