// The actions of the Edit and Tools menus.
#include "base/error.h"
#include "document/clips.h"
#include "document/entity_edits.h"
#include "document/entity_types.h"
#include "document/prefabs.h"
#include "enemies/definitions.h"
#include "panels/panels.h"
#include "shell/shell.h"
#include "shell/ui.h"
#include "widgets/icons.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

bool has_path_owner(const Workspace& workspace) {
    const Entity* entity = workspace.only_selected();
    return entity != nullptr && path_of(*entity) != nullptr;
}

/// The selected key or, with the path tool, the last. Otherwise the selected entities.
void delete_selected(Workspace& workspace, Toolbox& tools) {
    std::optional<std::size_t> key = tools.selected_key(workspace);
    if (!key && tools.tool == Tool::path && has_path_owner(workspace)) {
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
void duplicate_selected(Workspace& workspace, Toolbox& tools) {
    if (workspace.focus().region.empty()) {
        duplicate_selection(workspace);
    } else {
        tools.use_clip(copy_selection(workspace.project(), workspace.area(), workspace.focus()),
                       false);
    }
}

void add_key_at_playhead(Workspace& workspace, Toolbox& tools, const Playhead& playhead) {
    const Id owner = workspace.selection().front();
    tools.select_key(owner, add_key(workspace, owner, playhead.tick()));
    tools.tool = Tool::select;
}

/// Backs out of one thing at a time.
void step_back(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    Toolbox& tools = editor.tools;
    if (std::exchange(editor.canvas_state.next_click, std::nullopt)) {
        return;
    }
    if (tools.tool == Tool::place || tools.tool == Tool::path || tools.tool == Tool::paste) {
        tools.tool = Tool::select;
        return;
    }
    editor.workspace.select({});
    editor.navigator.layer = {};
    editor.ghosts.selected.reset();
}

void ask_for_entity_type(Workspace& workspace, Toolbox& tools, Commands& commands) {
    prompt(commands, "New entity type", "", "Create", [&](const std::string& name) {
        const Id id = add_entity_type(workspace, name);
        tools.use_entity(instance_of(**find_shared(workspace.project().entity_types, id)));
    });
}

void add_nudge_actions(Actions& actions, Workspace& workspace, bool by_cell) {
    const auto has_selection = [&] { return workspace.has_selection(); };
    const auto add = [&](std::string_view key, Point way) {
        const Action action{.id = fmt::format("nudge_{}{}", key, by_cell ? "_cell" : ""),
                            .label = fmt::format("{} by a {}", key, by_cell ? "cell" : "pixel"),
                            .shortcuts = {chord_name(key, {.shift = by_cell})},
                            .repeats = true};
        actions.add(action, has_selection, [&workspace, way, by_cell] {
            nudge_selection(workspace, way * (by_cell ? cell_size(workspace.area()) : 1));
        });
    };
    actions.start_group("Edit/Nudge");
    add("Left", {-1, 0});
    add("Right", {1, 0});
    add("Up", {0, -1});
    add("Down", {0, 1});
}

void add_palette_actions(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    Actions& actions = ui.commands.actions;
    Workspace& workspace = editor.workspace;
    Toolbox& tools = editor.tools;
    actions.start_group("Tools/Paint");
    for (std::size_t slot = 0; slot < 9; ++slot) {
        const std::string number = std::to_string(slot + 1);
        const auto exists = [&, slot] { return slot < terrain_brushes(workspace.area()).size(); };
        actions.add({"terrain_" + number, "Terrain " + number, {}, {number}}, exists,
                    [&, slot] { tools.use_terrain(terrain_brushes(workspace.area())[slot]); });
    }

    actions.start_group("Tools/Place");
    for (const EntityKind& kind : every_kind<EntityKind>()) {
        if (std::holds_alternative<Custom>(kind)) {
            actions.add({"new_entity_type", "New entity type…", icon::add},
                        [&] { ask_for_entity_type(editor.workspace, editor.tools, ui.commands); });
            continue;
        }
        Action action{fmt::format("place_{}", kind_of(kind)), label_of(kind_of(kind))};
        action.shortcuts.resize(kind.index() < 9 ? 1 : 0,
                                fmt::format("Shift+{}", kind.index() + 1));
        action.checked = [&, kind] { return tools.tool == Tool::place && tools.entity == kind; };
        actions.add(action, [&, kind] { tools.use_entity(kind); });
    }

    actions.start_group("Tools/Place", When::editing);
    Navigator& navigator = editor.navigator;
    actions.add({"new_enemy", "New enemy", icon::add},
                [&] { navigator.go_to(ProjectPlace{add_enemy(workspace)}); });
    actions.add({"new_weapon", "New weapon", icon::add},
                [&] { navigator.go_to(ProjectPlace{add_weapon(workspace)}); });
}

void add_tool_actions(Ui& ui) {
    Actions& actions = ui.commands.actions;
    Toolbox& tools = ui.editor->tools;
    Tool& tool = tools.tool;
    actions.start_group("Tools");
    actions.add_choice({"select", "Select entities", icon::select, {"S"}}, tool, Tool::select);
    actions.add_choice({"region", "Select a region", icon::region, {"M"}}, tool, Tool::region);
    actions.add_choice({"brush", "Brush", icon::brush, {"B"}}, tool, Tool::brush);
    actions.add_choice({"line", "Line", icon::line, {"L"}}, tool, Tool::line);
    actions.add_choice({"rectangle", "Rectangle", icon::rectangle, {"R", "U"}}, tool,
                       Tool::rectangle);
    actions.add_choice({"slope", "Slopes and half cells", icon::slope, {"A"}}, tool, Tool::slope);
    actions.add_choice({"fill", "Fill", icon::fill, {"G", "F"}}, tool, Tool::fill);
    actions.add_choice({"eraser", "Eraser", icon::eraser, {"E"}}, tool, Tool::eraser);
    actions.add_choice({"picker", "Pick from the canvas", icon::picker, {"I"}}, tool, Tool::picker);
    actions.add_choice({"path", "Click out a path", icon::path, {"P"}}, tool, Tool::path);
    const auto is_on_path = [&] { return tool == Tool::path; };
    actions.add({"end_path", "End the path", {}, {"Enter"}}, is_on_path, [&] { step_back(ui); });

    const auto grow = [&size = tools.brush.size](int by) {
        return [&size, by] { size = std::clamp(size + by, 1, Brush::largest); };
    };
    actions.start_group("Tools");
    actions.add({"smaller_brush", "Smaller brush", {}, {"["}}, grow(-1)).repeats = true;
    actions.add({"larger_brush", "Larger brush", {}, {"]"}}, grow(1)).repeats = true;
    actions.add_toggle({"snap", "Snap to the grid", icon::magnet, {"Ctrl+Shift+G"}},
                       tools.snapping);
}

bool holds_tiles(const Workspace& workspace, const Toolbox& tools) {
    const Layer* layer = find_layer(workspace.area(), tools.brush.layer);
    return paints(tools.tool) && layer != nullptr &&
           std::holds_alternative<TilesLayer>(layer->kind);
}

void copy_to_clipboard(const Workspace& workspace) {
    const Area clip = copy_selection(workspace.project(), workspace.area(), workspace.focus());
    ImGui::SetClipboardText(
        encode_clip({clip, used_definitions_of(workspace.project(), clip)}).c_str());
}

void paste_from_clipboard(Workspace& workspace, Toolbox& tools, Commands& commands) {
    const char* text = ImGui::GetClipboardText();
    try {
        const CopiedClip clipping = clip_from_text(text != nullptr ? text : "");
        add_missing_definitions(workspace, clipping.used_definitions);
        tools.use_clip(clipping.clip, false);
    } catch (const Error& error) {
        commands.toasts.add(
            std::string("The clipboard holds neither a piece of a level nor a sketch: ") +
            error.what());
    }
}

/// Whatever is in hand: the piece being pasted, the slope, the tile brush, or the selection.
void flip_in_hand(Workspace& workspace, Toolbox& tools, Axis axis) {
    if (tools.tool == Tool::paste) {
        flip_clip(workspace.project(), tools.clip, axis);
    } else if (tools.tool == Tool::slope && axis == Axis::y) {
        tools.slope.is_ceiling = !tools.slope.is_ceiling;
    } else if (holds_tiles(workspace, tools)) {
        tools.brush.tiles.mirror(axis == Axis::x ? Flip::x : Flip::y);
    } else {
        flip_selection(workspace, axis);
    }
}

void turn_in_hand(Workspace& workspace, Toolbox& tools, Rotation turn) {
    if (tools.tool == Tool::paste) {
        turn_clip(workspace.project(), tools.clip, turn);
    } else if (holds_tiles(workspace, tools)) {
        for (int quarter = 0; quarter < (turn == Rotation::clockwise ? 1 : 3); ++quarter) {
            tools.brush.tiles.turn_clockwise();
        }
    } else {
        turn_selection(workspace, turn);
    }
}

void ask_for_stamp_name(Workspace& workspace, Toolbox& tools, Commands& commands) {
    prompt(commands, "Save as a stamp", "Stamp", "Save", [&](const std::string& name) {
        save_stamp(workspace, name);
        tools.use_clip(*workspace.project().stamps.back(), true);
    });
}

void add_clip_actions(Workspace& workspace, Toolbox& tools, Commands& commands) {
    Actions& actions = commands.actions;
    const auto has_selection = [&] { return workspace.has_selection(); };
    actions.start_group("Edit");
    actions.add({"cut", "Cut", {}, {"Ctrl+X"}}, has_selection, [&] {
        copy_to_clipboard(workspace);
        delete_selection(workspace);
    });
    actions.add({"copy", "Copy", {}, {"Ctrl+C"}}, has_selection,
                [&] { copy_to_clipboard(workspace); });
    actions.add({"paste", "Paste", {}, {"Ctrl+V"}},
                [&] { paste_from_clipboard(workspace, tools, commands); });
    actions.add({"save_stamp", "Save as a stamp…", icon::keep}, has_selection,
                [&] { ask_for_stamp_name(workspace, tools, commands); });

    actions.add(
        {"save_prefab", "Save as a prefab…", icon::duplicate},
        [&] { return workspace.has_selection() && !workspace.area().is_prefab; },
        [&] {
            prompt(commands, "Save as a prefab", "Prefab", "Save", [&](const std::string& name) {
                save_prefab(workspace, name);
                tools.use_clip(clip_of_stamp(*workspace.project().stamps.back()), true);
            });
        });
    const auto can_flip = [&] {
        return tools.tool == Tool::paste || holds_tiles(workspace, tools) ||
               workspace.has_selection();
    };
    actions.start_group("Edit");
    actions.add({"flip_x", "Flip left to right", icon::across, {"X", "Shift+H"}}, can_flip,
                [&] { flip_in_hand(workspace, tools, Axis::x); });
    actions.add(
        {"flip_y", "Flip upside down", icon::upright, {"Y", "Shift+V"}},
        [&, can_flip] { return tools.tool == Tool::slope || can_flip(); },
        [&] { flip_in_hand(workspace, tools, Axis::y); });
    actions.add({"turn_right", "Turn clockwise", icon::redo, {"Z"}}, can_flip,
                [&] { turn_in_hand(workspace, tools, Rotation::clockwise); });
    actions.add({"turn_left", "Turn anticlockwise", icon::undo, {"Shift+Z"}}, can_flip,
                [&] { turn_in_hand(workspace, tools, Rotation::anticlockwise); });
}

} // namespace

void add_edit_actions(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    Actions& actions = ui.commands.actions;
    Workspace& workspace = editor.workspace;
    actions.start_group("Edit", When::editing);
    Action& undo = actions.add({"undo", "Undo", icon::undo, {"Ctrl+Z"}}, [&] { workspace.undo(); });
    undo.enabled = [&] { return workspace.document().can_undo(); };
    undo.repeats = true;
    Action& redo = actions.add({"redo", "Redo", icon::redo, {"Ctrl+Y", "Ctrl+Shift+Z"}},
                               [&] { workspace.redo(); });
    redo.enabled = [&] { return workspace.document().can_redo(); };
    redo.repeats = true;

    const auto has_selection = [&] { return workspace.has_selection(); };
    const auto has_path = [&] { return has_path_owner(editor.workspace); };
    actions.start_group("Edit");
    actions.add({"duplicate", "Duplicate", icon::duplicate, {"Ctrl+D"}}, has_selection,
                [&] { duplicate_selected(editor.workspace, editor.tools); });
    actions.add({"delete", "Delete", icon::remove, {"Delete", "Backspace"}}, has_selection,
                [&] { delete_selected(editor.workspace, editor.tools); });
    actions.add({"add_key", "Add key", icon::add, {"Insert"}}, has_path,
                [&] { add_key_at_playhead(editor.workspace, editor.tools, editor.playhead); });

    actions.start_group("Edit");
    actions.add({"select_all", "Select all", {}, {"Ctrl+A"}}, [&] {
        select_all(workspace);
        editor.tools.tool = Tool::select;
    });
    actions.add({"deselect", "Deselect", {}, {"Esc"}}, [&] { step_back(ui); });
    actions.start_group("Edit", When::editing);
    actions.add({"find", "Find an entity…", icon::search, {"Ctrl+F"}},
                [&] { show_entity_list(workspace, editor.navigator, ui.commands); });
    actions.add({"replace", "Find and replace…", {}, {"Ctrl+Shift+F"}},
                [&] { show_replace_dialog(workspace, editor.tools, ui.commands); });
    add_nudge_actions(actions, workspace, false);
    add_nudge_actions(actions, workspace, true);
    add_clip_actions(editor.workspace, editor.tools, ui.commands);
    add_tool_actions(ui);
    add_palette_actions(ui);
}

} // namespace ghostline
