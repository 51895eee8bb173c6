#include "platform/window.h"

#include "base/error.h"
#include "image/png.h"
#include "platform/input_names.h"
#include "resources.h"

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

Window::Window(const std::string& title, Size size, Size smallest) : title_(title) {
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
    size = fit_to_screen(size);
    window_ = glfwCreateWindow(size.width, size.height, title.c_str(), nullptr, nullptr);
    if (window_ == nullptr) {
        fail_to_open("this needs OpenGL 3.3");
    }
    glfwMakeContextCurrent(window_);
    if (gladLoadGL(glfwGetProcAddress) == 0) {
        fail_to_open("this needs OpenGL 3.3");
    }
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(window_, smallest.width, smallest.height, GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
    set_icon(window_);
    for (const int shape : {GLFW_ARROW_CURSOR, GLFW_IBEAM_CURSOR, GLFW_HAND_CURSOR,
                            GLFW_HRESIZE_CURSOR, GLFW_VRESIZE_CURSOR, GLFW_CROSSHAIR_CURSOR}) {
        cursors_.push_back(glfwCreateStandardCursor(shape));
    }
    listen();
    last_time_ = glfwGetTime();
}

Window::~Window() {
    glfwTerminate();
}

std::vector<WindowEvent> Window::events(std::optional<double> wait_seconds) {
    if (wait_seconds) {
        glfwWaitEventsTimeout(*wait_seconds);
    } else {
        glfwPollEvents();
    }
    poll_pad();
    return std::exchange(events_, {});
}

double Window::take_seconds() {
    const double now = glfwGetTime();
    return now - std::exchange(last_time_, now);
}

Size Window::size() const {
    Size size;
    glfwGetFramebufferSize(window_, &size.width, &size.height);
    return size;
}

float Window::scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    return std::max(1.0F, std::round(4 * scale) / 4);
}

bool Window::has_focus() const {
    return glfwGetWindowAttrib(window_, GLFW_FOCUSED) == GLFW_TRUE;
}

void Window::present() {
    glfwSwapBuffers(window_);
    std::this_thread::sleep_for(
        std::chrono::duration<double>(last_present_ + shortest_frame_seconds - glfwGetTime()));
    last_present_ = glfwGetTime();
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) {
        glfwSetWindowTitle(window_, title.c_str());
    }
}

void Window::set_cursor(Cursor cursor) {
    if (std::exchange(cursor_, cursor) != cursor) {
        const bool is_hidden = cursor == Cursor::hidden;
        glfwSetInputMode(window_, GLFW_CURSOR, is_hidden ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
        glfwSetCursor(window_, is_hidden ? nullptr : cursors_[static_cast<int>(cursor)]);
    }
}

void Window::set_fullscreen(bool is_fullscreen) {
    if (is_fullscreen == windowed_.has_value()) {
        return;
    }
    Rect place;
    GLFWmonitor* monitor = nullptr;
    if (is_fullscreen) {
        glfwGetWindowPos(window_, &place.x, &place.y);
        glfwGetWindowSize(window_, &place.width, &place.height);
        windowed_ = place;
        monitor = monitor_at(place.centre());
    } else {
        place = *std::exchange(windowed_, std::nullopt);
    }
    int rate = GLFW_DONT_CARE;
    if (const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr) {
        place = {0, 0, mode->width, mode->height};
        rate = mode->refreshRate;
    }
    glfwSetWindowMonitor(window_, monitor, place.x, place.y, place.width, place.height, rate);
}

const char* Window::clipboard() {
    const char* text = glfwGetClipboardString(nullptr);
    return text != nullptr ? text : "";
}

void Window::set_clipboard(const char* text) {
    glfwSetClipboardString(nullptr, text);
}

Window& Window::of(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

void Window::listen() {
    glfwSetWindowUserPointer(window_, this);
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        // Some systems give positions in points, of which each is several drawn pixels.
        int width = 0;
        glfwGetWindowSize(window, &width, nullptr);
        const double density = width > 0 ? static_cast<double>(of(window).size().width) / width : 1;
        of(window).events_.emplace_back(MouseMoved{Vec2{x, y} * density});
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int) {
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
            of(window).events_.emplace_back(
                MouseChanged{static_cast<MouseButton>(button), action == GLFW_PRESS});
        }
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
        of(window).events_.emplace_back(WheelTurned{{x, y}});
    });
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int) {
        of(window).events_.emplace_back(KeyChanged{key_label(key, glfwGetKeyName(key, scancode)),
                                                   key_position(key), action != GLFW_RELEASE,
                                                   action == GLFW_REPEAT, is_right_twin(key)});
    });
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned int character) {
        of(window).events_.emplace_back(TextTyped{character});
    });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        of(window).events_.emplace_back(FilesDropped{{paths, paths + count}});
    });
    glfwSetWindowRefreshCallback(
        window_, [](GLFWwindow* window) { of(window).events_.emplace_back(RedrawNeeded{}); });
    glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int, int) {
        of(window).events_.emplace_back(RedrawNeeded{});
    });
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* window) {
        glfwSetWindowShouldClose(window, GLFW_FALSE);
        of(window).events_.emplace_back(CloseRequested{});
    });
}

void Window::poll_pad() {
    PadChanged pad;
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        if (GLFWgamepadstate state; glfwGetGamepadState(joystick, &state) == GLFW_TRUE) {
            const PadChanged one = read_pad(state);
            pad = {pad.held | one.held, pad.start || one.start, pad.menu | one.menu,
                   pad.halves | one.halves};
        }
    }
    if (pad != pad_) {
        events_.emplace_back(pad_ = pad);
    }
}

} // namespace ghostline
