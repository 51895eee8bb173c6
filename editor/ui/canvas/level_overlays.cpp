#include "canvas/level_canvas.h"
#include "document/clips.h"
#include "geometry/motion.h"
#include "tiling/placed.h"
#include "view/scene_state.h"
#include "widgets/ink.h"
#include "widgets/shape_ink.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void draw_entity_marks(const LevelView& level, const CanvasFrame& canvas) {
    const RectF visible = canvas.view.visible();
    for (const Entity& entity : *level.workspace.area().entities) {
        const Rect reach = moves(entity) ? path_extent(*path_of(entity)) : Rect{};
        const Rect resting = seen_bounds(level.workspace.project(), entity);
        if (!to_real(Rect::between(resting.origin() + reach.origin(), resting.end() + reach.end()))
                 .overlaps(visible)) {
            continue;
        }
        const bool is_selected = level.workspace.is_selected(entity.id);
        if (const auto* zone = std::get_if<Killzone>(&entity.kind);
            zone != nullptr && zone->look == KillzoneLook::none) {
            ink::fill(canvas.to_window(bounds_at(entity, level.tick)), theme::danger.faded(0.18));
            ink::outline(canvas.to_window(bounds_at(entity, level.tick)), theme::danger.faded(0.7));
        }
        if (moves(entity) && (is_selected || canvas.view.zoom > 0.3)) {
            draw_path(canvas, *path_of(entity), key_position(entity, {}), is_selected);
        }
        if (is_selected) {
            ink::outline(canvas.to_window(resting).grown(px(1)), theme::accent, 0, px(1.4F));
        }
    }
}

/// How the tiles of the layer in hand collide, while they are large enough to tell.
void draw_placed_shapes(const LevelView& level, const CanvasFrame& canvas) {
    const Area& area = level.workspace.area();
    const Layer* layer =
        find_layer(area, paints(level.tools.tool) ? level.tools.brush.layer : level.chosen_layer);
    const auto* placed = layer != nullptr ? std::get_if<TilesLayer>(&layer->kind) : nullptr;
    if (placed == nullptr || !placed->uses_tile_shapes || layer->parallax != Vec2{1, 1} ||
        layer->grid * canvas.view.zoom < px(12)) {
        return;
    }
    const auto draw_tile = [&](Point cell, const Tileset& tileset, const PlacedTile& tile) {
        const Rect pixels = placed_pixels(cell, layer->grid, tileset.tile_size, tile.flips);
        for (const TileShape& each : tileset.tile_shapes) {
            if (each.tile == tile.tile) {
                FreeShape shape = each.shape;
                shape.points = flipped(shape.points, tileset.tile_size, tile.flips);
                outline_shape(canvas, shape, pixels.origin() + tileset.offset + layer->offset);
            }
        }
    };
    const Rect seen = enclosing(canvas.view.visible()).moved(layer->offset * -1);
    for_each_point(cover(seen, layer->grid).grown(1), [&](Point cell) {
        for (const auto& plane : placed->planes) {
            const PlacedTile tile = PlacedTile::unpack(plane.at(cell));
            if (const Shared<Tileset>* tileset = tile.sheet < 0
                                                     ? nullptr
                                                     : tileset_for(level.workspace.project(), area,
                                                                   placed->tilesets[tile.sheet])) {
                draw_tile(cell, **tileset, tile);
            }
        }
    });
}

void draw_handle(const CanvasFrame& canvas, const Handle& handle, bool is_hovered,
                 bool is_selected) {
    const Vec2 at = to_real(rounded(canvas.to_window(handle.at)));
    const auto box = [&](Vec2 half) { return RectF::between(at - half, at + half); };
    switch (handle.kind) {
    case Handle::Kind::area_edge:
        ink::fill(box(handle.side.x != 0 ? Vec2{px(2), px(14)} : Vec2{px(14), px(2)}),
                  is_hovered ? theme::accent : theme::quiet.faded(0.6), px(2));
        break;
    case Handle::Kind::entity_edge:
        ink::fill(box({px(4), px(4)}), theme::seam, px(2));
        ink::fill(box({px(3), px(3)}), is_hovered ? theme::text : theme::accent, px(1));
        break;
    case Handle::Kind::key:
        ink::disc(at, px(9), is_selected || is_hovered ? theme::accent : theme::seam);
        ink::ring(at, px(9), is_selected ? theme::text : theme::accent, px(1.4F));
        ink::centred_text(at, std::to_string(handle.key + 1),
                          is_selected || is_hovered ? theme::on_accent : theme::accent,
                          fonts().small);
        break;
    case Handle::Kind::entry:
        ink::diamond(at, px(9), theme::seam);
        ink::diamond(at, px(7), is_hovered ? theme::text : theme::caution);
        break;
    case Handle::Kind::target:
    case Handle::Kind::pickup:
        ink::ring(at, px(10), is_hovered ? theme::text : theme::caution, px(2));
        break;
    case Handle::Kind::bend:
        ink::diamond(at, px(7), theme::seam);
        ink::diamond(at, px(5), is_hovered ? theme::text : theme::accent);
        break;
    case Handle::Kind::wire:
    case Handle::Kind::cut_wire:
    case Handle::Kind::point:
    case Handle::Kind::new_point:
        draw_device_handle(handle, at, is_hovered);
        break;
    case Handle::Kind::new_key:
        ink::disc(at, px(9), is_hovered ? theme::text : theme::accent);
        ink::fill(box({px(5), px(1)}), theme::on_accent);
        ink::fill(box({px(1), px(5)}), theme::on_accent);
        break;
    }
}

