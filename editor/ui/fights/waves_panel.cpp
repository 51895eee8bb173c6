// The Waves tab: the list, and the chosen wave's fields and squads.
#include "base/text.h"
#include "document/field_edits.h"
#include "document/lists.h"
#include "document/path_edits.h"
#include "fights/fights.h"
#include "widgets/icons.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

std::string advance_words(const Wave& wave) {
    if (wave.advances_on(Advance::kills)) {
        return wave.kills > 0 ? counted(wave.kills, "kill") : "until clear";
    }
    if (wave.advances_on(Advance::time)) {
        return format_seconds(wave.time);
    }
    if (wave.advances_on(Advance::signal)) {
        return "signal " + wave.signal;
    }
    return wave.name.empty() ? "" : lowercase(label_of(name_of(wave.kind)));
}

void draw_wave_buttons(Workspace& workspace, Toolbox& tools, std::optional<SquadKey> chosen) {
    align_right(icons_width(3));
    const bool opens = icon_button("Add wave", icon::add, {"Add a wave after this one"});
    popup_menu("add", opens, [&] {
        const std::size_t position = chosen ? chosen->wave + 1 : workspace.area().waves.size();
        for (const WaveKind kind : values_of<WaveKind>()) {
            if (menu_item(label_of(name_of(kind)))) {
                insert_wave(workspace, position, kind);
                tools.choose_wave(workspace, position);
            }
        }
    });
    const Disabled disabled(!chosen);
    ImGui::SameLine();
    if (icon_button("Duplicate wave", icon::duplicate, {"Duplicate this wave"}) && chosen) {
        duplicate_wave(workspace, chosen->wave);
        tools.choose_wave(workspace, chosen->wave + 1);
    }
    ImGui::SameLine();
    if (icon_button("Delete wave", icon::remove, {"Delete this wave"}) && chosen) {
        delete_wave(workspace, chosen->wave);
        tools.choose_wave(workspace, std::nullopt);
    }
}

void draw_wave_rows(Workspace& workspace, Toolbox& tools, Ghosts& ghosts, Playhead& playhead,
                    const Project& project, const std::vector<Wave>& waves) {
    const TightRows tight;
    for (std::size_t index = 0; index < waves.size(); ++index) {
        const IdScope id_scope({index});
        const std::optional<SquadKey> chosen = tools.chosen_squad(workspace);
        const bool is_chosen = chosen && chosen->wave == index;
        const std::string number = std::to_string(index + 1);
        const std::string advance = advance_words(waves[index]);
        if (list_row(wave_title(project, waves[index]),
                     {"Edit this wave, and see it on the timeline. Drag it to change the order"},
                     {.icon = number, .detail = advance, .is_selected = is_chosen})) {
            tools.choose_wave(workspace, is_chosen ? std::nullopt : std::optional(index));
            ghosts.selected.reset();
            playhead.go_to(0);
        }
        if (const auto to = drag_to_reorder(index, waves.size())) {
            move_wave(workspace, index, *to);
            tools.choose_wave(workspace, to);
        }
    }
}

std::string edit_squad_keys(const Project& project, Path& path) {
    if (!Path::moves(path)) {
        hint("For a path, drag the + beside its target on the canvas.");
    }
    std::string changed;
    for (std::size_t index = 1; index < path.keys.size(); ++index) {
        const std::string name = fmt::format("Key {}", index + 1);
        const Scope scope(name);
        const bool is_open = folding_heading(name, false);
        if (corner_button("Delete key", icon::remove, {"Delete this key"})) {
            remove_key(path, index);
            return "path";
        }
        if (PathKey key = path.keys[index]; is_open && !inspect(project, key).empty()) {
            const int time = std::exchange(key.tick, path.keys[index].tick);
            path.keys[index] = key;
            retime_key(path, index, time, true);
            changed = "path";
        }
    }
    return changed;
}

std::string edit_squads(Workspace& workspace, Toolbox& tools, const Project& project,
                        SquadKey chosen, std::vector<Squad>& squads) {
    space(6);
    heading("Squads");
    if (corner_button("Add squad", icon::add, {"Add enemies that come in by another way"})) {
        add_squad(workspace, chosen.wave);
        tools.choose_wave(workspace, chosen.wave, squads.size());
    }
    std::string changed;
    for (std::size_t index = 0; index < squads.size(); ++index) {
        const IdScope id_scope({index});
        if (list_row(squad_title(project, squads[index]), {"Edit this squad"},
                     {.icon = icon::enemy, .is_selected = index == chosen.squad, .buttons = 1})) {
            tools.choose_wave(workspace, chosen.wave, index);
        }
        if (corner_button("Delete squad", icon::remove, {"Delete this squad"})) {
            erase_at(squads, index);
            return "squads";
        }
        if (index == chosen.squad) {
            const Scope scope("Squad");
            changed += inspect(project, squads[index]);
            changed += edit_squad_keys(project, squads[index].path);
        }
    }
    return changed;
}

} // namespace

void draw_waves_panel(Workspace& workspace, Toolbox& tools, Ghosts& ghosts, Playhead& playhead,
                      Commands& commands) {
    title("Waves");
    draw_wave_buttons(workspace, tools, tools.chosen_squad(workspace));
    const Project project = workspace.project();
    if (workspace.area().waves.empty()) {
        hint("Waves of enemies, dialogue and power-ups run one after another, and the last one "
             "ends the area. Add the first with +.");
        return;
    }
    draw_wave_rows(workspace, tools, ghosts, playhead, project,
                   std::vector(workspace.area().waves));
    space(4);
    const std::optional<SquadKey> chosen = tools.chosen_squad(workspace);
    if (!chosen) {
        hint("Choose a wave to edit it, and to see its entry points on the canvas.");
        return;
    }
    action_button(commands, "play_wave", -1);
    space(4);
    const IdScope id_scope({chosen->wave});
    const Scope scope("Wave");
    Wave wave = workspace.area().waves[chosen->wave];
    std::string changed = inspect(project, wave);
    if (wave.kind == WaveKind::enemies) {
        changed += edit_squads(workspace, tools, project, *chosen, wave.squads);
    }
    if (!changed.empty()) {
        change_wave(workspace, changed, chosen->wave, wave);
    }
}

} // namespace ghostline
