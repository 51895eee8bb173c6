#include "widgets/buttons.h"

#include "base/hash.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

constexpr float icon_room = 22;

bool hit_area(std::string_view name, float width, float height) {
    ImGui::PushID(static_cast<int>(hash_bytes(name)));
    const bool clicked =
        ImGui::InvisibleButton("", {std::max(1.0F, width < 0 ? free_width() : width), height});
    ImGui::PopID();
    return clicked;
}

/// The colours of the last item: behind it, and on it.
std::pair<Color, Color> colors_for(Emphasis emphasis, bool is_on) {
    const bool is_hovered = ImGui::IsItemHovered();
    if (emphasis == Emphasis::primary || emphasis == Emphasis::danger) {
        const Color color = emphasis == Emphasis::primary ? theme::accent : theme::danger;
        return {color.faded(is_hovered && !ImGui::IsItemActive() ? 1 : 0.88), theme::on_accent};
    }
    if (is_on) {
        return {theme::accent.faded(is_hovered ? 0.26 : 0.18), theme::accent};
    }
    if (is_hovered) {
        return {ImGui::IsItemActive() ? theme::pressed : theme::hovered, theme::text};
    }
    return emphasis == Emphasis::flat ? std::pair(Color{}, theme::quiet)
                                      : std::pair(theme::control, theme::text);
}

Color draw_background(Emphasis emphasis, bool is_on) {
    const auto [behind, on] = colors_for(emphasis, is_on);
    ink::fill(item_rect(), behind, px(theme::rounding));
    return on;
}

RectF inset(const RectF& rect, double left, double right) {
    return {rect.x + left, rect.y, rect.width - left - right, rect.height};
}

} // namespace

bool button(std::string_view label, Tip tip, const ButtonLook& look) {
    const float natural = button_width(label, !look.icon.empty());
    const bool clicked = hit_area(label, look.width == 0 ? natural : look.width, row_height());
    const Color color = draw_background(look.emphasis, look.is_on);
    const double margin = std::max<double>(px(4), (item_rect().width - natural) / 2 + px(12));
    RectF content = inset(item_rect(), margin, px(4));
    if (!look.icon.empty()) {
        ink::fitted_text(content, look.icon, color);
        content = inset(content, px(icon_room), 0);
    }
    ink::fitted_text(content, label, color,
                     look.emphasis >= Emphasis::primary ? fonts().bold : nullptr);
    finish_control(label, tip);
    return clicked;
}

float button_width(std::string_view label, bool has_icon) {
    return static_cast<float>(std::ceil(ink::measure(label).x)) + px(24) +
           (has_icon ? px(icon_room) : 0);
}

bool blank_button(std::string_view name, Tip tip, float width, bool is_on, float height) {
    const bool clicked = hit_area(name, width, height > 0 ? height : row_height());
    draw_background(Emphasis::normal, is_on);
    finish_control(name, tip, NameIs::hidden);
    return clicked;
}

bool icon_button(std::string_view name, std::string_view icon, Tip tip, bool is_on) {
    const bool clicked = hit_area(name, row_height(), row_height());
    ink::centred_text(item_rect().centre(), icon, draw_background(Emphasis::flat, is_on));
    finish_control(name, tip, NameIs::hidden);
    return clicked;
}

bool checkbox(std::string_view label, bool& value, Tip tip) {
    const double side = px(16);
    const bool clicked =
        hit_area(label, static_cast<float>(ink::measure(label).x + side) + px(12), row_height());
    value = value != clicked;
    const RectF rect = item_rect();
    const RectF box{rect.x, rect.centre().y - side / 2, side, side};
    const Color idle = ImGui::IsItemHovered() ? theme::pressed : theme::hovered;
    ink::fill(box, value ? theme::accent : idle, px(3));
    if (value) {
        const std::array tick{box.origin() + Vec2{0.24, 0.52} * side,
                              box.origin() + Vec2{0.43, 0.71} * side,
                              box.origin() + Vec2{0.77, 0.31} * side};
        ink::polyline(tick, theme::on_accent, px(2));
    }
    ink::fitted_text(inset(rect, side + px(7), 0), label, theme::text);
    finish_control(label, tip);
    return clicked;
}

