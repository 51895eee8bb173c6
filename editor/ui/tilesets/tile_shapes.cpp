#include "tilesets/tile_shapes.h"

#include "tileset_studio/shape_edits.h"
#include "widgets/buttons.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/shape_ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Such as "45° floor, thick on the right".
std::string describe_shape(CellShape shape) {
    const char* side = shape.flips.has(Flip::x) ? "left" : "right";
    const char* face = shape.flips.has(Flip::y) ? "ceiling" : "floor";
    const bool is_upright = shape.flips.has(Flip::diagonal);
    if (shape.form == CellForm::full) {
        return "Whole tile";
    }
    if (shape.form == CellForm::half) {
        const char* end = shape.flips.has(Flip::y) ? "top" : "bottom";
        return fmt::format("Half, {}", is_upright ? side : end);
    }
    if (shape.form == CellForm::slope) {
        return fmt::format("45° {}, solid {}", face, side);
    }
    return fmt::format("{} {}, solid {}, {}", is_upright ? "1:2" : "2:1", face, side,
                       shape.form == CellForm::low_slope ? "thin" : "thick");
}

bool preset_button(CellShape shape, float width) {
    const std::string name = describe_shape(shape);
    const bool is_clicked = blank_button(name, {name}, width, false);
    const double side = std::floor(px(14));
    Polygon line = polygon_of(shape, side);
    line.push_back(line.front());
    for (Vec2& point : line) {
        point += to_real(rounded(item_rect().centre() - Vec2{side, side} / 2.0));
    }
    ink::polyline(line, theme::text, px(1.4F));
    return is_clicked;
}

void offer_presets(Workspace& workspace, TilesetStudio& studio) {
    const auto forms = values_of<CellForm>();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float width = std::floor((free_width() + gap) / static_cast<float>(forms.size()) - gap);
    for (const CellForm form : forms) {
        if (form != forms.front()) {
            ImGui::SameLine();
        }
        if (preset_button({form}, width)) {
            studio.first_points.clear();
            give_preset_shape(workspace, studio, {form});
        }
    }
}

void draw_shape_points(const CanvasFrame& canvas, const Polygon& points, Point origin) {
    for (const Vec2 point : points) {
        const Vec2 at = canvas.to_window(to_real(origin) + point);
        ink::disc(at, px(5), theme::seam);
        ink::disc(at, px(3.5F), theme::text);
    }
}

} // namespace

void draw_tile_shapes(const CanvasFrame& canvas, const Tileset& tileset,
                      const TilesetStudio& studio) {
    const bool is_drawing = studio.tool == SheetTool::collision && studio.selected_tiles;
    for (const TileShape& each : tileset.tile_shapes) {
        const Point origin = tileset.source(each.tile).origin();
        outline_shape(canvas, each.shape, origin);
        if (is_drawing && *studio.selected_tiles == rect_at(each.tile, {1, 1})) {
            draw_shape_points(canvas, each.shape.points, origin);
        }
    }
    if (is_drawing) {
        const Point origin = tileset.source(studio.selected_tiles->origin()).origin();
        outline_shape(canvas, {studio.first_points, false}, origin);
        draw_shape_points(canvas, studio.first_points, origin);
    }
}

void inspect_tile_shapes(Workspace& workspace, TilesetStudio& studio, const Project& project,
                         const Tileset& tileset) {
    const Scope scope("Collision shape");
    const FreeShape* shape = first_selected_shape(tileset, studio);
    heading("Collision shape");
    align_right(icons_width(shape != nullptr ? 4 : 1));
    if (icon_button("Draw", icon::region, {"Draw it point by point on the sheet", "C"},
                    studio.tool == SheetTool::collision)) {
        studio.tool = SheetTool::collision;
    }
    if (shape == nullptr) {
        offer_presets(workspace, studio);
        return;
    }
    for (const Flip axis : {Flip::x, Flip::y}) {
        const std::string_view name = axis == Flip::x ? "Flip left to right" : "Flip upside down";
        ImGui::SameLine();
        if (icon_button(name, axis == Flip::x ? icon::across : icon::upright, {name})) {
            flip_tile_shapes(workspace, studio, axis);
        }
    }
    ImGui::SameLine();
    if (icon_button("Clear", icon::remove, {"Placed, it will not collide"})) {
        clear_tile_shapes(workspace, studio);
    }
    offer_presets(workspace, studio);
    FreeShape edited = *shape;
    for_each_field<FreeShape>([&](const auto& each) {
        if (each.info.key != "closed" && !inspect_if_shown(project, each, edited).empty()) {
            change_shape_surface(workspace, studio, {edited.collision, edited.finish});
        }
    });
}

void inspect_slope_tile(Workspace& workspace, const TilesetStudio& studio,
                        const Autotile& autotile) {
    ValueList<CellShape> list;
    for (const CellForm form : values_of<CellForm>()) {
        for (unsigned bits = 0; bits < 8; ++bits) {
            if (const CellShape shape{form, Flips::from_bits(bits)}; simplest(shape) == shape) {
                list.add(shape, form == CellForm::full ? "None" : describe_shape(shape));
            }
        }
    }
    const auto own =
        std::ranges::find(autotile.slopes, studio.selected_tiles->origin(), &SlopeTile::tile);
    CellShape shape = own != autotile.slopes.end() ? simplest(own->shape()) : CellShape{};
    if (list.choose("Slope", shape,
                    {"The open set draws this shape with this tile, in place of a generated one"},
                    property("Slope"))) {
        set_slope_tile(workspace, studio, shape);
    }
}

} // namespace ghostline
