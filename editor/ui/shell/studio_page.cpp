// Lays out the Tilesets page.
#include "base/text.h"
#include "shell/page_layout.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void draw_studio_tabs(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    const SetReport* report = open_set_report(editor.workspace, editor.studio, editor.studio_page);
    const std::size_t faults = report != nullptr ? report->faults() : 0;
    const std::array<Choice, 2> tabs{
        {{"Inspector", "What is open or selected"},
         {faults > 0 ? fmt::format("Seams ({})", counted(faults, "tile")) : "Seams",
          "Tiles that do not join up, or are missing"}}};
    bool& shows_seams = editor.studio_page.shows_seams;
    segmented(tabs, shows_seams);
    space(2);
    const Scope scope(shows_seams ? "Seams" : "Inspector");
    scrolling("tab", 0, [&] {
        if (shows_seams) {
            draw_seams_panel(editor.workspace, editor.studio, editor.studio_page);
        } else if (editor.studio.rules) {
            draw_rule_inspector(editor.workspace, editor.studio, ui.commands);
        } else if (editor.studio.terrain) {
            draw_terrain_inspector(editor.workspace, editor.tools, editor.studio, ui.commands);
        } else {
            draw_sheet_inspector(editor.workspace, editor.tools, editor.studio, editor.art_watcher,
                                 ui.commands);
        }
    });
}

} // namespace

void draw_studio(Ui& ui, RectF& rest) {
    ProjectUi& editor = *ui.editor;
    PaneLayout& layout = ui.preferences.layout;
    // Each pane may have edited away what the next one shows.
    const auto studio_pane = [&](std::string_view name, const RectF& rect, PaneStyle style,
                                 const std::function<void()>& draw) {
        editor.studio.follow(editor.workspace);
        pane(name, rect, style, draw);
    };
    if (ui.view_options.panels) {
        studio_pane("Library", cut_left_column(ui, rest), PaneStyle::panel, [&] {
            draw_library(editor.workspace, editor.tools, editor.studio, editor.art_watcher,
                         ui.commands);
        });
    }
    if (editor.studio.tileset_in(editor.workspace.project()) == nullptr) {
        pane("Sheet", rest, PaneStyle::panel,
             [] { hint("Drop a PNG or an Aseprite file on the window to make a tileset."); });
        return;
    }
    if (ui.view_options.panels) {
        studio_pane("Right", cut_right_column(ui, rest), PaneStyle::panel,
                    [&] { draw_studio_tabs(ui); });
    }
    // A tall sheet goes beside the preview, and a wide one above it.
    editor.studio.follow(editor.workspace);
    const Project& project = editor.workspace.project();
    const Size size = picture_of(project, editor.studio.tileset_in(project)->image)->size();
    RectF sheet = size.height > size.width
                      ? cut_resizable(rest, PaneEdge::left, layout.sheet_width, 240, 900)
                      : cut_resizable(rest, PaneEdge::top, layout.sheet_height, 160, 700);
    bar("Sheet bar", sheet, PaneEdge::top,
        [&] { draw_sheet_bar(editor.workspace, editor.studio, editor.studio_page); });
    studio_pane("Sheet", sheet, PaneStyle::bare, [&] {
        draw_sheet_canvas(editor.workspace, editor.studio, editor.art_watcher, editor.studio_page);
    });
    editor.studio.follow(editor.workspace);
    bar("Preview bar", rest, PaneEdge::top, [&] { draw_preview_bar(editor.studio); });
    studio_pane("Preview", rest, PaneStyle::bare, [&] {
        draw_preview_canvas(editor.workspace, editor.studio, ui.painter, editor.studio_page);
    });
}

} // namespace ghostline
