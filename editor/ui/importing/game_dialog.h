// The dialog in which the user's own game is recorded, its hero learned, and ghosts confirmed in
// it.
#pragma once

#include "common/commands.h"
#include "drawing/painter.h"
#include "importing/real_game.h"
#include "tools/viewport.h"

namespace ghostline {

/// It keeps references to all of these.
struct GameDialog {
    Workspace& workspace;
    Ghosts& ghosts;
    RealGame& game;
    Commands& commands;
    Painter& painter;
    /// The user's choice of engine. It may be empty.
    std::string& godot;
    RunProgram run_program;
    Viewport viewport;
    /// The stretch of the recording that is picked out.
    std::optional<std::size_t> stretch;
};

/// With `confirms`, it goes straight on to play the selected ghost.
void open_game_dialog(GameDialog parts, bool confirms);

/// The level with both heroes' paths. It fills the current window.
void draw_game_paths(GameDialog& dialog);

} // namespace ghostline
