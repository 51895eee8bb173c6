// The commands that make a folder: `new` and `export`.
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "checks/layout.h"
#include "cli/area_options.h"
#include "cli/checking.h"
#include "cli/command_table.h"
#include "cli/project_output.h"
#include "dispatch/export.h"
#include "export/folder.h"
#include "formats/starter.h"
#include "godot/choices.h"
#include "godot/unplayed.h"
#include "import/scaling.h"
#include "menus/shipping.h"
#include "platform/system.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::cli {
namespace {

struct NewOptions {
    std::string folder;
    bool force = false;
    int cell = usual_tile_size;
    std::optional<std::string> moveset;

    void describe(Parser& command) {
        command.required("DIR", folder, "The folder to make");
        command.number("--cell", cell, smallest_new_cell, largest_new_cell,
                       "The side of a cell in pixels. The hero is scaled to suit");
        command.optional("--moveset", moveset, moveset_help("How the hero moves"));
        command.flag("--force", force, force_help);
    }
};

ExitCode run_new(const NewOptions& options, Output& output) {
    check_free(options.folder, options.force);
    IdSource ids = IdSource::random();
    Project project =
        with_cell_size(starter_project(folder_name(options.folder), ids), options.cell);
    if (options.moveset) {
        for_each_area(project, [&](Shared<Area>& area) {
            choose_moveset(*options.moveset, area.edit().settings);
        });
    }
    write_project(project, options.folder);
    output.result(written_json(project, options.folder), written_text(project, options.folder));
    return ExitCode::yes;
}

struct ExportOptions {
    std::string project;
    std::string target;
    std::optional<std::string> system;
    std::string folder;
    bool force = false;
    bool quick = false;
    bool levels_only = false;
    bool whole_game = false;
    std::vector<std::string> scenes;

    void describe(Parser& command) {
        command.required("PROJECT", project, project_help);
        command.required("--to", target, "tiled, godot, game or web");
        command.optional("--for", system,
                         "The system of a game: linux or windows. Without it, this one");
        command.required("-o,--output", folder, "The folder to make");
        command.flag("--force", force,
                     "Write into a folder that already has files in it, such as an earlier export. "
                     "Only the export's own files are replaced, and a copy is kept of any that you "
                     "have edited");
        command.flag("--quick", quick, "Warn only of the problems that take no search for routes");
        command.flag("--levels-only", levels_only,
                     "For a Godot game that has its own hero: only the areas, with their collision "
                     "shapes. Later exports into the folder do the same");
        command.repeated(
            "--scene", scenes,
            "KIND=res://path.tscn. With the levels only, each entity of that kind or "
            "type is an instance of your scene. It is remembered until KIND= clears it");
        command.flag("--whole-game", whole_game,
                     "Write the hero and the game again, into a folder that had the levels only");
    }
};

Ledger ledger_with_choices(const ExportOptions& options, ExportTarget target,
                           const Project& project) {
    Ledger ledger = read_ledger(options.folder);
    const bool chooses = options.levels_only || options.whole_game;
    if (target != ExportTarget::godot && (chooses || !options.scenes.empty())) {
        throw Error("--levels-only, --whole-game and --scene are for --to godot");
    }
    if (options.levels_only && options.whole_game) {
        throw Error("give only one of --levels-only and --whole-game");
    }
    if (chooses) {
        godot::choose_levels_only(ledger, options.levels_only);
    }
    for (const std::string& scene : options.scenes) {
        const std::size_t sign = std::min(scene.find("=res://"), scene.rfind('='));
        if (sign == std::string::npos || !godot::is_levels_only(ledger)) {
            throw Error("--scene takes KIND=res://path.tscn, and needs --levels-only");
        }
        within("--scene", [&] {
            godot::name_scene(ledger, project, scene.substr(0, sign), scene.substr(sign + 1));
        });
    }
    return ledger;
}

Json report_edits(const HandEdits& edits, Output& output) {
    Json listed = Json::array();
    for (const auto& [name, kept_as] : edits.copied) {
        output.warn(fmt::format("{} had changes that no export made; your version is now {}", name,
                                kept_as));
        listed.push_back({{"file", name}, {"kept_as", kept_as}});
    }
    for (const std::string& name : edits.left) {
        output.warn(fmt::format("{} has changes that no export made, and is left as it is", name));
        listed.push_back({{"file", name}, {"kept_as", name}});
    }
    return listed;
}

System chosen_system(const ExportOptions& options, ExportTarget target) {
    if (options.system && target != ExportTarget::game) {
        throw Error("--for is for --to game");
    }
    if (!options.system) {
        return this_system();
    }
    constexpr auto desktops = names("linux", "windows");
    return within("--for", [&] {
        return values_of<System>()[index_of_name(desktops, lowercase(*options.system))];
    });
}

ExitCode run_export(const ExportOptions& options, Output& output) {
    const auto target =
        within("--to", [&] { return parse_name<ExportTarget>(lowercase(options.target)); });
    const System system = chosen_system(options, target);
    check_free(options.folder, options.force);
    const ChosenArea source = choose_area({options.project}, output);
    Ledger ledger = ledger_with_choices(options, target, source.project);
    const ProjectCheck check =
        options.quick ? check_layout(source.project) : check_on_threads(source.project, 0, output);
    Exported exported;
    try {
        exported = export_to(target, source.project, check, installed_players(), system, ledger);
    } catch (const UnfinishableInGodot& refusal) {
        throw Error(fmt::format("{}. Nothing was written; --levels-only exports the levels alone",
                                refusal.what()));
    }
    std::ranges::move(godot::missing_scenes(ledger, source.project, options.folder),
                      std::back_inserter(exported.warnings));
    for (const ExportedFile& file : exported.files) {
        check_not_a_source(std::filesystem::path(options.folder) / file.name, source.sources);
    }
    for (const std::string& warning : exported.warnings) {
        output.warn(warning);
    }
    const HandEdits edits = write_export(exported, options.folder, source.sources);
    output.result(
        {{"folder", options.folder},
         {"files", exported.files.size()},
         {"edited", report_edits(edits, output)}},
        fmt::format("Wrote {} to {}", counted(exported.files.size(), "file"), options.folder));
    return ExitCode::yes;
}

} // namespace

void add_project_commands(CommandTable& commands) {
    commands.add<NewOptions>("new", "Make a playable project of one area", run_new);
    add_import_command(commands);
    commands.add<ExportOptions>(
        "export", "Write Tiled maps, a Godot project, or a game to ship or to put on the web",
        run_export);
}

} // namespace ghostline::cli
