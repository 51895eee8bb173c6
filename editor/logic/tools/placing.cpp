#include "tools/placing.h"

#include "base/text.h"
#include "document/entity_edits.h"
#include "document/wiring.h"
#include "enemies/definitions.h"
#include "tools/fitting.h"

namespace ghostline {
namespace {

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
    set_bounds(entity, beam_through(cells, cell));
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

/// A drag gives it all the cells that it covers.
bool fills_its_drag(const Entity& entity) {
    const auto* platform = std::get_if<Platform>(&entity.kind);
    return is_one_of<Gate, Breakable, KeyLock, Wind>(entity) ||
           (platform != nullptr && platform->surface == Solidity::solid);
}

Direction direction_of_drag(Vec2 way) {
    if (std::abs(way.x) >= std::abs(way.y)) {
        return way.x < 0 ? Direction::left : Direction::right;
    }
    return way.y < 0 ? Direction::up : Direction::down;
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
        name_new_device(workspace.project(), before, entity);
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
        Entity entity = placement(area, kind_, start_, snaps_);
        if (!fills_its_drag(entity) && !is_one_of<Killzone, Platform>(entity)) {
            return placement(area, kind_, at, snaps_);
        }
        const Rect first = bounds_of(entity);
        const Rect start_cell = cell_under(area, start_);
        const Rect cells = start_cell.joined(cell_under(area, at));
        if (cells == start_cell) {
            return entity;
        }
        if (auto* wind = std::get_if<Wind>(&entity.kind)) {
            wind->direction = direction_of_drag(at - start_);
        }
        const auto* zone = std::get_if<Killzone>(&kind_);
        if (!snaps_) {
            const Rect dragged = enclosing(RectF::between(start_, at));
            set_bounds(entity,
                       {dragged.x, dragged.y, std::max(1, dragged.width),
                        std::max(std::min(first.height, start_cell.height / 2), dragged.height)});
        } else if (zone != nullptr && zone->look == KillzoneLook::laser) {
            set_bounds(entity, beam_through(cells, start_cell.width));
        } else if (zone != nullptr) {
            stretch_killzone(entity, first, cells);
        } else if (fills_its_drag(entity)) {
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

std::unique_ptr<Gesture> place_gesture(const EntityKind& kind, bool snaps) {
    return std::make_unique<PlaceGesture>(kind, snaps);
}

bool stays_in_hand(const Workspace& workspace, const EntityKind& kind) {
    if (const Entity* placed = workspace.only_selected();
        placed != nullptr && is_one_of<Teleporter>(*placed)) {
        return count_teleporters(workspace.project(), workspace.area(),
                                 std::get<Teleporter>(placed->kind).pair) == 1;
    }
    const Entity entity{.kind = kind};
    const bool is_swap_block = is_one_of<Platform>(entity) && awaited_signal(entity) != nullptr;
    return is_swap_block ||
           is_one_of<Coin, Killzone, Checkpoint, Breakable, Refill, Custom>(entity);
}

} // namespace ghostline
