// The pages of the editor and the tabs beside a level, with when each is worth its place on screen.
#pragma once

#include "shell/ui.h"

namespace ghostline {

struct PageInfo {
    Page page;
    /// On the tool bar, and in the View menu.
    std::string_view label;
    std::string_view menu_label;
    const char* action;
    const char* key;
    std::string_view about;
    bool (*is_used_by)(const Project&);
};

struct TabInfo {
    SideTab tab;
    std::string_view label;
    std::string_view about;
    bool (*is_used_by)(const Area&);
};

/// In the order in which they are shown. Play-tests have a button of their own.
std::span<const PageInfo> page_table();
std::span<const TabInfo> tab_table();

/// Those that are used or have been opened stand side by side, and the rest are under "More".
void draw_page_switch(Ui& ui);
void draw_tab_switch(Ui& ui);

} // namespace ghostline
