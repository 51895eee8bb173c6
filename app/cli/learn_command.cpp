// `tileset learn`: an autotile terrain from a layer that was tiled by hand.
#include "base/error.h"
#include "base/text.h"
#include "cli/area_options.h"
#include "cli/command_table.h"
#include "cli/project_output.h"
#include "tiling/learning.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::cli {
namespace {

struct LearnOptions : AreaOptions {
    std::string layer;
    std::optional<std::string> folder;
    bool force = false;

    void describe(Parser& command) {
        AreaOptions::describe(command);
        command.required("--layer", layer, "The name of a layer of placed tiles");
        command.optional("-o,--output", folder, "Write the project with that terrain here");
        command.flag("--force", force, force_help);
    }
};

Id tiles_layer_named(const Area& area, const std::string& name) {
    std::vector<std::string> known;
    for (const Layer& layer : area.layers) {
        if (std::holds_alternative<TilesLayer>(layer.kind)) {
            if (lowercase(layer.name) == lowercase(name)) {
                return layer.id;
            }
            known.push_back(in_quotes(layer.name));
        }
    }
    throw Error("--layer",
                fmt::format("no layer of placed tiles is called {}; the area has {}",
                            in_quotes(name), known.empty() ? "none" : join(known, ", ")));
}

ExitCode run_learn(const LearnOptions& options, Output& output) {
    if (options.folder) {
        check_free(*options.folder, options.force);
    }
    ChosenArea chosen = choose_area(options, output);
    const LearnedTerrain learned =
        learn_terrain(chosen.project, chosen.area->id,
                      tiles_layer_named(*chosen.area, options.layer), IdSource::random().next());
    if (options.folder) {
        write_project(chosen.project, *options.folder);
    }
    output.result(
        {{"cases", learned.cases}, {"tried", learned.tried}, {"reproduced", learned.reproduced}},
        fmt::format("{} of 47; {}", counted(learned.cases, "case"), describe(learned)));
    return ExitCode::yes;
}

} // namespace

void add_learn_command(CommandTable& commands, Parser& tileset) {
    commands.add<LearnOptions>(
        tileset.command("learn", "Learn an autotile terrain from a layer that was tiled by hand"),
        run_learn);
}

} // namespace ghostline::cli
