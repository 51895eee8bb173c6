#include "widgets/theme.h"

#include "resources.h"
#include "widgets/imgui_version.h"

namespace ghostline {
namespace {

constexpr float text_size = 16;
constexpr float small_size = 14;

/// Latin, Greek and Cyrillic with their extensions, then punctuation, arrows and a few signs.
constexpr std::array<ImWchar, 13> text_ranges{
    0x20, 0x24f, 0x370, 0x52f, 0x1e00, 0x1eff, 0x2010, 0x2044, 0x20ac, 0x20ac, 0x2190, 0x2193, 0};
constexpr std::array<ImWchar, 3> icon_ranges{0xf000, 0xf2ff, 0};

ImFont* add_face(std::string_view name, float size, const ImWchar* ranges,
                 ImFontConfig config = {}) {
    const std::string_view bytes = *resource(name);
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                                      static_cast<int>(bytes.size()),
                                                      std::round(size), &config, ranges);
}

ImFont* add_font(std::string_view name, float size) {
    ImFontConfig letters;
    exclude_glyphs(letters, icon_ranges.data());
    ImFont* font = add_face(name, size, text_ranges.data(), letters);
    ImFontConfig icons;
    icons.MergeMode = true;
    icons.GlyphMinAdvanceX = size;
    add_face("fonts/icons", 0.88F * size, icon_ranges.data(), icons);
    return font;
}

void set_colors(ImGuiStyle& style) {
    const auto set = [&](Color color, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots) {
            style.Colors[slot] = to_imgui(color);
        }
    };
    set(theme::text, {ImGuiCol_Text});
    set(theme::quiet.faded(0.75), {ImGuiCol_TextDisabled});
    set(theme::pane, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
    set(theme::popup, {ImGuiCol_PopupBg});
    set({}, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow});
    set(theme::control, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header});
    set(theme::hovered,
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
         ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_Border, ImGuiCol_Separator});
    set(theme::pressed, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive,
                         ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    set(theme::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                        ImGuiCol_DragDropTarget});
    set(theme::accent.faded(0.35), {ImGuiCol_TextSelectedBg});
    set(theme::seam.faded(0.6), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

void apply_theme(WidgetContext& context) {
    ImGuiStyle style;
    set_colors(style);
    style.WindowPadding = {theme::padding, theme::padding};
    style.FramePadding = {8, (theme::row_height - text_size) / 2};
    style.ItemSpacing = {theme::gap, theme::gap};
    style.ItemInnerSpacing = {theme::gap, theme::gap};
    style.FrameRounding = theme::rounding;
    style.GrabRounding = theme::rounding;
    style.PopupRounding = 6;
    style.WindowRounding = 0;
    style.WindowBorderSize = 0;
    style.ScrollbarSize = 10;
    style.DisabledAlpha = 0.4F;
    style.ScaleAllSizes(context.scale);
    ImGui::GetStyle() = style;

    ImGui::GetIO().Fonts->Clear();
    context.fonts.regular = add_font("fonts/regular", text_size * context.scale);
    for (const auto& [file, ranges] : context.borrowed_fonts) {
        ImFontConfig more;
        more.MergeMode = true;
        ImGui::GetIO().Fonts->AddFontFromFileTTF(file.c_str(), text_size * context.scale, &more,
                                                 ranges.data());
    }
    context.fonts.bold = add_font("fonts/bold", text_size * context.scale);
    context.fonts.small = add_font("fonts/regular", small_size * context.scale);
    finish_fonts();
}

} // namespace ghostline
