// Which keys do what, and the dialog that changes them.
#include "base/text.h"
#include "shell/shell.h"
#include "widgets/icons.h"
#include "widgets/inspect.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

std::vector<Binding> preset_bindings(KeyPreset preset) {
    switch (preset) {
    case KeyPreset::tiled:
        return {{"brush", {"B", "T"}}, {"fill", {"F"}}, {"rectangle", {"P"}},
                {"region", {"R"}},     {"path", {"O"}}, {"fit", {"Ctrl+/"}}};
    case KeyPreset::ldtk:
        return {{"grid", {"G"}},
                {"fill", {"F"}},
                {"palette", {"Ctrl+K", "Ctrl+Shift+P"}},
                {"play", {"Ctrl+R", "F5"}}};
    case KeyPreset::ghostline:
        break;
    }
    return {};
}

std::string game_action(Button button) {
    return fmt::format("game_{}", name_of(button));
}

void set_keys(Preferences& preferences, const std::string& action, std::vector<std::string> keys) {
    std::erase_if(preferences.bindings,
                  [&](const Binding& binding) { return binding.action == action; });
    preferences.bindings.push_back({action, std::move(keys)});
}

/// One line of the list: an action, or a button of the game.
struct KeyRow {
    std::string id;
    std::string label;
    std::string group;
    std::vector<std::string> keys;
    /// Empty for the game's buttons.
    std::optional<When> when;
};

std::vector<KeyRow> key_rows(const Controls& controls, const Commands& commands) {
    std::vector<KeyRow> rows;
    for (const auto& [button, keys] : controls.bindings.keys) {
        rows.push_back({game_action(button), label_of(name_of(button)), "In the game", keys});
    }
    for (const Action& action : commands.actions.all()) {
        rows.push_back({action.id, action.label, std::string(split(action.menu, "/").back()),
                        action.shortcuts, action.when});
    }
    return rows;
}

/// Whether one key could mean both at once.
bool compete(const KeyRow& a, const KeyRow& b) {
    const auto places = [](std::optional<When> when) {
        constexpr unsigned level = 1;
        constexpr unsigned studio = 2;
        constexpr unsigned play = 4;
        constexpr std::array masks{level, studio, level | studio, play, play, level | studio | play,
                                   level};
        static_assert(masks.size() == static_cast<std::size_t>(When::rooms) + 1);
        return when ? masks[static_cast<int>(*when)] : play;
    };
    return (places(a.when) & places(b.when)) != 0;
}

class PreferencesDialog {
public:
    bool draw(const Workspace& workspace, Preferences& preferences, Controls& controls,
              Commands& commands) {
        take_key(preferences, controls, commands);
        choose_scale(preferences);
        inspect(workspace.project(), preferences);
        static const std::array<Choice, 3> presets{{{"Ghostline", "Our own keys"},
                                                    {"Tiled", "Tiled's keys and mouse"},
                                                    {"LDtk", "LDtk's keys and mouse"}}};
        if (segmented(presets, preferences.keys, property("Keys like"))) {
            const bool is_tiled = preferences.keys == KeyPreset::tiled;
            preferences.wheel = is_tiled ? WheelUse::pans : WheelUse::zooms;
            preferences.right_button = is_tiled ? RightButtonUse::picks : RightButtonUse::erases;
        }
        space(4);
        text_field("Search", filter_, {"Show only the commands with this in their name"}, -FLT_MIN,
                   "Search the commands");
        scrolling("keys", 0.42F * ImGui::GetIO().DisplaySize.y,
                  [&] { draw_rows(preferences, controls, commands); });
        hint(note_.empty() ? "Click a command's keys to change them. The game's go by position."
                           : note_);
        apply_keys(preferences, controls, commands);
        return answer_buttons(commands, {{"Close", Emphasis::primary}});
    }

private:
    static void choose_scale(Preferences& preferences) {
        ValueList<double> list;
        for (const double scale : {0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0}) {
            list.add(scale, fmt::format("{:.0f}%", 100 * scale));
        }
        list.choose("UI scale", preferences.ui_scale,
                    {"The size of the editor, on top of the display's own scale"},
                    property("UI scale"), -1);
    }

