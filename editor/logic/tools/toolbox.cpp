#include "tools/toolbox.h"

#include "base/text.h"
#include "document/entity_edits.h"
#include "document/entity_types.h"
#include "tools/arranging.h"
#include "tools/placing.h"

#include <fmt/core.h>

namespace ghostline {

void Toolbox::use_terrain(const Brush& terrain) {
    brush = {terrain.layer, terrain.terrain, brush.size, brush.tiles};
    if (!paints(tool) || tool == Tool::eraser) {
        tool = tool == Tool::place ? painted_with_ : Tool::brush;
    }
}

void Toolbox::use_entity(EntityKind kind) {
    if (tool != Tool::place) {
        painted_with_ = paints(tool) && tool != Tool::eraser ? tool : Tool::brush;
    }
    entity = std::move(kind);
    tool = Tool::place;
}

void Toolbox::use_clip(Area piece, bool is_stamp) {
    clip = std::move(piece);
    keeps_clip = is_stamp;
    tool = Tool::paste;
}

void Toolbox::follow_held_type(const Project& project) {
    const auto* held = std::get_if<Custom>(&entity);
    if (tool != Tool::place || held == nullptr) {
        return;
    }
    if (const Shared<EntityType>* type = find_shared(project.entity_types, held->type.id)) {
        entity = instance_of(**type);
    } else {
        tool = Tool::select;
    }
}

void Toolbox::follow(const Workspace& workspace) {
    follow_held_type(workspace.project());
    const Area& area = workspace.area();
    const Layer* layer = find_layer(area, brush.layer);
    const auto* painted = layer != nullptr ? std::get_if<CellsLayer>(&layer->kind) : nullptr;
    if (find_shared(workspace.project().tilesets, brush.tiles.tileset.id) == nullptr) {
        brush.tiles.tileset = {};
    }
    const Terrain* held = painted != nullptr ? find_terrain(*painted, brush.terrain) : nullptr;
    if (painted != nullptr ? held != nullptr && held->piece_of == 0
                           : layer != nullptr && layer->has_cells()) {
        return;
    }
    const std::vector<Brush> palette = terrain_brushes(area);
    const Id wanted =
        painted != nullptr || main_layer(area) == nullptr ? brush.layer : main_layer(area)->id;
    const auto found = std::ranges::find(palette, wanted, &Brush::layer);
    const Brush chosen = found != palette.end() ? *found
                         : palette.empty()      ? Brush{}
                                                : palette.front();
    brush = {chosen.layer, chosen.terrain, brush.size, brush.tiles};
}

Rect Toolbox::cells_under(const Area& area, Vec2 at) const {
    const Point cell = find_layer(area, brush.layer)->cell_at(floored(at));
    if (tool == Tool::brush || tool == Tool::line || tool == Tool::eraser) {
        return dab_cells(area, tool == Tool::eraser ? brush.erasing() : brush, cell, cell);
    }
    return rect_at(cell, {1, 1});
}

void Toolbox::dab(Area& area, Vec2 at) const {
    if (tool == Tool::slope) {
        lay_slope(area, brush, slope, at, at);
    } else {
        const Rect cells = cells_under(area, at);
        paint(area, brush, cells, cells.origin());
    }
}

std::string Toolbox::paint_obstacle(const Area& area) const {
    const Layer* layer = find_layer(area, brush.layer);
    if (layer == nullptr) {
        return "This area has no terrain layer to paint on.";
    }
    if (tool == Tool::slope && !std::holds_alternative<CellsLayer>(layer->kind)) {
        return "Slopes are made of terrain. Choose one in the palette.";
    }
    if (layer->locked) {
        return fmt::format("The layer {} is locked. Unlock it to paint on it.",
                           in_quotes(layer->name));
    }
    return layer->visible ? ""
                          : fmt::format("The layer {} is hidden. Show it to paint on it.",
                                        in_quotes(layer->name));
}

void Toolbox::press(Workspace& workspace, const Pointer& pointer, PointerButton button) {
    if (gesture_) {
        return;
    }
    workspace.finish();
    follow(workspace);
    button_ = button;
    gesture_ = begin(workspace, pointer, button);
    move(workspace, pointer);
}

void Toolbox::move(Workspace& workspace, const Pointer& pointer) {
    if (gesture_) {
        gesture_->drag(workspace, pointer);
        stroke_end_ = paints(tool) ? pointer.at : stroke_end_;
    }
}

void Toolbox::release(Workspace& workspace, PointerButton button) {
    if (!gesture_ || button != button_) {
        return;
    }
    std::exchange(gesture_, nullptr)->release(workspace);
    if (tool == Tool::place && !stays_in_hand(workspace, entity)) {
        tool = Tool::select;
    } else if (tool == Tool::paste && keeps_clip) {
        workspace.select({});
    } else if (tool == Tool::paste) {
        tool = workspace.focus().region.empty() ? Tool::select : Tool::region;
    }
}

void Toolbox::cancel_gesture(Workspace& workspace) {
    if (std::exchange(gesture_, nullptr)) {
        workspace.cancel();
    }
}

std::vector<Handle> Toolbox::handles(const Workspace& workspace, double reach) const {
    std::vector<Handle> result = area_handles(workspace.area(), reach);
    if (const std::optional<SquadKey> chosen = chosen_squad(workspace)) {
        // An entry is often just where the area's own handle is.
        result = wave_handles(workspace.area(), *chosen, reach);
    }
    if (tool == Tool::select || tool == Tool::path) {
        std::ranges::copy_if(entity_handles(workspace, reach), std::back_inserter(result),
                             [&](const Handle& handle) {
                                 return tool == Tool::select || handle.kind == Handle::Kind::key;
                             });
    }
    return result;
}

std::optional<std::size_t> Toolbox::selected_key(const Workspace& workspace) const {
    const Entity* owner = workspace.only_selected();
    const auto& [id, key] = key_;
    const bool exists = owner != nullptr && owner->id == id && key && moves(*owner) &&
                        *key < path_of(*owner)->keys.size();
    return exists ? key : std::nullopt;
}

std::optional<SquadKey> Toolbox::chosen_squad(const Workspace& workspace) const {
    const auto found = squads_.find(workspace.area().id);
    const bool exists =
        found != squads_.end() && found->second.wave < workspace.area().waves.size();
    return shows_waves && exists ? std::optional(found->second) : std::nullopt;
}

void Toolbox::choose_wave(const Workspace& workspace, std::optional<std::size_t> wave,
                          std::size_t squad) {
    squads_.erase(workspace.area().id);
    if (wave) {
        squads_[workspace.area().id] = {*wave, squad};
        // A near miss of a handle should not paint.
        tool = Tool::select;
    }
}

std::unique_ptr<Gesture> Toolbox::begin(Workspace& workspace, const Pointer& pointer,
                                        PointerButton button) {
    const bool is_primary = button == PointerButton::primary;
    if (const auto handle = handle_under(handles(workspace, pointer.reach), pointer);
        handle && is_primary) {
        return grab(workspace, *handle);
    }
    if (tool == Tool::picker ||
        (paints(tool) && (pointer.keys.alt || (!is_primary && right_button_picks)))) {
        if (const std::optional<Brush> picked = pick_brush(workspace.area(), pointer.at, brush)) {
            brush.tiles = picked->tiles;
            use_terrain(*picked);
        }
        return nullptr;
    }
    if (paints(tool)) {
        return begin_painting(workspace, pointer, button);
    }
    if (!is_primary) {
        if (const Entity* doomed = entity_under(workspace, pointer);
            doomed != nullptr && tool == Tool::place) {
            delete_entities(workspace, {doomed->id});
        }
        return nullptr;
    }
    if (tool == Tool::place) {
        return place_gesture(entity, snapping != pointer.keys.ctrl);
    }
    if (tool == Tool::paste) {
        return paste_gesture(clip);
    }
    const bool is_on_region = workspace.focus().region.at(
                                  floor_div(floored(pointer.at), cell_size(workspace.area()))) != 0;
    if (is_on_region && tool != Tool::path && !pointer.keys.shift && !pointer.keys.ctrl) {
        return region_move_gesture(workspace, pointer.at);
    }
    if (tool == Tool::region) {
        return region_gesture(workspace.focus(), pointer.keys);
    }
    return tool == Tool::path ? begin_path(workspace, pointer)
                              : begin_selecting(workspace, pointer);
}

std::unique_ptr<Gesture> Toolbox::begin_painting(Workspace& workspace, const Pointer& pointer,
                                                 PointerButton button) {
    if (std::string obstacle = paint_obstacle(workspace.area()); !obstacle.empty()) {
        workspace.notify(std::move(obstacle));
        return nullptr;
    }
    const Brush used =
        tool == Tool::eraser || button == PointerButton::secondary ? brush.erasing() : brush;
    if (tool == Tool::slope && used.terrain != 0) {
        return slope_gesture(used, slope);
    }
    const PaintShape shape = tool == Tool::line || tool == Tool::slope ? PaintShape::line
                             : tool == Tool::rectangle                 ? PaintShape::rectangle
                             : tool == Tool::fill                      ? PaintShape::fill
                                                                       : PaintShape::stroke;
    const Layer& layer = *find_layer(workspace.area(), brush.layer);
    const bool joins = pointer.keys.shift && stroke_end_;
    return paint_gesture(
        used, shape, joins ? std::optional(layer.cell_at(floored(*stroke_end_))) : std::nullopt);
}

std::unique_ptr<Gesture> Toolbox::begin_selecting(Workspace& workspace, const Pointer& pointer) {
    key_ = {};
    const Entity* under = entity_under(workspace, pointer);
    std::vector<Id> selection = workspace.selection();
    if (under == nullptr) {
        return box_select_gesture(std::move(selection), pointer.keys);
    }
    if (pointer.keys.shift) {
        if (std::erase(selection, under->id) == 0) {
            selection.push_back(under->id);
        }
        workspace.select(std::move(selection));
        return nullptr;
    }
    if (!workspace.is_selected(under->id)) {
        workspace.select({under->id});
    }
    return move_gesture(under->id, snapping);
}

std::unique_ptr<Gesture> Toolbox::begin_path(Workspace& workspace, const Pointer& pointer) {
    const Entity* owner = workspace.only_selected();
    if (owner != nullptr && can_move(workspace.project(), *owner)) {
        select_key(owner->id, std::max<std::size_t>(1, path_of(*owner)->keys.size()));
        return new_key_gesture(snapping);
    }
    const Entity* under = entity_under(workspace, pointer);
    if (under != nullptr && can_move(workspace.project(), *under)) {
        workspace.select({under->id});
    } else {
        workspace.notify(
            "Click something that can move first, such as a platform. Each click after "
            "that adds a key to its path.");
    }
    return nullptr;
}

std::unique_ptr<Gesture> Toolbox::grab(Workspace& workspace, const Handle& handle) {
    const Entity* owner = workspace.only_selected();
    if (handle.squad) {
        squads_[workspace.area().id] = *handle.squad;
    } else if (handle.kind == Handle::Kind::key) {
        select_key(owner->id, handle.key);
    } else if (handle.kind == Handle::Kind::new_key) {
        select_key(owner->id, std::max<std::size_t>(1, path_of(*owner)->keys.size()));
    }
    return handle_gesture(handle, snapping);
}

} // namespace ghostline
