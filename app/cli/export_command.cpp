// The `export` command.
#include "base/error.h"
#include "base/text.h"
#include "checks/layout.h"
#include "cli/area_options.h"
#include "cli/checking.h"
#include "cli/command_table.h"
#include "cli/output_paths.h"
#include "dispatch/export.h"
#include "export/folder.h"
#include "menus/shipping.h"
#include "platform/system.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::cli {
namespace {

struct ExportOptions {
    std::string project;
    std::string target;
    std::string folder;
    bool force = false;
    bool quick = false;

    void describe(Parser& command) {
        command.required("PROJECT", project, project_help);
        command.required("--to", target, "tiled, godot or game");
        command.required("-o,--output", folder, "The folder to make");
        command.flag("--force", force,
                     "Write into a folder that already has files in it, such as an earlier export. "
                     "Only the export's own files are replaced, and a copy is kept of any that you "
                     "have edited");
        command.flag("--quick", quick, "Warn only of the problems that take no search for routes");
    }
};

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

ExitCode run_export(const ExportOptions& options, Output& output) {
    const auto target =
        within("--to", [&] { return parse_name<ExportTarget>(lowercase(options.target)); });
    check_free(options.folder, options.force);
    const ChosenArea source = choose_area({options.project}, output);
    const ProjectCheck check =
        options.quick ? check_layout(source.project) : check_on_threads(source.project, 0, output);
    const Exported exported =
        export_to(target, source.project, check, program_folder() / player_program_name,
                  read_ledger(options.folder));
    const HandEdits edits = write_export(exported, options.folder, source.sources);
    for (const std::string& warning : exported.warnings) {
        output.warn(warning);
    }
    output.result(
        {{"folder", options.folder},
         {"files", exported.files.size()},
         {"edited", report_edits(edits, output)}},
        fmt::format("Wrote {} to {}", counted(exported.files.size(), "file"), options.folder));
    return ExitCode::yes;
}

} // namespace

void add_export_command(CommandTable& commands) {
    commands.add<ExportOptions>(
        commands.program().command("export", "Write Tiled maps, a Godot project or a game to ship"),
        run_export);
}

} // namespace ghostline::cli
