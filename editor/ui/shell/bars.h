// The bars across the top and the bottom of the window.
#pragma once

#include "shell/ui.h"

namespace ghostline {

void draw_menu_bar(Ui& ui);
void draw_tool_bar(Ui& ui);
void draw_status_bar(Ui& ui);

} // namespace ghostline
