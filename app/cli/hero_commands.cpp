// The commands that bring the user's own hero in: `record`, `learn` and `confirm`.
#include "base/error.h"
#include "base/text.h"
#include "cli/area_options.h"
#include "cli/command_table.h"
#include "cli/project_output.h"
#include "dispatch/import.h"
#include "engine/confirmation.h"
#include "formats/inputs_text.h"
#include "learning/learned_hero.h"
#include "platform/programs.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghostline::cli {
namespace {

struct GameOptions : AreaOptions {
    std::optional<std::string> game;
    std::optional<std::string> godot;
    std::optional<std::string> actions;

    void describe(Parser& command) {
        AreaOptions::describe(command);
        command.optional(
            "--game", game,
            "The Godot game's folder, unless PROJECT is in it. Its scripts are run, on a copy");
        command.optional("--godot", godot, "The engine. Otherwise GODOT, or `godot` on the path");
        command.optional(
            "--actions", actions,
            "The game's actions, such as left=ui_left,jump=ui_accept. Otherwise they are guessed");
    }
};

engine::RunRequest request_for(const GameOptions& options, const ChosenArea& chosen) {
    tscn::GameFolder game(within(
        "--game", [&] { return tscn::game_root_of(options.game.value_or(options.project)); }));
    const std::string scene = engine::scene_of(*chosen.area, game);
    const engine::InputMap usual = engine::actions_for(chosen.project, game, scene);
    return {options.godot ? std::filesystem::path(*options.godot) : engine::usual_engine(),
            game.root(), scene, within("--actions", [&] {
                return engine::parse_actions(options.actions.value_or(""), usual);
            })};
}

void run_engine(const Program& program, const std::function<bool()>& should_stop) try {
    // The engine has to be ended, and its copy of the game removed.
    note_interruptions();
    run_program(program, [&] { return should_stop() || was_interrupted(); });
} catch (const Error& error) {
    throw Error(fmt::format("{}; name a Godot 4 program with --godot or GODOT", error.what()));
}

std::vector<std::string> unseen_among(const std::vector<WantedMove>& moves) {
    std::vector<std::string> unseen;
    for (const WantedMove& move : moves) {
        if (!move.is_seen) {
            unseen.emplace_back(move.name);
        }
    }
    return unseen;
}

struct RecordOptions : GameOptions {
    std::string inputs;
    std::string recorded;

    void describe(Parser& command) {
        GameOptions::describe(command);
        command.required("-o,--output", inputs, "The .inputs file to write");
        command.required("--recorded", recorded, "The CSV to write");
    }
};

ExitCode run_record(const RecordOptions& options, Output& output) {
    const ChosenArea chosen = choose_area(options, output);
    const engine::RunRequest request = request_for(options, chosen);
    if (normal_folder(options.inputs) == normal_folder(options.recorded)) {
        throw Error("--recorded", "it is the same file as --output");
    }
    // Half a minute of play must not be lost to a slip in a name.
    for (const std::string& file : {options.inputs, options.recorded}) {
        check_not_a_source(file, chosen.sources);
        if (is_file(file) && !file.ends_with(".inputs") && !file.ends_with(".csv")) {
            throw Error(file, "there is such a file, and it is no .inputs file or CSV");
        }
        if (!is_file(file)) {
            write_file(file, "");
            remove_file(file);
        }
    }
    const engine::GameRun run = engine::run_game(request, run_engine, [&](const Recording& so_far) {
        output.progress(fmt::format("{} recorded; close the game's window to finish",
                                    counted(so_far.size(), "tick")));
        return true;
    });
    std::ranges::for_each(run.script_errors, [&](const std::string& each) { output.warn(each); });
    write_file(options.inputs, format_inputs(inputs_of(run.recording)));
    write_file(options.recorded, format_recording(run.recording));
    const std::vector<std::string> unseen =
        unseen_among(wanted_moves(run.recording, tscn::GameFolder(request.game).ticks_a_second()));
    output.result({{"ticks", run.recording.size()},
                   {"actions", engine::format_actions(request.actions)},
                   {"unseen", unseen}},
                  fmt::format("Recorded {}, with {}{}", counted(run.recording.size(), "tick"),
                              engine::format_actions(request.actions),
                              unseen.empty() ? "" : "\nNot seen: " + join(unseen, "; ")));
    return ExitCode::yes;
}

struct LearnHeroOptions : AreaOptions {
    std::string inputs;
    std::string recorded;
    std::optional<std::string> folder;
    bool links = false;
    bool force = false;

