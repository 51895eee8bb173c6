// `import`: a project or a link file from a foreign file, with the user's corrections.
#include "base/error.h"
#include "base/text.h"
#include "cli/area_options.h"
#include "cli/command_table.h"
#include "cli/project_output.h"
#include "dispatch/import.h"
#include "import/adjustments.h"
#include "rooms/area_choice.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::cli {
namespace {

std::string flag_for(Meaning meaning) {
    return "--" + replaced(name_of(meaning), '_', '-');
}

struct ImportOptions {
    std::string file;
    std::optional<std::string> folder;
    bool links = false;
    bool force = false;
    bool scales_tuning = false;
    std::map<Meaning, std::vector<std::string>> corrections;
    std::optional<std::string> area;
    std::optional<std::string> spawn;
    std::optional<std::string> exit;
    std::vector<std::string> edges;
    std::optional<std::string> moveset;
    std::optional<std::string> moves;
    std::optional<std::string> hero_size;
    double jump_tiles = 0;

    void describe(Parser& command) {
        command.required("FILE", file,
                         "A Tiled, LDtk, Godot or .sketch file, or a project to write again");
        command.optional("-o,--output", folder, "The folder to make");
        command.flag(
            "--link", links,
            "Keep these choices in a small file beside FILE, which every command then reads");
        command.flag("--force", force, force_help);
        command.flag("--scale-tuning", scales_tuning,
                     "Scale the hero and the movement to the file's tile size");
        for (const Meaning meaning : meanings_for(SubjectKind::objects)) {
            command.repeated(flag_for(meaning), corrections[meaning],
                             fmt::format("A name, [AREA]#ID or TILESET:NUMBER to import as: {}",
                                         lowercase(label_of(name_of(meaning)))));
        }
        command.repeated(flag_for(Meaning::deferred), corrections[Meaning::deferred],
                         "A layer in which each tile decides, or a tile whose layer does");
        command.optional("--spawn-at", spawn, "X,Y: where the feet start");
        command.optional("--exit-at", exit, "X,Y: where the feet finish");
        command.repeated("--edge", edges, "SIDE=KIND, such as right=exit");
        command.optional(
            "--area", area,
            "The area for those three and for #ID. Otherwise the first, and for --edge every one");
        command.optional("--moveset", moveset, moveset_help("How the hero moves"));
        command.optional("--moves", moves,
                         "Exactly the hero's abilities, such as jump,double_jump");
        command.optional("--hero-size", hero_size, "W,H in pixels");
        command.number("--jump-tiles", jump_tiles, 0.25, 32, "How many tiles high one jump goes");
    }

