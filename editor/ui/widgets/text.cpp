#include "widgets/text.h"

#include "widgets/icons.h"
#include "widgets/ink.h"

namespace ghostline {

void text(std::string_view words, Color color, ImFont* font) {
    ImGui::PushFont(font != nullptr ? font : ImGui::GetFont());
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(color));
    const char* start = words.empty() ? "" : words.data();
    ImGui::TextUnformatted(start, start + words.size());
    ImGui::PopStyleColor();
    ImGui::PopFont();
    record_text(words, item_rect());
}

void paragraph(std::string_view words, Color color, ImFont* font) {
    ImGui::PushTextWrapPos(0);
    text(words, color, font);
    ImGui::PopTextWrapPos();
}

void hint(std::string_view words, Color color) {
    paragraph(words, color, fonts().small);
}

void title(std::string_view words) {
    ImGui::AlignTextToFramePadding();
    text(words, theme::text, fonts().bold);
}

void heading(std::string_view words) {
    ImGui::AlignTextToFramePadding();
    text(words, theme::quiet, fonts().bold);
}

bool folding_heading(std::string_view words, bool starts_open) {
    const std::string name(words);
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID(name.c_str());
    bool is_open = storage.GetBool(id, starts_open);
    const std::string_view arrow = is_open ? icon::expanded : icon::collapsed;
    const auto width = static_cast<float>(ink::measure(words, fonts().bold).x) + px(22);
    if (ImGui::InvisibleButton(name.c_str(), {width, row_height()})) {
        is_open = !is_open;
        storage.SetBool(id, is_open);
    }
    const RectF rect = item_rect();
    const Color color = ImGui::IsItemHovered() ? theme::text : theme::quiet;
    ink::fitted_text(rect, words, color, fonts().bold);
    ink::centred_text({rect.right() - px(10), rect.centre().y}, arrow, color.faded(0.6),
                      fonts().small);
    finish_control(words, {is_open ? "Fold this away" : "Show this"});
    return is_open;
}

void space(float height) {
    ImGui::Dummy({0, px(height)});
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, free_width() - width));
}

float half_of(float width) {
    return std::floor((width - ImGui::GetStyle().ItemSpacing.x) / 2);
}

float icons_width(int count) {
    const auto buttons = static_cast<float>(count);
    return buttons * row_height() + (buttons - 1) * ImGui::GetStyle().ItemSpacing.x;
}

} // namespace ghostline
