// The inspector of an area's own settings, and of the project's.
#include "common/custom_fields.h"
#include "document/area_edits.h"
#include "document/field_edits.h"
#include "document/movement_edits.h"
#include "fights/fights.h"
#include "panels/panels.h"
#include "widgets/icons.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

bool edit_abilities(AreaSettings& settings, const AreaSettings& inherited) {
    const bool is_own =
        settings.moveset == inherited.moveset && settings.abilities != inherited.abilities;
    const bool changed = inspect_abilities(settings.abilities, settings.moveset,
                                           "What the hero can do here", property("Abilities"));
    if (is_own) {
        property("");
    }
    if (const Scope scope("Abilities");
        is_own && button("Reset", {"These differ from the template. Follow the template again"},
                         {icon::undo, Emphasis::flat})) {
        settings.abilities = inherited.abilities;
        return true;
    }
    return changed;
}

bool choose_music(const Project& project, std::string& music, Commands& commands) {
    ValueList<std::string> list;
    list.add("", "None");
    for (const std::string& name : music_names(project.sounds)) {
        list.add(name, value_named<Tune>(name) ? label_of(name) : name);
    }
    const bool changed =
        list.choose("Music", music, {"What plays in this area"}, property("Music", 1));
    ImGui::SameLine();
    action_icon(commands, "sounds");
    return changed;
}

/// Those that a first level can leave alone. Returns the keys of those that changed.
std::string inspect_rarer_settings(Workspace& workspace, Commands& commands, const Project& project,
                                   const Area& area, AreaSettings& settings) {
    const bool is_template = workspace.shows_template();
    constexpr FieldInfo draft{
        "draft", "Unfinished: the game skips it, and its problems do not fail the check"};
    if (bool is_draft = area.is_draft;
        !is_template && !inspect_field<bool>(project, draft, is_draft, nullptr).empty()) {
        set_draft(workspace, is_draft);
    }
    std::string changed = choose_music(project, settings.music, commands) ? "music" : "";
    if (area.place || is_template) {
        changed += inspect_member(project, settings, &AreaSettings::camera);
    }
    heading("Edges");
    const Edges* inherited = is_template ? nullptr : &project.area_template->settings.edges;
    return changed + (inspect(project, settings.edges, inherited).empty() ? "" : "edges");
}

bool uses_rarer_settings(const Project& project, const Area& area) {
    const AreaSettings& inherited = project.area_template->settings;
    return area.is_draft || area.place || !area.properties.empty() ||
           area.settings.edges != inherited.edges || area.settings.music != inherited.music;
}

void inspect_project(Workspace& workspace, const Project& project) {
    const Scope scope("Project");
    title("Project");
    if (std::string name = project.name;
        text_field("Name", name, {"The game's name"}, property("Name"))) {
        rename_project(workspace, name);
    }
    if (Sprites sprites = project.sprites; !inspect(project, sprites).empty()) {
        change_sprites(workspace, sprites);
    }
}

} // namespace

void inspect_area(Workspace& workspace, Commands& commands, const Project& project,
                  const Area& area, bool shows_everything) {
    const IdScope id_scope(area.id);
    const bool is_template = workspace.shows_template();
    title(is_template ? "Template" : "Area");
    if (is_template) {
        hint("New areas start as a copy of this. Every area follows its settings, its layers' "
             "settings and its entities, "
             "apart from what is changed there.");
    } else if (std::string name = area.name;
               text_field("Name", name, {"What players and commands call it"}, property("Name"))) {
        draft_area_name(workspace, name);
    }
    const Rect cells = cover(area.bounds, cell_size(area));
    if (button(fmt::format("{} × {} cells", cells.width, cells.height), {"Resize the area"},
               {.width = property("Size")})) {
        commands.trigger("resize_area");
    }
    AreaSettings settings = area.settings;
    std::string changed =
        inspect(project, settings, is_template ? nullptr : &project.area_template->settings);
    changed += edit_abilities(settings, project.area_template->settings) ? "abilities" : "";
    draw_attacks(project, area,
                 area.settings.abilities | loadout_of(project, area).upgrades.abilities);
    const bool shows_more = shows_everything || is_template ||
                            folding_heading("More settings", uses_rarer_settings(project, area));
    changed +=
        shows_more ? inspect_rarer_settings(workspace, commands, project, area, settings) : "";
    if (settings.moveset != area.settings.moveset) {
        set_moveset(workspace, area.id, settings.moveset);
    } else if (!changed.empty()) {
        change_settings(workspace, changed, settings);
    }
    if (shows_more) {
        if (Properties fields = area.properties; edit_fields(workspace, fields)) {
            change_area_fields(workspace, fields);
        }
        space(8);
        inspect_project(workspace, project);
    }
    space(8);
    hint("Select an entity or a layer to edit it here.");
}

} // namespace ghostline
