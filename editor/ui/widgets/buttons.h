// Things that are clicked. Each returns whether it just was.
#pragma once

#include "widgets/context.h"
#include "widgets/theme.h"

#include <span>

namespace ghostline {

enum class Emphasis { flat, normal, primary, danger };

struct ButtonLook {
    std::string_view icon;
    Emphasis emphasis = Emphasis::normal;
    /// Zero fits the label, and a negative one fills the line.
    float width = 0;
    /// For a button that shows a state.
    bool is_on = false;
};

bool button(std::string_view label, Tip tip, const ButtonLook& look = {});
float button_width(std::string_view label, bool has_icon = false);

/// A button on which the caller then draws.
bool blank_button(std::string_view name, Tip tip, float width, bool is_on, float height = 0);

bool icon_button(std::string_view name, std::string_view icon, Tip tip, bool is_on = false);
bool checkbox(std::string_view label, bool& value, Tip tip);

struct Choice {
    std::string label;
    std::string_view tip;
    /// A count to draw attention to.
    std::size_t badge = 0;
};

/// One of a few, side by side across the line or across `width`.
bool segmented(std::span<const Choice> choices, int& chosen, float width = -1);

/// One of many, from a list that drops down.
bool dropdown(std::string_view name, std::span<const Choice> choices, int& chosen, Tip tip,
              float width = -1);

struct RowLook {
    std::string_view icon;
    Color icon_color = theme::quiet;
    /// Shown quietly at the right.
    std::string_view detail;
    Color detail_color = theme::quiet;
    bool is_selected = false;
    bool is_dim = false;
    /// Room for that many icon buttons, which follow through `align_right`.
    int buttons = 0;
    /// Zero is the whole line.
    float width = 0;
};

/// One line of a list, across the pane.
bool list_row(std::string_view label, Tip tip, const RowLook& look = {});

/// The same for a sentence, on as many lines as it takes.
bool wrapped_row(std::string_view words, Tip tip, std::string_view icon, Color icon_color);

/// A picture with its name under it. `draw` is given the room for the picture.
bool swatch(std::string_view label, Tip tip, bool is_selected, float width,
            const std::function<DrawList(Size)>& draw);

/// A line of a menu.
bool menu_item(std::string_view label, std::string_view shortcut = {}, bool is_enabled = true,
               bool is_checked = false);

/// Draws the popup called `id`, if it is open, with the spacing of a menu.
void popup_menu(const char* id, const std::function<void()>& contents);

/// The same, opened by a right click on the last item.
void context_menu(const std::function<void()>& contents);

} // namespace ghostline
