#include "tools/handles.h"

#include "document/path_edits.h"
#include "view/entity_view.h"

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
    const bool has_height = platform == nullptr || platform->surface == Surface::solid;
    const bool has_corners = std::min(box.width, box.height) > 4 * reach;
    for_each_point(Rect{-1, -1, 3, 3}, [&](Point side) {
        const bool is_corner = side.x != 0 && side.y != 0;
        if (side != Point{} && (has_height || side.y == 0) && (has_corners || !is_corner)) {
            handles.push_back(
                {Handle::Kind::entity_edge, point_on(box.grown(0.7 * reach), side), side});
        }
    });
}

void add_key_handles(const Entity& entity, const Path& path, double reach,
                     std::vector<Handle>& handles) {
    for (std::size_t index = 0; index < path.keys.size(); ++index) {
        // A key at the resting place is moved by moving the entity.
        if (index > 0 || path.keys[index].offset != Point{}) {
            handles.push_back({.kind = Handle::Kind::key,
                               .at = key_position(entity, path.keys[index].offset),
                               .key = index});
        }
    }
    for (std::size_t index = 0; index < path.keys.size() && has_segment(path, index); ++index) {
        const Vec2 middle = key_position(entity, {}) + segment_middle(path, index);
        // On a short way it would cover the keys, or the entity's own body.
        if (length(middle - key_position(entity, path.keys[index].offset)) > 3 * reach &&
            !to_real(bounds_of(entity)).contains(middle)) {
            handles.push_back({.kind = Handle::Kind::bend, .at = middle, .key = index});
        }
    }
    const Vec2 last = key_position(entity, path.keys.empty() ? Point{} : path.keys.back().offset);
    handles.push_back(
        {Handle::Kind::new_key, last + Vec2{bounds_of(entity).width / 2.0 + 4 * reach, 0}});
}

} // namespace

std::vector<Handle> entity_handles(const Workspace& workspace, double reach) {
    std::vector<Handle> handles;
    const Entity* entity = workspace.only_selected();
    if (entity != nullptr && path_of(*entity) != nullptr) {
        add_key_handles(*entity, *path_of(*entity), reach, handles);
    }
    if (entity != nullptr && size_of(*entity) != nullptr) {
        add_edge_handles(*entity, reach, handles);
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
            handle.kind != Handle::Kind::entity_edge && handle.kind != Handle::Kind::bend;
        return length(handle.at - pointer.at) / (is_large ? 1.4 : 1);
    };
    const auto nearest = std::ranges::min_element(handles, {}, distance);
    return nearest != handles.end() && distance(*nearest) <= pointer.reach ? std::optional(*nearest)
                                                                           : std::nullopt;
}

const Entity* entity_under(const Area& area, const Pointer& pointer) {
    const Entity* found = nullptr;
    double smallest = 0;
    for (const Entity& entity : *area.entities) {
        const RectF resting = to_real(bounds_of(entity)).grown(pointer.reach / 3);
        const bool is_under =
            resting.contains(pointer.at) ||
            (moves(entity) && bounds_at(entity, pointer.tick).contains(pointer.at));
        if (is_under && (found == nullptr || resting.width * resting.height <= smallest)) {
            found = &entity;
            smallest = resting.width * resting.height;
        }
    }
    return found;
}

Vec2 key_position(const Entity& entity, Point offset) {
    return to_real(bounds_of(entity)).centre() + to_real(offset);
}

} // namespace ghostline
