#include "shell/editor_window.h"

#include "canvas/level_canvas.h"
#include "panels/panels.h"
#include "shell/bars.h"
#include "shell/file_actions.h"
#include "shell/play_actions.h"
#include "tilesets/studio_panes.h"
#include "widgets/imgui_version.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Long enough for a tooltip to appear.
constexpr double awake_seconds = 0.8;

/// How long the studio's animated tiles run smoothly with nobody there.
constexpr double animated_seconds = 30;

Actions all_actions() {
    Actions actions;
    for (const auto add :
         {add_file_actions, add_edit_actions, add_tool_actions, add_area_actions, add_view_actions,
          add_play_actions, add_route_actions, add_studio_actions, add_help_actions}) {
        add(actions);
    }
    return actions;
}

void draw_side_tabs(Ui& ui) {
    static const std::array<Choice, 4> tabs{
        {{"Inspector", "What is selected, or else the area"},
         {"Ghosts", "Routes and attempts"},
         {"Promises", "What must stay true of this area"},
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
                                    draw_movement_panel};
        panels[tab](ui);
    });
}

/// Returns the canvas's place.
RectF draw_level_panes(Ui& ui, RectF rest) {
    ViewOptions& view = ui.view;
    const bool is_playing = ui.editor->playtest.is_running();
    if (view.panels) {
        pane("Left", cut_resizable(rest, Edge::left, view.left_width, 200, 480), PaneStyle::panel,
             [&] {
                 const Disabled disabled(is_playing);
                 draw_areas_panel(ui);
                 draw_palette(ui);
                 draw_layers_panel(ui);
             });
        pane("Right", cut_resizable(rest, Edge::right, view.right_width, 300, 560),
             PaneStyle::panel, [&] { draw_side_tabs(ui); });
    }
    if (view.panels && !is_playing) {
        pane("Timeline", cut_resizable(rest, Edge::bottom, view.timeline_height, 70, 480),
             PaneStyle::bar, [&] { draw_timeline(ui); });
    }
    if (!is_playing) {
        pane("Verdict", cut(rest, Edge::top, px(38)), PaneStyle::bar,
             [&] { draw_verdict_bar(ui); });
    }
    pane("Canvas", rest, PaneStyle::bare, [&] { draw_level_canvas(ui); });
    return rest;
}

} // namespace

EditorWindow::EditorWindow(std::optional<OpenedProject> project, float scale,
                           std::filesystem::path home)
    : kit_{.scale = scale}, ui_{.actions = all_actions(), .home = std::move(home)} {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &kit_;
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    io.ConfigInputTextCursorBlink = false;
    set_up_imgui_input();
    apply_theme(kit_);
    show_project(ui_, project ? std::move(*project) : untitled_project());
}

EditorWindow::~EditorWindow() {
    ImGui::DestroyContext();
}

void EditorWindow::handle(WindowEvent event) {
    // The game takes its keys at once, and does not wait for them to trickle through ImGui.
    ui_.controls.handle(event);
    feed_.push(std::move(event));
}

void EditorWindow::frame(Size size, double seconds) {
    seconds_since_event_ = feed_.is_empty() ? seconds_since_event_ + seconds : 0;
    kit_.scenes.clear();
    kit_.widgets.clear();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = to_imgui(to_real(Point{size.width, size.height}));
    io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
    ui_.input = feed_.next_frame(seconds);
    ImGui::NewFrame();

    run_shortcut();
    advance();
    draw_panes();
    run_deferred();

    // A field's gesture lasts for as long as the field is held.
    if (ui_.editor->tools.gesture() == nullptr && !ImGui::IsAnyItemActive()) {
        ui_.workspace().finish();
    }
    for (std::string& notice : ui_.workspace().take_notices()) {
        ui_.toasts.add(std::move(notice));
    }
    ImGui::Render();
}

