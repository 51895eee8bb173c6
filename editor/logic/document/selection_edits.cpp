#include "document/selection_edits.h"

#include "document/lists.h"

namespace ghostline {

void delete_selection(Workspace& workspace) {
    workspace.edit_area("Delete", [&](Area& area) { erase_selection(area, workspace.focus()); });
    workspace.select({});
}

void flip_selection(Workspace& workspace, Axis axis) {
    Focus focus = workspace.focus();
    Area clip = copy_selection(workspace.area(), focus);
    flip_clip(clip, axis);
    workspace.finish();
    workspace.adjust_area({"Flip"}, [&](Area& area) {
        erase_selection(area, focus);
        paste_clip(workspace.project(), area, clip, {}, nullptr);
    });
    Area shape{.bounds = clip.bounds,
               .layers = {{.grid = cell_size(workspace.area()),
                           .kind = CellsLayer{.cells = focus.region}}}};
    flip_clip(shape, axis);
    workspace.select(focus.selection, std::get<CellsLayer>(shape.layers.front().kind).cells);
    workspace.finish();
}

void save_stamp(Workspace& workspace, std::string_view name) {
    Area stamp = copy_selection(workspace.area(), workspace.focus());
    stamp.id = workspace.new_id();
    stamp.name = unused_name_among(workspace.project().stamps, typed_or(name, "Stamp"));
    workspace.edit("Save stamp", [&](Project& project) { project.stamps.emplace_back(stamp); });
}

void delete_stamp(Workspace& workspace, const Shared<Area>& stamp) {
    workspace.edit("Delete stamp", [&](Project& project) { std::erase(project.stamps, stamp); });
}

int selection_step(const Workspace& workspace) {
    return step_of(workspace.area(), copy_selection(workspace.area(), workspace.focus()));
}

void draft_selection_move(Workspace& workspace, const Focus& start, Point shift) {
    // It stops at the area's edge, past which its cells would be lost.
    const int pitch = cell_size(workspace.area());
    const Rect room = cover(workspace.area().bounds, pitch);
    for_each_filled(start.region, [&](Point cell, CellValue) {
        shift.x = std::clamp(shift.x, std::min(0, room.x - cell.x) * pitch,
                             std::max(0, room.right() - 1 - cell.x) * pitch);
        shift.y = std::clamp(shift.y, std::min(0, room.y - cell.y) * pitch,
                             std::max(0, room.bottom() - 1 - cell.y) * pitch);
    });
    const Area clip = copy_selection(workspace.area_before_gesture(), start);
    const int step = step_of(workspace.area(), clip);
    shift = shift / step * step;
    workspace.redraft_area({"Move"}, [&](Area& area) {
        erase_selection(area, start);
        paste_clip(workspace.project(), area, clip, shift, nullptr);
    });
    CellGrid region;
    for_each_filled(start.region, [&, cells = shift / pitch](Point cell, CellValue) {
        region.set(cell + cells, 1);
    });
    workspace.select(start.selection, std::move(region));
}

} // namespace ghostline
