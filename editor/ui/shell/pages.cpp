// Lays out the page that is shown, and gives each of its panes the parts that it needs.
#include "base/text.h"
#include "common/problems.h"
#include "fights/fights.h"
#include "routes/routes.h"
#include "shell/shell.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Takes a strip for one row of controls off `rest`.
void bar(std::string_view name, RectF& rest, PaneEdge edge, const std::function<void()>& draw) {
    pane(name, cut(rest, edge, px(38)), PaneStyle::bar, draw);
}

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
        return draw_inspector(editor.workspace, editor.tools, editor.navigator, ui.commands);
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
    static const std::array<Choice, 5> tabs{
        {{"Inspector", "What is selected, or else the area"},
         {"Ghosts", "Routes and attempts"},
         {"Promises", "What must stay true of this area"},
         {"Waves", "The enemies, dialogue and power-ups that come one after another"},
         {"Movement", "How the hero moves. It can be changed while playing"}}};
    SideTab& tab = ui.editor->navigator.tab;
    segmented(tabs, tab);
    // It has a line of its own, and only once there are any.
    if (ui.editor->ghosts.testers.empty()) {
        tab = tab == SideTab::testers ? SideTab::ghosts : tab;
    } else if (button("Play-tests", {"What your testers did"},
                      {.icon = icon::testers, .width = -1, .is_on = tab == SideTab::testers})) {
        tab = SideTab::testers;
    }
    space(2);
    const Scope scope(tab == SideTab::testers ? "Testers" : tabs[static_cast<int>(tab)].label);
    scrolling("tab", 0, [&] {
        const Disabled disabled(ui.editor->playtest.is_running() &&
                                ui.editor->navigator.tab != SideTab::movement);
        draw_side_tab(ui);
    });
}

void draw_level_page(Ui& ui, RectF& rest) {
    ProjectUi& editor = *ui.editor;
    PaneLayout& layout = ui.preferences.layout;
    const Playtest& playtest = editor.playtest;
    if (ui.view_options.panels) {
        RectF left = cut_left_column(ui, rest);
        pane("Lower left", cut_resizable(left, PaneEdge::bottom, layout.layers_height, 60, 700),
             PaneStyle::panel, [&] {
                 const Disabled disabled(playtest.is_running());
                 draw_layers_panel(editor.workspace, editor.tools, editor.navigator, ui.commands);
             });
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

void draw_overview_page(Ui& ui, RectF& rest) {
    ProjectUi& editor = *ui.editor;
    pane("Problems", cut_right_column(ui, rest), PaneStyle::panel, [&] {
        draw_problems_panel(
            editor.workspace, editor.ghosts.finder, editor.navigator, ui.commands,
            file_problems(editor.workspace, editor.art_watcher, editor.folder_watcher));
    });
    pane("Overview", rest, PaneStyle::panel, [&] {
        draw_overview(editor.workspace, editor.ghosts.finder, editor.navigator, ui.painter,
                      editor.thumbnails);
    });
}

void draw_map_page(Ui& ui, RectF& rest) {
    ProjectUi& editor = *ui.editor;
    const Project project = editor.workspace.project();
    const Area* first = first_room(project);
    if (first != nullptr) {
        refresh_map(editor.workspace, ui.painter, editor.map_page, project, *first);
    }
    pane("Map settings", cut_right_column(ui, rest), PaneStyle::panel, [&] {
        draw_map_settings(editor.workspace, ui.commands, editor.map_page, project, first);
    });
    pane("Map", rest, first != nullptr ? PaneStyle::bare : PaneStyle::panel, [&] {
        if (first != nullptr) {
            draw_map_canvas(editor.workspace, editor.ghosts, editor.navigator, editor.map_page,
                            project);
        } else {
            ink::centred_text(rest.centre(), "No room has a spawn and a door yet", theme::quiet);
        }
    });
}

void draw_world_page(Ui& ui, RectF& rest) {
    const WorldPage page = ui.world_page();
    // A run that shows a problem is of the project as it was then.
    if (!page.is_report_current()) {
        page.navigator.world.run.reset();
    }
    if (ui.view_options.panels) {
        pane("Right", cut_right_column(ui, rest), PaneStyle::panel,
             [&] { draw_world_panel(page); });
    }
    bar("Verdict", rest, PaneEdge::top, [&] { draw_world_bar(page); });
    pane("World", rest, PaneStyle::bare, [&] {
        const CanvasFrame canvas = use_world_canvas(page);
        draw_world(page, canvas, ui.painter, ui.editor->thumbnails, ui.view_options.ghosts);
    });
}

void draw_enemies_page(Ui& ui, RectF& rest) {
    ProjectUi& editor = *ui.editor;
    const Project project = editor.workspace.project();
    const std::vector<Mention> faults = definition_faults(project);
    editor.enemy_editor.follow(project);
    pane("Definitions", cut_left_column(ui, rest), PaneStyle::panel, [&] {
        draw_definition_lists(editor.enemy_editor, editor.navigator, ui.commands, project, faults);
    });
    pane("Definition", cut_right_column(ui, rest), PaneStyle::panel, [&] {
        draw_definition(editor.workspace, editor.tools, editor.enemy_editor, editor.navigator,
                        ui.commands, project, faults);
    });
    bar("Preview", rest, PaneEdge::top,
        [&] { draw_range_bar(editor.workspace, editor.enemy_editor); });
    pane("Range", rest, PaneStyle::bare, [&] {
        draw_range_canvas(editor.workspace, editor.enemy_editor, editor.range_viewport, ui.painter);
    });
}

void draw_sprites_page(Ui& ui, RectF& rest) {
    const SpritesPage page = ui.sprites_page();
    PaneLayout& layout = ui.preferences.layout;
    pane("Sprites", cut_resizable(rest, PaneEdge::left, layout.sprites_width, 200, 700),
         PaneStyle::panel, [&] { draw_slot_list(page); });
    pane("Sprite", cut_right_column(ui, rest), PaneStyle::panel,
         [&] { draw_clip_fields(page, ui.painter); });
    pane("Your art", cut_resizable(rest, PaneEdge::bottom, layout.tray_height, 100, 700),
         PaneStyle::panel, [&] { draw_art_tray(page); });
    RectF sheet = cut(rest, PaneEdge::bottom, std::round(0.52 * rest.height));
    pane("Preview", rest, PaneStyle::bare, [&] { draw_sprite_preview(page); });
    bar("Sheet bar", sheet, PaneEdge::top, [&] { draw_sprite_sheet_bar(page); });
    pane("Sheet", sheet, PaneStyle::bare, [&] { draw_sprite_sheet(page); });
}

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

} // namespace

void draw_page(Ui& ui, RectF& rest) {
    // In the order of Page.
    constexpr std::array pages{draw_level_page,  draw_studio,       draw_overview_page,
                               draw_map_page,    draw_enemies_page, draw_world_page,
                               draw_sprites_page};
    const Page page = ui.editor->playtest.is_running() ? Page::level : ui.editor->navigator.page;
    pages[static_cast<int>(page)](ui, rest);
}

} // namespace ghostline
