// The actions of the Area menu, and the dialog that resizes.
#include "base/text.h"
#include "document/area_edits.h"
#include "document/check_edits.h"
#include "shell/actions.h"
#include "shell/ui.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

class ResizeDialog {
public:
    explicit ResizeDialog(const Area& area)
        : cells_(cover(area.bounds, cell_size(area)).extent()) {}

    bool operator()(Ui& ui) {
        const Area& area = ui.workspace().area();
        const int cell = cell_size(area);
        const int most = largest_extent(area) / cell;
        const FieldInfo info{.help = "In cells", .min = 1, .max = static_cast<double>(most)};
        number_field("Width", cells_.x, info, property("Width"));
        number_field("Height", cells_.y, info, property("Height"));
        property("Hold in place");
        draw_anchors();

        const Rect old_cells = cover(area.bounds, cell);
        const Point growth = cells_ - old_cells.extent();
        const Point corner =
            old_cells.origin() - Point{growth.x * anchor_.x / 2, growth.y * anchor_.y / 2};
        const Rect bounds = Rect::between(corner * cell, (corner + cells_) * cell);
        if (const std::size_t outside = count_left_outside(area, bounds); outside > 0) {
            paragraph(
                fmt::format("This leaves {} outside the area. Nothing but terrain is deleted.",
                            outside == 1 ? "1 entity" : fmt::format("{} entities", outside)),
                theme::caution, fonts().small);
        } else {
            hint("You can also drag the handles around the area on the canvas.");
        }
        return answer_buttons(ui, {{"Cancel"}, {"Resize", Emphasis::primary, [bounds](Ui& later) {
                                                    draft_resize(later.workspace(), bounds);
                                                    finish_resize(later.workspace());
                                                }}});
    }

private:
    void draw_anchors() {
        constexpr std::array names{"Top left", "Top",         "Top right", "Left",        "Middle",
                                   "Right",    "Bottom left", "Bottom",    "Bottom right"};
        ImGui::BeginGroup();
        for_each_point(Rect{0, 0, 3, 3}, [&](Point anchor) {
            if (anchor.x > 0) {
                ImGui::SameLine();
            }
            const char* name = names[3 * anchor.y + anchor.x];
            anchor_ = icon_button(name, {}, {name}, anchor == anchor_) ? anchor : anchor_;
            ink::disc(item_rect().centre(), px(anchor == anchor_ ? 5 : 2),
                      anchor == anchor_ ? theme::accent : theme::quiet);
        });
        ImGui::EndGroup();
    }

    Point cells_;
    /// From 0 to 2 along each axis. Levels stand on their floor, so the bottom left holds.
    Point anchor_{0, 2};
};

bool shows_an_area(const Ui& ui) {
    return !ui.workspace().shows_template();
}

/// The place in the list `by` from the open area, if there is one.
std::optional<std::size_t> neighbour(const Ui& ui, int by) {
    const std::vector<Shared<Area>>& areas = ui.workspace().project().areas;
    const Shared<Area>* current = find_shared(areas, ui.workspace().area().id);
    const std::ptrdiff_t position =
        (current != nullptr ? current - areas.data() : std::ssize(areas)) + by;
    return position >= 0 && position < std::ssize(areas) ? std::optional<std::size_t>(position)
                                                         : std::nullopt;
}

Action go_action(std::string id, std::string label, std::string key, int by) {
    return {std::move(id),
            std::move(label),
            {},
            {std::move(key)},
            [by](Ui& ui) {
                ui.workspace().show_area(ui.workspace().project().areas[*neighbour(ui, by)]->id);
            },
            [by](const Ui& ui) { return neighbour(ui, by).has_value(); }};
}

Action move_action(std::string id, std::string label, std::string key, int by) {
    return {
        std::move(id),
        std::move(label),
        {},
        {std::move(key)},
        [by](Ui& ui) { move_area(ui.workspace(), ui.workspace().area().id, *neighbour(ui, by)); },
        [by](const Ui& ui) { return shows_an_area(ui) && neighbour(ui, by); }};
}

void ask_for_area_name(Ui& ui) {
    ui.dialogs.open(prompt("Rename the area", ui.workspace().area().name, "Rename",
                           [](Ui& later, const std::string& name) {
                               draft_area_name(later.workspace(), name);
                               later.workspace().finish();
                           }));
}

} // namespace

void add_area_actions(Actions& actions) {
    actions.add_group(
        "Area",
        {
            {"add_area",
             "New area",
             icon::add,
             {"Ctrl+T"},
             [](Ui& ui) { add_area(ui.workspace()); }},
            {"duplicate_area",
             "Duplicate area",
             icon::duplicate,
             {},
             [](Ui& ui) { duplicate_area(ui.workspace()); },
             shows_an_area},
            {"rename_area", "Rename…", icon::rename, {"F2"}, ask_for_area_name, shows_an_area},
            {"resize_area",
             "Resize…",
             icon::resize,
             {},
             [](Ui& ui) {
                 ui.dialogs.open({"Resize the area", 380, ResizeDialog(ui.workspace().area())});
             }},
            {"delete_area",
             "Delete area",
             icon::remove,
             {},
             [](Ui& ui) { delete_area(ui.workspace()); },
             [](const Ui& ui) { return can_delete_area(ui.workspace()); }},
        });
    actions.add_group(
        "Area",
        {
            move_action("move_area_up", "Move earlier", "Ctrl+PageUp", -1),
            move_action("move_area_down", "Move later", "Ctrl+PageDown", 1),
            {.id = "draft",
             .label = "Draft",
             .run = [](Ui& ui) { set_draft(ui.workspace(), !ui.workspace().area().is_draft); },
             .enabled = [](const Ui& ui) { return !ui.workspace().shows_template(); },
             .checked = [](const Ui& ui) { return ui.workspace().area().is_draft; }},
        });
    actions.add_group(
        "Area",
        {
            go_action("previous_area", "Previous area", "PageUp", -1),
            go_action("next_area", "Next area", "PageDown", 1),
            {"show_template",
             "Edit the template",
             icon::stencil,
             {},
             [](Ui& ui) { ui.workspace().show_area(ui.workspace().project().area_template->id); },
             shows_an_area},
        },
        When::editing);
}

} // namespace ghostline
