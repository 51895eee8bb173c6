// The actions of the Edit and Tools menus.
#include "document/clips.h"
#include "document/entity_edits.h"
#include "document/key_edits.h"
#include "document/path_edits.h"
#include "document/selection_edits.h"
#include "panels/custom_fields.h"
#include "shell/actions.h"
#include "shell/ui.h"
#include "widgets/icons.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

bool has_selection(const Ui& ui) {
    return ui.workspace().has_selection();
}

bool has_path_owner(const Ui& ui) {
    const Entity* entity = ui.workspace().only_selected();
    return entity != nullptr && path_of(*entity) != nullptr;
}

/// The selected key or, with the path tool, the last. Otherwise the selected entities.
void delete_selected(Ui& ui) {
    Workspace& workspace = ui.workspace();
    Toolbox& tools = ui.editor->tools;
    std::optional<std::size_t> key = tools.selected_key(workspace);
    if (!key && tools.tool == Tool::path && has_path_owner(ui)) {
        const std::size_t count = path_of(*workspace.only_selected())->keys.size();
        if (count == 0) {
            return;
        }
        key = count - 1;
    }
    if (!key) {
        delete_selection(workspace);
        return;
    }
    const Id owner = workspace.selection().front();
    delete_key(workspace, owner, *key);
    tools.select_key(owner, std::nullopt);
}

/// Entities are copied beside themselves. A region is put in hand, to be put down anywhere.
void duplicate_selected(Ui& ui) {
    Workspace& workspace = ui.workspace();
    if (workspace.focus().region.empty()) {
        duplicate_selection(workspace);
    } else {
        ui.editor->tools.use_clip(copy_selection(workspace.area(), workspace.focus()), false);
    }
}

void add_key_at_playhead(Ui& ui) {
    const Id owner = ui.workspace().selection().front();
    ui.editor->tools.select_key(owner, add_key(ui.workspace(), owner, ui.editor->playhead.tick()));
    ui.editor->tools.tool = Tool::select;
}

/// Backs out of one thing at a time.
void step_back(Ui& ui) {
    Toolbox& tools = ui.editor->tools;
    if (std::exchange(ui.panes.canvas.next_click, std::nullopt)) {
        return;
    }
    if (tools.tool == Tool::place || tools.tool == Tool::path || tools.tool == Tool::paste) {
        tools.tool = Tool::select;
        return;
    }
    ui.workspace().select({});
    ui.panes.layer = {};
    ui.editor->ghosts.selected.reset();
}

Action nudge_action(std::string_view key, Point way, bool by_cell) {
    return {.id = fmt::format("nudge_{}{}", key, by_cell ? "_cell" : ""),
            .label = fmt::format("{} by a {}", key, by_cell ? "cell" : "pixel"),
            .shortcuts = {chord_name(key, {.shift = by_cell})},
            .run =
                [=](Ui& ui) {
                    nudge_selection(ui.workspace(),
                                    way * (by_cell ? cell_size(ui.workspace().area()) : 1));
                },
            .enabled = has_selection,
            .repeats = true};
}

Action tool_action(Tool tool, std::string id, std::string label, std::string_view icon,
                   std::vector<std::string> keys) {
    return {.id = std::move(id),
            .label = std::move(label),
            .icon = icon,
            .shortcuts = std::move(keys),
            .run = [tool](Ui& ui) { ui.editor->tools.tool = tool; },
            .checked = [tool](const Ui& ui) { return ui.editor->tools.tool == tool; }};
}

Action brush_size_action(std::string id, std::string label, std::string key, int change) {
    return {.id = std::move(id),
            .label = std::move(label),
            .shortcuts = {std::move(key)},
            .run =
                [change](Ui& ui) {
                    int& size = ui.editor->tools.brush.size;
                    size = std::clamp(size + change, 1, Brush::largest);
                },
            .repeats = true};
}

Action terrain_action(std::size_t slot) {
    return {fmt::format("terrain_{}", slot + 1),
            fmt::format("Terrain {}", slot + 1),
            {},
            {std::to_string(slot + 1)},
            [slot](Ui& ui) {
                ui.editor->tools.use_terrain(terrain_brushes(ui.workspace().area())[slot]);
            },
            [slot](const Ui& ui) { return slot < terrain_brushes(ui.workspace().area()).size(); }};
}

