#include "ui/driver.h"

#include "base/text.h"
#include "image/compositor.h"
#include "support/levels.h"

#include <thread>

namespace ghostline::test {

Driver::Driver(std::optional<OpenedProject> project, float scale)
    : window_(std::move(project), {scale, home_.path()}), size_{rounded(1600.0 * scale),
                                                                rounded(1100.0 * scale)} {
    editor().ghosts.finder.is_on = false;
    ui().preferences.layout.shows_everything = true;
    wait(3);
}

Driver::Driver(std::optional<OpenedProject> project, const std::filesystem::path& home)
    : window_(std::move(project), {1, home, home / "preferences.json", home / "recovery", 7,
                                   [](int) { return false; }}),
      size_{1600, 1100} {
    editor().ghosts.finder.is_on = false;
    wait(3);
}

void Driver::send(WindowEvent event) {
    window_.handle(std::move(event));
    // Popups take a frame to open and another to find their size.
    for (int frame = 0; frame < 3 || window_.has_waiting_events(); ++frame) {
        window_.frame(size_, 0);
    }
}

void Driver::wait(int ticks) {
    for (; ticks > 0; --ticks) {
        window_.frame(size_, to_seconds(1));
    }
}

void Driver::settle() {
    do {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        wait(2);
    } while (editor().ghosts.is_busy() || ui().commands.dialogs.is_busy());
    wait(2);
}

void Driver::resize(Size size) {
    size_ = size;
    wait(3);
}

const WidgetRecord* Driver::find(std::string_view path) {
    const std::string ending = "/" + std::string(path);
    const auto& all = widgets();
    const auto matches = [&](const WidgetRecord& widget) {
        return widget.path == path || widget.path.ends_with(ending);
    };
    // What is drawn last is on top, and a control is a better match than a label.
    auto found = std::find_if(all.rbegin(), all.rend(), [&](const auto& widget) {
        return widget.is_control && matches(widget);
    });
    found = found != all.rend() ? found : std::find_if(all.rbegin(), all.rend(), matches);
    return found != all.rend() ? &*found : nullptr;
}

bool Driver::shows(std::string_view path) {
    return find(path) != nullptr;
}

bool Driver::says(std::string_view words) {
    return std::ranges::any_of(widgets(), [&](const WidgetRecord& widget) {
        return widget.path.find(words) != std::string::npos;
    });
}

RectF Driver::rect_of(std::string_view path) {
    const WidgetRecord* widget = find(path);
    if (widget == nullptr) {
        std::string known;
        for (const WidgetRecord& each : widgets()) {
            known += "\n" + each.path;
        }
        throw std::runtime_error("no widget is called " + std::string(path) +
                                 "; there are:" + known);
    }
    return widget->rect;
}

void Driver::click(std::string_view path, MouseButton button) {
    // The palette is longer than its pane, so it is scrolled to what is wanted.
    const bool is_listed = path.starts_with("Palette/") && !path.starts_with("Palette/Go to/") &&
                           !path.starts_with("Palette/Search");
    for (int turn = 0; is_listed && turn < 40; ++turn) {
        const RectF list = rect_of("Palette/List");
        const Vec2 wanted = rect_of(path).centre();
        if (list.contains(wanted)) {
            break;
        }
        move_to(list.centre());
        send(WheelTurned{{0, wanted.y < list.y ? 1.0 : -1.0}});
    }
    click_at(rect_of(path).centre(), button);
}

void Driver::menu(std::string_view name, std::string_view item) {
    click("Menu/" + std::string(name));
    click("Menu/" + std::string(name) + "/" + std::string(item));
}

void Driver::enter(std::string_view path, std::string_view text) {
    click(path);
    press("Ctrl+A");
    type(text);
    press("Enter");
}

void Driver::choose(std::string_view dropdown, std::string_view choice) {
    click(dropdown);
    click(std::string(dropdown) + "/" + std::string(choice));
}

Vec2 Driver::window_of(Vec2 world) {
    const RectF canvas = rect_of("Canvas/View");
    return canvas.origin() +
           editor().navigator.viewport().view(editor().navigator.canvas_size).to_output(world);
}

void Driver::click_at(Vec2 position, MouseButton button) {
    drag({position}, button);
}

void Driver::drag(const std::vector<Vec2>& through, MouseButton button) {
    // Two clicks in a row are not a double click unless a test makes them one.
    ImGui::GetIO().MouseClickedTime[static_cast<int>(button)] = -1000;
    move_to(through.front());
    this->button(button, true);
    for (const Vec2 position : std::span(through).subspan(1)) {
        move_to(position);
    }
    this->button(button, false);
}

void Driver::press(std::string_view chord) {
    const std::vector<std::string_view> keys = split(chord, "+");
    for (const std::string_view key : keys) {
        hold(std::string(key));
    }
    for (auto key = keys.rbegin(); key != keys.rend(); ++key) {
        hold(std::string(*key), false);
    }
}

void Driver::hold_for(const std::string& key, int ticks) {
    hold(key);
    wait(ticks);
    hold(key, false);
}

void Driver::type(std::string_view text) {
    for (const char32_t character : code_points(text)) {
        send(TextTyped{character});
    }
}

Image Driver::picture_of(std::string_view canvas) {
    return composite(std::ranges::find(window_.widget_context().scenes,
                                       rounded(rect_of(canvas).origin()), &Scene::corner)
                         ->list);
}

std::string terrain_text(const Area& area, Rect cells) {
    std::string text;
    for_each_point(cells, [&](Point cell) {
        text += cell.x == cells.x && !text.empty() ? "/" : "";
        text += std::string_view(".#=*")[std::min<std::size_t>(terrain_of(area).at(cell), 3)];
    });
    return text;
}

} // namespace ghostline::test
