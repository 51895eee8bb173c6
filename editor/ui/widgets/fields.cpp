#include "widgets/fields.h"

#include "base/ticks.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <utility>

namespace ghostline {
namespace {

struct NumberLook {
    std::string_view suffix;
    int decimals = 0;
    /// How much one pixel of dragging changes it.
    double pace = 1;
};

NumberLook look_of(Unit unit, bool whole) {
    switch (unit) {
    case Unit::pixels:
        return {" px", 0, 0.5};
    case Unit::speed:
        return {" px/s", 0, 1};
    case Unit::acceleration:
        return {" px/s²", 0, 10};
    case Unit::seconds:
        return {" s", 2, 0.005};
    case Unit::duration:
        return {" s", 2, to_seconds(1)};
    case Unit::ticks:
        return {" ticks", 0, 0.1};
    case Unit::degrees:
        return {"°", 0, 0.5};
    case Unit::factor:
        return {"", 2, 0.002};
    case Unit::none:
    case Unit::lines:
        break;
    }
    return whole ? NumberLook{"", 0, 0.2} : NumberLook{"", 2, 0.01};
}

std::string hidden_label(std::string_view name) {
    return fmt::format("##{}", name);
}

bool drag_number(std::string_view name, double& value, const FieldInfo& info, bool whole,
                 float width) {
    const NumberLook look = look_of(info.unit, whole);
    const int decimals = value != std::floor(value) ? std::max(look.decimals, 2) : look.decimals;
    const std::string format = fmt::format("%.{}f{}", decimals, look.suffix);
    ImGui::SetNextItemWidth(width);
    const bool changed = ImGui::DragScalar(hidden_label(name).c_str(), ImGuiDataType_Double, &value,
                                           static_cast<float>(look.pace), &info.min, &info.max,
                                           format.c_str(), ImGuiSliderFlags_AlwaysClamp);
    if (ImGui::IsItemHovered() && !ImGui::GetIO().WantTextInput) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    finish_control(name, {info.help, "Drag, or click to type"});
    return changed && std::isfinite(value);
}

} // namespace

float property(std::string_view label, int buttons) {
    const float whole = free_width();
    const float label_width = std::floor(std::min(0.38F * whole, px(130)));
    ink::fitted_text(reserve(label_width), label, theme::quiet);
    ImGui::SameLine();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    return free_width() - (buttons > 0 ? icons_width(buttons) + gap : 0);
}

bool number_field(std::string_view name, double& value, const FieldInfo& info, float width) {
    double edited = value;
    const bool changed = drag_number(name, edited, info, false, width);
    value = changed ? edited : value;
    return changed;
}

bool number_field(std::string_view name, int& value, const FieldInfo& info, float width) {
    const double per_unit = info.unit == Unit::duration ? ticks_per_second : 1;
    FieldInfo shown = info;
    shown.min /= per_unit;
    shown.max /= per_unit;
    double edited = value / per_unit;
    if (!drag_number(name, edited, shown, true, width)) {
        return false;
    }
    return std::exchange(value, rounded(edited * per_unit)) != rounded(edited * per_unit);
}

bool share_slider(std::string_view name, double& share, Tip tip, float width) {
    ImGui::InvisibleButton(hidden_label(name).c_str(), {width, row_height()});
    const RectF rect = item_rect();
    const double before = share;
    if (ImGui::IsItemActive()) {
        share =
            std::clamp(std::round(100 * (ImGui::GetMousePos().x - rect.x) / width) / 100, 0.0, 1.0);
    }
    ink::fill(rect, ImGui::IsItemHovered() ? theme::hovered : theme::control, px(theme::rounding));
    ink::fill({rect.x, rect.y, width * share, rect.height}, theme::accent.faded(0.35),
              px(theme::rounding));
    ink::centred_text(rect.centre(), fmt::format("{:.0f}%", 100 * share), theme::text);
    finish_control(name, tip);
    return share != before;
}

bool text_field(std::string_view name, std::string& value, Tip tip, float width,
                std::string_view placeholder) {
    ImGui::SetNextItemWidth(width);
    const bool changed =
        ImGui::InputTextWithHint(hidden_label(name).c_str(), std::string(placeholder).c_str(),
                                 &value, ImGuiInputTextFlags_AutoSelectAll);
    finish_control(name, tip);
    return changed;
}

bool lines_field(std::string_view name, std::string& value, Tip tip, float width) {
    const bool changed =
        ImGui::InputTextMultiline(hidden_label(name).c_str(), &value, {width, 3 * row_height()});
    widget_context().is_typing_lines |= ImGui::IsItemActive();
    finish_control(name, tip);
    return changed;
}

bool color_field(std::string_view name, Color& value, Tip tip, float width) {
    ImVec4 edited = to_imgui(value);
    ImGui::SetNextItemWidth(width);
    const bool changed =
        ImGui::ColorEdit3(hidden_label(name).c_str(), &edited.x,
                          ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions |
                              ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoSidePreview);
    finish_control(name, tip);
    if (changed) {
        const auto channel = [](float share) {
            return static_cast<std::uint8_t>(rounded(255.0 * std::clamp(share, 0.0F, 1.0F)));
        };
        value = {channel(edited.x), channel(edited.y), channel(edited.z), value.alpha};
    }
    return changed;
}

} // namespace ghostline
