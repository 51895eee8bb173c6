// The live preview: every case, a scratch pad or the real area, and what gave each tile.
#include "base/text.h"
#include "tilesets/studio_panes.h"
#include "tiling/explain.h"
#include "view/area_picture.h"
#include "widgets/canvas_frame.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void draw_rule_matches(const Workspace& workspace, const TilesetStudio& studio, Painter& painter,
                       const CanvasFrame& canvas, const Area& area) {
    // From far away no tiles are derived, and there would be too many matches to tell apart.
    if (canvas.view.zoom * cell_size(area) < 5) {
        return;
    }
    const RuleMatches matches = find_matches(painter.tiles, workspace.project(), area, studio,
                                             enclosing(canvas.view.visible()));
    for (const Rect cell : matches.fitting) {
        ink::fill(canvas.to_window(cell).grown(-1), theme::caution.faded(0.36));
    }
    for (const Rect cell : matches.used) {
        ink::outline(canvas.to_window(cell).grown(1), theme::caution, 0, px(2));
    }
    if (studio.rule_in(workspace.project()) != nullptr) {
        ink::callout({canvas.rect.right(), canvas.rect.y},
                     fmt::format("The pattern fits {} in view, and decorates {}",
                                 counted(matches.fitting.size(), "cell"), matches.used.size()),
                     theme::caution);
    }
}

/// On the board, the cases that have no tile of their own.
void draw_missing_cases(const Workspace& workspace, const TilesetStudio& studio, Painter& painter,
                        StudioPageState& page, const CanvasFrame& canvas, const Area& board) {
    const SetReport* report = open_set_report(workspace, studio, page);
    if (report == nullptr || report->seams.missing.empty()) {
        return;
    }
    LayerTiles& tiles = painter.tiles.of(workspace.project(), board, board.layers.front());
    for (const Tile& tile : tiles.tiles_in(board.bounds)) {
        const int mask = tiles.terrain_tiler()->wanted_mask(tiles.window_around(tile.cell), tile);
        if (std::ranges::binary_search(report->seams.missing, mask)) {
            ink::outline(canvas.to_window(tiles.pixels_of(tile)).grown(-1), theme::caution, 0,
                         px(1.5F));
        }
    }
}

void open_explained(const Workspace& workspace, TilesetStudio& studio,
                    const Explanation& explained) {
    if (explained.rule_set) {
        studio.open_rules(workspace,
                          {explained.rule_set, explained.rule.group, explained.rule.rule});
    } else if (explained.tileset) {
        studio.open_tileset(workspace.project(), explained.tileset, explained.autotile);
    }
    if (explained.tile) {
        studio.selected_tiles = rect_at(*explained.tile, {1, 1});
    }
}

void explain_hovered(const Workspace& workspace, TilesetStudio& studio, Painter& painter,
                     StudioPageState& page, const CanvasFrame& canvas, const Area& area) {
    constexpr std::size_t most_shown = 3;
    const Point pixel = floored(canvas.to_world(mouse_position()));
    std::vector<Explanation> found = explain_at(painter.tiles, workspace.project(), area, pixel);
    if (found.empty()) {
        return;
    }
    found.resize(std::min(found.size(), most_shown));
    const Explanation& front = found.front();
    ink::outline(canvas.to_window(front.pixels).grown(1), theme::text);
    page.pointed_tile = front.tileset == studio.tileset ? front.tile : std::nullopt;
    tooltip([&] {
        for (const Explanation& each : found) {
            text(each.what, theme::text, fonts().bold);
            text(each.why, theme::quiet);
        }
    });
    if (studio.preview != PreviewKind::scratch && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        open_explained(workspace, studio, front);
    }
}

} // namespace

void draw_preview_bar(TilesetStudio& studio) {
    const float room = free_width() - icons_width(2);
    const bool is_wide = room >= px(320);
    const std::array<Choice, 3> kinds{
        {{is_wide ? "All 47 cases" : "Cases", "One shape that needs every tile of the set"},
         {is_wide ? "Scratch pad" : "Pad", "Paint freely. It is no part of the project"},
         {is_wide ? "This area" : "Area", "The area that is open in the level editor"}}};
    segmented(kinds, studio.preview, std::min(px(320), room));
    ImGui::SameLine(0, px(12));
    ImGui::Dummy({std::max(1.0F, free_width() - icons_width(2)), row_height()});
    const std::string_view advice = studio.preview == PreviewKind::scratch
                                        ? "Left paints, right erases."
                                        : "Point at a tile to see why.";
    if (ink::measure(advice, fonts().small).x <= item_rect().width) {
        ink::fitted_text(item_rect(), advice, theme::quiet, fonts().small);
    }
    if (corner_button("Fit", icon::fit, {"Show the whole preview"})) {
        studio.preview_views[studio.preview] = {};
    }
}

void draw_preview_canvas(const Workspace& workspace, TilesetStudio& studio, Painter& painter,
                         StudioPageState& page) {
    Area area = preview_area(workspace, studio);
    const CanvasFrame canvas = navigate(studio.preview_views[studio.preview], area.bounds);
    if (studio.preview == PreviewKind::scratch) {
        const Layer grid = area.layers.front();
        follow_stroke(canvas, page.last_point, [&](const StrokeStep& step) {
            paint_scratch(studio, grid.cell_at(floored(step.from)), grid.cell_at(floored(step.to)),
                          step.is_secondary);
        });
        area = preview_area(workspace, studio);
    }
    const bool is_pointing = canvas.is_hovered && !canvas.is_panning &&
                             (!ImGui::IsItemActive() || ImGui::IsItemActivated());

    DrawList list = blank_canvas(canvas.view);
    draw_area(list, painter, workspace.project(), area, {studio_tick()});
    show_scene(std::move(list), canvas.rect.origin());
    draw_rule_matches(workspace, studio, painter, canvas, area);
    if (studio.preview == PreviewKind::cases) {
        draw_missing_cases(workspace, studio, painter, page, canvas, area);
    }
    if (is_pointing) {
        explain_hovered(workspace, studio, painter, page, canvas, area);
    }
}

} // namespace ghostline
