// The `matrix` command.
#include "base/error.h"
#include "base/text.h"
#include "cli/area_options.h"
#include "cli/command_table.h"
#include "rooms/skips.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::cli {
namespace {

ExitCode run_matrix(const AreaOptions& options, Output& output) {
    const ChosenArea chosen = choose_area(options, output);
    const Area& area = *chosen.area;
    if (trips_of(area).empty()) {
        throw Error(options.project,
                    fmt::format("the area {} has no trip: it needs a spawn or a door, and an "
                                "exit or another door",
                                in_quotes(area.name)));
    }
    const Matrix matrix = work_out_matrix(chosen.project, area, {}, [&](const Matrix& so_far) {
        output.progress(fmt::format("{} of {} cells", so_far.cells.size(),
                                    so_far.trips.size() * so_far.loadouts.size()));
    });
    std::string text = fmt::format("{}, over {}", area.name, describe(matrix.sample));
    Json cells = Json::array();
    for (std::size_t index = 0; index < matrix.cells.size(); ++index) {
        const MatrixCell& cell = matrix.cells[index];
        const std::string trip = describe(area, cell.scenario.trip);
        const std::string& loadout = matrix.loadouts[index % matrix.loadouts.size()].name;
        const std::string& variant = matrix.sample.variants[cell.variant].name;
        cells.push_back({{"trip", trip},
                         {"loadout", loadout},
                         {"grade", name_of(cell.grade)},
                         {"ticks", cell.finding.found() ? Json(cell.finding.ticks()) : Json()},
                         {"variant", variant}});
        text += index % matrix.loadouts.size() == 0 ? "\n" + trip : "";
        text += fmt::format("\n  {:<20} {}{}", loadout, describe(cell),
                            matrix.sample.variants.size() > 1 ? " (" + variant + ")" : "");
    }
    Json skips = Json::array();
    for (const Skip& skip : matrix.skips) {
        const std::string line = fmt::format("{}: {}", describe(area, matrix.trips[skip.trip]),
                                             describe(area, matrix, skip));
        skips.push_back(line);
        text += "\n" + line;
    }
    const bool ok = std::ranges::count(matrix.cells, Grade::none, &MatrixCell::grade) == 0;
    output.result({{"ok", ok},
                   {"variants", matrix.sample.variants.size()},
                   {"sample", describe(matrix.sample)},
                   {"cells", cells},
                   {"skips", skips}},
                  text);
    return ok ? ExitCode::yes : ExitCode::no;
}

} // namespace

void add_matrix_command(CommandTable& commands) {
    commands.add<AreaOptions>(

        "matrix", "Try every trip of an area with every loadout, over its variants", run_matrix);
}

} // namespace ghostline::cli
