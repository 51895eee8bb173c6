// The whole editor as a function from window events to ImGui's draw data. It opens no window and
// calls no GL, so tests drive exactly what users do.
#pragma once

#include "shell/ui.h"
#include "widgets/kit.h"

namespace ghostline {

class EditorWindow {
public:
    /// Makes its own ImGui context. With no project, starts an untitled one.
    EditorWindow(std::optional<OpenedProject> project, float scale, std::filesystem::path home);
    ~EditorWindow();
    EditorWindow(const EditorWindow&) = delete;
    EditorWindow& operator=(const EditorWindow&) = delete;

    void handle(WindowEvent event);

    /// Runs one frame, and leaves its picture in ImGui::GetDrawData().
    void frame(Size size, double seconds);

    /// How long the window may wait for an event before the next frame. Empty while animating.
    std::optional<double> time_to_sleep() const;
    bool has_waiting_events() const { return !feed_.is_empty(); }
    std::string title() const;

    Ui& ui() { return ui_; }
    Kit& kit() { return kit_; }

private:
    void run_shortcut();
    void advance();
    void draw_panes();
    void run_deferred();

    Kit kit_;
    Ui ui_;
    InputFeed feed_;
    double seconds_since_event_ = 0;
};

} // namespace ghostline