bool segmented(std::span<const Choice> choices, int& chosen, float width) {
    const auto count = static_cast<float>(choices.size());
    const float whole = width < 0 ? free_width() : width;
    float spare = whole;
    for (const Choice& choice : choices) {
        spare -= button_width(choice.label);
    }
    const Vec2 corner = next_corner();
    ink::fill({corner.x, corner.y, whole, row_height()}, theme::seam.faded(0.6),
              px(theme::rounding));
    const int before = chosen;
    for (int index = 0; index < std::ssize(choices); ++index) {
        if (index > 0) {
            ImGui::SameLine(0, 0);
        }
        const float each = std::floor(button_width(choices[index].label) + spare / count);
        const ButtonLook look{.emphasis = Emphasis::flat, .width = each, .is_on = index == before};
        chosen = button(choices[index].label, {choices[index].tip, choices[index].shortcut}, look)
                     ? index
                     : chosen;
        if (const std::size_t badge = choices[index].badge; badge > 0) {
            const Vec2 at{item_rect().right() - px(6), item_rect().y + px(4)};
            ink::disc(at, px(8), theme::caution);
            ink::centred_text(at, badge > 9 ? "!" : std::to_string(badge), theme::seam,
                              fonts().small);
        }
    }
    return chosen != before;
}

