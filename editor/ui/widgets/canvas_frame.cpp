#include "widgets/canvas_frame.h"

#include "widgets/ink.h"
#include "widgets/theme.h"

namespace ghostline {
namespace {

constexpr float fit_margin = 28;
constexpr float wheel_pan = 48;

/// Sideways, or with Shift or Alt, the wheel always pans, and with Ctrl it always zooms.
void follow_wheel(Viewport& viewport, Vec2 anchor, Size size) {
    const Modifiers keys = frame_input().modifiers;
    const ImGuiIO& io = ImGui::GetIO();
    if (keys.shift) {
        viewport.pan(Vec2{io.MouseWheelH + io.MouseWheel, 0} * px(wheel_pan));
    } else if (!keys.ctrl && (keys.alt || frame_input().wheel_pans || io.MouseWheelH != 0)) {
        viewport.pan(Vec2{io.MouseWheelH, io.MouseWheel} * px(wheel_pan));
    } else {
        // A touchpad sends fractions of a notch, which add up to a step.
        float& owed = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("wheel"));
        owed += io.MouseWheel;
        if (const auto steps = static_cast<int>(owed); steps != 0) {
            owed -= static_cast<float>(steps);
            viewport.zoom_at(anchor, steps, size);
        }
    }
}

} // namespace

CanvasFrame navigate(Viewport& viewport, Rect world) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    ImGui::InvisibleButton("canvas", {std::max(room.x, 1.0F), std::max(room.y, 1.0F)},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    record_text("View", item_rect());
    CanvasFrame canvas{.rect = item_rect(), .is_hovered = ImGui::IsItemHovered()};
    const Size size{rounded(canvas.rect.width), rounded(canvas.rect.height)};
    if (viewport.is_fitted()) {
        viewport.fit(world, size, px(fit_margin));
    }

    canvas.is_panning =
        frame_input().held.contains("Space") || ImGui::IsMouseDown(ImGuiMouseButton_Middle);
    if (canvas.is_panning && (canvas.is_hovered || ImGui::IsItemActive())) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    if (canvas.is_panning && ImGui::IsItemActive() && !ImGui::IsItemActivated()) {
        viewport.pan(from_imgui(ImGui::GetIO().MouseDelta));
    }
    // What lies over the canvas, such as the minimap, takes clicks but leaves it the wheel.
    const bool has_wheel =
        canvas.is_hovered || (ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows) &&
                              canvas.rect.contains(mouse_position()));
    if (has_wheel && (ImGui::GetIO().MouseWheel != 0 || ImGui::GetIO().MouseWheelH != 0)) {
        follow_wheel(viewport, mouse_position() + Vec2{0.5, 0.5} - canvas.rect.origin(), size);
    }
    canvas.view = viewport.view(size);
    return canvas;
}

DrawList blank_canvas(const View& view) {
    DrawList list(view);
    list.fill(view.visible().grown(1), theme::canvas);
    return list;
}

void follow_stroke(const CanvasFrame& canvas, Vec2& last,
                   const std::function<void(const StrokeStep&)>& step) {
    if (!ImGui::IsItemActive()) {
        return;
    }
    const bool is_press = ImGui::IsItemActivated();
    const bool is_secondary = !ImGui::IsMouseDown(ImGuiMouseButton_Left);
    for (const Vec2 passed : is_press ? std::vector{mouse_position()} : frame_input().trail) {
        const Vec2 to = canvas.to_world(passed);
        const Vec2 from = std::exchange(last, to);
        if (!canvas.is_panning) {
            step({is_press ? to : from, to, is_press, is_secondary});
        }
    }
}

void draw_grid(const CanvasFrame& canvas, Rect world, Size pitch, Color color) {
    constexpr double closest_lines = 7;
    const Rect seen = enclosing(canvas.view.visible()).clipped(world);
    if (seen.empty() ||
        std::min(pitch.width, pitch.height) * canvas.view.zoom < closest_lines * ui_scale()) {
        return;
    }
    const RectF span = canvas.to_window(seen);
    for (int x = (floor_div(seen.x, pitch.width) + 1) * pitch.width; x < seen.right();
         x += pitch.width) {
        ink::fill({std::round(canvas.to_window(Vec2{1.0 * x, 0}).x), span.y, 1, span.height},
                  color);
    }
    for (int y = (floor_div(seen.y, pitch.height) + 1) * pitch.height; y < seen.bottom();
         y += pitch.height) {
        ink::fill({span.x, std::round(canvas.to_window(Vec2{0, 1.0 * y}).y), span.width, 1}, color);
    }
}

} // namespace ghostline
