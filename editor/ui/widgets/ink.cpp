#include "widgets/ink.h"

#include "widgets/imgui_version.h"
#include "widgets/theme.h"

namespace ghostline::ink {
namespace {

ImDrawList& window() {
    return *ImGui::GetWindowDrawList();
}

/// Dimmed along with everything else inside a Disabled.
ImU32 packed(Color color) {
    return ImGui::GetColorU32(to_imgui(color));
}

ImFont* or_current(ImFont* font) {
    return font != nullptr ? font : ImGui::GetFont();
}

} // namespace

void fill(const RectF& rect, Color color, float rounding) {
    window().AddRectFilled(to_imgui(rect.origin()), to_imgui(rect.end()), packed(color), rounding);
}

void outline(const RectF& rect, Color color, float rounding, float thickness) {
    add_outline(window(), to_imgui(rect.origin()), to_imgui(rect.end()), packed(color), rounding,
                thickness);
}

void line(Vec2 from, Vec2 to, Color color, float thickness) {
    window().AddLine(to_imgui(from), to_imgui(to), packed(color), thickness);
}

void polyline(std::span<const Vec2> points, Color color, float thickness) {
    std::vector<ImVec2> converted;
    std::ranges::transform(points, std::back_inserter(converted),
                           [](Vec2 point) { return to_imgui(point); });
    add_polyline(window(), converted.data(), static_cast<int>(converted.size()), packed(color),
                 thickness);
}

void disc(Vec2 centre, double radius, Color color) {
    window().AddCircleFilled(to_imgui(centre), static_cast<float>(radius), packed(color));
}

void ring(Vec2 centre, double radius, Color color, float thickness) {
    window().AddCircle(to_imgui(centre), static_cast<float>(radius), packed(color), 0, thickness);
}

void diamond(Vec2 centre, double radius, Color color) {
    window().AddNgonFilled(to_imgui(centre), static_cast<float>(radius), packed(color), 4);
}

Vec2 measure(std::string_view text, ImFont* font) {
    font = or_current(font);
    if (text.empty()) {
        return {0, size_of(*font)};
    }
    return from_imgui(
        font->CalcTextSizeA(size_of(*font), FLT_MAX, 0, text.data(), text.data() + text.size()));
}

void text(Vec2 corner, std::string_view text, Color color, ImFont* font) {
    font = or_current(font);
    if (!text.empty()) {
        window().AddText(font, size_of(*font), to_imgui(to_real(rounded(corner))), packed(color),
                         text.data(), text.data() + text.size());
    }
}

void centred_text(Vec2 centre, std::string_view text, Color color, ImFont* font) {
    ink::text(centre - measure(text, font) / 2.0, text, color, font);
}

void fitted_text(const RectF& rect, std::string_view text, Color color, ImFont* font) {
    font = or_current(font);
    std::string shown(text.substr(0, text.find('\n')));
    if (measure(shown, font).x > rect.width + 1) {
        constexpr std::string_view ellipsis = "…";
        const auto room = static_cast<float>(std::max(0.0, rect.width - measure(ellipsis, font).x));
        const char* rest = nullptr;
        font->CalcTextSizeA(size_of(*font), room, 0, shown.data(), shown.data() + shown.size(),
                            &rest);
        shown.replace(rest - shown.data(), std::string::npos, ellipsis);
    }
    ink::text({rect.x, rect.centre().y - size_of(*font) / 2}, shown, color, font);
}

void callout(Vec2 centre, std::string_view text, Color color) {
    const Vec2 half = measure(text, fonts().small) / 2.0 + Vec2{px(8), px(4)};
    const Vec2 low = from_imgui(ImGui::GetWindowPos()) + half + Vec2{px(4), px(4)};
    const Vec2 high = from_imgui(ImGui::GetWindowPos()) + from_imgui(ImGui::GetWindowSize()) -
                      half - Vec2{px(4), px(4)};
    centre = {std::max(low.x, std::min(centre.x, high.x)),
              std::max(low.y, std::min(centre.y, high.y))};
    const RectF plate = to_real(Rect::between(rounded(centre - half), rounded(centre + half)));
    fill(plate, theme::seam.faded(0.9), px(theme::rounding));
    outline(plate, color.faded(0.5), px(theme::rounding));
    centred_text(plate.centre(), text, color, fonts().small);
    record_text(text, plate);
}

} // namespace ghostline::ink
