#include "base/text.h"
#include "menus/control_help.h"
#include "shell/shell.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// An input, and what it does just now.
using Hints = std::vector<std::pair<std::string, std::string>>;

Hints play_hints(Ui& ui) {
    Hints hints;
    for (menus::ControlHelp& help :
         menus::hero_help(ui.editor->playtest.screen().game(), ui.controls.bindings)) {
        help.keys.resize(std::min<std::size_t>(help.keys.size(), 2));
        hints.emplace_back(join(help.keys, " or "), help.action);
    }
    hints.emplace_back(ui.commands.shortcut("restart"), "Restart");
    hints.emplace_back(ui.commands.shortcut("stop"), "Back to the editor");
    return hints;
}

Hints tool_hints(const Toolbox& tools) {
    const auto right = [&](const char* erasing) {
        return Hints::value_type{"Right", tools.right_button_picks ? "Pick" : erasing};
    };
    switch (tools.tool) {
    case Tool::select:
        return {{"Left", "Select, move or drag a box"},
                {"Shift", "Add, or lock an axis"},
                {"Ctrl", "Switch snapping"}};
    case Tool::brush:
        return {{"Left", "Paint"}, right("Erase"), {"Shift+click", "Line"}, {"Alt+click", "Pick"}};
    case Tool::line:
        return {{"Left", "Drag a line"}, right("Erase a line"), {"Shift", "Lock an axis"}};
    case Tool::rectangle:
        return {{"Left", "Drag a rectangle"}, right("Erase a rectangle"), {"Alt+click", "Pick"}};
    case Tool::slope:
        return {{"Left", "Drag a ramp, or straight for half cells"},
                right("Erase a line"),
                {"Y", tools.slope.is_ceiling ? "Floors" : "Ceilings"}};
    case Tool::fill:
        return {{"Left", "Fill"}, right("Erase all that is joined"), {"Alt+click", "Pick"}};
    case Tool::eraser:
        return {{"Left", "Erase"}, {"Shift+click", "Line"}};
    case Tool::picker:
        return {{"Left", "Paint with what is there"}};
    case Tool::place:
        return {{"Left", fmt::format("Place {}", kind_of(tools.entity))},
                {"Right", "Delete"},
                {"Ctrl", "Switch snapping"},
                {"Esc", "Done"}};
    case Tool::region:
        return {{"Left", "Drag a box, or move what is selected"},
                {"Shift", "Add"},
                {"Ctrl", "Subtract"},
                {"X / Y", "Flip"}};
    case Tool::paste:
        return {{"Left", "Put it down"}, {"X / Y", "Flip"}, {"Esc", "Done"}};
    case Tool::path:
        return {{"Left", "Add a key"}, {"Backspace", "Drop the last"}, {"Enter", "Done"}};
    }
    return {};
}

Hints sheet_hints(SheetTool tool) {
    switch (tool) {
    case SheetTool::select:
        return {{"Left", "Select tiles"}, {"Shift+click", "Add a variant of the selected tile"}};
    case SheetTool::collision:
        return {{"Left", "Choose a tile, then add or drag its points"},
                {"Right", "Delete a point"}};
    case SheetTool::mark:
        return {{"Left", "Mark the middle, and where it joins"},
                {"Right", "Clear; in the middle, unmark"}};
    case SheetTool::pencil:
        return {{"Left", "Draw"}, {"Right", "Erase"}, {"Alt+click", "Pick"}};
    case SheetTool::eraser:
        return {{"Left", "Erase"}};
    case SheetTool::fill:
        return {{"Left", "Fill within the tile or selection"},
                {"Right", "Clear"},
                {"Alt+click", "Pick"}};
    case SheetTool::picker:
        return {{"Left", "Pick a colour"}};
    }
    return {};
}

Hints current_hints(Ui& ui) {
    if (ui.editor->playtest.is_running() && ui.editor->playtest.is_scripted()) {
        return {{"Any move", "Take over from the ghost"},
                {std::string(ui.commands.shortcut("stop")), "Back to the editor"}};
    }
    if (ui.editor->playtest.is_running()) {
        return play_hints(ui);
    }
    if (ui.editor->navigator.page == Page::world) {
        return {{"Left", "Move a room, drag its edge, or draw a new one"},
                {"Double click", "Open"},
                {"Ctrl", "No magnet"},
                {"Middle / Space+drag", "Pan"},
                {"Wheel", "Zoom"}};
    }
    if (ui.editor->navigator.page == Page::map) {
        return {{"Left", "Open a room"}, {"Middle / Space+drag", "Pan"}, {"Wheel", "Zoom"}};
    }
    if (ui.editor->navigator.page == Page::sprites) {
        return {{"Left", "Drag the pivot, or pick frames on the image"},
                {"Middle / Space+drag", "Pan"},
                {"Wheel", "Zoom"}};
    }
    if (ui.editor->navigator.page == Page::enemies) {
        return {{"Left", "Drag the target"}, {"Middle / Space+drag", "Pan"}, {"Wheel", "Zoom"}};
    }
    if (ui.editor->navigator.page == Page::overview) {
        return {{"Left", "Open an area, or go to a problem"}};
    }
    if (ui.editor->canvas_state.next_click) {
        return {{"Left", ui.editor->canvas_state.next_click == ClickPurpose::play_start
                             ? "Play from here"
                             : "Choose this place"},
                {"Esc", "Cancel"}};
    }
    if (ui.editor->tools.gesture() != nullptr) {
        return {{"Release", "Finish"}, {"Esc", "Cancel"}};
    }
    Hints hints = ui.editor->navigator.page == Page::studio ? sheet_hints(ui.editor->studio.tool)
                                                            : tool_hints(ui.editor->tools);
    if (ui.view_options.guide != 0 && ui.editor->navigator.page != Page::studio) {
        hints.emplace_back(ui.commands.shortcut("turn_guide"), "Turn the guide round");
    }
    hints.insert(hints.end(), {{"Middle / Space+drag", "Pan"},
                               {frame_input().wheel_pans ? "Ctrl+wheel" : "Wheel", "Zoom"}});
    return hints;
}

std::string position_text(Ui& ui) {
    std::string words;
    if (const std::optional<Vec2> pointer = ui.editor->canvas_state.pointer) {
        const Point pixel = floored(*pointer);
        const Point cell = floor_div(pixel, cell_size(ui.workspace().area()));
        words = fmt::format("Cell {}, {}      {}, {} px      ", cell.x, cell.y, pixel.x, pixel.y);
    }
    return words + fmt::format("{:.0f}%", 100 * ui.editor->navigator.viewport().zoom());
}

} // namespace

void draw_status_bar(Ui& ui) {
    ImFont* font = fonts().small;
    const std::string position =
        ui.editor->playtest.is_running() || ui.editor->navigator.page != Page::level
            ? ""
            : position_text(ui);
    const auto position_width = static_cast<float>(ink::measure(position, font).x);
    for (const auto& [input, effect] : current_hints(ui)) {
        const double width = ink::measure(input, font).x + ink::measure(effect, font).x + px(24);
        if (width + position_width > free_width()) {
            break;
        }
        text(input, theme::text, font);
        ImGui::SameLine(0, px(6));
        text(effect, theme::quiet, font);
        ImGui::SameLine(0, px(18));
    }
    align_right(position_width);
    text(position, theme::quiet, font);
}

} // namespace ghostline
