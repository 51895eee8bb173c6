// Lays out the page that is shown, and gives each of its panes the parts that it needs.
#include "common/problems.h"
#include "fights/fights.h"
#include "routes/routes.h"
#include "shell/page_layout.h"
#include "shell/shell.h"
#include "widgets/ink.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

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

} // namespace

void bar(std::string_view name, RectF& rest, PaneEdge edge, const std::function<void()>& draw) {
    pane(name, cut(rest, edge, px(38)), PaneStyle::bar, draw);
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
                 draw_history_panel(ui.workspace(), ui.commands, ui.editor->step_scrolled_to);
             });
    }
    return column;
}

void draw_page(Ui& ui, RectF& rest) {
    // In the order of Page.
    constexpr std::array pages{draw_level_page,  draw_studio,       draw_overview_page,
                               draw_map_page,    draw_enemies_page, draw_world_page,
                               draw_sprites_page};
    const Page page = ui.editor->playtest.is_running() ? Page::level : ui.editor->navigator.page;
    pages[static_cast<int>(page)](ui, rest);
}

} // namespace ghostline