    void describe(Parser& command) {
        AreaOptions::describe(command);
        command.required("--inputs", inputs, "The .inputs file of the recording");
        command.required("--recorded", recorded,
                         "Its CSV, with the columns tick,x,y,vx,vy,on_floor");
        command.optional("-o,--output", folder, "Write the project with that hero here");
        command.flag("--link", links,
                     "Keep the hero in the link file beside PROJECT, if that is imported");
        command.flag("--force", force, force_help);
    }
};

ExitCode run_learn_hero(const LearnHeroOptions& options, Output& output) {
    if (options.folder) {
        check_free(*options.folder, options.force);
    } else if (!options.links) {
        throw Error("--output is required, or else --link");
    }
    if (options.links && !is_foreign_file(options.project)) {
        throw Error("--link", "only Tiled, LDtk and Godot files have a link file");
    }
    ChosenArea chosen = choose_area(options, output);
    const Inputs inputs = read_inputs(options.inputs);
    const std::string csv = read_file(options.recorded);
    const LearnedHero learned = within(options.recorded, [&] {
        Recording recording = parse_recording(csv);
        add_inputs(recording, inputs);
        return learn_hero(chosen.project, *chosen.area, recording);
    });
    adopt_hero(chosen.project, learned);
    if (options.folder) {
        write_project(chosen.project, *options.folder);
    }
    if (options.links) {
        Import foreign(options.project);
        foreign.adjust([&](Project& project) { adopt_hero(project, learned); });
        foreign.save_link();
    }
    for (const std::string& doubt : learned.doubts()) {
        output.warn("verdicts will say that they rest on " + doubt);
    }
    const std::vector<std::string> unseen = unseen_among(learned.moves);
    Json json{{"error", learned.error},
              {"explained", learned.explained_share},
              {"trusted", learned.doubts().empty()},
              {"hero", describe(learned.hero)},
              {"moves", names_in(learned.hero.abilities)},
              {"unseen", unseen},
              {"unexplained", Json::array()}};
    std::string text =
        fmt::format("The hero {}\nIt explains {:.0f}% of the recording, and is within {:.2f} px on "
                    "19 ticks of 20",
                    describe(learned.hero), 100 * learned.explained_share, learned.error);
    for (const Unexplained& stretch : learned.unexplained) {
        json["unexplained"].push_back({stretch.first, stretch.last});
        text += fmt::format("\n  not ticks {} to {}: {}", stretch.first, stretch.last, stretch.why);
    }
    output.result(std::move(json),
                  text + (unseen.empty() ? "" : "\nNot seen: " + join(unseen, "; ")));
    return ExitCode::yes;
}

struct ConfirmOptions : GameOptions {
    std::string inputs;
    bool has_window = false;

    void describe(Parser& command) {
        GameOptions::describe(command);
        command.required("--inputs", inputs, "The route, as an .inputs file");
        command.flag("--window", has_window, "Show the game as it plays");
    }
};

ExitCode run_confirm(const ConfirmOptions& options, Output& output) {
    const ChosenArea chosen = choose_staged_area({{{options}}}, output);
    engine::RunRequest request = request_for(options, chosen);
    request.inputs = read_inputs(options.inputs);
    request.has_window = options.has_window;
    const engine::Confirmation result = engine::confirm_route(chosen.project, *chosen.area, request,
                                                              run_engine, [] { return false; });
    std::ranges::for_each(result.warnings, [&](const std::string& each) { output.warn(each); });
    output.result({{"arrives", result.arrives},
                   {"error", result.error},
                   {"first_apart", result.first_apart ? Json(*result.first_apart) : Json()},
                   {"ticks", result.theirs.size()},
                   {"message", result.account}},
                  result.account);
    return result.arrives ? ExitCode::yes : ExitCode::no;
}

} // namespace

void add_hero_commands(CommandTable& commands) {
    commands.add<RecordOptions>("record", "Start your Godot game, and record your play",
                                run_record);
    commands.add<LearnHeroOptions>("learn", "Fit a classic hero to a recording", run_learn_hero);
    commands.add<ConfirmOptions>("confirm", "Play a route in your Godot game, and compare",
                                 run_confirm);
}

} // namespace ghostline::cli