bool dropdown(std::string_view name, std::span<const Choice> choices, int& chosen, Tip tip,
              float width) {
    const bool clicked = hit_area(name, width, row_height());
    const RectF rect = item_rect();
    const Color color = draw_background(Emphasis::normal, false);
    const bool is_known = chosen >= 0 && chosen < std::ssize(choices);
    ink::fitted_text(inset(rect, px(8), px(icon_room)), is_known ? choices[chosen].label : name,
                     color);
    ink::centred_text({rect.right() - px(12), rect.centre().y}, icon::expanded, theme::quiet,
                      fonts().small);
    finish_control(name, tip);

    const Scope scope(name);
    if (clicked) {
        ImGui::OpenPopup("choices");
    }
    if (!ImGui::IsPopupOpen("choices")) {
        return false;
    }
    double widest = rect.width;
    for (const Choice& choice : choices) {
        widest = std::max(widest, ink::measure(choice.label).x + px(40));
    }
    const Vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
    const Vec2 size{
        std::min(widest, screen.x / 2),
        std::min<double>(px(theme::row_height) * static_cast<double>(choices.size()) + px(8),
                         screen.y / 2)};
    const double top =
        rect.bottom() + size.y < screen.y ? rect.bottom() + px(2) : rect.y - size.y - px(2);
    ImGui::SetNextWindowPos(to_imgui(Vec2{std::min(rect.x, screen.x - size.x), top}));
    ImGui::SetNextWindowSize(to_imgui(size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(4), px(4)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const int before = chosen;
    if (ImGui::BeginPopup("choices")) {
        for (int index = 0; index < std::ssize(choices); ++index) {
            ImGui::PushID(index);
            if (list_row(choices[index].label, {choices[index].tip},
                         {.is_selected = index == before})) {
                chosen = index;
                ImGui::CloseCurrentPopup();
            }
            ImGui::PopID();
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
    return chosen != before;
}

bool list_row(std::string_view label, Tip tip, const RowLook& look) {
    const float whole = look.width > 0 ? look.width : free_width();
    const float reserved =
        static_cast<float>(look.buttons) * (row_height() + ImGui::GetStyle().ItemSpacing.x);
    const bool clicked = hit_area(label, whole - reserved, row_height());
    RectF rect = item_rect();
    const auto [behind, on] = colors_for(Emphasis::flat, look.is_selected);
    ink::fill({rect.x, rect.y, whole, rect.height}, behind, px(theme::rounding));
    finish_control(label, tip);

    rect = inset(rect, px(8), look.buttons > 0 ? 0 : px(8));
    if (!look.icon.empty()) {
        ink::centred_text({rect.x + px(7), rect.centre().y}, look.icon, look.icon_color,
                          fonts().small);
        rect = inset(rect, px(icon_room), 0);
    }
    if (!look.detail.empty()) {
        const double width = std::min(ink::measure(look.detail, fonts().small).x, rect.width * 0.6);
        ink::fitted_text(inset(rect, rect.width - width, 0), look.detail, look.detail_color,
                         fonts().small);
        record_text(std::string(label).append("/").append(look.detail), rect);
        rect = inset(rect, 0, width + px(6));
    }
    ink::fitted_text(rect, label,
                     look.is_selected ? on
                     : look.is_dim    ? theme::quiet.faded(0.7)
                                      : theme::text);
    return clicked;
}

bool wrapped_row(std::string_view words, Tip tip, std::string_view icon, Color icon_color) {
    const float indent = px(8 + icon_room);
    const float room = free_width() - indent - px(4);
    const float padding = ImGui::GetStyle().FramePadding.y;
    const char* end = words.data() + words.size();
    const bool clicked =
        hit_area(words, -1, ImGui::CalcTextSize(words.data(), end, false, room).y + 2 * padding);
    draw_background(Emphasis::flat, false);
    finish_control(words, tip);
    const Vec2 corner = item_rect().origin();
    ink::centred_text(corner + Vec2{px(15), row_height() / 2}, icon, icon_color, fonts().small);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, to_imgui(corner + Vec2{indent, padding}),
                                        ImGui::GetColorU32(to_imgui(theme::text)), words.data(),
                                        end, room);
    return clicked;
}

bool swatch(std::string_view label, Tip tip, bool is_selected, float width,
            const std::function<DrawList(Size)>& draw) {
    const float picture_height = px(36);
    const bool clicked = hit_area(label, width, picture_height + px(21));
    const RectF rect = item_rect();
    const Color color = draw_background(Emphasis::normal, is_selected);
    if (is_selected) {
        ink::outline(rect, theme::accent, px(theme::rounding));
    }
    // A long name takes a second line from the picture.
    const std::size_t gap = label.rfind(' ');
    const bool wraps =
        gap != std::string_view::npos && ink::measure(label, fonts().small).x > rect.width - px(2);
    const float line_height = wraps ? px(11) : 0;
    if (ImGui::IsItemVisible()) {
        show_scene(draw({rounded(rect.width - px(4)), rounded(picture_height - line_height)}),
                   rect.origin() + Vec2{px(2), px(3)});
    }
    const auto write = [&](std::string_view words, float lift) {
        const double name_width =
            std::min(ink::measure(words, fonts().small).x, rect.width - px(2));
        ink::fitted_text(
            {rect.centre().x - name_width / 2, rect.bottom() - px(19) - lift, name_width, px(16)},
            words, color, fonts().small);
    };
    write(wraps ? label.substr(0, gap) : label, line_height);
    if (wraps) {
        write(label.substr(gap + 1), -px(1));
    }
    finish_control(label, tip);
    return clicked;
}

bool menu_item(std::string_view label, std::string_view shortcut, bool is_enabled,
               bool is_checked) {
    const bool clicked = ImGui::MenuItem(std::string(label).c_str(), std::string(shortcut).c_str(),
                                         is_checked, is_enabled);
    record_text(label, item_rect());
    return clicked;
}

void popup_menu(const char* id, bool opens, const std::function<void()>& contents) {
    if (opens) {
        ImGui::OpenPopup(id);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(12), px(10)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(12), px(9)});
    if (ImGui::BeginPopup(id)) {
        {
            const Scope scope(id);
            contents();
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
}

void context_menu(const std::function<void()>& contents) {
    ImGui::OpenPopupOnItemClick("context");
    popup_menu("context", false, contents);
}

std::optional<std::size_t> drag_to_reorder(std::size_t position, std::size_t count) {
    if (!ImGui::IsItemActive() && !ImGui::IsItemDeactivated()) {
        return std::nullopt;
    }
    const RectF row = item_rect();
    const double rows_moved = std::floor((ImGui::GetMousePos().y - row.y) / row.height);
    const double target =
        std::clamp(static_cast<double>(position) + rows_moved, 0.0, static_cast<double>(count - 1));
    const double offset = target - static_cast<double>(position);
    if (offset == 0) {
        return std::nullopt;
    }
    const double y = row.y + offset * row.height + (offset > 0 ? row.height - px(2) : 0);
    ImGui::GetForegroundDrawList()->AddRectFilled(to_imgui(Vec2{row.x, y}),
                                                  to_imgui(Vec2{row.right(), y + px(2)}),
                                                  ImGui::GetColorU32(to_imgui(theme::accent)));
    return ImGui::IsItemDeactivated() ? std::optional(static_cast<std::size_t>(target))
                                      : std::nullopt;
}

bool corner_button(std::string_view name, std::string_view icon, Tip tip, bool is_enabled) {
    align_right(icons_width(1));
    const Disabled disabled(!is_enabled);
    return icon_button(name, icon, tip);
}

} // namespace ghostline
