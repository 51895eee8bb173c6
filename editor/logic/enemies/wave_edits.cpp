#include "enemies/wave_edits.h"

#include "base/text.h"
#include "document/lists.h"
#include "enemies/definitions.h"
#include "model/encounters.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// A route that was played from a wave goes on starting at that one, wherever it now is.
void renumber_routes(Area& area, const std::function<std::size_t(std::size_t)>& new_place) {
    for (Shared<Route>& route : area.routes) {
        if (const int wave = route->head_start.wave; wave > 0) {
            route.edit().head_start.wave = static_cast<int>(new_place(wave));
        }
    }
}

void place_wave(Area& area, std::size_t position, Wave wave) {
    insert_at(area.waves, position, std::move(wave));
    renumber_routes(area, [&](std::size_t old) { return old >= position ? old + 1 : old; });
}

/// From above the area, beside the wave's last squad.
Squad next_squad(Workspace& workspace, Project& project, const Wave& wave) {
    constexpr int apart = 48;
    const Area& area = workspace.area();
    const Rect bounds = area.bounds;
    const int x = wave.squads.empty() ? bounds.centre().x : wave.squads.back().target.x + apart;
    const int inside = x < bounds.right() ? x : bounds.x + apart;
    return {.type = wave.squads.empty()
                        ? some_enemy(project, workspace.new_id(), area.settings.moveset)
                        : wave.squads.back().type,
            .entry = {inside, bounds.y - 24},
            .target = {inside, bounds.y + bounds.height / 4}};
}

} // namespace

void insert_wave(Workspace& workspace, std::size_t position, WaveKind kind) {
    workspace.edit("Add wave", [&](Project& project) {
        Wave wave{.kind = kind, .position = workspace.area().bounds.centre()};
        if (kind == WaveKind::enemies) {
            wave.squads = {next_squad(workspace, project, wave)};
        } else if (kind == WaveKind::dialogue) {
            wave.text = "Here they come.";
        }
        place_wave(edit_area(project, workspace.area().id), position, std::move(wave));
    });
}

void add_squad(Workspace& workspace, std::size_t wave) {
    workspace.edit("Add squad", [&](Project& project) {
        const Squad squad = next_squad(workspace, project, workspace.area().waves[wave]);
        edit_area(project, workspace.area().id).waves[wave].squads.push_back(squad);
    });
}

void duplicate_wave(Workspace& workspace, std::size_t wave) {
    workspace.edit_area("Duplicate wave",
                        [&](Area& area) { place_wave(area, wave + 1, area.waves[wave]); });
}

void delete_wave(Workspace& workspace, std::size_t wave) {
    workspace.edit_area("Delete wave", [&](Area& area) {
        erase_at(area.waves, wave);
        renumber_routes(area, [&](std::size_t old) { return old > wave ? old - 1 : old; });
    });
}

void move_wave(Workspace& workspace, std::size_t wave, std::size_t position) {
    workspace.edit_area("Move wave", [&](Area& area) {
        insert_at(area.waves, position, erase_at(area.waves, wave));
        renumber_routes(area, [&](std::size_t old) {
            const std::size_t closed_up = old > wave ? old - 1 : old;
            return old == wave ? position : closed_up + (closed_up >= position ? 1 : 0);
        });
    });
}

std::string wave_title(const Project& project, const Wave& wave) {
    if (!wave.name.empty()) {
        return wave.name;
    }
    std::vector<std::string> squads;
    for (const Squad& squad : wave.squads) {
        squads.push_back(squad_title(project, squad));
    }
    return wave.kind == WaveKind::enemies && !squads.empty() ? join(squads, ", ")
                                                             : label_of(name_of(wave.kind));
}

std::string squad_title(const Project& project, const Squad& squad) {
    const EnemyType* type = find_enemy(project, squad.type);
    return fmt::format("{} × {}", squad.count, type != nullptr ? type->name : "no enemy");
}

} // namespace ghostline
