#include "document/entity_edits.h"

#include "document/lists.h"
#include "document/path_edits.h"
#include "document/prefabs.h"
#include "document/wiring.h"
#include "geometry/fixed.h"

namespace ghostline {
namespace {

Workspace::AreaEdit on_path(Id owner, const std::function<void(Path&)>& change) {
    return [=](Area& area) { change(*path_of(edit_entity(area, owner))); };
}

/// Whole steps that bring `after` round the middle of `before`, and inside the area if it has
/// cells. Empty if it does not fit.
std::optional<Point> shift_into_place(const Area& area, Rect before, const Area& after,
                                      bool has_cells) {
    const int step = has_cells ? step_of(area, after) : 1;
    const Rect& bounds = after.bounds;
    Point shift =
        Point{before.width - bounds.width, before.height - bounds.height} / (2 * step) * step;
    if (!has_cells || before.size() == bounds.size()) {
        return shift;
    }
    const Point least = floor_div(bounds.origin() - area.bounds.origin(), step) * -step;
    const Point most = floor_div(area.bounds.end() - bounds.end(), step) * step;
    if (least.x > most.x || least.y > most.y) {
        return std::nullopt;
    }
    return Point{std::clamp(shift.x, least.x, most.x), std::clamp(shift.y, least.y, most.y)};
}

void reshape_selection(Workspace& workspace, std::string label,
                       const std::function<void(Area&)>& reshape) {
    const Focus focus = workspace.focus();
    const int pitch = cell_size(workspace.area());
    Area clip = copy_selection(workspace.project(), workspace.area(), focus);
    const Rect before = clip.bounds;
    if (!clip.copies.empty()) {
        workspace.notify("A copy that is flipped or turned no longer follows its prefab.");
    }
    Area region{.bounds = before,
                .layers = {{.grid = pitch, .kind = CellsLayer{.cells = focus.region}}}};
    reshape(clip);
    reshape(region);
    const std::optional<Point> shift =
        shift_into_place(workspace.area(), before, clip, !focus.region.empty());
    if (!shift) {
        workspace.notify("Turned, the selection would not fit in the area.");
        return;
    }
    workspace.finish();
    workspace.adjust_area({std::move(label)}, [&](Area& area) {
        erase_selection(workspace.project(), area, focus);
        paste_clip(workspace.project(), area, clip, *shift, nullptr);
    });
    CellGrid moved;
    for_each_filled(std::get<CellsLayer>(region.layers.front().kind).cells,
                    [&](Point cell, CellValue value) { moved.set(cell + *shift / pitch, value); });
    workspace.select(focus.selection, moved);
    workspace.finish();
}

} // namespace

void select_all(Workspace& workspace) {
    std::vector<Id> all;
    std::ranges::transform(*workspace.area().entities, std::back_inserter(all), &Entity::id);
    workspace.select(std::move(all));
}

void delete_entities(Workspace& workspace, const std::vector<Id>& entities) {
    workspace.edit_area("Delete", [&](Area& area) {
        erase_selection(workspace.project(), area, {area.id, entities});
    });
}

void nudge_selection(Workspace& workspace, Point by) {
    if (!workspace.focus().region.empty()) {
        workspace.finish();
        draft_selection_move(workspace, Focus(workspace.focus()),
                             Point{sign(by.x), sign(by.y)} * selection_step(workspace));
        workspace.finish();
        return;
    }
    workspace.edit_area("Move", [&](Area& area) {
        move_entities(workspace.project(), area, workspace.selection(), by);
    });
}

void duplicate_selection(Workspace& workspace) {
    std::vector<Entity> copies;
    std::optional<Rect> extent;
    for (const Id id : workspace.selection()) {
        const Entity& entity = *find_entity(workspace.area(), id);
        if (!std::holds_alternative<Spawn>(entity.kind)) {
            copies.push_back(entity);
            extent = bounds_of(entity).joined(extent.value_or(bounds_of(entity)));
        }
    }
    if (!extent) {
        workspace.notify("An area has one spawn, so it was not duplicated.");
        return;
    }
    if (workspace.area().entities->size() + copies.size() > limits::entities) {
        workspace.notify("The area has as many entities as it can hold.");
        return;
    }
    const int cell = cell_size(workspace.area());
    const Point beside{(extent->width + cell - 1) / cell * cell, 0};
    std::vector<Id> ids;
    workspace.finish();
    renew_ids(copies, [&](Id) { return workspace.new_id(); });
    rename_copied_pairs(workspace.project(), workspace.area(), copies);
    workspace.adjust_area({"Duplicate"}, [&](Area& area) {
        for (Entity& copy : copies) {
            ids.push_back(copy.id);
            copy.position = within_limits(copy.position + beside);
            add_entity(area, std::move(copy));
        }
    });
    workspace.select(std::move(ids));
    workspace.finish();
}

void set_bounds(Entity& entity, Rect bounds) {
    entity.position = bounds.origin();
    *size_of(entity) = {std::min(bounds.width, limits::area_pixels),
                        std::min(bounds.height, limits::area_pixels)};
}

void set_label_text(Workspace& workspace, Id label, const std::string& text) {
    workspace.edit_area("Change text",
                        [&](Area& area) { edit_entity(area, label).kind = Label{text}; });
}

void move_entities(const Project& project, Area& area, const std::vector<Id>& entities, Point by) {
    for (const PrefabCopy& copy : copies_within(project, area, {area.id, entities})) {
        std::ranges::find(area.copies, copy)->shift = within_limits(copy.shift + by);
    }
    for (const Id id : entities) {
        Point& position = edit_entity(area, id).position;
        position = within_limits(position + by);
    }
}

std::size_t add_key(Workspace& workspace, Id owner, int tick) {
    const Point onward{4 * cell_size(workspace.area()), 0};
    std::size_t index = 0;
    workspace.edit_area("Add key", on_path(owner, [&](Path& path) {
                            const std::size_t before = std::max<std::size_t>(1, path.keys.size());
                            index = insert_key(path, tick + path.phase_ticks);
                            if (path.keys.size() == before) {
                                append_key(path, path.keys.back().offset + onward);
                                index = path.keys.size() - 1;
                            }
                        }));
    return index;
}

void delete_key(Workspace& workspace, Id owner, std::size_t key) {
    workspace.edit_area("Delete key", on_path(owner, [&](Path& path) { remove_key(path, key); }));
}

void make_speed_constant(Workspace& workspace, Id owner) {
    workspace.edit_area("Constant speed",
                        on_path(owner, [](Path& path) { make_speed_constant(path); }));
}

void draft_key_time(Workspace& workspace, Id owner, std::size_t key, int time, bool ripple) {
    workspace.redraft_area(
        {"Retime key"}, on_path(owner, [&](Path& path) { retime_key(path, key, time, ripple); }));
}

void draft_key(Workspace& workspace, Id owner, std::size_t key, const std::string& field,
               const PathKey& edited) {
    const auto change = [&](Path& path) {
        const int time = path.keys[key].tick;
        path.keys[key] = edited;
        path.keys[key].tick = time;
        retime_key(path, key, edited.tick,
                   key + 1 < path.keys.size() && edited.tick >= path.keys[key + 1].tick);
    };
    // Redrafted, since a typed time passes through others on its way, which move the later keys.
    workspace.redraft_area(change_of("key_" + field), on_path(owner, change));
}

void delete_selection(Workspace& workspace) {
    workspace.edit_area("Delete", [&](Area& area) {
        erase_selection(workspace.project(), area, workspace.focus());
    });
    workspace.select({});
}

void flip_selection(Workspace& workspace, Axis axis) {
    reshape_selection(workspace, "Flip",
                      [&](Area& clip) { flip_clip(workspace.project(), clip, axis); });
}

void turn_selection(Workspace& workspace, Rotation turn) {
    reshape_selection(workspace, "Turn",
                      [&](Area& clip) { turn_clip(workspace.project(), clip, turn); });
}

void save_stamp(Workspace& workspace, std::string_view name) {
    Area stamp = copy_selection(workspace.project(), workspace.area(), workspace.focus());
    stamp.id = workspace.new_id();
    stamp.copies.clear();
    stamp.name = unused_name_among(workspace.project().stamps, typed_or(name, "Stamp"));
    workspace.edit("Save stamp", [&](Project& project) { project.stamps.emplace_back(stamp); });
}

void delete_stamp(Workspace& workspace, const Shared<Area>& stamp) {
    workspace.edit("Delete stamp", [&](Project& project) { std::erase(project.stamps, stamp); });
}

int selection_step(const Workspace& workspace) {
    return step_of(workspace.area(),
                   copy_selection(workspace.project(), workspace.area(), workspace.focus()));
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
    const Area clip = copy_selection(workspace.project(), workspace.area_before_gesture(), start);
    const int step = step_of(workspace.area(), clip);
    shift = shift / step * step;
    workspace.redraft_area({"Move"}, [&](Area& area) {
        erase_selection(workspace.project(), area, start);
        paste_clip(workspace.project(), area, clip, shift, nullptr);
    });
    CellGrid region;
    for_each_filled(start.region, [&, cells = shift / pitch](Point cell, CellValue) {
        region.set(cell + cells, 1);
    });
    workspace.select(start.selection, std::move(region));
}

} // namespace ghostline
