// Things that are clicked. Each returns whether it just was.
#pragma once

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
/// The same at the right end of the line, as after a heading.
bool corner_button(std::string_view name, std::string_view icon, Tip tip, bool is_enabled = true);

bool checkbox(std::string_view label, bool& value, Tip tip);

struct Choice {
    std::string label;
    std::string_view tip;
    /// A count to draw attention to.
    std::size_t badge = 0;
    std::string_view shortcut;
};

/// One of a few, side by side across the line or across `width`.
bool segmented(std::span<const Choice> choices, int& chosen, float width = -1);

/// One of many, from a list that drops down.
bool dropdown(std::string_view name, std::span<const Choice> choices, int& chosen, Tip tip,
              float width = -1);

template <class Items, class ChoiceOf>
std::vector<Choice> choices_of(const Items& items, ChoiceOf choice_of) {
    std::vector<Choice> choices;
    std::ranges::transform(items, std::back_inserter(choices), choice_of);
    return choices;
}

/// `segmented` for an enum or a bool, whose values are in the order of the choices.
template <class Enum>
bool segmented(std::span<const Choice> choices, Enum& value, float width = -1) {
    int chosen = static_cast<int>(value);
    const bool changed = segmented(choices, chosen, width);
    value = static_cast<Enum>(chosen);
    return changed;
}

/// A dropdown whose choices each stand for a value.
template <class Value>
class ValueList {
public:
    void add(Value value, std::string label) {
        values_.push_back(std::move(value));
        choices_.push_back({std::move(label)});
    }

    /// A value that is not listed shows as the choice at `otherwise`.
    bool choose(std::string_view name, Value& value, Tip tip, float width,
                int otherwise = 0) const {
        const auto found = std::ranges::find(values_, value);
        int chosen = found != values_.end() ? static_cast<int>(found - values_.begin()) : otherwise;
        const bool changed = dropdown(name, choices_, chosen, tip, width);
        value = changed ? values_[chosen] : value;
        return changed;
    }

private:
    std::vector<Value> values_;
    std::vector<Choice> choices_;
};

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

/// For the row that was just drawn, at `position` among `count` of the same height: shows where a
/// drag would put it, and gives that position when it is let go.
std::optional<std::size_t> drag_to_reorder(std::size_t position, std::size_t count);

/// A picture with its name under it. `draw` is given the room for the picture.
bool swatch(std::string_view label, Tip tip, bool is_selected, float width,
            const std::function<DrawList(Size)>& draw);

/// A line of a menu.
bool menu_item(std::string_view label, std::string_view shortcut = {}, bool is_enabled = true,
               bool is_checked = false);

/// Draws the popup called `id` with the spacing of a menu, from the frame in which it `opens`.
void popup_menu(const char* id, bool opens, const std::function<void()>& contents);

/// The same, opened by a right click on the last item.
void context_menu(const std::function<void()>& contents);

} // namespace ghostline
