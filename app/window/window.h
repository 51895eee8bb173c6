// A window with OpenGL 3.3, or a page with WebGL 2, and its input as window events.
#pragma once

#include "window/pads.h"

#include <functional>
#include <memory>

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

    /// Calls `frame` until it returns false. In a browser this returns at once and the calls come
    /// later, so `frame` must own what it uses.
    static void run(const std::function<bool()>& frame);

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

    /// What a touch screen shows: these buttons, and a keyboard.
    void offer_touches(Input buttons, bool wants_text);
    Pads& pads() { return pads_; }

    static const char* clipboard();
    static void set_clipboard(const char* text);

private:
    struct Native;

    std::unique_ptr<Native> native_;
    Pads pads_;
};

} // namespace ghostline
