// The dialog that finds a command or an area by part of its name.
#include "base/text.h"
#include "shell/shell.h"
#include "widgets/fields.h"

namespace ghostline {
namespace {

struct PaletteEntry {
    std::string label;
    std::string_view shortcut;
    std::function<void()> run;
};

std::vector<PaletteEntry> palette_entries(const Workspace& workspace, Navigator& navigator,
                                          const Commands& commands, std::string_view typed) {
    std::vector<PaletteEntry> entries;
    for (const Action& action : commands.actions.all()) {
        if (commands.actions.is_available(action)) {
            entries.push_back({std::string(split(action.menu, "/").back()) + ": " + action.label,
                               shown_shortcut(action), action.run});
        }
    }
    for (const Shared<Area>& area : workspace.project().areas) {
        entries.push_back(
            {"Go to: " + area->name, {}, [&navigator, id = area->id] { navigator.open_area(id); }});
    }
    const std::string wanted = lowercase(typed);
    std::erase_if(entries, [words = split(wanted, " ")](const PaletteEntry& entry) {
        return std::ranges::any_of(words, [&](std::string_view word) {
            return lowercase(entry.label).find(word) == std::string::npos;
        });
    });
    // Of those that match, the likeliest have a word that starts so, and then are short.
    if (!wanted.empty()) {
        std::ranges::stable_sort(entries, {}, [&](const PaletteEntry& entry) {
            const bool starts_word =
                lowercase(" " + entry.label).find(" " + wanted) != std::string::npos;
            return std::pair(!starts_word, entry.label.size());
        });
    }
    return entries;
}

class CommandPalette {
public:
    bool draw(const Workspace& workspace, Navigator& navigator, Commands& commands) {
        constexpr int rows = 12;
        if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
            ImGui::SetKeyboardFocusHere();
        }
        chosen_ = text_field("Command", typed_, {"Type part of a name"}, -FLT_MIN,
                             "Type a command or an area")
                      ? 0
                      : chosen_;
        const std::vector<PaletteEntry> entries =
            palette_entries(workspace, navigator, commands, typed_);
        const auto count = static_cast<int>(entries.size());
        const std::string key = frame_input().press ? frame_input().press->key.label : "";
        chosen_ = std::max(
            0, std::min(count - 1, chosen_ + (key == "Down" ? 1 : 0) - (key == "Up" ? 1 : 0)));

        std::optional<int> run =
            key == "Enter" && count > 0 ? std::optional(chosen_) : std::nullopt;
        const int first = std::max(0, chosen_ - rows + 1);
        const TightRows tight;
        for (int index = first; index < first + rows; ++index) {
            if (index >= count) {
                ImGui::Dummy({0, row_height()});
            } else if (list_row(
                           entries[index].label, {"Run this", "Enter"},
                           {.detail = entries[index].shortcut, .is_selected = index == chosen_})) {
                run = index;
            }
        }
        if (run) {
            commands.later(entries[*run].run);
        }
        return !run;
    }

private:
    std::string typed_;
    int chosen_ = 0;
};

} // namespace

void show_command_palette(const Workspace& workspace, Navigator& navigator, Commands& commands) {
    auto draw = [&, palette = CommandPalette()]() mutable {
        return palette.draw(workspace, navigator, commands);
    };
    commands.dialogs.open({"Commands", 520, draw});
}

} // namespace ghostline
