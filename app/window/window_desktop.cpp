#include "base/error.h"
#include "image/png.h"
#include "platform/system.h"
#include "resources.h"
#include "window/joysticks.h"
#include "window/key_names.h"
#include "window/window.h"

#include <glad/gl.h>

#include <GLFW/glfw3.h>

#include <thread>

namespace ghostline {
namespace {

/// For drivers that do not wait for the display, so that they do not spin.
constexpr double shortest_frame_seconds = 1.0 / 250;

[[noreturn]] void fail_to_open(const std::string& what) {
    const char* reason = nullptr;
    glfwGetError(&reason);
    const std::string cause = reason != nullptr ? reason : "no reason was given";
    glfwTerminate();
    throw Error(what, cause);
}

Size fit_to_screen(Size size) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr) {
        return size;
    }
    Rect room;
    float scale = 1;
    glfwGetMonitorWorkarea(monitor, &room.x, &room.y, &room.width, &room.height);
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    return {std::min(size.width, rounded(room.width / double{scale})),
            std::min(size.height, rounded(room.height / double{scale}))};
}

/// Null if there is no monitor at all.
GLFWmonitor* monitor_at(Point point) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span(monitors, count)) {
        Rect room;
        glfwGetMonitorWorkarea(monitor, &room.x, &room.y, &room.width, &room.height);
        if (room.contains(point)) {
            return monitor;
        }
    }
    return glfwGetPrimaryMonitor();
}

void set_icon(GLFWwindow* window) {
    Image icon = decode_image(*resource("icon.png"));
    const GLFWimage image{icon.size().width, icon.size().height,
                          reinterpret_cast<unsigned char*>(icon.row(0))};
    glfwSetWindowIcon(window, 1, &image);
}

} // namespace

struct Window::Native {
    GLFWwindow* handle = nullptr;
    std::vector<GLFWcursor*> cursors;
    std::vector<WindowEvent> events;
    std::string title;
    Cursor cursor = Cursor::arrow;
    /// Where it was before it went fullscreen, while it is.
    std::optional<Rect> windowed;
    double last_time = 0;
    double last_present = 0;

    static Native& of(GLFWwindow* window) {
        return *static_cast<Native*>(glfwGetWindowUserPointer(window));
    }
    void listen();
};

void Window::Native::listen() {
    glfwSetWindowUserPointer(handle, this);
    glfwSetCursorPosCallback(handle, [](GLFWwindow* window, double x, double y) {
        // Some systems give positions in points, of which each is several drawn pixels.
        int width = 0;
        int drawn_width = 0;
        glfwGetWindowSize(window, &width, nullptr);
        glfwGetFramebufferSize(window, &drawn_width, nullptr);
        const double density = width > 0 ? static_cast<double>(drawn_width) / width : 1;
        of(window).events.emplace_back(MouseMoved{Vec2{x, y} * density});
    });
    glfwSetMouseButtonCallback(handle, [](GLFWwindow* window, int button, int action, int) {
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
            of(window).events.emplace_back(
                MouseChanged{static_cast<MouseButton>(button), action == GLFW_PRESS});
        }
    });
    glfwSetScrollCallback(handle, [](GLFWwindow* window, double x, double y) {
        of(window).events.emplace_back(WheelTurned{{x, y}});
    });
    glfwSetKeyCallback(handle, [](GLFWwindow* window, int key, int scancode, int action, int) {
        of(window).events.emplace_back(KeyChanged{key_label(key, glfwGetKeyName(key, scancode)),
                                                  key_position(key), action != GLFW_RELEASE,
                                                  action == GLFW_REPEAT, is_right_twin(key)});
    });
    glfwSetCharCallback(handle, [](GLFWwindow* window, unsigned int character) {
        of(window).events.emplace_back(TextTyped{character});
    });
    glfwSetDropCallback(handle, [](GLFWwindow* window, int count, const char** paths) {
        of(window).events.emplace_back(FilesDropped{{paths, paths + count}});
    });
    glfwSetWindowRefreshCallback(
        handle, [](GLFWwindow* window) { of(window).events.emplace_back(RedrawNeeded{}); });
    glfwSetFramebufferSizeCallback(handle, [](GLFWwindow* window, int, int) {
        of(window).events.emplace_back(RedrawNeeded{});
    });
    glfwSetWindowCloseCallback(handle, [](GLFWwindow* window) {
        glfwSetWindowShouldClose(window, GLFW_FALSE);
        of(window).events.emplace_back(CloseRequested{});
    });
}

