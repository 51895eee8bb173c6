// The commands that make a folder: `new`, `import` and `export`.
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "checks/layout.h"
#include "cli/area_options.h"
#include "cli/checking.h"
#include "cli/command_table.h"
#include "dispatch/export.h"
#include "dispatch/import.h"
#include "export/folder.h"
#include "formats/starter.h"
#include "import/finish.h"
#include "import/guesses.h"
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

std::string flag_for(Meaning meaning) {
    return "--" + replaced(name_of(meaning), '_', '-');
}

struct ImportOptions {
    std::string file;
    std::string folder;
    bool force = false;
    bool scales_tuning = false;
    std::map<Meaning, std::vector<std::string>> corrections;

    void describe(Parser& command) {
        command.required("FILE", file,
                         "A Tiled, LDtk or .sketch file, or a project to write again");
        command.required("-o,--output", folder, "The folder to make");
        command.flag("--force", force, force_help);
        command.flag("--scale-tuning", scales_tuning,
                     "Scale the hero and the movement to the file's tile size");
        for (const Meaning meaning : values_of<Meaning>()) {
            if (meaning == Meaning::exported) {
                continue;
            }
            command.repeated(flag_for(meaning), corrections[meaning],
                             meaning == Meaning::deferred
                                 ? "A layer in which each tile decides, or a tile whose layer does"
                                 : fmt::format("The name of something to import as: {}",
                                               lowercase(label_of(name_of(meaning)))));
        }
    }
};

/// A project that is there already is read first, so that the files of its areas are cleared away,
/// and so that a broken or newer one is never written over.
void write_project(const Project& project, const std::string& path, Output& output,
                   const std::vector<Subject>& guesses = {}) {
    ProjectFolder folder(path);
    if (is_project_folder(path)) {
        within("not overwritten", [&] { folder.load(); });
    }
    folder.overwrite(project);
    Json listed = Json::array();
    std::string text;
    for (const Subject& subject : guesses) {
        const Guess& guess = subject.guess;
        listed.push_back({{"name", subject.name},
                          {"of", name_of(subject.kind)},
                          {"count", subject.count},
                          {"as", name_of(guess.meaning)},
                          {"reason", guess.reason}});
        text +=
            fmt::format("{:<10}  {} {}{}\n", name_of(guess.meaning), name_of(subject.kind),
                        in_quotes(subject.name), guess.reason.empty() ? "" : ": " + guess.reason);
    }
    output.result(
        {{"project", path},
         {"name", project.name},
         {"areas", project.areas.size()},
         {"guesses", listed}},
        fmt::format("{}Wrote {} with {}", text, path, counted(project.areas.size(), "area")));
}

void import_foreign(const ImportOptions& options, Output& output) {
    Draft draft = read_foreign(options.file);
    for (const auto& [meaning, names] : options.corrections) {
        for (const std::string& name : names) {
            within(flag_for(meaning), [&, as = meaning] { correct_guess(draft, name, as); });
        }
    }
    if (options.scales_tuning && draft.is_tuned) {
        output.warn("--scale-tuning: the file has a tuning of its own, which is kept");
    }
    std::vector<Subject> guesses = draft.subjects;
    std::erase_if(guesses, [](const Subject& subject) { return subject.count == 0; });
    const LoadedProject loaded = within(
        options.file, [&] { return finish_import(std::move(draft), options.scales_tuning); });
    for (const std::string& warning : loaded.warnings) {
        output.warn(warning);
    }
    write_project(loaded.project, options.folder, output, guesses);
}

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
    write_project(project, options.folder, output);
    return ExitCode::yes;
}

ExitCode run_import(const ImportOptions& options, Output& output) {
    check_free(options.folder, options.force);
    const bool has_choices =
        options.scales_tuning || std::ranges::any_of(options.corrections, [](const auto& each) {
            return !each.second.empty();
        });
    if (is_foreign_file(options.file)) {
        import_foreign(options, output);
    } else if (has_choices) {
        throw Error(options.file, "nothing is guessed or scaled, except in Tiled and LDtk files");
    } else {
        write_project(choose_area({options.file}, output).project, options.folder, output);
    }
    return ExitCode::yes;
}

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

void add_project_commands(CommandTable& commands) {
    commands.add<NewOptions>("new", "Make a playable project of one area", run_new);
    commands.add<ImportOptions>("import", "Make a project from a file", run_import);
    commands.add<ExportOptions>("export", "Write Tiled maps, a Godot project or a game to ship",
                                run_export);
}

} // namespace ghostline::cli
