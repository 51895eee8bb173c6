// Lays out the page that is shown, and gives each of its panes the parts that it needs.
#include "base/text.h"
#include "canvas/level_canvas.h"
#include "fights/fights.h"
#include "panels/panels.h"
#include "routes/routes.h"
#include "shell/shell.h"
#include "tilesets/studio_panes.h"
#include "widgets/ink.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

RectF cut_left_column(Ui& ui, RectF& rest) {
    return cut_resizable(rest, PaneEdge::left, ui.preferences.layout.left_width, 200, 480);
}

/// Takes the right column off `rest`, with the history at its foot if that is shown.
RectF cut_right_column(Ui& ui, RectF& rest) {
    PaneLayout& layout = ui.preferences.layout;
    RectF column = cut_resizable(rest, PaneEdge::right, layout.right_width, 350, 560);
    if (layout.history) {
        pane("History", cut_resizable(column, PaneEdge::bottom, layout.history_height, 90, 600),
             PaneStyle::bar, [&] {
                 const Disabled disabled(ui.editor->playtest.is_running());
                 draw_history_panel(ui.workspace(), ui.commands, ui.editor->step_scrolled_to);
             });
    }
    return column;
}

void draw_level_canvas(Ui& ui) {
    const CanvasFrame canvas =
        use_level_canvas(ui.workspace(), ui.editor->tools, ui.editor->ghosts, ui.editor->navigator,
                         ui.commands, ui.editor->canvas_state, ui.editor->playhead.tick());
    const LevelView level{ui.workspace(),
                          ui.editor->tools,
                          ui.editor->ghosts,
                          ui.editor->playtest,
                          ui.view_options,
                          ui.editor->playhead.tick(),
                          ui.editor->navigator.layer,
                          ui.preferences.layout.grid,
                          ui.painter,
                          ui.editor->canvas_state};
    show_scene(level_scene(level, canvas.view, ui.editor->canvas_state.hover),
               canvas.rect.origin());
    draw_level_overlays(level, canvas, ui.editor->canvas_state.hover);
    if (ui.preferences.layout.minimap) {
        draw_minimap(ui.workspace(), ui.painter, ui.editor->thumbnails,
                     ui.editor->navigator.viewport(), canvas);
    }
    if (!ui.editor->playtest.has_game() && ui.editor->tools.gesture() == nullptr) {
        draw_problem_banner(ui.workspace(), ui.editor->ghosts.finder, ui.editor->navigator,
                            ui.commands, canvas);
    }
}

void draw_side_tab(Ui& ui) {
    switch (ui.editor->navigator.tab) {
    case SideTab::inspector:
        return draw_inspector(ui.workspace(), ui.editor->tools, ui.editor->navigator, ui.commands);
    case SideTab::ghosts:
        return draw_ghosts_panel(ui.workspace(), ui.editor->ghosts, ui.editor->navigator,
                                 ui.commands, ui.painter);
    case SideTab::promises:
        return draw_promises_panel(ui.workspace(), ui.editor->ghosts.finder, ui.editor->navigator,
                                   ui.commands);
    case SideTab::waves:
        return draw_waves_panel(ui.workspace(), ui.editor->tools, ui.editor->ghosts,
                                ui.editor->playhead, ui.commands);
    case SideTab::movement:
        const Area& area = ui.editor->playtest.is_running()
                               ? ui.editor->playtest.screen().game().area()
                               : ui.workspace().area();
        return draw_movement_panel(ui.workspace(), ui.editor->ghosts.finder, ui.editor->movement,
                                   area.id);
    }
}

void draw_side_tabs(Ui& ui) {
    static const std::array<Choice, 5> tabs{
        {{"Inspector", "What is selected, or else the area"},
         {"Ghosts", "Routes and attempts"},
         {"Promises", "What must stay true of this area"},
         {"Waves", "The enemies, dialogue and power-ups that come one after another"},
         {"Movement", "How the hero moves. It can be changed while playing"}}};
    int tab = static_cast<int>(ui.editor->navigator.tab);
    segmented(tabs, tab);
    ui.editor->navigator.tab = static_cast<SideTab>(tab);
    space(2);
    const Scope scope(tabs[tab].label);
    scrolling("tab", 0, [&] {
        const Disabled disabled(ui.editor->playtest.is_running() &&
                                ui.editor->navigator.tab != SideTab::movement);
        draw_side_tab(ui);
    });
}

