#include "canvas/level_canvas.h"

#include "document/entity_edits.h"
#include "stage/free_place.h"
#include "stepping/jump_guide.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::array<std::pair<ImGuiMouseButton, PointerButton>, 2> tool_buttons{
    {{ImGuiMouseButton_Left, PointerButton::primary},
     {ImGuiMouseButton_Right, PointerButton::secondary}}};

Pointer pointer_at(const CanvasFrame& canvas, Vec2 window, int tick) {
    // A drag can leave the window, but should not run off to the ends of the world.
    const RectF limit = canvas.rect.grown(2000);
    window = {std::clamp(window.x, limit.x, limit.right()),
              std::clamp(window.y, limit.y, limit.bottom())};
    return {canvas.to_world(window), grab_reach(canvas.view), frame_input().modifiers, tick};
}

/// Without this, the letters that follow would be taken for shortcuts.
void ask_for_label_text(Workspace& workspace, Commands& commands) {
    const Entity* entity = workspace.only_selected();
    const auto* label = entity != nullptr ? std::get_if<Label>(&entity->kind) : nullptr;
    // Text of several lines is edited in the inspector.
    if (label == nullptr || label->text.find('\n') != std::string::npos) {
        return;
    }
    prompt(commands, "What does the label say?", label->text, "OK",
           [&workspace, id = entity->id](const std::string& text) {
               set_label_text(workspace, id, text);
           });
}

void release_tool(Workspace& workspace, Toolbox& tools, Commands& commands, ImGuiMouseButton mouse,
                  PointerButton button) {
    const bool ends_naming_click =
        tools.gesture() != nullptr && ImGui::IsMouseReleased(mouse) &&
        (tools.tool == Tool::place ||
         (tools.tool == Tool::select && ImGui::GetIO().MouseClickedLastCount[mouse] == 2));
    tools.release(workspace, button);
    if (ends_naming_click) {
        ask_for_label_text(workspace, commands);
    }
}

void use_tool(Workspace& workspace, Toolbox& tools, Navigator& navigator, Commands& commands,
              CanvasState& state, const CanvasFrame& canvas, const Pointer& pointer) {
    for (const Vec2 passed : frame_input().trail) {
        tools.move(workspace, pointer_at(canvas, passed, pointer.tick));
    }
    if (frame_input().trail.empty() && frame_input().modifiers != state.last_modifiers) {
        tools.move(workspace, pointer);
    }
    state.last_modifiers = frame_input().modifiers;

    for (const auto& [mouse, button] : tool_buttons) {
        if (canvas.is_hovered && !canvas.is_panning && ImGui::IsMouseClicked(mouse)) {
            const std::vector<Id> selection = workspace.selection();
            const std::optional<Handle> handle =
                handle_under(tools.handles(workspace, pointer.reach), pointer);
            if (const Area* room = room_next_door(workspace, pointer.at);
                room != nullptr && !handle && tools.gesture() == nullptr) {
                commands.later([&navigator, id = room->id] { navigator.go_next_door(id); });
                return;
            }
            if (handle && handle->kind == Handle::Kind::area_edge) {
                navigator.viewport().hold();
            }
            tools.press(workspace, pointer, button);
            if (!workspace.selection().empty() && workspace.selection() != selection) {
                navigator.tab = SideTab::inspector;
            }
        }
        if (!ImGui::IsMouseDown(mouse)) {
            release_tool(workspace, tools, commands, mouse, button);
        }
    }
}

} // namespace

CanvasFrame use_level_canvas(Workspace& workspace, Toolbox& tools, Ghosts& ghosts,
                             Navigator& navigator, Commands& commands, CanvasState& state,
                             int tick) {
    // Waves come in from outside the area.
    const int margin = tools.chosen_squad(workspace) ? 32 : 0;
    const CanvasFrame canvas =
        navigate(navigator.viewport(), workspace.area().bounds.grown(margin));
    const Pointer pointer = pointer_at(canvas, mouse_position(), tick);
    navigator.canvas_size = canvas.view.size;
    state.pointer = canvas.is_hovered ? std::optional(pointer.at) : std::nullopt;

    if (!state.next_click) {
        use_tool(workspace, tools, navigator, commands, state, canvas, pointer);
    } else if (canvas.is_hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        state.next_click == ClickPurpose::play_start
            ? commands.trigger("play_here")
            : commands.later([&, asked = *state.next_click, at = pointer.at] {
                  add_to_query(workspace, ghosts, navigator, state, asked, at);
              });
    }
    // The ghosts answer to this frame's stroke, not the last one's.
    ghosts.update(workspace);

    if (tools.gesture() == nullptr) {
        commands.later([&navigator] { navigator.follow_zoom(); });
    }
    const bool is_idle = canvas.is_hovered && !canvas.is_panning && tools.gesture() == nullptr;
    state.hover = is_idle ? std::optional(pointer) : std::nullopt;
    return canvas;
}

double grab_reach(const View& view) {
    return px(7) / view.zoom;
}

Point asked_place(const Stage& stage, ClickPurpose asked, Vec2 pointer) {
    const Point free = free_place_near(stage, pointer);
    if (asked == ClickPurpose::play_start || flies(stage.moveset)) {
        return free;
    }
    // A via may be in the air, unless the click is where a standing hero's body would be.
    const Point floor = floor_near(stage, free);
    const bool is_by_floor = floor.y - free.y <= whole_pixels(stage.shape.height);
    return asked < ClickPurpose::via || is_by_floor ? floor : free;
}

void add_to_query(const Workspace& workspace, Ghosts& ghosts, Navigator& navigator,
                  CanvasState& state, ClickPurpose asked, Vec2 pointer) {
    const Point feet = asked_place(ghosts.stage(), asked, pointer);
    Query& query = ghosts.query(workspace.area().id);
    if (asked >= ClickPurpose::via) {
        (asked == ClickPurpose::via ? query.vias : query.avoided).push_back(feet);
    } else {
        (asked == ClickPurpose::goal ? query.goal : query.start) = feet;
    }
    state.next_click.reset();
    navigator.show_ghosts();
}

void draw_game(const Playtest& playtest, const ViewOptions& options, Navigator& navigator,
               const Commands& commands, Painter& painter) {
    const Vec2 corner = next_corner();
    const Point size = rounded(from_imgui(ImGui::GetContentRegionAvail()));
    const std::string keys = fmt::format("{}  Play again        {}  Back to the editor",
                                         commands.shortcut("restart"), commands.shortcut("stop"));
    navigator.canvas_size = {size.x, size.y};
    DrawList list = playtest.screen().draw(painter, navigator.canvas_size, playtest.rival(), keys);
    draw_game_aids(list, playtest, options, painter);
    show_scene(std::move(list), corner);
}

} // namespace ghostline
