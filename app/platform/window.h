// A window with an OpenGL 3.3 context, and its input as window events.
#pragma once

#include "game/window_events.h"

#include <optional>

struct GLFWwindow;
struct GLFWcursor;

namespace ghostline {

enum class Cursor { arrow, text, hand, across, down, crosshair, hidden };

class Window {
public:
    /// `size` is at a scale of 1, and shrinks to fit the screen. Throws an Error if there is no
    /// display or no OpenGL 3.3.
    Window(const std::string& title, Size size, Size smallest = {800, 500});
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// The events since the last call. With `wait_seconds`, sleeps up to that long for one.
    std::vector<WindowEvent> events(std::optional<double> wait_seconds = {});

    /// The time since the last call.
    double take_seconds();

    /// In the pixels that are drawn. It is empty while the window is minimised.
    Size size() const;
    /// Those pixels to one pixel of a display of ordinary density.
    float scale() const;
    bool has_focus() const;

    void present();
    void set_title(const std::string& title);
    void set_cursor(Cursor cursor);
    /// On the monitor that the window is on.
    void set_fullscreen(bool is_fullscreen);

    static const char* clipboard();
    static void set_clipboard(const char* text);

private:
    static Window& of(GLFWwindow* window);
    void listen();
    void poll_pad();

    GLFWwindow* window_ = nullptr;
    std::vector<GLFWcursor*> cursors_;
    std::vector<WindowEvent> events_;
    PadChanged pad_;
    std::string title_;
    Cursor cursor_ = Cursor::arrow;
    /// Where it was before it went fullscreen, while it is.
    std::optional<Rect> windowed_;
    double last_time_ = 0;
    double last_present_ = 0;
};

} // namespace ghostline
