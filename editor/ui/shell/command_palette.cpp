// The dialogs that find a command, an area or an entity by part of its name.
#include "base/text.h"
#include "document/field_values.h"
#include "geometry/fixed.h"
#include "shell/shell.h"
#include "widgets/fields.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

struct PaletteEntry {
    std::string label;
    std::string detail;
    std::function<void()> run;
    /// All that it can be found by, in lower case.
    std::string words = lowercase(label);
};

std::vector<PaletteEntry> command_entries(const Workspace& workspace, Navigator& navigator,
                                          const Commands& commands) {
    std::vector<PaletteEntry> entries;
    for (const Action& action : commands.actions.all()) {
        if (commands.actions.is_available(action)) {
            entries.push_back({std::string(split(action.menu, "/").back()) + ": " + action.label,
                               std::string(shown_shortcut(action)), action.run});
        }
    }
    for (const Shared<Area>& area : workspace.project().areas) {
        entries.push_back(
            {"Go to: " + area->name, {}, [&navigator, id = area->id] { navigator.open_area(id); }});
    }
    return entries;
}

std::vector<PaletteEntry> entity_entries(const Project& project, Navigator& navigator) {
    std::vector<PaletteEntry> entries;
    for (const Shared<Area>& area : project.areas) {
        for (const Entity& entity : *area->entities) {
            const std::string title = title_of(project, *area, entity);
            std::string words =
                fmt::format("{} {} {}", title, name_of_kind(project, entity), area->name);
            for (const FieldValue& value : field_values_of(project, entity)) {
                words += " " + value.text;
            }
            const ProjectPlace where{.area = area->id, .entity = entity.id};
            const auto go = [&navigator, where, at = bounds_of(entity).centre()] {
                navigator.go_to(Verdict{.where = where, .place = at});
            };
            entries.push_back({title, area->name, go, lowercase(words)});
        }
    }
    return entries;
}

/// A list that typing narrows.
class PickList {
public:
    PickList(std::vector<PaletteEntry> entries, std::string_view field,
             std::string_view placeholder)
        : entries_(std::move(entries)), field_(field), placeholder_(placeholder) {
        narrow();
    }

    bool draw(Commands& commands) {
        if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
            ImGui::SetKeyboardFocusHere();
        }
        if (text_field(field_, typed_, {"Type part of a name"}, -FLT_MIN, placeholder_)) {
            narrow();
        }
        const auto count = static_cast<int>(shown_.size());
        const std::string key = frame_input().press ? frame_input().press->key.label : "";
        move_by((key == "Down" ? 1 : 0) - (key == "Up" ? 1 : 0),
                -3 * sign(ImGui::GetIO().MouseWheel));

        std::optional<int> run =
            key == "Enter" && count > 0 ? std::optional(chosen_) : std::nullopt;
        {
            const TightRows tight;
            for (int index = first_; index < first_ + rows; ++index) {
                const IdScope id_scope({static_cast<std::uint64_t>(index)});
                if (index >= count) {
                    ImGui::Dummy({0, row_height()});
                } else if (list_row(shown_[index]->label, {"Choose this", "Enter"},
                                    {.detail = shown_[index]->detail,
                                     .is_selected = index == chosen_})) {
                    run = index;
                }
            }
        }
        hint(fmt::format("{} of {}", count, entries_.size()));
        if (run) {
            commands.later(shown_[*run]->run);
        }
        return !run;
    }

private:
    static constexpr int rows = 12;

    void narrow() {
        const std::string wanted = lowercase(typed_);
        const std::vector<std::string_view> words = split(wanted, " ");
        // Of those that match, the likeliest have a word that starts so, and then are short.
        std::vector<std::tuple<bool, std::size_t, const PaletteEntry*>> ranked;
        for (const PaletteEntry& entry : entries_) {
            if (std::ranges::all_of(words, [&](std::string_view word) {
                    return entry.words.find(word) != std::string::npos;
                })) {
                ranked.emplace_back(lowercase(" " + entry.label).find(" " + wanted) ==
                                        std::string::npos,
                                    wanted.empty() ? 0 : entry.label.size(), &entry);
            }
        }
        std::ranges::sort(ranked);
        shown_.clear();
        for (const auto& each : ranked) {
            shown_.push_back(std::get<2>(each));
        }
        chosen_ = first_ = 0;
    }

    /// The choice stays among the rows that are shown.
    void move_by(int steps, int scrolled) {
        const int last = std::max(static_cast<int>(shown_.size()) - 1, 0);
        first_ = std::clamp(first_ + scrolled, 0, std::max(last - rows + 1, 0));
        chosen_ = std::clamp(std::clamp(chosen_, first_, first_ + rows - 1) + steps, 0, last);
        first_ = std::clamp(first_, chosen_ - rows + 1, chosen_);
    }

    std::vector<PaletteEntry> entries_;
    std::string_view field_;
    std::string_view placeholder_;
    std::string typed_;
    std::vector<const PaletteEntry*> shown_;
    int chosen_ = 0;
    int first_ = 0;
};

void open_list(Commands& commands, std::string title, const std::shared_ptr<PickList>& list) {
    commands.dialogs.open(
        {std::move(title), 520, [&commands, list] { return list->draw(commands); }});
}

} // namespace

void show_command_palette(const Workspace& workspace, Navigator& navigator, Commands& commands) {
    open_list(commands, "Commands",
              std::make_shared<PickList>(command_entries(workspace, navigator, commands), "Command",
                                         "Type a command or an area"));
}

void show_entity_list(const Workspace& workspace, Navigator& navigator, Commands& commands) {
    open_list(commands, "Find an entity",
              std::make_shared<PickList>(entity_entries(workspace.project(), navigator), "Search",
                                         "Type a name, a kind, an area or a field's value"));
}

} // namespace ghostline