void explain_handle(const CanvasFrame& canvas, const Handle& handle) {
    const Vec2 above = canvas.to_window(handle.at) - Vec2{0, px(28)};
    if (handle.side != Point{}) {
        const bool is_corner = handle.side.x != 0 && handle.side.y != 0;
        const ImGuiMouseCursor along =
            handle.side.x != 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS;
        ImGui::SetMouseCursor(is_corner ? ImGuiMouseCursor_ResizeAll : along);
    }
    if (handle.kind == Handle::Kind::new_key) {
        ink::callout(above, "Drag to where it should go next", theme::accent);
    } else if (handle.kind == Handle::Kind::bend) {
        ink::callout(above, "Drag to curve the path", theme::accent);
    } else if (handle.kind == Handle::Kind::area_edge) {
        ink::callout(above, "Drag to resize the area", theme::accent);
    } else if (handle.kind == Handle::Kind::entry) {
        ink::callout(above, "Where they come in", theme::caution);
    } else if (handle.kind == Handle::Kind::target) {
        ink::callout(above, "Where they fly to", theme::caution);
    }
}

void draw_handles(const LevelView& level, const CanvasFrame& canvas) {
    const std::vector<Handle> handles =
        level.tools.handles(level.workspace, grab_reach(canvas.view));
    const std::optional<Handle> hovered =
        level.state.hover ? handle_under(handles, *level.state.hover) : std::nullopt;
    const std::optional<std::size_t> key = level.tools.selected_key(level.workspace);
    for (const Handle& handle : handles) {
        if (handle.kind != Handle::Kind::new_key || level.tools.gesture() == nullptr) {
            draw_handle(canvas, handle, handle == hovered, handle.key == key);
        }
    }
    if (hovered) {
        explain_handle(canvas, *hovered);
    }
}

void draw_cursor(const LevelView& level, const CanvasFrame& canvas, const Pointer& hover) {
    const Area& area = level.workspace.area();
    const Layer* layer = find_layer(area, level.tools.brush.layer);
    if (handle_under(level.tools.handles(level.workspace, hover.reach), hover)) {
        return;
    }
    if ((paints(level.tools.tool) || level.tools.tool == Tool::picker) && layer != nullptr) {
        const Rect inside =
            level.tools.cells_under(area, hover.at).clipped(layer->cells_in(area.bounds));
        const RectF box = canvas.to_window(layer->pixels_of(inside));
        if (!inside.empty()) {
            ink::fill(box, theme::danger.faded(level.tools.tool == Tool::eraser ? 0.25 : 0));
            ink::outline(box.grown(1),
                         level.tools.tool == Tool::eraser ? theme::danger : theme::text.faded(0.8));
        }
    } else if (level.tools.tool == Tool::paste) {
        ink::outline(canvas.to_window(
                         level.tools.clip.bounds.moved(shift_to(area, level.tools.clip, hover.at))),
                     theme::accent);
    } else if (const Entity* under = entity_under(level.workspace, hover);
               under != nullptr && level.tools.tool == Tool::select) {
        ink::outline(canvas.to_window(bounds_at(*under, hover.tick)).grown(px(1)),
                     theme::text.faded(0.6));
    }
}

