#include "tilesets/studio_panes.h"

#include "base/text.h"
#include "shell/pages.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void draw_studio_tabs(Ui& ui) {
    const SetReport* report = open_set_report(ui);
    const std::size_t faults = report != nullptr ? report->faults() : 0;
    const std::array<Choice, 2> tabs{
        {{"Inspector", "What is open or selected"},
         {faults > 0 ? fmt::format("Seams ({})", counted(faults, "tile")) : "Seams",
          "Tiles that do not join up, or are missing"}}};
    int tab = ui.panes.studio.shows_seams ? 1 : 0;
    segmented(tabs, tab);
    ui.panes.studio.shows_seams = tab == 1;
    space(2);
    const Scope scope(tab == 1 ? "Seams" : "Inspector");
    scrolling("tab", 0, [&] {
        const TilesetStudio& studio = ui.editor->studio;
        if (tab == 1) {
            draw_seams_panel(ui);
        } else if (studio.rules) {
            draw_rule_inspector(ui);
        } else if (studio.terrain) {
            draw_terrain_inspector(ui);
        } else {
            draw_sheet_inspector(ui);
        }
    });
}

} // namespace

RectF draw_studio(Ui& ui, RectF rest) {
    PaneLayout& layout = ui.preferences.layout;
    // Each pane may have edited away what the next one shows.
    const auto studio_pane = [&](std::string_view name, const RectF& rect, PaneStyle style,
                                 void (*draw)(Ui&)) {
        ui.editor->studio.follow(ui.workspace());
        pane(name, rect, style, [&] { draw(ui); });
    };
    if (ui.view.panels) {
        studio_pane("Library", cut_left_column(ui, rest), PaneStyle::panel, draw_library);
    }
    if (ui.editor->studio.tileset_in(ui.workspace().project()) == nullptr) {
        pane("Sheet", rest, PaneStyle::panel,
             [] { hint("Drop a PNG or an Aseprite file on the window to make a tileset."); });
        return rest;
    }
    if (ui.view.panels) {
        studio_pane("Right", cut_right_column(ui, rest), PaneStyle::panel, draw_studio_tabs);
    }
    // A tall sheet goes beside the preview, and a wide one above it.
    ui.editor->studio.follow(ui.workspace());
    const Project& project = ui.workspace().project();
    const Size size = picture_of(project, ui.editor->studio.tileset_in(project)->image)->size();
    RectF sheet = size.height > size.width
                      ? cut_resizable(rest, PaneEdge::left, layout.sheet_width, 240, 900)
                      : cut_resizable(rest, PaneEdge::top, layout.sheet_height, 160, 700);
    studio_pane("Sheet bar", cut(sheet, PaneEdge::top, px(38)), PaneStyle::bar, draw_sheet_bar);
    studio_pane("Sheet", sheet, PaneStyle::bare, draw_sheet_canvas);
    studio_pane("Preview bar", cut(rest, PaneEdge::top, px(38)), PaneStyle::bar, draw_preview_bar);
    studio_pane("Preview", rest, PaneStyle::bare, draw_preview_canvas);
    return rest;
}

const SetReport* open_set_report(Ui& ui) {
    const Project& project = ui.workspace().project();
    const Tileset* tileset = ui.editor->studio.tileset_in(project);
    const Autotile* autotile = ui.editor->studio.autotile_in(project);
    if (autotile == nullptr) {
        return nullptr;
    }
    StudioPageState& panes = ui.panes.studio;
    const auto subject =
        std::tuple(sheets::geometry_of(*tileset), *autotile, picture_of(project, tileset->image));
    if (!ui.workspace().document().in_gesture() && panes.reported != subject) {
        panes.reported = subject;
        panes.report = check_set(project, *tileset, *autotile);
    }
    return &panes.report;
}

int studio_tick() {
    return static_cast<int>(std::fmod(ImGui::GetTime() * ticks_per_second, limits::route_ticks));
}

void show_tiles(const Ui& ui, std::span<const Point> tiles, const RectF& box) {
    const Project& project = ui.workspace().project();
    const Tileset* tileset = ui.editor->studio.tileset_in(project);
    if (tiles.empty() || tileset == nullptr ||
        !ImGui::IsRectVisible(to_imgui(box.origin()), to_imgui(box.end()))) {
        return;
    }
    const Sheet sheet = sheet_of(project, *tileset);
    const sheets::Geometry packed{sheet.geometry.tile};
    Rect extent = packed.source(tiles.front());
    for (const Point tile : tiles) {
        extent = extent.joined(packed.source(tile));
    }
    DrawList list(view_around(to_real(extent), {rounded(box.width), rounded(box.height)}));
    list.fill(to_real(extent), theme::hovered);
    for (const Point tile : tiles) {
        list.draw(sheet.picture_at(studio_tick()), sheet.source_at(tile, studio_tick()),
                  to_real(packed.source(tile)));
    }
    show_scene(std::move(list), box.origin());
}

std::vector<Choice> layout_choices() {
    std::vector<Choice> choices;
    for (const sheets::Layout& layout : sheets::layouts()) {
        choices.push_back({std::string(layout.label), layout.name});
    }
    return choices;
}

} // namespace ghostline
