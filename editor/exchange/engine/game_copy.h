// A copy of a Godot game in a temporary folder, ready to run. The game's own folder is only read.
#pragma once

#include "tscn/game_folder.h"

namespace ghostline::engine {

class GameCopy {
public:
    /// Whatever Godot's editor has not imported, as in a fresh checkout, gets a stand-in: images
    /// are as they are, sounds are silent, and fonts are the default.
    explicit GameCopy(tscn::GameFolder& game);
    GameCopy(const GameCopy&) = delete;
    GameCopy& operator=(const GameCopy&) = delete;
    ~GameCopy();

    /// For anything else that a run needs. It goes with the copy.
    const std::filesystem::path& scratch() const { return scratch_; }
    std::filesystem::path root() const { return scratch_ / "game"; }

private:
    std::filesystem::path scratch_;
};

} // namespace ghostline::engine
