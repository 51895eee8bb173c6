// Drives the real editor through its frames with no window: it sends what a window would, and
// finds widgets by the names that users see.
#pragma once

#include "shell/editor_window.h"
#include "support/folders.h"

namespace ghostline::test {

class Driver {
public:
    /// The route finder starts off, as most tests have no use for it, and every page is in sight.
    explicit Driver(std::optional<OpenedProject> project = untitled_project(), float scale = 1);
    /// A later run on the same machine, with `home` as the user's folder.
    Driver(std::optional<OpenedProject> project, const std::filesystem::path& home);
    explicit Driver(Project project, float scale = 1)
        : Driver(OpenedProject{std::move(project)}, scale) {}

    EditorWindow& window() { return window_; }
    Ui& ui() { return window_.ui(); }
    ProjectUi& editor() { return *ui().editor; }
    const Project& project() { return ui().workspace().project(); }
    const Area& area() { return ui().workspace().area(); }
    std::size_t steps() { return ui().workspace().document().steps_done(); }
    /// Stands for the user's home folder.
    const ScratchFolder& home() const { return home_; }

    /// Sends an event, and runs frames, in which no time passes, until it has had its effect.
    void send(WindowEvent event);
    /// Runs frames of one tick each.
    void wait(int ticks);
    /// Runs frames until background work has nothing left to do.
    void settle();
    void resize(Size size);

    // Widgets are named by the end of their path, such as "Inspector/Size/Width".
    bool shows(std::string_view path);
    /// Whether any text on screen contains `words`.
    bool says(std::string_view words);
    RectF rect_of(std::string_view path);
    const std::vector<WidgetRecord>& widgets() { return window_.widget_context().widgets; }
    void click(std::string_view path, MouseButton button = MouseButton::left);
    void menu(std::string_view name, std::string_view item);
    /// Clicks a field, replaces what it holds, and presses Enter.
    void enter(std::string_view path, std::string_view text);
    void choose(std::string_view dropdown, std::string_view choice);

    // Positions are window pixels.
    Vec2 window_of(Vec2 world);
    Vec2 cell(Point cell) { return window_of(to_real(cell * 16) + Vec2{8, 8}); }
    void move_to(Vec2 position) { send(MouseMoved{position}); }
    void button(MouseButton button, bool down) { send(MouseChanged{button, down}); }
    void click_at(Vec2 position, MouseButton button = MouseButton::left);
    void drag(const std::vector<Vec2>& through, MouseButton button = MouseButton::left);

    /// A chord such as "Ctrl+Shift+Z".
    void press(std::string_view chord);
    void hold(const std::string& key, bool down = true) { send(KeyChanged{key, key, down}); }
    void hold_for(const std::string& key, int ticks);
    void type(std::string_view text);

    /// The scene that a canvas showed in the last frame, as the CPU draws it.
    Image picture_of(std::string_view canvas);

private:
    const WidgetRecord* find(std::string_view path);

    ScratchFolder home_;
    EditorWindow window_;
    Size size_;
};

/// The main layer of the open area as a sketch, cut to `cells`, with rows joined by slashes.
std::string terrain_text(const Area& area, Rect cells);

} // namespace ghostline::test
