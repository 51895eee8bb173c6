// Everything that differs between versions of Dear ImGui, or that needs its internals.
#pragma once

#include "base/geometry.h"
#include "tools/pointer.h"

#include <imgui.h>

#include <string_view>

namespace ghostline {

/// Tells ImGui how keys will be given to it.
void set_up_imgui_input();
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

/// Lets items that come later take the pointer from the last one.
void allow_overlap_of_last_item();

void add_outline(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 color, float rounding,
                 float thickness);
void add_polyline(ImDrawList& list, const ImVec2* points, int count, ImU32 color, float thickness);

/// Makes the back end set its state up again, after a callback that drew by itself.
void reset_render_state(ImDrawList& list);

} // namespace ghostline