/// A tint over the selected cells, with a line around them.
void draw_region(const Workspace& workspace, const CanvasFrame& canvas) {
    const CellGrid& region = workspace.focus().region;
    const int pitch = cell_size(workspace.area());
    const Rect seen =
        cover(enclosing(canvas.view.visible()).clipped(workspace.area().bounds), pitch);
    const auto box_of = [&](Rect cells) {
        return canvas.to_window(Rect::between(cells.origin() * pitch, cells.end() * pitch));
    };
    const auto for_each_run = [&](int y, auto is_in, auto visit) {
        for (int x = seen.x; x < seen.right(); ++x) {
            const int start = x;
            while (x < seen.right() && is_in(Point{x, y})) {
                ++x;
            }
            if (x > start) {
                visit(box_of({start, y, x - start, 1}));
            }
        }
    };
    for (int y = seen.y; y <= seen.bottom() && !region.empty(); ++y) {
        for_each_run(
            y, [&](Point cell) { return region.at(cell) != 0; },
            [](const RectF& run) {
                ink::fill(run, theme::accent.faded(0.16));
                ink::fill({run.x - 1, run.y, 2, run.height}, theme::accent);
                ink::fill({run.right() - 1, run.y, 2, run.height}, theme::accent);
            });
        for_each_run(
            y,
            [&](Point cell) {
                return region.at(cell) != region.at(cell - Point{0, 1});
            },
            [](const RectF& run) {
                ink::fill({run.x, run.y - 1, run.width, 2}, theme::accent);
            });
    }
}

void draw_copy_marks(const LevelView& level, const CanvasFrame& canvas) {
    constexpr Color prefab_color = rgb(0x7fb2f0);
    for (const PrefabCopy& copy : level.workspace.area().copies) {
        const Area* prefab = find_record(level.workspace.project().stamps, copy.prefab.id);
        if (prefab == nullptr) {
            continue;
        }
        const Rect bounds = prefab->bounds.moved(copy.shift);
        const RectF box = canvas.to_window(bounds);
        const bool is_hovered =
            level.state.hover && to_real(bounds).contains(level.state.hover->at);
        ink::outline(box, prefab_color.faded(is_hovered ? 0.9 : 0.4), px(3));
        if (is_hovered) {
            draw_tag({box.centre().x, box.y - px(10)}, prefab->name, prefab_color);
        }
    }
}

void draw_gesture(const LevelView& level, const CanvasFrame& canvas, const Gesture& gesture) {
    const int cell = cell_size(level.workspace.area());
    std::optional<RectF> measured;
    if (const std::optional<RectF> band = gesture.band()) {
        ink::fill(canvas.to_window(*band), theme::accent.faded(0.1));
        ink::outline(canvas.to_window(*band), theme::accent);
        measured = paints(level.tools.tool) ? band : std::nullopt;
    }
    if (level.workspace.area().bounds != level.workspace.area_before_gesture().bounds) {
        measured = to_real(level.workspace.area().bounds);
    }
    if (measured) {
        ink::callout(
            mouse_position() + Vec2{px(44), px(28)},
            fmt::format("{:.0f} × {:.0f}", measured->width / cell, measured->height / cell),
            theme::text);
    }
}

std::string_view prompt_for(ClickPurpose purpose) {
    switch (purpose) {
    case ClickPurpose::play_start:
        return "Click where the hero should start";
    case ClickPurpose::route_start:
        return "Click where the ghosts should start";
    case ClickPurpose::goal:
        return "Click where the ghosts should end";
    case ClickPurpose::via:
        return "Click a place that the ghosts should pass";
    case ClickPurpose::avoid:
        break;
    }
    return "Click a place that the ghosts should keep away from";
}

} // namespace

void draw_level_overlays(const LevelView& level, const CanvasFrame& canvas) {
    const Area& area = level.workspace.area();
    if (level.shows_grid) {
        const Layer* layer = find_layer(area, level.tools.brush.layer);
        const int pitch = layer != nullptr ? layer->grid : cell_size(area);
        draw_grid(canvas, area.bounds, {pitch, pitch}, white.faded(0.035));
    }
    ink::outline(canvas.to_window(area.bounds).grown(1), theme::pressed);
    draw_area_edges(area, canvas);
    draw_placed_shapes(level, canvas);
    draw_region(level.workspace, canvas);
    draw_room_marks(level, canvas);
    draw_next_door_marks(level, canvas);
    draw_copy_marks(level, canvas);
    draw_wave_marks(level, canvas);
    draw_device_marks(level, canvas);
    draw_entity_marks(level, canvas);
    draw_guides(level, canvas);
    draw_tester_marks(level, canvas);
    draw_route_overlays(level, canvas);
    const Vec2 top{canvas.rect.centre().x, canvas.rect.y};
    if (level.state.next_click) {
        ink::callout(top, prompt_for(*level.state.next_click), theme::accent);
        return;
    }
    if (level.workspace.shows_template()) {
        ink::callout(top, "This is the template: new areas start as a copy of it", theme::caution);
    } else if (area.is_prefab) {
        ink::callout(top, fmt::format("This is the prefab {}: its copies follow it", area.name),
                     theme::caution);
    }
    if (level.state.hover) {
        draw_cursor(level, canvas, *level.state.hover);
    }
    draw_handles(level, canvas);
    if (const Gesture* gesture = level.tools.gesture()) {
        draw_gesture(level, canvas, *gesture);
    }
}

} // namespace ghostline
