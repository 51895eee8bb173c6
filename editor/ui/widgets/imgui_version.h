// Everything that differs between versions of Dear ImGui, or that needs its internals.
#pragma once

#include "base/geometry.h"
#include "tools/pointer.h"

#include <imgui.h>

#include <string_view>

namespace ghostline {

#if IMGUI_VERSION_NUM >= 19200
using ClipboardOwner = ImGuiContext;
#else
using ClipboardOwner = void;
#endif

/// Tells a new context how input and textures will be handled.
void set_up_imgui();
void use_clipboard(const char* (*get)(ClipboardOwner*), void (*set)(ClipboardOwner*, const char*));
void send_mouse_position(Vec2 position);
void send_mouse_button(int button, bool down);
void send_wheel(Vec2 by);
/// Ignores keys that text fields have no use for.
void send_key(std::string_view name, bool down);
void send_modifiers(Modifiers modifiers);

/// True once the pointer has been on the last item for long enough to want its tooltip.
bool pointer_rests_on_item();

/// True while a number is being typed into a field that is otherwise dragged.
bool is_typing_a_number();

/// Ends the typing or dragging in whatever field has the focus, keeping its value.
void release_active_item();

/// Closes every open menu and popup. False if there was none.
bool close_popups();

/// A child window with padding and no border.
bool begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags);

/// An invisible button from which later items can take the pointer.
void backdrop_button(const char* id, ImVec2 size);

/// The size that it was added with.
float size_of(const ImFont& font);
/// Leaves these characters to the faces that are merged into the font later.
void exclude_glyphs(ImFontConfig& config, const ImWchar* ranges);
/// After the last font is added.
void finish_fonts();

void add_outline(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 color, float rounding,
                 float thickness);
void add_polyline(ImDrawList& list, const ImVec2* points, int count, ImU32 color, float thickness);

/// Makes the back end set its state up again, after a callback that drew by itself.
void reset_render_state(ImDrawList& list);

} // namespace ghostline
