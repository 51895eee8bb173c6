// The actions that copy, paste and turn things: selections, stamps and tile brushes.
#include "base/error.h"
#include "document/clips.h"
#include "document/selection_edits.h"
#include "shell/actions.h"
#include "shell/ui.h"
#include "widgets/icons.h"

namespace ghostline {
namespace {

bool has_anything_selected(const Ui& ui) {
    return ui.workspace().has_selection();
}

bool holds_tiles(const Ui& ui) {
    const Layer* layer = find_layer(ui.workspace().area(), ui.editor->tools.brush.layer);
    return paints(ui.editor->tools.tool) && layer != nullptr &&
           std::holds_alternative<TilesLayer>(layer->kind);
}

void copy_to_clipboard(Ui& ui) {
    const Area clip = copy_selection(ui.workspace().area(), ui.workspace().focus());
    ImGui::SetClipboardText(
        encode_clip({clip, belongings_of(ui.workspace().project(), clip)}).c_str());
}

void paste_from_clipboard(Ui& ui) {
    const char* text = ImGui::GetClipboardText();
    try {
        const Clipping clipping = clip_from_text(text != nullptr ? text : "");
        add_missing_definitions(ui.workspace(), clipping.belongings);
        ui.editor->tools.use_clip(clipping.clip, false);
    } catch (const Error& error) {
        ui.toasts.add(std::string("The clipboard holds neither a piece of a level nor a sketch: ") +
                      error.what());
    }
}

/// Whatever is in hand: the piece being pasted, the tile brush, or the selection.
Action flip_action(std::string id, std::string label, std::string_view icon,
                   std::vector<std::string> keys, Axis axis) {
    return {std::move(id),
            std::move(label),
            icon,
            std::move(keys),
            [axis](Ui& ui) {
                Toolbox& tools = ui.editor->tools;
                if (tools.tool == Tool::paste) {
                    flip_clip(tools.clip, axis);
                } else if (holds_tiles(ui)) {
                    tools.brush.tiles.mirror(axis == Axis::x ? Flip::x : Flip::y);
                } else {
                    flip_selection(ui.workspace(), axis);
                }
            },
            [](const Ui& ui) {
                return ui.editor->tools.tool == Tool::paste || holds_tiles(ui) ||
                       has_anything_selected(ui);
            }};
}

Action turn_action(std::string id, std::string label, std::string_view icon, std::string key,
                   int quarters) {
    return {std::move(id),
            std::move(label),
            icon,
            {std::move(key)},
            [quarters](Ui& ui) {
                for (int turn = 0; turn < quarters; ++turn) {
                    ui.editor->tools.brush.tiles.turn_clockwise();
                }
            },
            holds_tiles};
}

void ask_for_stamp_name(Ui& ui) {
    ui.dialogs.open(
        prompt("Save as a stamp", "Stamp", "Save", [](Ui& later, const std::string& name) {
            save_stamp(later.workspace(), name);
            later.editor->tools.use_clip(*later.workspace().project().stamps.back(), true);
        }));
}

} // namespace

void add_clip_actions(Actions& actions) {
    actions.add_group(
        "Edit", {
                    {"cut",
                     "Cut",
                     {},
                     {"Ctrl+X"},
                     [](Ui& ui) {
                         copy_to_clipboard(ui);
                         delete_selection(ui.workspace());
                     },
                     has_anything_selected},
                    {"copy", "Copy", {}, {"Ctrl+C"}, copy_to_clipboard, has_anything_selected},
                    {"paste", "Paste", {}, {"Ctrl+V"}, paste_from_clipboard},
                    {"save_stamp",
                     "Save as a stamp…",
                     icon::keep,
                     {},
                     ask_for_stamp_name,
                     has_anything_selected},
                });
    actions.add_group(
        "Edit",
        {
            flip_action("flip_x", "Flip left to right", icon::across, {"X", "Shift+H"}, Axis::x),
            flip_action("flip_y", "Flip upside down", icon::upright, {"Y", "Shift+V"}, Axis::y),
            turn_action("turn_right", "Turn the tiles clockwise", icon::redo, "Z", 1),
            turn_action("turn_left", "Turn the tiles anticlockwise", icon::undo, "Shift+Z", 3),
        });
}

} // namespace ghostline
