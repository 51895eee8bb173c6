#include "engine/game_run.h"

#include "base/error.h"
#include "base/text.h"
#include "engine/game_copy.h"
#include "engine/probe_log.h"
#include "godot/values.h"
#include "resources.h"
#include "tscn/game.h"
#include "tscn/player.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <fstream>

namespace ghostline::engine {
namespace {

namespace fs = std::filesystem;

void check_actions(const RunRequest& request, const tscn::GameFolder& game) {
    Input needed = request.inputs ? Input{} : Input{Button::left, Button::right, Button::jump};
    for (const Input input : request.inputs.value_or(Inputs{})) {
        needed = needed | input;
    }
    for (const Button button : values_of<Button>()) {
        if (needed.has(button) && !request.actions.contains(button)) {
            throw Error(fmt::format("no action of the game stands for {0}; name one, as in "
                                    "--actions {0}=NAME. It has: {1}",
                                    name_of(button), join(actions_in(game), ", ")));
        }
    }
}

void add_probe(const GameCopy& copy, tscn::GameFolder& game, const RunRequest& request) {
    const std::list<tscn::Node> tree = tscn::build_scene(game, request.scene);
    const tscn::Node* player = tscn::find_player(game, tree.front());
    nlohmann::json plan{{"scene", "res://" + request.scene},
                        {"folder", copy.scratch().generic_string()},
                        {"buttons", nlohmann::json::array()},
                        {"is_paced", request.has_window},
                        {"player", player != nullptr ? player->path() : ""}};
    for (const auto& [button, action] : request.actions) {
        plan["buttons"].push_back({{"bit", Input{button}.bits}, {"action", action}});
    }
    for (const Input input : request.inputs.value_or(Inputs{})) {
        plan["inputs"].push_back(input.bits);
    }
    const fs::path root = copy.root();
    write_file(root / "ghostline_probe.json",
               plan.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    write_file(root / "ghostline_probe.gd", *resource("probe/probe.gd"));
    // A game may make errors of warnings, and would then refuse our script.
    write_file(
        root / "override.cfg",
        fmt::format("{}\n[application]\nrun/main_scene={}\n[autoload]\nGhostlineProbe=\"*res://"
                    "ghostline_probe.gd\"\n[debug]\ngdscript/warnings/enable=false\n",
                    is_file(root / "override.cfg") ? read_file(root / "override.cfg") : "",
                    godot::quote("res://" + request.scene)));
}

std::vector<std::string> errors_in(const fs::path& log, std::string_view mark) {
    constexpr std::size_t most = 3;
    std::vector<std::string> errors;
    std::ifstream stream(log);
    for (std::string line; errors.size() < most && std::getline(stream, line);) {
        if (line.starts_with(mark) && std::ranges::count(errors, line) == 0) {
            errors.push_back(line);
        }
    }
    return errors;
}

/// Only the next few, as the game's window may be small.
std::string still_wanted(const Recording& recording, int rate) {
    constexpr std::size_t most_shown = 3;
    std::vector<std::string> unseen;
    for (const WantedMove& move : wanted_moves(recording, rate)) {
        if (!move.is_seen) {
            unseen.emplace_back(move.name);
        }
    }
    const std::string left = counted(unseen.size(), "move");
    unseen.resize(std::min(unseen.size(), most_shown));
    return unseen.empty()
               ? "Ghostline has seen every move. Close the window to finish."
               : fmt::format("Ghostline is recording. Close the window at any time to finish.\n"
                             "It has yet to see {}. Try next:\n  {}",
                             left, join(unseen, "\n  "));
}

Program program_for(const RunRequest& request, const GameCopy& copy, int rate) {
    // A frame for each tick keeps the game's timers in step with its physics.
    Program program{request.engine,
                    {"--path", copy.root().string(), "--fixed-fps", std::to_string(rate)},
                    {},
                    copy.scratch() / "engine.log"};
    if (request.has_window) {
        // Every machine that runs Ghostline has OpenGL, and not every one has Vulkan.
        program.arguments.insert(
            program.arguments.end(),
            {"--windowed", "--disable-vsync", "--rendering-method", "gl_compatibility"});
    } else {
        program.arguments.emplace_back("--headless");
    }
    // Its saved games are not to be touched either.
    for (const char* name : {"XDG_DATA_HOME", "APPDATA"}) {
        program.environment[name] = (copy.scratch() / "data").string();
    }
    return program;
}

} // namespace

fs::path usual_engine() {
    const char* named = std::getenv("GODOT");
    return named != nullptr && *named != '\0' ? named : "godot";
}

std::string scene_of(const Area& area, tscn::GameFolder& game) {
    Properties fields = area.properties;
    const std::optional<std::string> named = take_text(fields, tscn::scene_field);
    std::string file = named ? game.find(*named) : "";
    for (const std::string& each : game.files()) {
        file = file.empty() && each.ends_with(".tscn") && fs::path(each).stem() == area.name ? each
                                                                                             : file;
    }
    if (file.empty()) {
        throw Error(game.root().string(),
                    fmt::format("the game has no scene {}",
                                in_quotes(named.value_or(area.name + ".tscn"))));
    }
    return file;
}

GameRun run_game(const RunRequest& request, const RunProgram& run,
                 const std::function<bool(const Recording&)>& goes_on) {
    tscn::GameFolder game(request.game);
    check_actions(request, game);
    const GameCopy copy(game);
    add_probe(copy, game, request);
    const Program program = program_for(request, copy, game.ticks_a_second());
    ProbeLog log(copy.scratch() / "probe.log");
    using Clock = std::chrono::steady_clock;
    Clock::time_point last_tick = Clock::now();
    std::string shown;
    bool has_started = false;
    const auto is_over = [&] {
        has_started = true;
        const std::size_t before = log.run.recording.size();
        log.catch_up();
        last_tick = log.run.recording.size() > before ? Clock::now() : last_tick;
        if (const std::string wanted =
                request.inputs ? "" : still_wanted(log.run.recording, game.ticks_a_second());
            wanted != shown) {
            write_file(copy.scratch() / "wanted.txt", shown = wanted);
        }
        // A person may pause for as long as they like.
        const bool is_stuck = request.inputs && Clock::now() - last_tick > std::chrono::minutes(1);
        return !goes_on(log.run.recording) || log.is_over || is_stuck;
    };
    try {
        run(program, is_over);
    } catch (const Error& error) {
        throw has_started ? error
                          : Error(fmt::format("{}. Ghostline needs the Godot 4 program to run your "
                                              "game, so tell it where that is",
                                              error.what()));
    }
    log.catch_up();
    log.run.was_cut_short = !log.is_over;
    log.run.script_errors = errors_in(program.log, "SCRIPT ERROR");
    if (!log.failure.empty() || log.run.recording.empty()) {
        const std::vector<std::string> errors =
            log.run.script_errors.empty() ? errors_in(program.log, "ERROR") : log.run.script_errors;
        throw Error(
            request.scene,
            (log.failure.empty() ? "the game ended before its player had moved" : log.failure) +
                (errors.empty() ? "" : ". Godot said: " + join(errors, " ")));
    }
    return std::move(log.run);
}

} // namespace ghostline::engine
