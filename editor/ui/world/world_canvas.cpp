// Moving, resizing and drawing rooms with the pointer.
#include "document/area_edits.h"
#include "document/world_edits.h"
#include "widgets/ink.h"
#include "widgets/theme.h"
#include "world/world_page.h"

namespace ghostline {
namespace {

constexpr float edge_reach = 6;
constexpr float magnet_reach = 9;
constexpr int smallest_room = 3;

/// The edges of the open room that the pointer is on.
Point edges_under(const WorldPage& page, const CanvasFrame& canvas) {
    const Area& area = page.workspace.area();
    if (!area.place || area.place->depth != page.navigator.world.depth) {
        return {};
    }
    const RectF box = canvas.to_window(world_bounds(area));
    const Vec2 mouse = mouse_position();
    // Only from inside: a drag from just outside draws the room next door.
    if (!box.contains(mouse) || std::min(box.width, box.height) < px(30)) {
        return {};
    }
    const auto side = [](double at, double low, double high) {
        return at < low + px(edge_reach) ? -1 : at > high - px(edge_reach) ? 1 : 0;
    };
    return {side(mouse.x, box.x, box.right()), side(mouse.y, box.y, box.bottom())};
}

WorldSnap snap_for(const WorldPage& page, const CanvasFrame& canvas, Id room) {
    const Project& project = page.workspace.project();
    const bool is_free = frame_input().modifiers.ctrl;
    return {project, room, page.navigator.world.depth,
            cell_size(room ? page.workspace.area() : *project.area_template),
            is_free ? 0 : px(magnet_reach) / canvas.view.zoom};
}

RoomDrag begin_drag(const WorldPage& page, const CanvasFrame& canvas, Vec2 at) {
    Workspace& workspace = page.workspace;
    if (const Point side = edges_under(page, canvas); side != Point{}) {
        return {RoomDrag::Kind::resize, at, world_bounds(workspace.area()), side};
    }
    if (const Area* room = room_at(workspace.project(), page.navigator.world.depth, at)) {
        workspace.show_area(room->id);
        return {RoomDrag::Kind::move, at, world_bounds(*room)};
    }
    return {RoomDrag::Kind::draw, at};
}

void follow_drag(const WorldPage& page, const CanvasFrame& canvas, RoomDrag& drag, Vec2 at) {
    Workspace& workspace = page.workspace;
    drag.has_moved = drag.has_moved || length(at - drag.from) * canvas.view.zoom > px(4);
    if (!drag.has_moved) {
        return;
    }
    page.navigator.world.viewport.hold();
    if (drag.kind == RoomDrag::Kind::draw) {
        const WorldSnap snap = snap_for(page, canvas, {});
        drag.bounds = Rect::between(snap.corner(drag.from), snap.corner(at));
        return;
    }
    const Area& before = workspace.area_before_gesture();
    const WorldSnap snap = snap_for(page, canvas, before.id);
    const Rect box = drag.bounds;
    if (drag.kind == RoomDrag::Kind::move) {
        const Point position = snap.moved(box, at - drag.from).origin() - before.bounds.origin();
        if (position != workspace.area().place->position) {
            draft_world_place(workspace, {position, before.place->depth});
        }
        return;
    }
    // A room keeps whole cells, whatever grid the world has.
    const Point own = snap.corner(at) - before.place->position;
    const Point to = rounded(to_real(own) / static_cast<double>(snap.cell)) * snap.cell;
    const Rect old = before.bounds;
    const Rect bounds =
        Rect::between({drag.side.x < 0 ? std::min(to.x, old.right() - snap.cell) : old.x,
                       drag.side.y < 0 ? std::min(to.y, old.bottom() - snap.cell) : old.y},
                      {drag.side.x > 0 ? std::max(to.x, old.x + snap.cell) : old.right(),
                       drag.side.y > 0 ? std::max(to.y, old.y + snap.cell) : old.bottom()});
    if (bounds != workspace.area().bounds) {
        draft_resize(workspace, bounds);
    }
}

void end_drag(const WorldPage& page, const RoomDrag& drag) {
    const int least = smallest_room * cell_size(*page.workspace.project().area_template);
    if (drag.kind == RoomDrag::Kind::resize) {
        finish_resize(page.workspace);
    } else if (drag.kind == RoomDrag::Kind::move) {
        page.workspace.finish();
    } else if (drag.bounds.width >= least && drag.bounds.height >= least) {
        add_room(page.workspace, drag.bounds, page.navigator.world.depth);
    }
}

/// With room around it to draw more.
Rect fitted_extent(const WorldPage& page) {
    const Project& project = page.workspace.project();
    const Rect usual = project.area_template->bounds;
    const Rect world = world_extent(project, page.navigator.world.depth).value_or(usual);
    const Point spare{std::max(0, 3 * usual.width - world.width) / 2,
                      std::max(0, 3 * usual.height - world.height) / 2};
    return Rect::between(world.origin() - spare, world.end() + spare);
}

} // namespace

CanvasFrame use_world_canvas(const WorldPage& page) {
    Navigator& navigator = page.navigator;
    const CanvasFrame canvas = navigate(navigator.world.viewport, fitted_extent(page));
    navigator.canvas_size = canvas.view.size;
    const Vec2 at = canvas.to_world(mouse_position());
    std::optional<RoomDrag>& drag = page.state.drag;
    const Area* hovered = room_at(page.workspace.project(), navigator.world.depth, at);
    const bool is_free = canvas.is_hovered && !canvas.is_panning;

    if (is_free && hovered != nullptr && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        page.commands.later([&navigator, id = hovered->id] { navigator.open_area(id); });
    } else if (is_free && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        drag = begin_drag(page, canvas, at);
    } else if (drag && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        end_drag(page, *std::exchange(drag, std::nullopt));
    } else if (drag && ImGui::IsItemActive() &&
               (page.workspace.area().place || drag->kind == RoomDrag::Kind::draw)) {
        follow_drag(page, canvas, *drag, at);
    } else {
        drag.reset();
    }

    const Point side = drag ? drag->side : is_free ? edges_under(page, canvas) : Point{};
    if (side != Point{}) {
        ImGui::SetMouseCursor(side.x == 0   ? ImGuiMouseCursor_ResizeNS
                              : side.y == 0 ? ImGuiMouseCursor_ResizeEW
                                            : ImGuiMouseCursor_ResizeAll);
    }
    const Vec2 middle = canvas.view.visible().centre();
    page.commands.later(
        [&navigator, place = canvas.is_hovered ? at : middle] { navigator.follow_zoom(place); });
    return canvas;
}

} // namespace ghostline