Window::Window(const std::string& title, Size size, Size smallest)
    : native_(std::make_unique<Native>()), pads_(config_folder() / "pads.json") {
    native_->title = title;
    if (glfwInit() == GLFW_FALSE) {
        fail_to_open("no display to open a window on");
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Ghostline");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "ghostline");
    const bool is_too_large = fit_to_screen(size) != size;
    size = fit_to_screen(size);
    // Windows would put the title bar on top of that, and the foot of the window off the screen.
    glfwWindowHint(GLFW_MAXIMIZED,
                   is_too_large && this_system() == System::windows ? GLFW_TRUE : GLFW_FALSE);
    native_->handle = glfwCreateWindow(size.width, size.height, title.c_str(), nullptr, nullptr);
    if (native_->handle == nullptr) {
        fail_to_open("this needs OpenGL 3.3");
    }
    glfwMakeContextCurrent(native_->handle);
    if (gladLoadGL(glfwGetProcAddress) == 0) {
        fail_to_open("this needs OpenGL 3.3");
    }
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(native_->handle, smallest.width, smallest.height, GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
    set_icon(native_->handle);
    for (const int shape : {GLFW_ARROW_CURSOR, GLFW_IBEAM_CURSOR, GLFW_HAND_CURSOR,
                            GLFW_HRESIZE_CURSOR, GLFW_VRESIZE_CURSOR, GLFW_CROSSHAIR_CURSOR}) {
        native_->cursors.push_back(glfwCreateStandardCursor(shape));
    }
    native_->listen();
    load_pad_mappings();
    native_->last_time = glfwGetTime();
}

Window::~Window() {
    glfwTerminate();
}

void Window::run(const std::function<bool()>& frame) {
    while (frame()) {
    }
}

std::vector<WindowEvent> Window::events(std::optional<double> wait_seconds) {
    if (wait_seconds) {
        glfwWaitEventsTimeout(*wait_seconds);
    } else {
        glfwPollEvents();
    }
    pads_.poll(read_joysticks(), native_->events);
    return std::exchange(native_->events, {});
}

double Window::take_seconds() {
    const double now = glfwGetTime();
    return now - std::exchange(native_->last_time, now);
}

Size Window::size() const {
    Size size;
    glfwGetFramebufferSize(native_->handle, &size.width, &size.height);
    return size;
}

float Window::scale() const {
    float scale = 1;
    glfwGetWindowContentScale(native_->handle, &scale, nullptr);
    return std::max(1.0F, std::round(4 * scale) / 4);
}

bool Window::has_focus() const {
    return glfwGetWindowAttrib(native_->handle, GLFW_FOCUSED) == GLFW_TRUE;
}

void Window::present() {
    glfwSwapBuffers(native_->handle);
    std::this_thread::sleep_for(std::chrono::duration<double>(
        native_->last_present + shortest_frame_seconds - glfwGetTime()));
    native_->last_present = glfwGetTime();
}

void Window::set_title(const std::string& title) {
    if (std::exchange(native_->title, title) != title) {
        glfwSetWindowTitle(native_->handle, title.c_str());
    }
}

void Window::set_cursor(Cursor cursor) {
    if (std::exchange(native_->cursor, cursor) != cursor) {
        const bool is_hidden = cursor == Cursor::hidden;
        glfwSetInputMode(native_->handle, GLFW_CURSOR,
                         is_hidden ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
        glfwSetCursor(native_->handle,
                      is_hidden ? nullptr : native_->cursors[static_cast<int>(cursor)]);
    }
}

void Window::set_fullscreen(bool is_fullscreen) {
    if (is_fullscreen == native_->windowed.has_value()) {
        return;
    }
    Rect place;
    GLFWmonitor* monitor = nullptr;
    if (is_fullscreen) {
        glfwGetWindowPos(native_->handle, &place.x, &place.y);
        glfwGetWindowSize(native_->handle, &place.width, &place.height);
        native_->windowed = place;
        monitor = monitor_at(place.centre());
    } else {
        place = *std::exchange(native_->windowed, std::nullopt);
    }
    int rate = GLFW_DONT_CARE;
    if (const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr) {
        place = {0, 0, mode->width, mode->height};
        rate = mode->refreshRate;
    }
    glfwSetWindowMonitor(native_->handle, monitor, place.x, place.y, place.width, place.height,
                         rate);
}

void Window::offer_touches(Input /*buttons*/, bool /*wants_text*/) {}

const char* Window::clipboard() {
    const char* text = glfwGetClipboardString(nullptr);
    return text != nullptr ? text : "";
}

void Window::set_clipboard(const char* text) {
    glfwSetClipboardString(nullptr, text);
}

} // namespace ghostline
