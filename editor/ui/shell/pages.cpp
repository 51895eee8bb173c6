#include "shell/pages.h"

#include "canvas/level_canvas.h"
#include "fights/fights.h"
#include "panels/overview.h"
#include "panels/panels.h"
#include "rooms/rooms.h"
#include "tilesets/studio_panes.h"
#include "widgets/panes.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

void draw_side_tabs(Ui& ui) {
    static const std::array<Choice, 5> tabs{
        {{"Inspector", "What is selected, or else the area"},
         {"Ghosts", "Routes and attempts"},
         {"Promises", "What must stay true of this area"},
         {"Waves", "The enemies, dialogue and power-ups that come one after another"},
         {"Movement", "How the hero moves. It can be changed while playing"}}};
    int tab = static_cast<int>(ui.panes.tab);
    segmented(tabs, tab);
    ui.panes.tab = static_cast<SideTab>(tab);
    space(2);
    const Scope scope(tabs[tab].label);
    scrolling("tab", 0, [&] {
        const Disabled disabled(ui.editor->playtest.is_running() &&
                                ui.panes.tab != SideTab::movement);
        constexpr std::array panels{draw_inspector, draw_ghosts_panel, draw_promises_panel,
                                    draw_waves_panel, draw_movement_panel};
        panels[tab](ui);
    });
}

RectF draw_level_page(Ui& ui, RectF rest) {
    PaneLayout& layout = ui.preferences.layout;
    const Playtest& playtest = ui.editor->playtest;
    if (ui.view.panels) {
        RectF left = cut_left_column(ui, rest);
        pane("Lower left", cut_resizable(left, PaneEdge::bottom, layout.layers_height, 60, 700),
             PaneStyle::panel, [&] {
                 const Disabled disabled(playtest.is_running());
                 draw_layers_panel(ui);
             });
        pane("Left", left, PaneStyle::panel, [&] {
            const Disabled disabled(playtest.is_running());
            draw_areas_panel(ui);
            scrolling("palette", std::max(ImGui::GetContentRegionAvail().y, px(160)),
                      [&] { draw_palette(ui); });
        });
        pane("Right", cut_right_column(ui, rest), PaneStyle::panel, [&] { draw_side_tabs(ui); });
    }
    if (ui.editor->ghosts.finder.shows_matrix && !playtest.has_game()) {
        pane("Matrix", cut_resizable(rest, PaneEdge::bottom, layout.matrix_height, 110, 600),
             PaneStyle::bar, [&] { draw_matrix_panel(ui); });
    } else if (ui.view.panels && !playtest.has_game()) {
        pane("Timeline", cut_resizable(rest, PaneEdge::bottom, layout.timeline_height, 70, 480),
             PaneStyle::bar, [&] { draw_timeline(ui); });
    }
    if (playtest.has_game()) {
        pane("Testing", cut(rest, PaneEdge::top, px(38)), PaneStyle::bar,
             [&] { draw_playtest_bar(ui); });
    } else {
        pane("Verdict", cut(rest, PaneEdge::top, px(38)), PaneStyle::bar,
             [&] { draw_verdict_bar(ui); });
    }
    // Under the canvas, so that placing a first door does not move the canvas under the pointer.
    if (has_scenarios(ui) && !playtest.has_game()) {
        pane("Scenario", cut(rest, PaneEdge::bottom, px(38)), PaneStyle::bar,
             [&] { draw_scenario_bar(ui); });
    }
    pane("Canvas", rest, PaneStyle::bare, [&] { draw_level_canvas(ui); });
    return rest;
}

RectF draw_overview_page(Ui& ui, RectF rest) {
    pane("Problems", cut_right_column(ui, rest), PaneStyle::panel,
         [&] { draw_problems_panel(ui); });
    pane("Overview", rest, PaneStyle::panel, [&] { draw_overview(ui); });
    return rest;
}

} // namespace

RectF draw_page(Ui& ui, RectF rest) {
    if (ui.editor->playtest.is_running() || ui.panes.page == Page::level) {
        return draw_level_page(ui, rest);
    }
    if (ui.panes.page == Page::map) {
        return draw_map_page(ui, rest);
    }
    if (ui.panes.page == Page::enemies) {
        return draw_enemies_page(ui, rest);
    }
    return ui.panes.page == Page::studio ? draw_studio(ui, rest) : draw_overview_page(ui, rest);
}

RectF cut_left_column(Ui& ui, RectF& rest) {
    return cut_resizable(rest, PaneEdge::left, ui.preferences.layout.left_width, 200, 480);
}

RectF cut_right_column(Ui& ui, RectF& rest) {
    PaneLayout& layout = ui.preferences.layout;
    RectF column = cut_resizable(rest, PaneEdge::right, layout.right_width, 350, 560);
    if (layout.history) {
        pane("History", cut_resizable(column, PaneEdge::bottom, layout.history_height, 90, 600),
             PaneStyle::bar, [&] {
                 const Disabled disabled(ui.editor->playtest.is_running());
                 draw_history_panel(ui);
             });
    }
    return column;
}

} // namespace ghostline
