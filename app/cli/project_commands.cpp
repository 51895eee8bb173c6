// The commands that make a project folder: `new` and `import`.
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "cli/area_options.h"
#include "cli/command_table.h"
#include "formats/open.h"
#include "formats/starter.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::cli {
namespace {

constexpr const char* force_help = "Write into a folder that already has files in it";

struct NewOptions {
    std::string folder;
    bool force = false;

    void describe(Parser& command) {
        command.required("DIR", folder, "The folder to make");
        command.flag("--force", force, force_help);
    }
};

struct ImportOptions {
    std::string file;
    std::string folder;
    bool force = false;

    void describe(Parser& command) {
        command.required("FILE", file, "A .sketch, or a project to write again");
        command.required("-o,--output", folder, "The folder to make");
        command.flag("--force", force, force_help);
    }
};

void check_free(const std::string& folder, bool force) {
    std::error_code ignored;
    if (folder.empty()) {
        throw Error("the folder's name is empty");
    }
    if (std::filesystem::exists(folder, ignored) &&
        !std::filesystem::is_directory(folder, ignored)) {
        throw Error(folder, "this is a file, not a folder");
    }
    if (has_files(folder) && !force) {
        throw Error(folder,
                    "the folder already has files in it; use --force to write there anyway");
    }
}

/// A project that is there already is read first, so that the files of its areas are cleared away,
/// and so that a broken or newer one is never written over.
void write_project(const Project& project, const std::string& path, Output& output) {
    ProjectFolder folder(path);
    if (is_project_folder(path)) {
        within("not overwritten", [&] { folder.load(); });
    }
    folder.overwrite(project);
    output.result({{"project", path}, {"name", project.name}, {"areas", project.areas.size()}},
                  fmt::format("Wrote {} with {}", path, counted(project.areas.size(), "area")));
}

ExitCode run_new(const NewOptions& options, Output& output) {
    check_free(options.folder, options.force);
    IdSource ids = IdSource::random();
    write_project(starter_project(folder_name(options.folder), ids), options.folder, output);
    return ExitCode::yes;
}

ExitCode run_import(const ImportOptions& options, Output& output) {
    check_free(options.folder, options.force);
    write_project(open_and_warn(options.file, output), options.folder, output);
    return ExitCode::yes;
}

} // namespace

void add_project_commands(CommandTable& commands) {
    Parser& program = commands.program();
    commands.add<NewOptions>(program.command("new", "Make a playable project of one area"),
                             run_new);
    commands.add<ImportOptions>(program.command("import", "Make a project from a file"),
                                run_import);
}

} // namespace ghostline::cli