    bool adjusts() const {
        return area || spawn || exit || !edges.empty() || moveset || moves || hero_size ||
               jump_tiles > 0;
    }
    bool corrects() const {
        return scales_tuning || links || std::ranges::any_of(corrections, [](const auto& each) {
                   return !each.second.empty();
               });
    }
};

void set_hero(const ImportOptions& options, int tile, Project& project) {
    if (options.moveset || options.moves) {
        AreaSettings settings = project.area_template->settings;
        if (options.moveset) {
            choose_moveset(*options.moveset, settings);
        }
        set_moves(project, settings.moveset,
                  options.moves ? parse_moves(*options.moves) : settings.abilities);
    }
    if (options.hero_size) {
        const Point size =
            parse_position("--hero-size", replaced(lowercase(*options.hero_size), 'x', ','));
        if (std::min(size.x, size.y) < 2 || std::max(size.x, size.y) > 256) {
            throw Error("--hero-size", "the width and the height must be from 2 to 256 px");
        }
        set_hero_size(project, {size.x, size.y});
    }
    if (const double wanted = options.jump_tiles * tile; wanted > 0) {
        set_jump_height(project, wanted);
        if (std::abs(jump_height(project) - wanted) > 0.1 * wanted) {
            throw Error("--jump-tiles", fmt::format("this hero cannot jump {:g} px", wanted));
        }
    }
}

void set_edge_named(const std::string& text, Area& area) {
    const std::vector<std::string_view> parts = split(text, "=");
    if (parts.size() != 2) {
        throw Error("expected SIDE=KIND, such as right=exit, found " + in_quotes(text));
    }
    set_edge(area, parse_name<Side>(lowercase(trimmed(parts[0]))),
             parse_name<Edge>(lowercase(trimmed(parts[1]))));
}

Point position_in(const Area& area, const std::string& option, const std::string& text) {
    const Point feet = parse_position(option, text);
    const Rect box = area.bounds;
    if (!box.grown(1).contains(feet)) {
        throw Error(option, fmt::format("{},{} is outside {}, which goes from {},{} to {},{}",
                                        feet.x, feet.y, in_quotes(area.name), box.x, box.y,
                                        box.right(), box.bottom()));
    }
    return feet;
}

void set_ends(const ImportOptions& options, Project& project) {
    const Id chosen = within("--area", [&] {
        return (options.area ? area_named(project, *options.area) : project.areas.front())->id;
    });
    for_each_area(project, [&](Shared<Area>& area) {
        for (const std::string& edge : options.edges) {
            if (!options.area || area->id == chosen) {
                within("--edge", [&] { set_edge_named(edge, area.edit()); });
            }
        }
    });
    Area& area = edit_area(project, chosen);
    if (options.spawn) {
        place_spawn(area, position_in(area, "--spawn-at", *options.spawn));
    }
    if (options.exit) {
        place_exit(area, position_in(area, "--exit-at", *options.exit));
    }
}

/// The doubtful ones first. It adds them to `listed` too.
std::string list_guesses(const std::vector<Subject>& subjects, Json& listed) {
    std::string doubtful;
    std::string others;
    for (const Subject& subject : subjects) {
        const Guess& guess = subject.guess;
        if (subject.count == 0) {
            continue;
        }
        listed.push_back({{"name", subject.name},
                          {"of", name_of(subject.kind)},
                          {"count", subject.count},
                          {"as", name_of(guess.meaning)},
                          {"reason", guess.reason},
                          {"doubtful", guess.is_doubtful}});
        (guess.is_doubtful ? doubtful : others) +=
            fmt::format("{:<10}  {} {}{}{}\n",
                        std::string(name_of(guess.meaning)) + (guess.is_doubtful ? "?" : ""),
                        name_of(subject.kind), in_quotes(subject.name),
                        guess.reason.empty() ? "" : ": ", guess.reason);
    }
    return doubtful + others;
}

/// The widest first, so that what is said of one object outlasts what is said of its layer.
void apply_corrections(const ImportOptions& options, Import& foreign) {
    std::vector<std::pair<std::size_t, Correction>> corrections;
    for (const auto& [meaning, names] : options.corrections) {
        for (const std::string& name : names) {
            corrections.emplace_back(0, Correction{name, meaning});
        }
    }
    for (auto& [reach, correction] : corrections) {
        reach = corrections.size() > 1 ? reach_of(foreign.draft(), correction) : 0;
    }
    std::ranges::stable_sort(corrections, std::greater{},
                             [](const auto& one) { return one.first; });
    const std::string area = within("--area", [&] {
        return options.area ? area_named(foreign.draft().project, *options.area)->name : "";
    });
    for (const auto& each : corrections) {
        within(flag_for(each.second.meaning), [&] { foreign.correct(each.second, area); });
    }
}

void import_foreign(const ImportOptions& options, Output& output) {
    Import foreign(options.file);
    apply_corrections(options, foreign);
    if (options.scales_tuning && foreign.draft().is_tuned) {
        output.warn("--scale-tuning: the file has a tuning of its own, which is kept");
    } else if (options.scales_tuning) {
        foreign.scale_tuning(true);
    }
    if (options.adjusts()) {
        foreign.adjust([&](Project& project) {
            set_hero(options, foreign.draft().tile_size, project);
            set_ends(options, project);
        });
    }
    const OpenedProject result = foreign.result();
    for (const std::string& warning : result.warnings) {
        output.warn(warning);
    }
    if (options.folder) {
        write_project(result.project, *options.folder);
    }
    const std::string link_file = link_file_of(source_named(options.file)).string();
    Json json = written_json(result.project, options.folder.value_or(options.file));
    std::vector<std::string> lines;
    if (options.folder) {
        lines.push_back(written_text(result.project, *options.folder));
    }
    if (options.links) {
        foreign.save_link();
        json["link"] = link_file;
        lines.push_back("Wrote " + link_file);
    }
    const std::string guesses = list_guesses(foreign.draft().subjects, json["guesses"]);
    output.result(std::move(json), guesses + join(lines, "\n"));
}

ExitCode run_import(const ImportOptions& options, Output& output) {
    if (options.folder) {
        check_free(*options.folder, options.force);
    } else if (!options.links) {
        throw Error("--output is required, or else --link");
    }
    if (is_foreign_file(options.file)) {
        import_foreign(options, output);
    } else if (options.corrects() || options.adjusts()) {
        throw Error(options.file,
                    "nothing is guessed or scaled, except in Tiled, LDtk and Godot files");
    } else {
        const Project project = choose_area({options.file}, output).project;
        write_project(project, *options.folder);
        output.result(written_json(project, *options.folder),
                      written_text(project, *options.folder));
    }
    return ExitCode::yes;
}

} // namespace

void add_import_command(CommandTable& commands) {
    commands.add<ImportOptions>("import", "Make a project from a file, or link to the file",
                                run_import);
}

} // namespace ghostline::cli
