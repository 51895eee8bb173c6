#include "widgets/panes.h"

#include "widgets/imgui_version.h"
#include "widgets/ink.h"
#include "widgets/theme.h"

namespace ghostline {
namespace {

constexpr float seam_width = 3;

bool is_upright(PaneEdge edge) {
    return edge == PaneEdge::left || edge == PaneEdge::right;
}

RectF take_strip(RectF& rest, PaneEdge edge, double thickness) {
    RectF strip = rest;
    if (is_upright(edge)) {
        strip.width = thickness;
        rest.width -= thickness;
        (edge == PaneEdge::left ? rest.x : strip.x) +=
            edge == PaneEdge::left ? thickness : rest.width;
    } else {
        strip.height = thickness;
        rest.height -= thickness;
        (edge == PaneEdge::top ? rest.y : strip.y) +=
            edge == PaneEdge::top ? thickness : rest.height;
    }
    return strip;
}

} // namespace

void pane(std::string_view name, const RectF& rect, PaneStyle style,
          const std::function<void()>& contents) {
    if (rect.empty()) {
        return;
    }
    const Scope scope(name);
    const float padding = style == PaneStyle::bare ? 0 : px(theme::padding);
    const float above = style == PaneStyle::bar ? px(6) : padding;
    const ImGuiWindowFlags fixed =
        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    ImGui::SetCursorScreenPos(to_imgui(rect.origin()));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, above});
    ImGui::PushStyleColor(ImGuiCol_ChildBg,
                          to_imgui(style == PaneStyle::bare ? Color{} : theme::pane));
    const bool is_visible =
        begin_padded_child("pane", to_imgui(rect.extent()), style == PaneStyle::panel ? 0 : fixed);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    if (is_visible) {
        contents();
    }
    ImGui::EndChild();
}

void scrolling(std::string_view name, float height, const std::function<void()>& contents) {
    if (ImGui::BeginChild(std::string(name).c_str(), {0, height})) {
        contents();
    }
    ImGui::EndChild();
}

RectF cut(RectF& rest, PaneEdge edge, double thickness) {
    const RectF strip = take_strip(rest, edge, thickness);
    take_strip(rest, edge, 1);
    return strip;
}

RectF cut_resizable(RectF& rest, PaneEdge edge, int& size, int least, int most) {
    const double half = 0.5 * (is_upright(edge) ? rest.width : rest.height);
    // On a short screen, what is above a strip needs the room more.
    const double room =
        edge == PaneEdge::bottom ? std::clamp(rest.height - px(380), 0.6 * half, half) : half;
    const RectF strip =
        take_strip(rest, edge, std::floor(std::min<double>(px(static_cast<float>(size)), room)));
    const RectF seam = take_strip(rest, edge, px(seam_width));
    if (seam.empty()) {
        return strip;
    }
    ImGui::SetCursorScreenPos(to_imgui(seam.origin()));
    ImGui::PushID(&size);
    ImGui::InvisibleButton("seam", to_imgui(seam.extent()));
    ImGui::PopID();
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(is_upright(edge) ? ImGuiMouseCursor_ResizeEW
                                               : ImGuiMouseCursor_ResizeNS);
        ink::fill(seam, theme::accent.faded(0.6));
    }
    if (ImGui::IsItemActive()) {
        const Vec2 mouse = mouse_position();
        const std::array reach{mouse.x - strip.x, strip.right() - mouse.x, mouse.y - strip.y,
                               strip.bottom() - mouse.y};
        size = std::clamp(rounded(reach[static_cast<int>(edge)] / ui_scale()), least, most);
    }
    return strip;
}

} // namespace ghostline
