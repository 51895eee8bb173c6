#include "widgets/imgui_version.h"

#include <imgui_internal.h>

#include <map>

namespace ghostline {
namespace {

const std::map<std::string_view, ImGuiKey>& editing_keys() {
    static const std::map<std::string_view, ImGuiKey> keys{
        {"Tab", ImGuiKey_Tab},
        {"Left", ImGuiKey_LeftArrow},
        {"Right", ImGuiKey_RightArrow},
        {"Up", ImGuiKey_UpArrow},
        {"Down", ImGuiKey_DownArrow},
        {"Home", ImGuiKey_Home},
        {"End", ImGuiKey_End},
        {"Delete", ImGuiKey_Delete},
        {"Backspace", ImGuiKey_Backspace},
        {"Enter", ImGuiKey_Enter},
        {"Esc", ImGuiKey_Escape},
        {"A", ImGuiKey_A},
        {"C", ImGuiKey_C},
        {"V", ImGuiKey_V},
        {"X", ImGuiKey_X},
        {"Y", ImGuiKey_Y},
        {"Z", ImGuiKey_Z},
    };
    return keys;
}

} // namespace

void set_up_imgui_input() {
    for (const auto& [name, key] : editing_keys()) {
        ImGui::GetIO().KeyMap[key] = key;
    }
}

void send_mouse_position(Vec2 position) {
    ImGui::GetIO().MousePos = {static_cast<float>(position.x), static_cast<float>(position.y)};
}

void send_mouse_button(int button, bool down) {
    ImGui::GetIO().MouseDown[button] = down;
}

void send_wheel(Vec2 by) {
    ImGui::GetIO().MouseWheelH += static_cast<float>(by.x);
    ImGui::GetIO().MouseWheel += static_cast<float>(by.y);
}

void send_key(std::string_view name, bool down) {
    if (const auto found = editing_keys().find(name); found != editing_keys().end()) {
        ImGui::GetIO().KeysDown[found->second] = down;
    }
}

void send_modifiers(Modifiers modifiers) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = modifiers.ctrl;
    io.KeyShift = modifiers.shift;
    io.KeyAlt = modifiers.alt;
}

bool pointer_rests_on_item() {
    constexpr float delay_seconds = 0.45F;
    return ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsAnyItemActive() &&
           GImGui->HoveredIdNotActiveTimer > delay_seconds;
}

bool close_popups() {
    const bool has_popup = !GImGui->OpenPopupStack.empty();
    if (has_popup) {
        ImGui::ClosePopupToLevel(0, true);
    }
    return has_popup;
}

bool is_typing_a_number() {
    return GImGui->ActiveId != 0 && GImGui->TempInputId == GImGui->ActiveId;
}

void release_active_item() {
    ImGui::ClearActiveID();
}

bool begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
    return ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
}

void allow_overlap_of_last_item() {
    ImGui::SetItemAllowOverlap();
}

void add_outline(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 color, float rounding,
                 float thickness) {
    list.AddRect(low, high, color, rounding, 0, thickness);
}

void add_polyline(ImDrawList& list, const ImVec2* points, int count, ImU32 color, float thickness) {
    list.AddPolyline(points, count, color, 0, thickness);
}

void reset_render_state(ImDrawList& list) {
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr); // NOLINT(performance-no-int-to-ptr)
}

} // namespace ghostline
