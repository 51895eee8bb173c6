#include "document/entity_edits.h"

#include "document/clips.h"
#include "document/selection_edits.h"
#include "stage/fixed.h"

namespace ghostline {

void select_all(Workspace& workspace) {
    std::vector<Id> all;
    std::ranges::transform(*workspace.area().entities, std::back_inserter(all), &Entity::id);
    workspace.select(std::move(all));
}

void delete_entities(Workspace& workspace, const std::vector<Id>& entities) {
    workspace.edit_area("Delete", [&](Area& area) { erase_selection(area, {area.id, entities}); });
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
        for (const Id id : workspace.selection()) {
            Point& position = edit_entity(area, id).position;
            position = within_limits(position + by);
        }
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
    renew_ids(copies, [&] { return workspace.new_id(); });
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

} // namespace ghostline