RectF draw_level_page(Ui& ui, RectF rest) {
    PaneLayout& layout = ui.preferences.layout;
    const Playtest& playtest = ui.editor->playtest;
    if (ui.view_options.panels) {
        RectF left = cut_left_column(ui, rest);
        pane("Lower left", cut_resizable(left, PaneEdge::bottom, layout.layers_height, 60, 700),
             PaneStyle::panel, [&] {
                 const Disabled disabled(playtest.is_running());
                 draw_layers_panel(ui.workspace(), ui.editor->tools, ui.editor->navigator,
                                   ui.commands);
             });
        pane("Left", left, PaneStyle::panel, [&] {
            const Disabled disabled(playtest.is_running());
            draw_areas_panel(ui.workspace(), ui.editor->ghosts.finder, ui.editor->navigator,
                             ui.commands, ui.editor->area_scrolled_to);
            scrolling("palette", std::max(ImGui::GetContentRegionAvail().y, px(160)), [&] {
                draw_palette(ui.workspace(), ui.editor->tools, ui.editor->navigator, ui.commands,
                             ui.painter);
            });
        });
        pane("Right", cut_right_column(ui, rest), PaneStyle::panel, [&] { draw_side_tabs(ui); });
    }
    if (ui.editor->ghosts.finder.shows_matrix && !playtest.has_game()) {
        pane("Matrix", cut_resizable(rest, PaneEdge::bottom, layout.matrix_height, 110, 600),
             PaneStyle::bar,
             [&] { draw_matrix_panel(ui.workspace(), ui.editor->ghosts, ui.editor->navigator); });
    } else if (ui.view_options.panels && !playtest.has_game()) {
        pane("Timeline", cut_resizable(rest, PaneEdge::bottom, layout.timeline_height, 70, 480),
             PaneStyle::bar, [&] {
                 draw_timeline({ui.workspace(), ui.editor->tools, ui.editor->ghosts,
                                ui.editor->playhead, ui.editor->navigator, ui.commands, ui.painter,
                                ui.editor->timeline_state});
             });
    }
    if (playtest.has_game()) {
        pane("Testing", cut(rest, PaneEdge::top, px(38)), PaneStyle::bar,
             [&] { draw_playtest_bar(ui.editor->playtest, ui.commands); });
    } else {
        pane("Verdict", cut(rest, PaneEdge::top, px(38)), PaneStyle::bar, [&] {
            draw_verdict_bar(ui.workspace(), ui.editor->ghosts, ui.editor->navigator, ui.commands);
        });
    }
    // Under the canvas, so that placing a first door does not move the canvas under the pointer.
    if (has_scenarios(ui.workspace(), ui.editor->ghosts.finder) && !playtest.has_game()) {
        pane("Scenario", cut(rest, PaneEdge::bottom, px(38)), PaneStyle::bar,
             [&] { draw_scenario_bar(ui.workspace(), ui.editor->ghosts, ui.commands); });
    }
    pane("Canvas", rest, PaneStyle::bare, [&] {
        playtest.is_running() ? draw_game(ui.editor->playtest, ui.view_options,
                                          ui.editor->navigator, ui.commands, ui.painter)
                              : draw_level_canvas(ui);
    });
    return rest;
}

RectF draw_overview_page(Ui& ui, RectF rest) {
    pane("Problems", cut_right_column(ui, rest), PaneStyle::panel, [&] {
        draw_problems_panel(
            ui.workspace(), ui.editor->ghosts.finder, ui.editor->navigator, ui.commands,
            file_problems(ui.workspace(), ui.editor->art_watcher, ui.editor->folder_watcher));
    });
    pane("Overview", rest, PaneStyle::panel, [&] {
        draw_overview(ui.workspace(), ui.editor->ghosts.finder, ui.editor->navigator, ui.painter,
                      ui.editor->thumbnails);
    });
    return rest;
}

RectF draw_map_page(Ui& ui, RectF rest) {
    const Project project = ui.workspace().project();
    const Area* first = first_room(project);
    if (first != nullptr) {
        refresh_map(ui.workspace(), ui.painter, ui.editor->map_page, project, *first);
    }
    pane("Map settings", cut_right_column(ui, rest), PaneStyle::panel, [&] {
        draw_map_settings(ui.workspace(), ui.commands, ui.editor->map_page, project, first);
    });
    pane("Map", rest, first != nullptr ? PaneStyle::bare : PaneStyle::panel, [&] {
        if (first != nullptr) {
            draw_map_canvas(ui.workspace(), ui.editor->ghosts, ui.editor->navigator,
                            ui.editor->map_page, project);
        } else {
            ink::centred_text(rest.centre(), "No room has a spawn and a door yet", theme::quiet);
        }
    });
    return rest;
}

RectF draw_enemies_page(Ui& ui, RectF rest) {
    const Project project = ui.workspace().project();
    const std::vector<Mention> faults = definition_faults(project);
    ui.editor->enemy_editor.follow(project);
    pane("Definitions", cut_left_column(ui, rest), PaneStyle::panel, [&] {
        draw_definition_lists(ui.editor->enemy_editor, ui.editor->navigator, ui.commands, project,
                              faults);
    });
    pane("Definition", cut_right_column(ui, rest), PaneStyle::panel, [&] {
        draw_definition(ui.workspace(), ui.editor->tools, ui.editor->enemy_editor,
                        ui.editor->navigator, ui.commands, project, faults);
    });
    pane("Preview", cut(rest, PaneEdge::top, px(38)), PaneStyle::bar,
         [&] { draw_range_bar(ui.workspace(), ui.editor->enemy_editor); });
    pane("Range", rest, PaneStyle::bare,
         [&] { draw_range_canvas(ui.workspace(), ui.editor->enemy_editor); });
    return rest;
}

