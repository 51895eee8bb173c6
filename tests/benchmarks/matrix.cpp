#include "rooms/matrix.h"

#include "benchmarks/benchmarks.h"
#include "formats/sketch.h"
#include "support/courses.h"
#include "support/levels.h"

#include <fmt/core.h>

namespace ghostline::bench {
namespace {

/// A 60 x 20 course between two doors, with four optional entities and four loadouts.
Project varied_room(unsigned seed) {
    Project project = project_from_sketch(test::random_course({60, 20}, seed), "Room");
    Area& area = test::edit_first_area(project);
    area.settings.abilities = {Ability::jump};
    for (Entity& entity : area.entities.edit()) {
        const Rect box = bounds_of(entity);
        const bool is_spawn = std::holds_alternative<Spawn>(entity.kind);
        if (is_spawn || std::holds_alternative<Exit>(entity.kind)) {
            entity.position = {is_spawn ? box.x - 16 : box.x, box.bottom() - 48};
            entity.kind = Door{.side = is_spawn ? Side::left : Side::right};
        }
    }
    for (int index = 0; index < 4; ++index) {
        const Id id = test::place(project, {160 + 180 * index, 200 + 16 * index},
                                  Platform{.surface = static_cast<Solidity>(index % 2)});
        edit_entity(test::edit_first_area(project), id).variation.chance = 0.5;
    }
    project.loadouts = {Loadout{Id{1}, "Double jump", {{Ability::double_jump}}},
                        Loadout{Id{2}, "Wall jump", {{Ability::wall_jump}}},
                        Loadout{Id{3}, "Dash", {{Ability::dash}}}};
    return project;
}

} // namespace

void matrix() {
    unsigned seed = 0;
    std::map<Grade, int> grades;
    const Timing timing = time_runs(9, [&] {
        const Project project = varied_room(++seed);
        for (const MatrixCell& cell : work_out_matrix(project, test::first_area(project)).cells) {
            ++grades[cell.grade];
        }
    });
    print_figure("4 loadouts x 16 variants x 2 trips of a 60 x 20 room, median",
                 timing.median / 1000, "s");
    print_figure("the worst of 9 rooms", timing.worst / 1000, "s", "under 5");
    for (const auto& [grade, count] : grades) {
        print_figure(fmt::format("cells graded {}", name_of(grade)), count, "cells");
    }
}

} // namespace ghostline::bench
