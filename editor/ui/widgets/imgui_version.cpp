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

bool pointer_rests_on_item() {
    constexpr float delay_seconds = 0.45F;
    return ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsAnyItemActive() &&
           GImGui->HoveredIdNotActiveTimer > delay_seconds;
}

bool close_popups() {
    const int level = GImGui->BeginPopupStack.Size;
    const bool has_popup = GImGui->OpenPopupStack.Size > level;
    if (has_popup) {
        ImGui::ClosePopupToLevel(level, true);
    }
    return has_popup;
}

bool is_typing_a_number() {
    return GImGui->ActiveId != 0 && GImGui->TempInputId == GImGui->ActiveId;
}

void release_active_item() {
    ImGui::ClearActiveID();
}

#if IMGUI_VERSION_NUM >= 19200

void set_up_imgui() {
    ImGuiIO& io = ImGui::GetIO();
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    // InputFeed has already spread the events over frames.
    io.ConfigInputTrickleEventQueue = false;
    io.ConfigDebugHighlightIdConflicts = false;
}

void send_mouse_position(Vec2 position) {
    ImGui::GetIO().AddMousePosEvent(static_cast<float>(position.x), static_cast<float>(position.y));
}

void send_mouse_button(int button, bool down) {
    ImGui::GetIO().AddMouseButtonEvent(button, down);
}

void send_wheel(Vec2 by) {
    ImGui::GetIO().AddMouseWheelEvent(static_cast<float>(by.x), static_cast<float>(by.y));
}

void send_key(std::string_view name, bool down) {
    if (const auto found = editing_keys().find(name); found != editing_keys().end()) {
        ImGui::GetIO().AddKeyEvent(found->second, down);
    }
}

void send_modifiers(Modifiers modifiers) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(ImGuiMod_Ctrl, modifiers.ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, modifiers.shift);
    io.AddKeyEvent(ImGuiMod_Alt, modifiers.alt);
}

bool begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
    return ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
}

// 1.92.8 swapped the flags and the thickness of these two.
void add_outline(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 color, float rounding,
                 float thickness) {
    list.AddRect(low, high, color, rounding, thickness);
}

void add_polyline(ImDrawList& list, const ImVec2* points, int count, ImU32 color, float thickness) {
    list.AddPolyline(points, count, color, thickness);
}

void reset_render_state(ImDrawList& list) {
    // Without a back end, as in tests, there is none.
    if (const ImDrawCallback reset = ImGui::GetPlatformIO().DrawCallback_ResetRenderState) {
        list.AddCallback(reset);
    }
}

void use_clipboard(const char* (*get)(ClipboardOwner*), void (*set)(ClipboardOwner*, const char*)) {
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
}

void backdrop_button(const char* id, ImVec2 size) {
    ImGui::SetNextItemAllowOverlap();
    ImGui::InvisibleButton(id, size);
}

float size_of(const ImFont& font) {
    return font.LegacySize;
}

void exclude_glyphs(ImFontConfig& config, const ImWchar* ranges) {
    config.GlyphExcludeRanges = ranges;
}

/// Glyphs are drawn as they are first needed.
void finish_fonts() {}

#else

void set_up_imgui() {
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

bool begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
    return ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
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

void use_clipboard(const char* (*get)(ClipboardOwner*), void (*set)(ClipboardOwner*, const char*)) {
    ImGui::GetIO().GetClipboardTextFn = get;
    ImGui::GetIO().SetClipboardTextFn = set;
}

void backdrop_button(const char* id, ImVec2 size) {
    ImGui::InvisibleButton(id, size);
    ImGui::SetItemAllowOverlap();
}

float size_of(const ImFont& font) {
    return font.FontSize;
}

/// A face has only the ranges that it is added with.
void exclude_glyphs(ImFontConfig& /*config*/, const ImWchar* /*ranges*/) {}

void finish_fonts() {
    ImGui::GetIO().Fonts->Build();
}

#endif

} // namespace ghostline
