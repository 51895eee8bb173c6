// What every widget shares: the scale, the fonts, the frame's input and the record of what was
// drawn. It hangs on ImGui's context, as ImGui's own state does.
#pragma once

#include "base/id.h"
#include "image/draw_list.h"
#include "widgets/input_feed.h"

#include <imgui.h>

#include <deque>
#include <functional>
#include <map>
#include <string>

namespace ghostline {

/// A draw list shown inside a pane. The window draws it with its own quad renderer.
struct Scene {
    DrawList list;
    /// Its top left corner in the window.
    Point corner;
};

/// A widget, or a piece of text, of the last frame. Tests find things to click through these.
struct WidgetRecord {
    /// The names of the scopes around it and its own, joined by slashes.
    std::string path;
    RectF rect;
    bool is_control = false;
    bool has_tooltip = false;
};

struct Fonts {
    ImFont* regular = nullptr;
    ImFont* bold = nullptr;
    ImFont* small = nullptr;
};

struct WidgetContext {
    float scale = 1;
    Fonts fonts;
    /// The machine's own, for letters that ours lack: each file, with pairs of first and last
    /// letters and a zero.
    std::map<std::string, std::vector<ImWchar>> borrowed_fonts;
    /// Called while ImGui's output is drawn, with the part of the window that may be touched.
    std::function<void(const Scene&, Rect clip)> draw_scene;
    std::deque<Scene> scenes;

    /// In the last frame, a field of several lines had the keyboard.
    bool is_typing_lines = false;

    FrameInput input;
    /// What is being typed in a popup, of which only one is open.
    std::string popup_text;
    std::string scope;
    std::vector<WidgetRecord> widgets;
};

WidgetContext& widget_context();
const Fonts& fonts();
float ui_scale();
FrameInput& frame_input();

/// A length at the current scale, in whole pixels.
float px(float length);

inline ImVec2 to_imgui(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

inline Vec2 from_imgui(ImVec2 point) {
    return {point.x, point.y};
}

ImVec4 to_imgui(Color color);

/// Names everything inside it, both for ImGui's ids and for the record of widgets.
class Scope {
public:
    explicit Scope(std::string_view name);
    ~Scope();
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

private:
    std::size_t outer_length_;
};

/// Keeps the widgets of one thing apart from those of another with the same name.
class IdScope {
public:
    explicit IdScope(Id id) { ImGui::PushID(static_cast<int>(id.bits ^ (id.bits >> 32))); }
    ~IdScope() { ImGui::PopID(); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
};

/// Rows inside it touch each other.
class TightRows {
public:
    TightRows() { ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0}); }
    ~TightRows() { ImGui::PopStyleVar(); }
    TightRows(const TightRows&) = delete;
    TightRows& operator=(const TightRows&) = delete;
};

/// Greys out and switches off everything inside it.
class Disabled {
public:
    explicit Disabled(bool disabled = true) { ImGui::BeginDisabled(disabled); }
    ~Disabled() { ImGui::EndDisabled(); }
    Disabled(const Disabled&) = delete;
    Disabled& operator=(const Disabled&) = delete;
};

/// What a control says when the pointer rests on it.
struct Tip {
    std::string_view text;
    std::string_view shortcut;
};

/// Shows a tooltip at once.
void tooltip(const std::function<void()>& contents);

/// The rectangle of the item that ImGui drew last.
RectF item_rect();
Vec2 mouse_position();
/// Where the next item goes, and how much of the line is left for it.
Vec2 next_corner();
float free_width();
float row_height();
/// Makes an empty item, and returns it to be drawn on. With no height, it is one row.
RectF reserve(float width, float height = 0);

enum class NameIs : std::uint8_t { shown, hidden };

/// Records the last item as a control, and gives it its tooltip, unless that is already in sight.
void finish_control(std::string_view name, Tip tip, NameIs name_is = NameIs::shown);
void record_text(std::string_view text, const RectF& rect);

/// Draws `list` in the current window, with its top left at `corner`.
void show_scene(DrawList list, Vec2 corner);

} // namespace ghostline