void draw_studio_tabs(Ui& ui) {
    const SetReport* report =
        open_set_report(ui.workspace(), ui.editor->studio, ui.editor->studio_page);
    const std::size_t faults = report != nullptr ? report->faults() : 0;
    const std::array<Choice, 2> tabs{
        {{"Inspector", "What is open or selected"},
         {faults > 0 ? fmt::format("Seams ({})", counted(faults, "tile")) : "Seams",
          "Tiles that do not join up, or are missing"}}};
    int tab = ui.editor->studio_page.shows_seams ? 1 : 0;
    segmented(tabs, tab);
    ui.editor->studio_page.shows_seams = tab == 1;
    space(2);
    const Scope scope(tab == 1 ? "Seams" : "Inspector");
    scrolling("tab", 0, [&] {
        const TilesetStudio& studio = ui.editor->studio;
        if (tab == 1) {
            draw_seams_panel(ui.workspace(), ui.editor->studio, ui.editor->studio_page);
        } else if (studio.rules) {
            draw_rule_inspector(ui.workspace(), ui.editor->studio, ui.commands);
        } else if (studio.terrain) {
            draw_terrain_inspector(ui.workspace(), ui.editor->tools, ui.editor->studio,
                                   ui.commands);
        } else {
            draw_sheet_inspector(ui.workspace(), ui.editor->studio, ui.editor->art_watcher,
                                 ui.commands);
        }
    });
}

RectF draw_studio(Ui& ui, RectF rest) {
    PaneLayout& layout = ui.preferences.layout;
    // Each pane may have edited away what the next one shows.
    const auto studio_pane = [&](std::string_view name, const RectF& rect, PaneStyle style,
                                 const std::function<void()>& draw) {
        ui.editor->studio.follow(ui.workspace());
        pane(name, rect, style, draw);
    };
    if (ui.view_options.panels) {
        studio_pane("Library", cut_left_column(ui, rest), PaneStyle::panel, [&] {
            draw_library(ui.workspace(), ui.editor->tools, ui.editor->studio,
                         ui.editor->art_watcher, ui.commands);
        });
    }
    if (ui.editor->studio.tileset_in(ui.workspace().project()) == nullptr) {
        pane("Sheet", rest, PaneStyle::panel,
             [] { hint("Drop a PNG or an Aseprite file on the window to make a tileset."); });
        return rest;
    }
    if (ui.view_options.panels) {
        studio_pane("Right", cut_right_column(ui, rest), PaneStyle::panel,
                    [&] { draw_studio_tabs(ui); });
    }
    // A tall sheet goes beside the preview, and a wide one above it.
    ui.editor->studio.follow(ui.workspace());
    const Project& project = ui.workspace().project();
    const Size size = picture_of(project, ui.editor->studio.tileset_in(project)->image)->size();
    RectF sheet = size.height > size.width
                      ? cut_resizable(rest, PaneEdge::left, layout.sheet_width, 240, 900)
                      : cut_resizable(rest, PaneEdge::top, layout.sheet_height, 160, 700);
    studio_pane("Sheet bar", cut(sheet, PaneEdge::top, px(38)), PaneStyle::bar,
                [&] { draw_sheet_bar(ui.workspace(), ui.editor->studio, ui.editor->studio_page); });
    studio_pane("Sheet", sheet, PaneStyle::bare, [&] {
        draw_sheet_canvas(ui.workspace(), ui.editor->studio, ui.editor->art_watcher,
                          ui.editor->studio_page);
    });
    studio_pane("Preview bar", cut(rest, PaneEdge::top, px(38)), PaneStyle::bar,
                [&] { draw_preview_bar(ui.editor->studio); });
    studio_pane("Preview", rest, PaneStyle::bare, [&] {
        draw_preview_canvas(ui.workspace(), ui.editor->studio, ui.painter, ui.editor->studio_page);
    });
    return rest;
}

} // namespace

RectF draw_page(Ui& ui, RectF rest) {
    if (ui.editor->playtest.is_running() || ui.editor->navigator.page == Page::level) {
        return draw_level_page(ui, rest);
    }
    if (ui.editor->navigator.page == Page::map) {
        return draw_map_page(ui, rest);
    }
    if (ui.editor->navigator.page == Page::enemies) {
        return draw_enemies_page(ui, rest);
    }
    return ui.editor->navigator.page == Page::studio ? draw_studio(ui, rest)
                                                     : draw_overview_page(ui, rest);
}

} // namespace ghostline
