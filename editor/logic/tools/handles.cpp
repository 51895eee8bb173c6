#include "tools/handles.h"

#include "document/entity_types.h"
#include "document/path_edits.h"
#include "document/wiring.h"
#include "model/encounters.h"
#include "view/scene_state.h"

namespace ghostline {
namespace {

Vec2 point_on(const RectF& box, Point side) {
    return box.centre() + Vec2{side.x * box.width, side.y * box.height} / 2.0;
}

/// Handles stand off the box, and a thin box has none on its long sides' middles, so that its
/// body can always be grabbed to move it.
void add_edge_handles(const Entity& entity, double reach, std::vector<Handle>& handles) {
    const RectF box = to_real(bounds_of(entity));
    const auto* platform = std::get_if<Platform>(&entity.kind);
    const bool has_height = platform == nullptr || platform->surface == Solidity::solid;
    const bool has_corners = std::min(box.width, box.height) > 4 * reach;
    for_each_point(Rect{-1, -1, 3, 3}, [&](Point side) {
        const bool is_corner = side.x != 0 && side.y != 0;
        if (side != Point{} && (has_height || side.y == 0) && (has_corners || !is_corner)) {
            handles.push_back(
                {Handle::Kind::entity_edge, point_on(box.grown(0.7 * reach), side), side});
        }
    });
}

/// `body` is what follows the path, at rest.
void add_key_handles(const RectF& body, const Path& path, double reach,
                     std::vector<Handle>& handles) {
    const auto place_of = [&](Point offset) { return body.centre() + to_real(offset); };
    for (std::size_t index = 0; index < path.keys.size(); ++index) {
        // A key at the resting place is moved by moving the entity.
        if (index > 0 || path.keys[index].offset != Point{}) {
            handles.push_back(
                {.kind = Handle::Kind::key, .at = place_of(path.keys[index].offset), .key = index});
        }
    }
    for (std::size_t index = 0; index < path.keys.size() && has_segment(path, index); ++index) {
        const Vec2 middle = body.centre() + segment_middle(path, index);
        // On a short way it would cover the keys, or the entity's own body.
        if (length(middle - place_of(path.keys[index].offset)) > 3 * reach &&
            !body.contains(middle)) {
            handles.push_back({.kind = Handle::Kind::bend, .at = middle, .key = index});
        }
    }
    const Vec2 last = place_of(path.keys.empty() ? Point{} : path.keys.back().offset);
    handles.push_back({Handle::Kind::new_key, last + Vec2{body.width / 2 + 4 * reach, 0}});
}

void add_wire_handles(const Workspace& workspace, const Entity& entity, double reach,
                      std::vector<Handle>& handles) {
    const RectF box = to_real(bounds_of(entity));
    const Entity actor = actor_of(workspace.project(), entity);
    if (is_one_of<Lever>(actor)) {
        handles.push_back({Handle::Kind::wire, {box.centre().x, box.y - 3 * reach}});
    } else if (awaited_signal(actor) == nullptr) {
        return;
    }
    for (const Wire& wire : wires_in(workspace.project(), workspace.area(), entity.id)) {
        const Vec2 middle = (wire.start + wire.end) / 2.0;
        // Near the entity it would be pressed by mistake.
        if ((wire.from == entity.id || wire.to == entity.id) &&
            !box.grown(2 * reach).contains(middle)) {
            handles.push_back({.kind = Handle::Kind::cut_wire, .at = middle, .target = wire.to});
        }
    }
}

void add_point_handles(const FreeShape& shape, Vec2 origin, double reach,
                       std::vector<Handle>& handles) {
    const Polygon& points = shape.points;
    for (std::size_t index = 0; index < points.size(); ++index) {
        handles.push_back(
            {.kind = Handle::Kind::point, .at = origin + points[index], .key = index});
        const Vec2 next = points[(index + 1) % points.size()];
        const bool has_side = shape.is_closed || index + 1 < points.size();
        if (has_side && length(next - points[index]) > 4 * reach &&
            points.size() < limits::shape_points) {
            handles.push_back({.kind = Handle::Kind::new_point,
                               .at = origin + (points[index] + next) / 2.0,
                               .key = index + 1});
        }
    }
}

} // namespace

std::vector<Handle> entity_handles(const Workspace& workspace, double reach) {
    std::vector<Handle> handles;
    const Entity* entity = workspace.only_selected();
    if (entity == nullptr) {
        return handles;
    }
    if (can_move(workspace.project(), *entity)) {
        add_key_handles(to_real(bounds_of(*entity)), *path_of(*entity), reach, handles);
    }
    if (size_of(*entity) != nullptr) {
        add_edge_handles(*entity, reach, handles);
    }
    if (const auto* shape = std::get_if<FreeShape>(&entity->kind)) {
        add_point_handles(*shape, to_real(entity->position), reach, handles);
    }
    add_wire_handles(workspace, *entity, reach, handles);
    return handles;
}

std::vector<Handle> wave_handles(const Area& area, SquadKey chosen, double reach) {
    const Wave& wave = area.waves[chosen.wave];
    std::vector<Handle> handles;
    if (wave.kind == WaveKind::power_up) {
        handles.push_back(
            {.kind = Handle::Kind::pickup, .at = to_real(wave.position), .squad = chosen});
    }
    for (std::size_t index = 0; wave.kind == WaveKind::enemies && index < wave.squads.size();
         ++index) {
        const Squad& squad = wave.squads[index];
        std::vector<Handle> own{{Handle::Kind::entry, to_real(squad.entry)},
                                {Handle::Kind::target, to_real(squad.target)}};
        if (index == chosen.squad) {
            add_key_handles(to_real(rect_at(squad.target, {}).grown(4)), squad.path, reach, own);
        }
        for (Handle& handle : own) {
            handle.squad = {chosen.wave, index};
            handles.push_back(handle);
        }
    }
    return handles;
}

std::vector<Handle> area_handles(const Area& area, double reach) {
    std::vector<Handle> handles;
    for (const Point side : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
        handles.push_back({Handle::Kind::area_edge,
                           point_on(to_real(area.bounds).grown(1.5 * reach), side), side});
    }
    return handles;
}

std::optional<Handle> handle_under(const std::vector<Handle>& handles, const Pointer& pointer) {
    const auto distance = [&](const Handle& handle) {
        const bool is_large =
            handle.kind != Handle::Kind::entity_edge && handle.kind != Handle::Kind::bend &&
            handle.kind != Handle::Kind::cut_wire && handle.kind != Handle::Kind::new_point;
        return length(handle.at - pointer.at) / (is_large ? 1.4 : 1);
    };
    const auto nearest = std::ranges::min_element(handles, {}, distance);
    return nearest != handles.end() && distance(*nearest) <= pointer.reach ? std::optional(*nearest)
                                                                           : std::nullopt;
}

Rect seen_bounds(const Project& project, const Entity& entity) {
    const auto* enemy = std::get_if<Enemy>(&entity.kind);
    const EnemyType* type = enemy != nullptr ? find_enemy(project, enemy->type) : nullptr;
    return type != nullptr ? type->box().moved(entity.position) : bounds_of(entity);
}

const Entity* entity_under(const Workspace& workspace, const Pointer& pointer,
                           const std::function<bool(const Entity&)>& counts) {
    const Entity* found = nullptr;
    double smallest = 0;
    for (const Entity& entity : *workspace.area().entities) {
        const RectF resting =
            to_real(seen_bounds(workspace.project(), entity)).grown(pointer.reach / 3);
        const bool is_under =
            resting.contains(pointer.at) ||
            (moves(entity) && bounds_at(entity, pointer.tick).contains(pointer.at));
        if (is_under && (!counts || counts(entity)) &&
            (found == nullptr || resting.width * resting.height <= smallest)) {
            found = &entity;
            smallest = resting.width * resting.height;
        }
    }
    return found;
}

Vec2 key_position(const Entity& entity, Point offset) {
    return to_real(bounds_of(entity)).centre() + to_real(offset);
}

int snap_step(const Area& area, bool snapping, const Pointer& pointer) {
    return snapping != pointer.keys.ctrl ? std::max(1, cell_size(area) / 2) : 1;
}

Point snapped(Vec2 point, int step) {
    return within_limits(rounded(point / static_cast<double>(step)) * step);
}

} // namespace ghostline
