// Lays out the Level page.
#include "common/problems.h"
#include "fights/fights.h"
#include "routes/routes.h"
#include "shell/page_layout.h"
#include "shell/page_table.h"
#include "shell/shell.h"
#include "widgets/icons.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

void draw_level_canvas(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    const CanvasFrame canvas =
        use_level_canvas(editor.workspace, editor.tools, editor.ghosts, editor.navigator,
                         ui.commands, editor.canvas_state, editor.playhead.tick());
    const LevelView level{editor.workspace,
                          editor.tools,
                          editor.ghosts,
                          editor.playtest,
                          ui.view_options,
                          editor.playhead.tick(),
                          editor.navigator.layer,
                          ui.preferences.layout.grid,
                          ui.painter,
                          editor.canvas_state};
    show_scene(level_scene(level, canvas.view), canvas.rect.origin());
    draw_level_overlays(level, canvas);
    if (ui.preferences.layout.minimap) {
        draw_minimap(editor.workspace, ui.painter, editor.thumbnails, editor.navigator.viewport(),
                     canvas);
    }
    if (!editor.playtest.has_game() && editor.tools.gesture() == nullptr) {
        draw_problem_banner(editor.workspace, editor.ghosts.finder, editor.navigator, ui.commands,
                            canvas);
    }
}

void draw_side_tab(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    switch (editor.navigator.tab) {
    case SideTab::inspector:
        return draw_inspector(editor.workspace, editor.tools, editor.navigator, ui.commands,
                              ui.preferences.layout.shows_everything);
    case SideTab::ghosts:
        return draw_ghosts_panel(editor.workspace, editor.ghosts, editor.navigator, ui.commands,
                                 ui.painter);
    case SideTab::promises:
        return draw_promises_panel(editor.workspace, editor.ghosts.finder, editor.navigator,
                                   ui.commands);
    case SideTab::waves:
        return draw_waves_panel(editor.workspace, editor.tools, editor.ghosts, editor.playhead,
                                ui.commands);
    case SideTab::testers:
        return draw_testers_panel(editor.workspace, editor.ghosts.testers, editor.navigator,
                                  ui.commands);
    case SideTab::movement:
        const Area& area = editor.playtest.is_running() ? editor.playtest.screen().game().area()
                                                        : editor.workspace.area();
        return draw_movement_panel(editor.workspace, editor.ghosts.finder, editor.movement,
                                   area.id);
    }
}

void draw_side_tabs(Ui& ui) {
    draw_tab_switch(ui);
    SideTab& tab = ui.editor->navigator.tab;
    // It has a line of its own, and only once there are any.
    if (ui.editor->ghosts.testers.empty()) {
        tab = tab == SideTab::testers ? SideTab::ghosts : tab;
    } else if (button("Play-tests", {"What your testers did"},
                      {.icon = icon::testers, .width = -1, .is_on = tab == SideTab::testers})) {
        tab = SideTab::testers;
    }
    space(2);
    const Scope scope(tab == SideTab::testers
                          ? "Testers"
                          : std::ranges::find(tab_table(), tab, &TabInfo::tab)->label);
    scrolling("tab", 0, [&] {
        const Disabled disabled(ui.editor->playtest.is_running() &&
                                ui.editor->navigator.tab != SideTab::movement);
        draw_side_tab(ui);
    });
}

/// A first level needs no layers, so they start folded away, unless the area has some of its own.
void draw_layers_pane(Ui& ui, RectF& column) {
    ProjectUi& editor = *ui.editor;
    PaneLayout& layout = ui.preferences.layout;
    const std::vector<Layer>& layers = editor.workspace.area().layers;
    const bool are_used =
        layers.size() != editor.workspace.project().area_template->layers.size() ||
        editor.navigator.layer || std::ranges::any_of(layers, [](const Layer& layer) {
            return std::holds_alternative<TilesLayer>(layer.kind);
        });
    if (!layout.layers && !layout.shows_everything && !are_used) {
        pane("Lower left", cut(column, PaneEdge::bottom, px(40)), PaneStyle::bar, [&] {
            layout.layers =
                list_row("Layers", {"Show this area's layers. The View menu hides them again"},
                         {.icon = icon::collapsed, .is_dim = true});
        });
        return;
    }
    pane("Lower left", cut_resizable(column, PaneEdge::bottom, layout.layers_height, 60, 700),
         PaneStyle::panel, [&] {
             const Disabled disabled(editor.playtest.is_running());
             draw_layers_panel(editor.workspace, editor.tools, editor.navigator, ui.commands);
         });
}

} // namespace

void draw_level_page(Ui& ui, RectF& rest) {
    ProjectUi& editor = *ui.editor;
    PaneLayout& layout = ui.preferences.layout;
    const Playtest& playtest = editor.playtest;
    if (ui.view_options.panels) {
        RectF left = cut_left_column(ui, rest);
        draw_layers_pane(ui, left);
        pane("Left", left, PaneStyle::panel, [&] {
            const Disabled disabled(playtest.is_running());
            draw_areas_panel(editor.workspace, editor.ghosts.finder, editor.navigator, ui.commands,
                             editor.area_scrolled_to);
            draw_palette(editor.workspace, editor.tools, editor.navigator, ui.commands, ui.painter);
        });
        pane("Right", cut_right_column(ui, rest), PaneStyle::panel, [&] { draw_side_tabs(ui); });
    }
    if (editor.ghosts.finder.shows_matrix && !playtest.has_game()) {
        pane("Matrix", cut_resizable(rest, PaneEdge::bottom, layout.matrix_height, 110, 600),
             PaneStyle::bar,
             [&] { draw_matrix_panel(editor.workspace, editor.ghosts, editor.navigator); });
    } else if (ui.view_options.panels && !playtest.has_game()) {
        pane("Timeline", cut_resizable(rest, PaneEdge::bottom, layout.timeline_height, 70, 480),
             PaneStyle::bar, [&] {
                 draw_timeline({editor.workspace, editor.tools, editor.ghosts, editor.playhead,
                                editor.navigator, ui.commands, ui.painter, editor.timeline_state});
             });
    }
    if (playtest.has_game()) {
        bar("Testing", rest, PaneEdge::top,
            [&] { draw_playtest_bar(editor.playtest, ui.commands); });
    } else {
        bar("Verdict", rest, PaneEdge::top, [&] {
            draw_verdict_bar(editor.workspace, editor.ghosts, editor.navigator, ui.commands);
        });
    }
    // Under the canvas, so that placing a first door does not move the canvas under the pointer.
    if (has_scenarios(editor.workspace, editor.ghosts.finder) && !playtest.has_game()) {
        bar("Scenario", rest, PaneEdge::bottom,
            [&] { draw_scenario_bar(editor.workspace, editor.ghosts, ui.commands); });
    }
    pane("Canvas", rest, PaneStyle::bare, [&] {
        playtest.is_running()
            ? draw_game(editor.playtest, ui.view_options, editor.navigator, ui.commands, ui.painter)
            : draw_level_canvas(ui);
    });
}

} // namespace ghostline
