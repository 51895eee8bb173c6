#include "shell/page_table.h"

#include "widgets/icons.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

template <class Subject>
bool always(const Subject&) {
    return true;
}

bool has_world(const Project& project) {
    return std::ranges::any_of(project.areas,
                               [](const Shared<Area>& area) { return area->place.has_value(); });
}

bool has_map(const Project& project) {
    return std::ranges::any_of(project.areas,
                               [](const Shared<Area>& area) { return has_doors(*area); });
}

bool has_enemies(const Project& project) {
    return std::ranges::any_of(project.areas, [](const Shared<Area>& area) {
        return !area->waves.empty() || first_entity<Enemy>(*area) != nullptr ||
               first_entity<Turret>(*area) != nullptr;
    });
}

struct SwitchItem {
    Choice choice;
    bool is_in_sight = true;
};

/// Returns the index of the one that has just been chosen, if any. A `width` of 0 fits them.
std::optional<std::size_t> draw_switch(const std::vector<SwitchItem>& items, std::size_t current,
                                       float width) {
    std::vector<Choice> shown;
    std::vector<std::size_t> indices;
    float fitted = 0;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (items[index].is_in_sight) {
            shown.push_back(items[index].choice);
            indices.push_back(index);
            fitted += button_width(items[index].choice.label);
        }
    }
    const bool has_more = shown.size() < items.size();
    const float room = width > 0 ? width - (has_more ? icons_width(1) + px(2) : 0) : fitted;
    int chosen = static_cast<int>(std::ranges::find(indices, current) - indices.begin());
    std::optional<std::size_t> result;
    if (segmented(shown, chosen, room)) {
        result = indices[chosen];
    }
    if (has_more) {
        ImGui::SameLine(0, px(2));
        const bool opens =
            icon_button("More", icon::expanded, {"More: what you have not used yet"});
        popup_menu("more", opens, [&] {
            const Scope scope("More");
            for (std::size_t index = 0; index < items.size(); ++index) {
                if (!items[index].is_in_sight &&
                    menu_item(items[index].choice.label, items[index].choice.tip)) {
                    result = index;
                }
            }
        });
    }
    return result;
}

} // namespace

std::span<const PageInfo> page_table() {
    static constexpr std::array<PageInfo, 7> pages{{
        {Page::level, "Level", "Level", "show_level", "Ctrl+1", "Paint, place and play", always},
        {Page::world, "World", "World", "show_world", "Ctrl+6",
         "Lay rooms side by side, and see the whole game's ghost", has_world},
        {Page::studio, "Tilesets", "Tileset studio", "show_studio", "Ctrl+2",
         "Make and check tilesets and decoration rules", always},
        {Page::sprites, "Sprites", "Sprites: your own art", "show_sprites", "Ctrl+7",
         "Put in your own hero, enemies, items and font",
         [](const Project& project) { return !project.sprites.clips->empty(); }},
        {Page::overview, "Overview", "Overview and problems", "show_overview", "Ctrl+3",
         "Every area, its links and its problems",
         [](const Project& project) { return project.areas.size() > 1; }},
        {Page::map, "Map", "Map of rooms", "show_map", "Ctrl+4", "The random map of rooms",
         has_map},
        {Page::enemies, "Enemies", "Enemies and weapons", "show_enemies", "Ctrl+5",
         "Define enemies and bullet patterns", has_enemies},
    }};
    return pages;
}

std::span<const TabInfo> tab_table() {
    static constexpr std::array<TabInfo, 5> tabs{{
        {SideTab::inspector, "Inspector", "What is selected, or else the area", always},
        {SideTab::ghosts, "Ghosts", "Routes and attempts", always},
        {SideTab::promises, "Promises", "What must stay true of this area",
         [](const Area& area) { return !area.promises.empty(); }},
        {SideTab::waves, "Waves", "The enemies, dialogue and power-ups that come one after another",
         [](const Area& area) { return !area.waves.empty() || flies(area.settings.moveset); }},
        {SideTab::movement, "Movement", "How the hero moves. It can be changed while playing",
         always},
    }};
    return tabs;
}

void draw_page_switch(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    // Looking through every area for a page that is not yet used is too much for every frame.
    const std::uint64_t revision = editor.workspace.document().revision();
    const bool has_changed = std::exchange(editor.pages_looked_for_at, revision) != revision;
    const std::size_t problems =
        count_problems(editor.workspace, editor.ghosts.finder,
                       file_problems(editor.workspace, editor.art_watcher, editor.folder_watcher));
    std::vector<SwitchItem> items;
    for (const PageInfo& each : page_table()) {
        const std::size_t badge = each.page == Page::overview ? problems : 0;
        if (!editor.pages_met.contains(each.page) &&
            (each.page == editor.navigator.page || badge > 0 ||
             (has_changed && each.is_used_by(editor.workspace.project())))) {
            editor.pages_met.insert(each.page);
        }
        items.push_back(
            {{std::string(each.label), each.about, badge, ui.commands.shortcut(each.action)},
             ui.preferences.layout.shows_everything || editor.pages_met.contains(each.page)});
    }
    const Disabled disabled(editor.playtest.is_running());
    int current =
        static_cast<int>(std::ranges::find(page_table(), editor.navigator.page, &PageInfo::page) -
                         page_table().begin());
    // A narrow window has no room for them side by side.
    if (ImGui::GetWindowWidth() < px(1120)) {
        if (dropdown("Page", choices_of(items, [](const SwitchItem& item) { return item.choice; }),
                     current, {"Go to another page"}, px(120))) {
            ui.commands.trigger(page_table()[current].action);
        }
    } else if (const std::optional<std::size_t> chosen = draw_switch(items, current, 0)) {
        ui.commands.trigger(page_table()[*chosen].action);
    }
}

void draw_tab_switch(Ui& ui) {
    ProjectUi& editor = *ui.editor;
    SideTab& tab = editor.navigator.tab;
    std::vector<SwitchItem> items;
    for (const TabInfo& each : tab_table()) {
        if (each.tab == tab || each.is_used_by(editor.workspace.area())) {
            editor.tabs_met.insert(each.tab);
        }
        items.push_back(
            {{std::string(each.label), each.about},
             ui.preferences.layout.shows_everything || editor.tabs_met.contains(each.tab)});
    }
    const auto current = std::ranges::find(tab_table(), tab, &TabInfo::tab) - tab_table().begin();
    if (const std::optional<std::size_t> chosen = draw_switch(items, current, free_width())) {
        tab = tab_table()[*chosen].tab;
    }
}

} // namespace ghostline
