#include "shell/editor_window.h"

#include "base/error.h"
#include "shell/bars.h"
#include "shell/conflict_dialog.h"
#include "shell/file_actions.h"
#include "shell/keys.h"
#include "shell/pages.h"
#include "shell/play_actions.h"
#include "shell/start_screen.h"
#include "shell/timeline_actions.h"
#include "widgets/imgui_version.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Long enough for a tooltip to appear.
constexpr double awake_seconds = 0.8;

/// How long animated tiles and bullet patterns run smoothly with nobody there.
constexpr double animated_seconds = 30;

Actions all_actions() {
    Actions actions;
    for (const auto add : {add_file_actions, add_edit_actions, add_clip_actions, add_tool_actions,
                           add_fight_actions, add_area_actions, add_layer_actions, add_view_actions,
                           add_play_actions, add_timeline_actions, add_route_actions,
                           add_room_actions, add_studio_actions, add_help_actions}) {
        add(actions);
    }
    return actions;
}

} // namespace

EditorWindow::EditorWindow(std::optional<OpenedProject> project, Host host)
    : ui_{.host = std::move(host), .actions = all_actions()} {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &widgets_;
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    io.ConfigInputTextCursorBlink = false;
    set_up_imgui();
    try {
        ui_.preferences = read_preferences(ui_.host.preferences_file);
    } catch (const Error& error) {
        ui_.toasts.add(fmt::format(
            "{}. The default preferences are used, and that file is left alone.", error.what()));
        ui_.host.preferences_file.clear();
    }
    written_preferences_ = ui_.preferences;
    apply_keys(ui_);

    if (!project) {
        ui_.dialogs.open(start_screen());
    }
    show_project(ui_, project ? std::move(*project) : untitled_project());
    offer_recoveries(ui_);
}

bool EditorWindow::update_fonts() {
    const auto scale = static_cast<float>(ui_.host.scale * ui_.preferences.ui_scale);
    if (widgets_.fonts.regular != nullptr && widgets_.scale == scale) {
        return false;
    }
    widgets_.scale = scale;
    apply_theme(widgets_);
    return true;
}

EditorWindow::~EditorWindow() {
    keep_preferences();
    ImGui::DestroyContext();
}

void EditorWindow::handle(WindowEvent event) {
    // The game takes its keys at once, and does not wait for them to trickle through ImGui.
    ui_.controls.handle(event);
    feed_.push(std::move(event));
}

void EditorWindow::frame(Size size, double seconds) {
    seconds_since_event_ = feed_.is_empty() ? seconds_since_event_ + seconds : 0;
    update_fonts();
    ui_.preferences.layout.window = {std::max(40, rounded(size.width / double{ui_.host.scale})),
                                     std::max(40, rounded(size.height / double{ui_.host.scale}))};
    widgets_.scenes.clear();
    widgets_.widgets.clear();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = to_imgui(to_real(Point{size.width, size.height}));
    io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
    ui_.input = feed_.next_frame(seconds);
    ui_.input.wheel_pans = ui_.preferences.wheel == WheelUse::pans;
    ImGui::NewFrame();

    run_shortcut();
    widgets_.is_typing_lines = false;
    advance();
    draw_panes();
    run_deferred();

    // A field's gesture lasts for as long as the field is held.
    if (ui_.editor->tools.gesture() == nullptr && !ImGui::IsAnyItemActive()) {
        ui_.workspace().finish();
    }
    watch_disk(seconds);
    ImGui::Render();
}

std::optional<double> EditorWindow::time_to_sleep() const {
    const Editor& editor = *ui_.editor;
    const bool is_rewinding = editor.playtest.has_game() && !ui_.input.held.empty();
    const bool shows_pattern = ui_.panes.page == Page::enemies && editor.enemy_editor.definition &&
                               !editor.enemy_editor.range.is_paused &&
                               seconds_since_event_ < animated_seconds;
    if (!feed_.is_empty() || shows_pattern || editor.playtest.is_running() ||
        editor.playhead.is_running() || is_rewinding) {
        return std::nullopt;
    }
    if (seconds_since_event_ < awake_seconds) {
        return 0.03;
    }
    return expects_change() ? 0.08 : ArtWatcher::interval_seconds;
}

bool EditorWindow::stays_idle(double seconds) {
    if (!time_to_sleep() || seconds_since_event_ < awake_seconds || expects_change()) {
        return false;
    }
    const std::uint64_t revision = ui_.workspace().document().revision();
    const bool had_dialog = ui_.dialogs.is_open();
    watch_disk(seconds);
    return ui_.workspace().document().revision() == revision && ui_.toasts.is_empty() &&
           ui_.dialogs.is_open() == had_dialog;
}

