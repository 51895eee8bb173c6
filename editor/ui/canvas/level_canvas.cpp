#include "canvas/level_canvas.h"

#include "document/entity_edits.h"
#include "panels/overview.h"
#include "panels/problem_row.h"
#include "shell/play_actions.h"
#include "shell/route_actions.h"
#include "widgets/ink.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::array<std::pair<ImGuiMouseButton, PointerButton>, 2> tool_buttons{
    {{ImGuiMouseButton_Left, PointerButton::primary},
     {ImGuiMouseButton_Right, PointerButton::secondary}}};

Pointer pointer_at(const Ui& ui, const CanvasFrame& canvas, Vec2 window) {
    // A drag can leave the window, but should not run off to the ends of the world.
    const RectF limit = canvas.rect.grown(2000);
    window = {std::clamp(window.x, limit.x, limit.right()),
              std::clamp(window.y, limit.y, limit.bottom())};
    return {canvas.to_world(window), grab_reach(canvas.view), ui.input.modifiers,
            ui.editor->playhead.tick()};
}

/// Without this, the letters that follow would be taken for shortcuts.
void ask_for_label_text(Ui& ui) {
    const Entity* entity = ui.workspace().only_selected();
    const auto* label = entity != nullptr ? std::get_if<Label>(&entity->kind) : nullptr;
    // Text of several lines is edited in the inspector.
    if (label == nullptr || label->text.find('\n') != std::string::npos) {
        return;
    }
    ui.dialogs.open(prompt("What does the label say?", label->text, "OK",
                           [id = entity->id](Ui& later, const std::string& text) {
                               set_label_text(later.workspace(), id, text);
                           }));
}

void use_tool(Ui& ui, const CanvasFrame& canvas, const Pointer& pointer) {
    Toolbox& tools = ui.editor->tools;
    Workspace& workspace = ui.workspace();
    for (const Vec2 passed : ui.input.trail) {
        tools.move(workspace, pointer_at(ui, canvas, passed));
    }
    if (ui.input.trail.empty() && ui.input.modifiers != ui.panes.canvas.last_modifiers) {
        tools.move(workspace, pointer);
    }
    ui.panes.canvas.last_modifiers = ui.input.modifiers;

    for (const auto& [mouse, button] : tool_buttons) {
        if (canvas.is_hovered && !canvas.is_panning && ImGui::IsMouseClicked(mouse)) {
            const std::vector<Id> selection = workspace.selection();
            const std::optional<Handle> handle =
                handle_under(tools.handles(workspace, pointer.reach), pointer);
            if (handle && handle->kind == Handle::Kind::area_edge) {
                ui.editor->viewport().hold();
            }
            tools.press(workspace, pointer, button);
            if (!workspace.selection().empty() && workspace.selection() != selection) {
                ui.panes.tab = SideTab::inspector;
            }
        }
        if (!ImGui::IsMouseDown(mouse)) {
            const bool ends_naming_click =
                tools.gesture() != nullptr && ImGui::IsMouseReleased(mouse) &&
                (tools.tool == Tool::place ||
                 (tools.tool == Tool::select && ImGui::GetIO().MouseClickedLastCount[mouse] == 2));
            tools.release(workspace, button);
            if (ends_naming_click) {
                ask_for_label_text(ui);
            }
        }
    }
}

void draw_game(Ui& ui) {
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    const Point size = rounded(from_imgui(ImGui::GetContentRegionAvail()));
    const Playtest& playtest = ui.editor->playtest;
    const std::string keys =
        fmt::format("{}  Play again        {}  Back to the editor",
                    shown_shortcut(ui.actions["restart"]), shown_shortcut(ui.actions["stop"]));
    ui.panes.canvas.size = {size.x, size.y};
    DrawList list =
        playtest.screen().draw(ui.painter, ui.panes.canvas.size, playtest.rival(), keys);
    draw_game_aids(list, ui);
    show_scene(std::move(list), corner);
}

} // namespace

void draw_level_canvas(Ui& ui) {
    if (ui.editor->playtest.is_running()) {
        draw_game(ui);
        return;
    }
    // Waves come in from outside the area.
    const int margin = ui.editor->tools.chosen_squad(ui.workspace()) ? 32 : 0;
    const CanvasFrame canvas =
        navigate(ui.editor->viewport(), ui.workspace().area().bounds.grown(margin), ui.input);
    const Pointer pointer = pointer_at(ui, canvas, from_imgui(ImGui::GetMousePos()));
    CanvasState& state = ui.panes.canvas;
    state.size = canvas.view.size;
    state.pointer = canvas.is_hovered ? std::optional(pointer.at) : std::nullopt;

    if (!state.next_click) {
        use_tool(ui, canvas, pointer);
    } else if (canvas.is_hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        ui.deferred.emplace_back([asked = *state.next_click, at = pointer.at](Ui& later) {
            asked == ClickPurpose::play_start ? start_playing(later, at)
                                              : add_to_query(later, asked, at);
        });
    }
    // The ghosts answer to this frame's stroke, not the last one's.
    ui.editor->ghosts.update(ui.workspace());

    const bool is_idle =
        canvas.is_hovered && !canvas.is_panning && ui.editor->tools.gesture() == nullptr;
    const std::optional<Pointer> hover = is_idle ? std::optional(pointer) : std::nullopt;
    show_scene(level_scene(ui, canvas.view, hover), canvas.rect.origin());
    draw_level_overlays(ui, canvas, hover);
    draw_minimap(ui, canvas);
    draw_problem_banner(ui, canvas);
}

double grab_reach(const View& view) {
    return px(7) / view.zoom;
}

} // namespace ghostline
