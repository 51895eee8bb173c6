// The whole editor as a function from window events to ImGui's draw data. It opens no window and
// calls no GL, so tests drive exactly what users do.
#pragma once

#include "game/pad_layout.h"
#include "shell/borrowed_fonts.h"

namespace ghostline {

class EditorWindow {
public:
    /// Makes its own ImGui context. With no project, shows the start screen over an untitled one.
    EditorWindow(std::optional<OpenedProject> project, Host host);
    ~EditorWindow();
    EditorWindow(const EditorWindow&) = delete;
    EditorWindow& operator=(const EditorWindow&) = delete;

    void handle(WindowEvent event);

    /// Builds the fonts if the scale has changed. True if it did, and their texture is out of date.
    bool update_fonts();

    /// Runs one frame, and leaves its picture in ImGui::GetDrawData().
    void frame(Size size, double seconds);

    /// How long the window may wait for an event. Empty while animating.
    std::optional<double> time_to_sleep() const;
    /// In place of a frame, when no event has come. False if a frame is needed after all.
    bool stays_idle(double seconds);
    bool has_waiting_events() const { return !feed_.is_empty(); }
    std::string title() const;
    /// What is to be heard since the last call.
    Soundscape take_sounds();
    /// Of a pad that has just been set up.
    std::optional<PadLayout> take_pad_layout() { return std::exchange(pad_layout_, std::nullopt); }

    /// After a failure that no more frames can follow: keeps the unsaved work for the next start,
    /// and returns a sentence that says what became of it.
    std::string abandon();

    Ui& ui() { return ui_; }
    WidgetContext& widget_context() { return widgets_; }

private:
    bool expects_change() const;
    void notice_pad(const UnknownPadChanged& pad);
    void run_shortcut();
    void advance();
    void draw_panes();
    void watch_disk(double seconds);
    void keep_preferences();

    WidgetContext widgets_;
    Ui ui_;
    InputFeed feed_;
    BorrowedFonts fonts_;
    UnknownPads unknown_pads_;
    std::optional<PadSetup> pad_setup_;
    std::optional<PadLayout> pad_layout_;
    Preferences written_preferences_;
    double seconds_since_event_ = 0;
};

} // namespace ghostline
