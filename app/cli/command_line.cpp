#include "cli/command_line.h"

#include "base/error.h"
#include "base/text.h"
#include "cli/area_options.h"
#include "cli/command_table.h"
#include "dispatch/import.h"

#include <algorithm>
#include <ostream>

namespace ghostline {
namespace {

using cli::ExitCode;
using cli::Output;
using cli::Parser;

ExitCode dispatch(std::vector<std::string> arguments, std::ostream& out, std::ostream& err,
                  const WindowCommands& windows) {
    Parser program("ghostline",
                   "A level editor for precision platformers. With no command, opens the editor.",
                   GHOSTLINE_VERSION);
    std::optional<std::string> project;
    program.optional("PROJECT", project, cli::project_help);

    cli::CommandTable commands(program);
    const auto play = [&](const cli::HeroOptions& options, Output& output) {
        if (options.from || options.to) {
            throw Error("--from and --to are for replay, solve and render; play takes every door");
        }
        cli::ChosenArea chosen = choose_playable_area(options, output);
        chosen.project.seed = options.seed > 0 ? options.seed : chosen.project.seed;
        edit_area(chosen.project, chosen.area->id) = *chosen.area;
        windows.play(chosen.project, chosen.area->id);
        return ExitCode::yes;
    };
    commands.add<cli::HeroOptions>("play", "Play the game, without the editor", play);
    add_project_commands(commands);
    add_route_commands(commands);
    add_hero_commands(commands);
    add_check_commands(commands);
    add_playtests_command(commands);
    add_render_command(commands);
    add_tileset_commands(commands);

    if (const std::optional<std::string> help = program.parse(std::move(arguments))) {
        out << *help;
        return ExitCode::yes;
    }
    if (project && program.has_chosen_command()) {
        throw Error("unexpected argument " + in_quotes(*project) + " (see --help)");
    }
    if (const std::optional<ExitCode> code = commands.run_chosen(out, err)) {
        if (!out.flush()) {
            throw Error("standard output", "cannot write");
        }
        return *code;
    }
    windows.edit(project ? std::optional(open_or_import(*project)) : std::nullopt);
    return ExitCode::yes;
}

} // namespace

int run_command_line(std::vector<std::string> arguments, std::ostream& out, std::ostream& err,
                     const WindowCommands& windows) {
    try {
        return static_cast<int>(dispatch(std::move(arguments), out, err, windows));
    } catch (const std::runtime_error& error) {
        // A file's name can hold a line break.
        err << "ghostline: " << replaced(error.what(), '\n', ' ') << '\n';
    } catch (const std::bad_alloc&) {
        err << "ghostline: out of memory\n";
    }
    return static_cast<int>(ExitCode::bad_input);
}

} // namespace ghostline