    void draw_rows(Preferences& preferences, Controls& controls, Commands& commands) {
        std::string group;
        for (const KeyRow& row : key_rows(controls, commands)) {
            if (lowercase(row.group + " " + row.label).find(lowercase(filter_)) ==
                std::string::npos) {
                continue;
            }
            if (std::exchange(group, row.group) != row.group) {
                heading(group);
            }
            const Scope scope(row.id);
            const bool is_waiting = waiting_ == row.id;
            const std::string keys = is_waiting         ? "Press a key…"
                                     : row.keys.empty() ? "None"
                                                        : join(row.keys, "   ");
            list_row(row.label, {row.label}, {.width = free_width() - px(250)});
            ImGui::SameLine();
            if (button(keys, {"Click, then press the new key"},
                       {.width = px(186), .is_on = is_waiting})) {
                waiting_ = row.id;
                adds_ = false;
            }
            ImGui::SameLine();
            if (icon_button("Add a key", icon::add, {"Add another key"})) {
                waiting_ = row.id;
                adds_ = true;
            }
            if (std::ranges::count(preferences.bindings, row.id, &Binding::action) > 0 &&
                reset_button("Keys", "Go back to the preset's keys")) {
                reset(preferences, controls, commands, row.id);
            }
        }
    }

    void reset(Preferences& preferences, Controls& controls, Commands& commands,
               const std::string& id) {
        std::erase_if(preferences.bindings,
                      [&](const Binding& binding) { return binding.action == id; });
        apply_keys(preferences, controls, commands);
        const std::vector<KeyRow> rows = key_rows(controls, commands);
        const KeyRow& row = *std::ranges::find(rows, id, &KeyRow::id);
        for (const std::string& key : row.keys) {
            take_from_rivals(preferences, controls, commands, row, key, true);
        }
    }

    /// Some defaults share a key on purpose, so a reset takes it only from rows that were rebound.
    void take_from_rivals(Preferences& preferences, Controls& controls, Commands& commands,
                          const KeyRow& row, const std::string& key, bool only_rebound) {
        for (KeyRow other : key_rows(controls, commands)) {
            const bool is_spared =
                other.id == row.id ||
                (only_rebound &&
                 std::ranges::count(preferences.bindings, other.id, &Binding::action) == 0);
            if (!is_spared && compete(row, other) && std::erase(other.keys, key) > 0) {
                set_keys(preferences, other.id, other.keys);
                note_ = fmt::format("{} was taken from {}.", key, other.label);
            }
        }
        apply_keys(preferences, controls, commands);
    }

    /// Gives the key that was pressed to the row that is waiting, and takes it from any rival.
    void take_key(Preferences& preferences, Controls& controls, Commands& commands) {
        if (waiting_.empty() || !frame_input().press) {
            return;
        }
        const std::vector<KeyRow> rows = key_rows(controls, commands);
        const KeyRow& row = *std::ranges::find(rows, waiting_, &KeyRow::id);
        const KeyPress press = *std::exchange(frame_input().press, std::nullopt);
        const std::string& label = press.key.label;
        if (label.empty() ||
            (row.when && (label == "Ctrl" || label == "Shift" || label == "Alt"))) {
            return;
        }
        waiting_.clear();
        if (label == "Esc") {
            return;
        }
        const std::string key = row.when ? chord_name(label, press.modifiers) : press.key.position;
        note_.clear();
        take_from_rivals(preferences, controls, commands, row, key, false);
        std::vector<std::string> keys = adds_ ? row.keys : std::vector<std::string>{};
        std::erase(keys, key);
        keys.push_back(key);
        set_keys(preferences, row.id, std::move(keys));
    }

    std::string filter_;
    /// The row that the next key goes to, and whether it joins that row's other keys.
    std::string waiting_;
    bool adds_ = false;
    std::string note_;
};

} // namespace

void apply_keys(const Preferences& preferences, Controls& controls, Commands& commands) {
    std::vector<Binding> bindings = preset_bindings(preferences.keys);
    std::ranges::copy(preferences.bindings, std::back_inserter(bindings));
    commands.actions.rebind(bindings);
    controls.reserved.clear();
    for (const Action& action : commands.actions.all()) {
        if (action.when == When::playing || action.when == When::game ||
            action.when == When::always) {
            controls.reserved.insert(action.shortcuts.begin(), action.shortcuts.end());
        }
    }
    controls.bindings.keys = default_game_keys();
    for (const Binding& binding : bindings) {
        for (auto& [button, keys] : controls.bindings.keys) {
            keys = binding.action == game_action(button) ? binding.keys : keys;
        }
    }
}

void show_preferences(const Workspace& workspace, Preferences& preferences, Controls& controls,
                      Commands& commands) {
    auto draw = [&, dialog = PreferencesDialog()]() mutable {
        return dialog.draw(workspace, preferences, controls, commands);
    };
    commands.dialogs.open({"Preferences and keys", 600, draw});
}

} // namespace ghostline
