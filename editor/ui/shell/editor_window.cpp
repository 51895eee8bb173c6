#include "shell/editor_window.h"

#include "base/error.h"
#include "shell/shell.h"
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

} // namespace

EditorWindow::EditorWindow(std::optional<OpenedProject> project, Host host)
    : ui_{.host = std::move(host)} {
    ui_.commands.home = ui_.host.home;
    ui_.commands.choose_path = ui_.host.choose_path;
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
        ui_.commands.toasts.add(fmt::format(
            "{}. The default preferences are used, and that file is left alone.", error.what()));
        ui_.host.preferences_file.clear();
    }
    written_preferences_ = ui_.preferences;

    if (!project) {
        show_start_screen(ui_);
    }
    show_project(ui_, project ? std::move(*project) : untitled_project());
    add_all_actions(ui_);
    apply_keys(ui_.preferences, ui_.controls, ui_.commands);
    offer_recoveries(ui_);
}

bool EditorWindow::update_fonts() {
    const auto scale = static_cast<float>(ui_.host.scale * ui_.preferences.ui_scale);
    const bool has_new_letters =
        fonts_.borrow(ui_.editor->ghosts.testers.letters(), ui_.host, widgets_);
    if (!has_new_letters && widgets_.fonts.regular != nullptr && widgets_.scale == scale) {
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
    if (const auto* pad = std::get_if<UnknownPadChanged>(&event)) {
        notice_pad(*pad);
    }
    feed_.push(std::move(event));
}

void EditorWindow::notice_pad(const UnknownPadChanged& pad) {
    if (pad_setup_ && pad_setup_->name() == pad.name) {
        pad_setup_->handle(pad);
    } else if (!ui_.commands.dialogs.is_open() && unknown_pads_.is_picked_up(pad)) {
        pad_setup_.emplace(pad);
        const auto draw = [this] {
            pad_setup_->advance(frame_input().seconds);
            hint(pad_setup_->name());
            paragraph(pad_setup_->prompt());
            pad_layout_ = pad_setup_->layout();
            return answer_buttons(ui_.commands, {{"Not now"}}) && !pad_layout_;
        };
        ui_.commands.dialogs.open({"Set up this pad", 440, draw, [] { return true; }});
    }
}

Soundscape EditorWindow::take_sounds() {
    Soundscape sounds = ui_.editor->playtest.take_sounds();
    Soundscape& preview = ui_.commands.preview;
    if (!ui_.commands.dialogs.is_open()) {
        preview.music.clear();
    }
    sounds.cues.merge(std::exchange(preview.cues, {}));
    sounds.music = preview.music.empty() ? sounds.music : preview.music;
    sounds.volumes = ui_.preferences.volumes;
    return sounds;
}

void EditorWindow::frame(Size size, double seconds) {
    seconds_since_event_ = feed_.is_empty() ? seconds_since_event_ + seconds : 0;
    update_fonts();
    ui_.preferences.layout.window = {std::max(40, rounded(size.width / double{ui_.host.scale})),
                                     std::max(40, rounded(size.height / double{ui_.host.scale}))};
    widgets_.scenes.clear();
    widgets_.widgets.clear();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = to_imgui(to_real(to_point(size)));
    io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
    frame_input() = feed_.next_frame(seconds);
    frame_input().wheel_pans = ui_.preferences.wheel == WheelUse::pans;
    ImGui::NewFrame();

    run_shortcut();
    widgets_.is_typing_lines = false;
    advance();
    draw_panes();
    for (const auto& work : std::exchange(ui_.commands.deferred, {})) {
        work();
    }

    // A field's gesture lasts for as long as the field is held.
    if (ui_.editor->tools.gesture() == nullptr && !ImGui::IsAnyItemActive()) {
        ui_.workspace().finish();
    }
    watch_disk(seconds);
    ImGui::Render();
}

std::optional<double> EditorWindow::time_to_sleep() const {
    const ProjectUi& editor = *ui_.editor;
    const bool is_rewinding = editor.playtest.has_game() && !widgets_.input.held.empty();
    const bool shows_pattern =
        editor.navigator.page == Page::enemies && editor.enemy_editor.definition &&
        !editor.enemy_editor.range.is_paused && seconds_since_event_ < animated_seconds;
    const bool shows_sprites =
        editor.navigator.page == Page::sprites && seconds_since_event_ < animated_seconds;
    if (!feed_.is_empty() || shows_pattern || shows_sprites || editor.playtest.is_running() ||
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
    const bool had_dialog = ui_.commands.dialogs.is_open();
    watch_disk(seconds);
    return ui_.workspace().document().revision() == revision && ui_.commands.toasts.is_empty() &&
           ui_.commands.dialogs.is_open() == had_dialog;
}

/// Whether the picture may change with no event: an answer, a fading toast or an animated tile.
bool EditorWindow::expects_change() const {
    const bool shows_animation =
        ui_.editor->navigator.page == Page::studio && seconds_since_event_ < animated_seconds;
    const bool shows_toast = !ui_.commands.toasts.is_empty() && !ui_.commands.dialogs.is_open();
    return ui_.editor->ghosts.is_busy() || ui_.commands.dialogs.is_busy() || shows_toast ||
           shows_animation;
}

void EditorWindow::watch_disk(double seconds) {
    ProjectUi& editor = *ui_.editor;
    editor.art_watcher.advance(editor.workspace, seconds);
    if (editor.autosave) {
        editor.autosave->advance(editor.workspace, seconds);
    }
    // A dialog or a press may be holding on to something that a reload would take away.
    if (const auto conflict = ui_.commands.dialogs.is_open() || editor.tools.gesture() != nullptr
                                  ? std::nullopt
                                  : editor.folder_watcher.advance(editor.workspace, seconds)) {
        ask_about_conflict(editor.workspace, ui_.commands, ui_.painter, *conflict);
        seconds_since_event_ = 0;
    }
    for (std::string& notice : editor.workspace.take_notices()) {
        ui_.commands.toasts.add(std::move(notice));
    }
    if (seconds_since_event_ >= awake_seconds) {
        keep_preferences();
    }
}

void EditorWindow::keep_preferences() {
    if (ui_.editor) {
        bookmark_project(ui_.preferences, *ui_.editor);
    }
    if (ui_.host.preferences_file.empty() ||
        std::exchange(written_preferences_, ui_.preferences) == ui_.preferences) {
        return;
    }
    try {
        write_preferences(ui_.host.preferences_file, ui_.preferences);
    } catch (const Error& error) {
        ui_.commands.toasts.add(error.what());
        ui_.host.preferences_file.clear();
    }
}

std::string EditorWindow::title() const {
    const Workspace& workspace = ui_.editor->workspace;
    return fmt::format("{}{} - Ghostline", workspace.document().has_unsaved_changes() ? "*" : "",
                       workspace.project().name);
}

std::string EditorWindow::abandon() {
    if (!ui_.editor) {
        return "No project was open";
    }
    ProjectUi& editor = *ui_.editor;
    try {
        if (editor.autosave) {
            editor.autosave->leave_behind(editor.workspace);
        }
    } catch (const Error& error) {
        return fmt::format("The latest edits could not be kept: {}", error.what());
    }
    return editor.workspace.document().has_work_to_lose()
               ? "Start it again to recover your unsaved work"
               : "Everything had been saved";
}

void EditorWindow::run_shortcut() {
    ProjectUi& editor = *ui_.editor;
    if (!ui_.commands.dialogs.is_open()) {
        handle_desktop_events(ui_);
    }
    if (!frame_input().press || ui_.commands.dialogs.is_open()) {
        return;
    }
    const KeyPress press = *frame_input().press;
    if (editor.tools.gesture() != nullptr) {
        if (press.key.label == "Esc") {
            editor.tools.cancel_gesture(editor.workspace);
        }
        return;
    }
    if (press.key.label == "Esc" && ImGui::IsAnyMouseDown() &&
        editor.workspace.document().in_gesture()) {
        release_active_item();
        editor.workspace.cancel();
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
    const Action* action = ui_.commands.actions.match(press, ui_.controls);
    // A field that is being typed in keeps its keys, apart from those for saving and playing.
    const bool is_reserved = action != nullptr && (action->id == "save" || action->id == "play" ||
                                                   action->id == "play_wave");
    if (action == nullptr || (ImGui::IsAnyItemActive() && !is_reserved)) {
        return;
    }
    release_active_item();
    action->run();
}

void EditorWindow::advance() {
    ProjectUi& editor = *ui_.editor;
    advance_game(ui_);
    editor.tools.right_button_picks = ui_.preferences.right_button == RightButtonUse::picks;
    editor.tools.shows_waves = editor.navigator.tab == SideTab::waves && ui_.view_options.panels;
    editor.tools.follow(editor.workspace);
    editor.studio.follow(editor.workspace);
    if (!editor.playtest.is_running()) {
        editor.ghosts.update(editor.workspace);
    }
    editor.playhead.advance(
        frame_input().seconds,
        std::max(timeline_extent(editor.workspace, editor.ghosts), ticks_per_second));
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
    draw_menu_bar(ui_.workspace(), ui_.commands);

    RectF rest{0, 0, size.x, size.y};
    cut(rest, PaneEdge::top, row_height());
    pane("Tools", cut(rest, PaneEdge::top, px(42)), PaneStyle::bar, [&] { draw_tool_bar(ui_); });
    const RectF status = cut(rest, PaneEdge::bottom, px(26));
    draw_page(ui_, rest);
    pane("Status", status, PaneStyle::bar, [&] { draw_status_bar(ui_); });

    ui_.commands.dialogs.draw();
    // A dialog may hide them, so they wait for it.
    ui_.commands.toasts.draw(rest, ui_.commands.dialogs.is_open() ? 0 : frame_input().seconds);
    ImGui::End();
}

} // namespace ghostline