/// Whether the picture may change with no event: an answer, a fading toast or an animated tile.
bool EditorWindow::expects_change() const {
    const bool shows_animation =
        ui_.panes.page == Page::studio && seconds_since_event_ < animated_seconds;
    const bool shows_toast = !ui_.toasts.is_empty() && !ui_.dialogs.is_open();
    return ui_.editor->ghosts.is_busy() || shows_toast || shows_animation;
}

void EditorWindow::watch_disk(double seconds) {
    Editor& editor = *ui_.editor;
    editor.art.advance(editor.workspace, seconds);
    if (editor.autosave) {
        editor.autosave->advance(editor.workspace, seconds);
    }
    // A dialog or a press may be holding on to something that a reload would take away.
    if (const auto conflict = ui_.dialogs.is_open() || editor.tools.gesture() != nullptr
                                  ? std::nullopt
                                  : editor.files.advance(editor.workspace, seconds)) {
        ask_about_conflict(ui_, *conflict);
        seconds_since_event_ = 0;
    }
    for (std::string& notice : editor.workspace.take_notices()) {
        ui_.toasts.add(std::move(notice));
    }
    if (seconds_since_event_ >= awake_seconds) {
        keep_preferences();
    }
}

void EditorWindow::keep_preferences() {
    remember_open_area(ui_);
    if (ui_.host.preferences_file.empty() ||
        std::exchange(written_preferences_, ui_.preferences) == ui_.preferences) {
        return;
    }
    try {
        write_preferences(ui_.host.preferences_file, ui_.preferences);
    } catch (const Error& error) {
        ui_.toasts.add(error.what());
        ui_.host.preferences_file.clear();
    }
}

std::string EditorWindow::title() const {
    const Workspace& workspace = ui_.workspace();
    return fmt::format("{}{} - Ghostline", workspace.document().has_unsaved_changes() ? "*" : "",
                       workspace.project().name);
}

std::string EditorWindow::abandon() const {
    Editor& editor = *ui_.editor;
    const Document& document = editor.workspace.document();
    try {
        if (editor.autosave) {
            editor.autosave->leave_behind(editor.workspace);
        }
    } catch (const Error& error) {
        return fmt::format("The latest edits could not be kept: {}", error.what());
    }
    return document.has_unsaved_changes() || document.in_gesture()
               ? "Start it again to recover your unsaved work"
               : "Everything had been saved";
}

void EditorWindow::run_shortcut() {
    if (!ui_.dialogs.is_open()) {
        handle_desktop_events(ui_);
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
    // Enter adds a line there, so Esc is how people leave. ImGui would take the text back.
    if (press.key.label == "Esc" && widgets_.is_typing_lines) {
        release_active_item();
        return;
    }
    if (press.key.label == "Esc" && !ImGui::IsAnyItemActive() && close_popups()) {
        return;
    }
    const Action* action = ui_.actions.match(ui_, press);
    // A field that is being typed in keeps its keys, apart from those for saving and playing.
    const bool is_reserved = action != nullptr && (action->id == "save" || action->id == "play" ||
                                                   action->id == "play_wave");
    if (action == nullptr || (ImGui::IsAnyItemActive() && !is_reserved)) {
        return;
    }
    release_active_item();
    action->run(ui_);
}

void EditorWindow::advance() {
    Editor& editor = *ui_.editor;
    advance_game(ui_);
    editor.tools.right_button_picks = ui_.preferences.right_button == RightButtonUse::picks;
    editor.tools.shows_waves = ui_.panes.tab == SideTab::waves && ui_.view.panels;
    editor.tools.follow(editor.workspace);
    editor.studio.follow(editor.workspace);
    if (!editor.playtest.is_running()) {
        editor.ghosts.update(editor.workspace);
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
    cut(rest, PaneEdge::top, ImGui::GetFrameHeight());
    pane("Tools", cut(rest, PaneEdge::top, px(42)), PaneStyle::bar, [&] { draw_tool_bar(ui_); });
    const RectF status = cut(rest, PaneEdge::bottom, px(26));
    const RectF canvas = draw_page(ui_, rest);
    pane("Status", status, PaneStyle::bar, [&] { draw_status_bar(ui_); });

    ui_.dialogs.draw(ui_);
    // A dialog may hide them, so they wait for it.
    ui_.toasts.draw(canvas, ui_.dialogs.is_open() ? 0 : ui_.input.seconds);
    ImGui::End();
}

void EditorWindow::run_deferred() {
    for (const auto& work : std::exchange(ui_.deferred, {})) {
        work(ui_);
    }
}

} // namespace ghostline
