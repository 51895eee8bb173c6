// The open sheet: selecting its tiles, marking their masks, and drawing on it.
#include "sheets/blob.h"
#include "sheets/layouts.h"
#include "sheets/pieces.h"
#include "tileset_studio/set_edits.h"
#include "tileset_studio/shape_edits.h"
#include "tileset_studio/sheet_edits.h"
#include "tilesets/studio_panes.h"
#include "tilesets/tile_shapes.h"
#include "tools/raster.h"
#include "widgets/canvas_frame.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// The sheet as this frame shows it.
struct SheetView {
    CanvasFrame canvas;
    Tileset tileset;
    Picture image;

    RectF box_of(Rect tiles) const { return canvas.to_window(tileset.span_of(tiles)); }
    RectF box_of(Point tile) const { return box_of(rect_at(tile, {1, 1})); }
};

/// Shows through clear pixels.
const Picture& chequers() {
    static const Picture picture = [] {
        Image image({64, 64});
        for_each_point(image.bounds(), [&](Point at) {
            image.at(at) = (at.x + at.y) % 2 == 0 ? rgb(0x343947) : rgb(0x2b2f3b);
        });
        return std::make_shared<const Image>(image);
    }();
    return picture;
}

DrawList sheet_scene(const SheetView& sheet) {
    DrawList list = blank_canvas(sheet.canvas.view);
    const Rect shown =
        list.to_output(to_real(sheet.image->bounds())).clipped(rect_at({}, list.view().size));
    const int square = rounded(px(8));
    const int side = 64 * square;
    for_each_point(cover(rect_at({}, {shown.width, shown.height}), side), [&](Point copy) {
        const Rect part = rect_at(shown.origin() + copy * side, {side, side}).clipped(shown);
        list.add(chequers(), {part, cover(rect_at({}, {part.width, part.height}), square)});
    });
    list.draw(sheet.image, sheet.image->bounds(), to_real(sheet.image->bounds()));
    return list;
}

void select_tiles(Workspace& workspace, TilesetStudio& studio, StudioPageState& page,
                  const SheetView& sheet, Point pixel, bool is_press) {
    const std::optional<Point> tile = tile_under(sheet.tileset, *sheet.image, pixel);
    const Autotile* autotile = studio.autotile_in(workspace.project());
    const Point chosen = studio.selected_tiles.value_or(Rect{}).origin();
    const bool can_vary = studio.selected_tiles && autotile != nullptr &&
                          std::ranges::count(autotile->tiles, chosen, &AutotileTile::tile) > 0;
    if (frame_input().modifiers.shift) {
        if (is_press && tile && can_vary && *tile != chosen) {
            add_variant(workspace, studio, chosen, *tile);
        }
        return;
    }
    if (is_press) {
        studio.first_points.clear();
        studio.selected_tiles.reset();
    }
    if (tile) {
        page.first_tile = studio.selected_tiles ? page.first_tile : *tile;
        studio.selected_tiles = cells_between(page.first_tile, *tile);
    }
}

void handle_sheet_pointer(Workspace& workspace, TilesetStudio& studio, StudioPageState& page,
                          const SheetView& sheet) {
    follow_stroke(sheet.canvas, page.last_point, [&](const StrokeStep& step) {
        if (studio.tool == SheetTool::select) {
            select_tiles(workspace, studio, page, sheet, floored(step.to), step.is_press);
            return;
        }
        if (studio.tool == SheetTool::collision) {
            const double reach =
                std::min(px(7) / sheet.canvas.view.zoom, sheet.tileset.tile_size.width / 5.0);
            if (step.is_press) {
                press_on_shape(workspace, studio, step.to, reach, step.is_secondary);
            } else {
                drag_shape_point(workspace, studio, step.to);
            }
            return;
        }
        const SheetTool chosen = studio.tool;
        studio.tool =
            frame_input().modifiers.alt && chosen != SheetTool::mark ? SheetTool::picker : chosen;
        use_sheet_tool(workspace, studio, floored(step.from), floored(step.to), step.is_secondary);
        studio.tool = chosen;
    });
}