Action entity_action(const EntityKind& kind) {
    if (std::holds_alternative<Custom>(kind)) {
        return {"new_entity_type", "New entity type…", icon::add, {}, ask_for_entity_type};
    }
    return {.id = fmt::format("place_{}", kind_of(kind)),
            .label = label_of(kind_of(kind)),
            .shortcuts =
                std::vector(kind.index() < 9 ? 1 : 0, fmt::format("Shift+{}", kind.index() + 1)),
            .run = [kind](Ui& ui) { ui.editor->tools.use_entity(kind); },
            .checked =
                [kind](const Ui& ui) {
                    const Toolbox& tools = ui.editor->tools;
                    return tools.tool == Tool::place && tools.entity == kind;
                }};
}

} // namespace

void add_edit_actions(Actions& actions) {
    actions.add_group(
        "Edit",
        {
            {.id = "undo",
             .label = "Undo",
             .icon = icon::undo,
             .shortcuts = {"Ctrl+Z"},
             .run = [](Ui& ui) { ui.workspace().undo(); },
             .enabled = [](const Ui& ui) { return ui.workspace().document().can_undo(); },
             .repeats = true},
            {.id = "redo",
             .label = "Redo",
             .icon = icon::redo,
             .shortcuts = {"Ctrl+Y", "Ctrl+Shift+Z"},
             .run = [](Ui& ui) { ui.workspace().redo(); },
             .enabled = [](const Ui& ui) { return ui.workspace().document().can_redo(); },
             .repeats = true},
        },
        When::editing);
    actions.add_group(
        "Edit",
        {
            {"duplicate",
             "Duplicate",
             icon::duplicate,
             {"Ctrl+D"},
             duplicate_selected,
             has_selection},
            {"delete",
             "Delete",
             icon::remove,
             {"Delete", "Backspace"},
             delete_selected,
             has_selection},
            {"add_key", "Add key", icon::add, {"Insert"}, add_key_at_playhead, has_path_owner},
        });
    actions.add_group("Edit", {
                                  {"select_all",
                                   "Select all",
                                   {},
                                   {"Ctrl+A"},
                                   [](Ui& ui) {
                                       select_all(ui.workspace());
                                       ui.editor->tools.tool = Tool::select;
                                   }},
                                  {"deselect", "Deselect", {}, {"Esc"}, step_back},
                              });
    for (const bool by_cell : {false, true}) {
        actions.add_group("Edit/Nudge", {nudge_action("Left", {-1, 0}, by_cell),
                                         nudge_action("Right", {1, 0}, by_cell),
                                         nudge_action("Up", {0, -1}, by_cell),
                                         nudge_action("Down", {0, 1}, by_cell)});
    }
}

void add_tool_actions(Actions& actions) {
    actions.add_group(
        "Tools",
        {
            tool_action(Tool::select, "select", "Select entities", icon::select, {"S"}),
            tool_action(Tool::region, "region", "Select a region", icon::region, {"M"}),
            tool_action(Tool::brush, "brush", "Brush", icon::brush, {"B"}),
            tool_action(Tool::line, "line", "Line", icon::line, {"L"}),
            tool_action(Tool::rectangle, "rectangle", "Rectangle", icon::rectangle, {"R", "U"}),
            tool_action(Tool::fill, "fill", "Fill", icon::fill, {"G", "F"}),
            tool_action(Tool::eraser, "eraser", "Eraser", icon::eraser, {"E"}),
            tool_action(Tool::picker, "picker", "Pick from the canvas", icon::picker, {"I"}),
            tool_action(Tool::path, "path", "Click out a path", icon::path, {"P"}),
            {"end_path",
             "End the path",
             {},
             {"Enter"},
             step_back,
             [](const Ui& ui) { return ui.editor->tools.tool == Tool::path; }},
        });
    actions.add_group("Tools", {
                                   brush_size_action("smaller_brush", "Smaller brush", "[", -1),
                                   brush_size_action("larger_brush", "Larger brush", "]", 1),
                                   toggle_action(
                                       {"snap", "Snap to the grid", icon::magnet, {"Ctrl+Shift+G"}},
                                       [](auto& ui) -> auto& { return ui.editor->tools.snapping; }),
                               });
    std::vector<Action> terrains;
    for (std::size_t slot = 0; slot < 9; ++slot) {
        terrains.push_back(terrain_action(slot));
    }
    actions.add_group("Tools/Paint", std::move(terrains));
    std::vector<Action> entities;
    std::ranges::transform(every_kind<EntityKind>(), std::back_inserter(entities), entity_action);
    actions.add_group("Tools/Place", std::move(entities));
}

} // namespace ghostline
