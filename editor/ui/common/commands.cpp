#include "common/commands.h"

#include "widgets/text.h"

namespace ghostline {

void Commands::trigger(std::string_view id) {
    later([this, &action = actions[id]] {
        if (actions.is_available(action)) {
            action.run();
        }
    });
}

void action_icon(Commands& commands, std::string_view id) {
    const Action& action = commands.actions[id];
    const Disabled disabled(!commands.actions.is_available(action));
    if (icon_button(action.label, action.icon, {action.label, shown_shortcut(action)},
                    action.is_checked())) {
        commands.trigger(id);
    }
}

void action_icons(Commands& commands, ActionIds ids) {
    for (const std::string_view id : ids) {
        id == *ids.begin() ? align_right(icons_width(static_cast<int>(ids.size())))
                           : ImGui::SameLine();
        action_icon(commands, id);
    }
}

void action_button(Commands& commands, std::string_view id, float width) {
    const Action& action = commands.actions[id];
    const Disabled disabled(!commands.actions.is_available(action));
    if (button(action.label, {action.label, shown_shortcut(action)},
               {.icon = action.icon, .width = width, .is_on = action.is_checked()})) {
        commands.trigger(id);
    }
}

void action_menu_items(Commands& commands, ActionIds ids) {
    for (const std::string_view id : ids) {
        const Action& action = commands.actions[id];
        if (menu_item(action.label, shown_shortcut(action), commands.actions.is_available(action),
                      action.is_checked())) {
            commands.trigger(id);
        }
    }
}

} // namespace ghostline