/// A line around the tiles of the set.
void draw_set_outline(const SheetView& sheet, const Autotile& autotile) {
    const Color color = theme::accent.faded(0.8);
    for (const MeetingTile& meeting : autotile.meetings) {
        ink::outline(sheet.box_of(meeting.tile), color.faded(0.5));
    }
    for (const SlopeTile& slope : autotile.slopes) {
        ink::outline(sheet.box_of(slope.tile), color);
    }
    for (const AutotileTile& tile : autotile.tiles) {
        const RectF box = sheet.box_of(tile.tile);
        const auto is_outside = [&](Point way) {
            return std::ranges::count(autotile.tiles, tile.tile + way, &AutotileTile::tile) == 0;
        };
        for (const auto& [way, edge] :
             {std::pair(Point{0, -1}, RectF{box.x, box.y, box.width, 1}),
              std::pair(Point{0, 1}, RectF{box.x, box.bottom(), box.width, 1}),
              std::pair(Point{-1, 0}, RectF{box.x, box.y, 1, box.height}),
              std::pair(Point{1, 0}, RectF{box.right(), box.y, 1, box.height})}) {
            if (is_outside(way)) {
                ink::fill(edge, color);
            }
        }
    }
}

/// Where a generated set's tiles are cut, and how far its tops overhang.
void draw_set_measures(const SheetView& sheet, const Autotile& autotile) {
    const Color color = theme::caution.faded(0.55);
    for (const AutotileTile& tile : autotile.tiles) {
        const Rect pixels = sheet.tileset.source(tile.tile);
        if (const std::optional<Point> cut = autotile.cut) {
            ink::outline(
                sheet.canvas.to_window(Rect{pixels.x + cut->x, pixels.y, 0, pixels.height}), color);
            ink::outline(sheet.canvas.to_window(Rect{pixels.x, pixels.y + cut->y, pixels.width, 0}),
                         color);
        }
        if (const int rise = autotile.overhang.y;
            rise > 0 && (sheets::blob_mask_of(autotile.kind, tile.mask) & blob::north) == 0) {
            const Rect above = sheet.tileset.source(tile.tile - Point{0, 1});
            ink::outline(
                sheet.canvas.to_window(Rect{above.x, above.bottom() - rise, above.width, rise}),
                color);
        }
    }
}

void draw_set_marks(const SheetView& sheet, const Autotile& autotile) {
    for (const AutotileTile& tile : autotile.tiles) {
        const Rect pixels = sheet.tileset.source(tile.tile);

        const auto fill = [&](std::optional<int> bit, double opacity) {
            ink::fill(sheet.canvas.to_window(mark_region(autotile.kind, pixels, bit)).grown(-0.5),
                      theme::accent.faded(opacity));
        };
        fill(std::nullopt, 0.7);
        for (int bit = 0; bit < 8; ++bit) {
            if ((sheets::mask_for(autotile.kind, tile.mask) >> bit & 1) != 0) {
                fill(bit, 0.4);
            } else if ((tile.mask >> bit & 1) != 0) {
                fill(bit, 0.15);
            }
        }
    }
}

void draw_sheet_cursor(const TilesetStudio& studio, const SheetView& sheet) {
    const Point pixel = floored(sheet.canvas.to_world(mouse_position()));
    const std::optional<Point> tile = tile_under(sheet.tileset, *sheet.image, pixel);
    if (studio.tool > SheetTool::mark && sheet.image->bounds().contains(pixel)) {
        const RectF box = sheet.canvas.to_window(rect_at(pixel, {1, 1}));
        ink::fill(box,
                  studio.color.faded(
                      studio.tool == SheetTool::pencil || studio.tool == SheetTool::fill ? 1 : 0));
        ink::outline(box.grown(1), theme::text.faded(0.8));
    } else if (tile) {
        ink::outline(sheet.box_of(*tile), theme::text.faded(0.6));
    }
    if (tile) {
        const Point inside = pixel - sheet.tileset.source(*tile).origin();
        ink::callout(
            sheet.canvas.rect.end(),
            fmt::format("Tile {}, {}    pixel {}, {}", tile->x, tile->y, inside.x, inside.y),
            theme::quiet);
    }
}

