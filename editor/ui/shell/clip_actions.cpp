// The actions that copy, paste and turn things: selections, stamps and tile brushes.
#include "base/error.h"
#include "document/clips.h"
#include "document/selection_edits.h"
#include "shell/shell.h"
#include "widgets/icons.h"

namespace ghostline {
namespace {

bool holds_tiles(const Workspace& workspace, const Toolbox& tools) {
    const Layer* layer = find_layer(workspace.area(), tools.brush.layer);
    return paints(tools.tool) && layer != nullptr &&
           std::holds_alternative<TilesLayer>(layer->kind);
}

void copy_to_clipboard(const Workspace& workspace) {
    const Area clip = copy_selection(workspace.area(), workspace.focus());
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

/// Whatever is in hand: the piece being pasted, the tile brush, or the selection.
void flip_in_hand(Workspace& workspace, Toolbox& tools, Axis axis) {
    if (tools.tool == Tool::paste) {
        flip_clip(tools.clip, axis);
    } else if (holds_tiles(workspace, tools)) {
        tools.brush.tiles.mirror(axis == Axis::x ? Flip::x : Flip::y);
    } else {
        flip_selection(workspace, axis);
    }
}

void ask_for_stamp_name(Workspace& workspace, Toolbox& tools, Commands& commands) {
    prompt(commands, "Save as a stamp", "Stamp", "Save", [&](const std::string& name) {
        save_stamp(workspace, name);
        tools.use_clip(*workspace.project().stamps.back(), true);
    });
}

} // namespace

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

    const auto can_turn = [&] { return holds_tiles(workspace, tools); };
    const auto can_flip = [&] {
        return tools.tool == Tool::paste || holds_tiles(workspace, tools) ||
               workspace.has_selection();
    };
    actions.start_group("Edit");
    actions.add({"flip_x", "Flip left to right", icon::across, {"X", "Shift+H"}}, can_flip,
                [&] { flip_in_hand(workspace, tools, Axis::x); });
    actions.add({"flip_y", "Flip upside down", icon::upright, {"Y", "Shift+V"}}, can_flip,
                [&] { flip_in_hand(workspace, tools, Axis::y); });
    actions.add({"turn_right", "Turn the tiles clockwise", icon::redo, {"Z"}}, can_turn,
                [&] { tools.brush.tiles.turn_clockwise(); });
    actions.add({"turn_left", "Turn the tiles anticlockwise", icon::undo, {"Shift+Z"}}, can_turn,
                [&] {
                    for (int turn = 0; turn < 3; ++turn) {
                        tools.brush.tiles.turn_clockwise();
                    }
                });
}

} // namespace ghostline