std::optional<double> EditorWindow::time_to_sleep() const {
    const Editor& editor = *ui_.editor;
    if (!feed_.is_empty() || editor.playtest.is_running() || editor.playhead.is_running()) {
        return std::nullopt;
    }
    // Events wake the window anyway. These only wait for an answer, a tooltip or a fading toast.
    if (seconds_since_event_ < awake_seconds) {
        return 0.03;
    }
    const bool shows_animation = ui_.panes.shows_studio && seconds_since_event_ < animated_seconds;
    return editor.finder.is_busy() || !ui_.toasts.is_empty() || shows_animation
               ? 0.08
               : ArtWatcher::interval_seconds;
}

std::string EditorWindow::title() const {
    const Workspace& workspace = ui_.workspace();
    return fmt::format("{}{} - Ghostline", workspace.document().has_unsaved_changes() ? "*" : "",
                       workspace.project().name);
}

void EditorWindow::run_shortcut() {
    if (ui_.input.close_requested && !ui_.dialogs.is_open()) {
        trigger(ui_, "quit");
    }
    if (!ui_.input.dropped.empty() && !ui_.dialogs.is_open()) {
        const std::filesystem::path& file = ui_.input.dropped.front();
        ui_.editor->playtest.stop(ui_.editor->ghosts);
        is_sheet_file(file) ? offer_sheet(ui_, file) : open_path(ui_, file);
    }
    if (!ui_.input.press || ui_.dialogs.is_open()) {
        return;
    }
    const KeyPress press = *ui_.input.press;
    if (ui_.editor->tools.gesture() != nullptr) {
        if (press.key.label == "Esc") {
            ui_.editor->tools.cancel_gesture(ui_.workspace());
        }
        return;
    }
    if (press.key.label == "Esc" && ImGui::IsAnyMouseDown() &&
        ui_.workspace().document().in_gesture()) {
        release_active_item();
        ui_.workspace().cancel();
        return;
    }
    const Action* action = ui_.actions.match(ui_, press);
    // A field that is being typed in keeps its keys, apart from those for saving and playing.
    const bool is_reserved = action != nullptr && (action->id == "save" || action->id == "play");
    if (action == nullptr || (ImGui::IsAnyItemActive() && !is_reserved)) {
        return;
    }
    release_active_item();
    action->run(ui_);
}

void EditorWindow::advance() {
    Editor& editor = *ui_.editor;
    if (editor.playtest.is_running()) {
        if (ui_.controls.take_start()) {
            editor.playtest.restart();
        }
        const Input tapped = ui_.controls.take_tapped();
        const bool is_typing = ImGui::GetIO().WantTextInput || ui_.dialogs.is_open();
        editor.playtest.advance(editor.workspace, editor.ghosts, ui_.input.seconds,
                                is_typing ? Input{} : ui_.controls.held(),
                                is_typing ? Input{} : tapped);
    }
    editor.art.advance(editor.workspace, ui_.input.seconds);
    editor.tools.follow(editor.workspace);
    editor.studio.follow(editor.workspace);
    if (!editor.playtest.is_running()) {
        editor.finder.update(editor.workspace, editor.ghosts);
    }
    editor.playhead.advance(ui_.input.seconds, std::max(timeline_extent(ui_), ticks_per_second));
}

void EditorWindow::draw_panes() {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("Ghostline", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
    draw_menu_bar(ui_);

    RectF rest{0, 0, size.x, size.y};
    cut(rest, Edge::top, ImGui::GetFrameHeight());
    pane("Tools", cut(rest, Edge::top, px(42)), PaneStyle::bar, [&] { draw_tool_bar(ui_); });
    const RectF status = cut(rest, Edge::bottom, px(26));
    const bool shows_studio = ui_.panes.shows_studio && !ui_.editor->playtest.is_running();
    const RectF canvas = shows_studio ? draw_studio(ui_, rest) : draw_level_panes(ui_, rest);
    pane("Status", status, PaneStyle::bar, [&] { draw_status_bar(ui_); });

    ui_.dialogs.draw(ui_);
    ui_.toasts.draw(canvas, ui_.input.seconds);
    ImGui::End();
}

void EditorWindow::run_deferred() {
    for (const auto& work : std::exchange(ui_.deferred, {})) {
        work(ui_);
    }
}

} // namespace ghostline