void draw_sheet_overlays(const Workspace& workspace, const TilesetStudio& studio,
                         StudioPageState& page, const SheetView& sheet) {
    const Project& project = workspace.project();
    if (sheet.canvas.view.zoom >= px(10)) {
        draw_grid(sheet.canvas, sheet.image->bounds(), {1, 1}, black.faded(0.15));
    }
    draw_sheet_grid(sheet.canvas, sheet.image->bounds(), sheets::geometry_of(sheet.tileset));
    if (const Rule* rule = studio.rule_in(project)) {
        for (const std::vector<Point>& stamp : rule->alternatives) {
            std::ranges::for_each(
                stamp, [&](Point tile) { ink::outline(sheet.box_of(tile), theme::caution); });
        }
    } else if (const Autotile* autotile = studio.autotile_in(project);
               autotile != nullptr && studio.tool <= SheetTool::mark) {
        draw_set_outline(sheet, *autotile);
        if (studio.tool == SheetTool::mark) {
            draw_set_marks(sheet, *autotile);
        } else if (autotile->is_generated) {
            draw_set_measures(sheet, *autotile);
        }
    }
    if (const SetReport* report = open_set_report(workspace, studio, page);
        report != nullptr && !studio.rules) {
        for (const sheets::Finding& finding : report->seams.findings) {
            ink::outline(sheet.box_of(finding.tile).grown(px(2)), theme::danger, 0, px(2));
        }
    }
    if (studio.selected_tiles) {
        ink::outline(sheet.box_of(*studio.selected_tiles).grown(px(1)), theme::accent, 0, px(2));
    }
    if (studio.tool <= SheetTool::collision) {
        draw_tile_shapes(sheet.canvas, sheet.tileset, studio);
    }
    if (const std::optional<Point> pointed = std::exchange(page.pointed_tile, std::nullopt)) {
        ink::outline(sheet.box_of(*pointed).grown(px(1)), theme::text, 0, px(2));
    }
    if (sheet.canvas.is_hovered && !sheet.canvas.is_panning) {
        draw_sheet_cursor(studio, sheet);
    }
}

void draw_color_swatches(const Workspace& workspace, TilesetStudio& studio, StudioPageState& page,
                         const Picture& image) {
    Color& chosen = studio.color;
    color_field("Colour", chosen, {"The colour to draw with"}, px(116));
    if (!workspace.document().in_gesture() && std::exchange(page.palette_source, image) != image) {
        page.palette = palette_of(*image, 32);
    }
    const float room = free_width() - px(128) - icons_width(1) - px(12);
    const float width = std::clamp(
        std::floor(room / static_cast<float>(std::max<std::size_t>(1, page.palette.size()))), px(6),
        px(22));
    ImGui::SameLine(0, px(8));
    for (const Color color : page.palette) {
        const std::string name =
            fmt::format("#{:02X}{:02X}{:02X}", color.red, color.green, color.blue);
        chosen = blank_button(name, {name}, width, false) ? color : chosen;
        ink::fill(item_rect(), color);
        if (color == chosen) {
            ink::outline(item_rect(), theme::text, 0, px(2));
        }
        ImGui::SameLine(0, 0);
    }
}

} // namespace

void draw_sheet_bar(const Workspace& workspace, TilesetStudio& studio, StudioPageState& page) {
    const Project& project = workspace.project();
    const Tileset& tileset = *studio.tileset_in(project);
    const Picture image = picture_of(project, tileset.image);
    if (studio.tool > SheetTool::mark) {
        draw_color_swatches(workspace, studio, page, image);
    } else {
        ink::fitted_text(reserve(std::max(1.0F, free_width() - icons_width(2))),
                         fmt::format("{}    {} × {} px", tileset.image.path, image->size().width,
                                     image->size().height),
                         theme::quiet);
    }
    if (corner_button("Fit", icon::fit, {"Show the whole sheet"})) {
        studio.sheet_view = {};
    }
}

void draw_sheet_canvas(Workspace& workspace, TilesetStudio& studio, const ArtWatcher& art,
                       StudioPageState& page) {
    const auto look = [&](const CanvasFrame& canvas) {
        const Project& project = workspace.project();
        return SheetView{canvas, *studio.tileset_in(project),
                         picture_of(project, studio.tileset_in(project)->image)};
    };
    const CanvasFrame canvas = navigate(studio.sheet_view, look({}).image->bounds());
    page.sheet_size = canvas.view.size;

    handle_sheet_pointer(workspace, studio, page, look(canvas));

    const SheetView sheet = look(canvas);
    show_scene(sheet_scene(sheet), canvas.rect.origin());
    draw_sheet_overlays(workspace, studio, page, sheet);
    if (const std::filesystem::path file = art.unreadable_file_of(sheet.tileset.image);
        !file.empty()) {
        ink::callout({canvas.rect.centre().x, canvas.rect.y},
                     fmt::format("{}  {} cannot be read just now", icon::warning,
                                 (file.parent_path().filename() / file.filename()).string()),
                     theme::caution);
    }
}

} // namespace ghostline
