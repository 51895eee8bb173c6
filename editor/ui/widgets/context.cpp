#include "widgets/context.h"

#include "base/hash.h"
#include "widgets/imgui_version.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

void draw_scene_command(const ImDrawList*, const ImDrawCmd* command) {
    const ImVec4 clip = command->ClipRect;
    widget_context().draw_scene(*static_cast<const Scene*>(command->UserCallbackData),
                                enclosing(RectF::between({clip.x, clip.y}, {clip.z, clip.w})));
}

} // namespace

WidgetContext& widget_context() {
    return *static_cast<WidgetContext*>(ImGui::GetIO().UserData);
}

const Fonts& fonts() {
    return widget_context().fonts;
}

float ui_scale() {
    return widget_context().scale;
}

FrameInput& frame_input() {
    return widget_context().input;
}

float px(float length) {
    return std::round(length * ui_scale());
}

ImVec4 to_imgui(Color color) {
    return ImColor(color.red, color.green, color.blue, color.alpha);
}

Scope::Scope(std::string_view name) : outer_length_(widget_context().scope.size()) {
    widget_context().scope.append(name).append("/");
    ImGui::PushID(static_cast<int>(hash_bytes(name)));
}

Scope::~Scope() {
    ImGui::PopID();
    widget_context().scope.resize(outer_length_);
}

void tooltip(const std::function<void()>& contents) {
    constexpr float widest = 360;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(7)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
    ImGui::PushFont(fonts().regular);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(widest));
    contents();
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopFont();
    ImGui::PopStyleVar(3);
}

RectF item_rect() {
    return RectF::between(from_imgui(ImGui::GetItemRectMin()), from_imgui(ImGui::GetItemRectMax()));
}

Vec2 mouse_position() {
    // ImGui puts a pointer that is outside the window further off than an int can say.
    constexpr double far_off = -100'000;
    const Vec2 at = from_imgui(ImGui::GetMousePos());
    return {std::max(at.x, far_off), std::max(at.y, far_off)};
}

Vec2 next_corner() {
    return from_imgui(ImGui::GetCursorScreenPos());
}

float free_width() {
    return ImGui::GetContentRegionAvail().x;
}

float row_height() {
    return ImGui::GetFrameHeight();
}

RectF reserve(float width, float height) {
    ImGui::Dummy({width, height > 0 ? height : row_height()});
    return item_rect();
}

void finish_control(std::string_view name, Tip tip, NameIs name_is) {
    widget_context().widgets.push_back(
        {widget_context().scope + std::string(name), item_rect(), true, !tip.text.empty()});
    const bool repeats_label = tip.text == name && tip.shortcut.empty() && name_is == NameIs::shown;
    if (!tip.text.empty() && !repeats_label && pointer_rests_on_item()) {
        tooltip([&] {
            text(tip.text);
            if (!tip.shortcut.empty()) {
                ImGui::SameLine(0, px(12));
                ImGui::PushTextWrapPos(-1);
                text(tip.shortcut, theme::accent);
                ImGui::PopTextWrapPos();
            }
        });
    }
}

void record_text(std::string_view text, const RectF& rect) {
    widget_context().widgets.push_back({widget_context().scope + std::string(text), rect});
}

void show_scene(DrawList list, Vec2 corner) {
    Scene& scene = widget_context().scenes.emplace_back(Scene{std::move(list), rounded(corner)});
    ImDrawList& window = *ImGui::GetWindowDrawList();
    window.AddCallback(draw_scene_command, &scene);
    reset_render_state(window);
}

} // namespace ghostline
