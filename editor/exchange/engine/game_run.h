// Runs a level of the user's game in Godot, on a copy, with our probe watching its player.
#pragma once

#include "base/program.h"
#include "engine/actions.h"
#include "learning/recording.h"

namespace ghostline::engine {

/// `GODOT` in the environment, or else `godot`, which is looked for on the path.
std::filesystem::path usual_engine();

/// The file of the scene that an area was imported from, or else of the one with its name.
std::string scene_of(const Area& area, tscn::GameFolder& game);

struct RunRequest {
    std::filesystem::path engine;
    std::filesystem::path game;
    std::string scene;
    InputMap actions;
    /// One for each of the game's ticks. With none, a person plays until they close the window.
    std::optional<Inputs> inputs;
    bool has_window = true;
};

/// An area or a body that the player met.
struct Touch {
    int tick = 0;
    /// From the level's root.
    std::string path;
    std::string groups;
};

struct GameRun {
    Recording recording;
    std::vector<Touch> touches;
    /// The player or its shape was removed before the inputs were over, as by a death or an exit.
    bool lost_player = false;
    /// The game quit, or stood still, before they were.
    bool was_cut_short = false;
    /// The first few that the engine printed.
    std::vector<std::string> script_errors;
};

/// `goes_on` is told of the recording as it grows, and ends the run by saying no. Throws an Error
/// if the game gave no ticks.
GameRun run_game(const RunRequest& request, const RunProgram& run,
                 const std::function<bool(const Recording&)>& goes_on);

} // namespace ghostline::engine
