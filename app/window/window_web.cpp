// resources/web/page.js listens to the browser, and keeps a list of what has happened.
#include "base/error.h"
#include "platform/system.h"
#include "window/window.h"

#include <emscripten/html5.h>
#include <emscripten/val.h>

namespace ghostline {
namespace {

using emscripten::val;

WindowEvent event_from(const val& event) {
    const auto kind = event["kind"].as<std::string>();
    if (kind == "key") {
        return KeyChanged{event["position"].as<std::string>(), event["position"].as<std::string>(),
                          event["down"].isTrue(), event["isRepeat"].isTrue(),
                          event["isRightTwin"].isTrue()};
    }
    if (kind == "text") {
        return TextTyped{event["letter"].as<unsigned>()};
    }
    if (kind == "move") {
        return MouseMoved{{event["x"].as<double>(), event["y"].as<double>()}};
    }
    if (kind == "button") {
        return MouseChanged{event["isRight"].isTrue() ? MouseButton::right : MouseButton::left,
                            event["down"].isTrue()};
    }
    if (kind == "wheel") {
        return WheelTurned{{0, event["by"].as<double>()}};
    }
    if (kind == "touch") {
        Input held;
        for (const std::string& name : emscripten::vecFromJSArray<std::string>(event["held"])) {
            held.set(parse_name<Button>(name));
        }
        return TouchChanged{held};
    }
    return FullscreenLeft{};
}

} // namespace

struct Window::Native {
    val page = val::global("page");
    double last_time = 0;
    std::optional<std::pair<Input, bool>> offered;
    bool is_fullscreen = false;
};

Window::Window(const std::string& /*title*/, Size /*size*/, Size /*smallest*/)
    : native_(std::make_unique<Native>()), pads_(config_folder() / "pads.json") {
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2;
    wanted.alpha = wanted.depth = wanted.antialias = false;
    const auto context = emscripten_webgl_create_context("#screen", &wanted);
    if (emscripten_webgl_make_context_current(context) != EMSCRIPTEN_RESULT_SUCCESS ||
        context == 0) {
        throw Error("this needs WebGL 2");
    }
}

Window::~Window() = default;

void Window::run(const std::function<bool()>& frame) {
    static const std::function<bool()> kept = frame;
    const auto run_frame = [](double milliseconds, void*) {
        val::global("page").set("seconds", milliseconds / 1000);
        try {
            return kept();
        } catch (const std::exception& error) {
            val::global("page").call<void>("fail", std::string(error.what()));
            return false;
        }
    };
    emscripten_request_animation_frame_loop(run_frame, nullptr);
    // A page that is hidden, as when it is closed, gets no more frames. It needs one to save in.
    const auto run_last_frame = [](int, const EmscriptenVisibilityChangeEvent* event, void*) {
        return event->hidden && !kept();
    };
    emscripten_set_visibilitychange_callback(nullptr, false, run_last_frame);
}

std::vector<WindowEvent> Window::events(std::optional<double> /*wait_seconds*/) {
    std::vector<WindowEvent> events;
    for (const val& event :
         emscripten::vecFromJSArray<val>(native_->page.call<val>("takeEvents"))) {
        events.push_back(event_from(event));
    }
    std::vector<PadReading> readings;
    for (const val& pad : emscripten::vecFromJSArray<val>(native_->page.call<val>("pads"))) {
        readings.push_back({pad["name"].as<std::string>(),
                            emscripten::vecFromJSArray<double>(pad["inputs"]),
                            pad["isStandard"].isTrue()});
    }
    pads_.poll(readings, events);
    return events;
}

double Window::take_seconds() {
    const auto now = native_->page["seconds"].as<double>();
    return now - std::exchange(native_->last_time, now);
}

Size Window::size() const {
    const val canvas = native_->page.call<val>("fittedCanvas");
    return {canvas["width"].as<int>(), canvas["height"].as<int>()};
}

bool Window::has_focus() const {
    return native_->page.call<bool>("takeFocus");
}

void Window::present() {}

void Window::set_cursor(Cursor cursor) {
    native_->page.call<void>("hideCursor", cursor == Cursor::hidden);
}

void Window::set_fullscreen(bool is_fullscreen) {
    if (std::exchange(native_->is_fullscreen, is_fullscreen) != is_fullscreen) {
        native_->page.call<void>("setFullscreen", is_fullscreen);
    }
}

void Window::offer_touches(Input buttons, bool wants_text) {
    const std::pair offer(buttons, wants_text);
    if (std::exchange(native_->offered, offer) != offer) {
        native_->page.call<void>("offerTouches", val::array(names_in(buttons)), wants_text);
    }
}

} // namespace ghostline
