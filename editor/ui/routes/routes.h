// The panels and bars about ways through the open area: ghosts, promises, scenarios and play.
#pragma once

#include "common/commands.h"
#include "common/navigator.h"

namespace ghostline {

/// What is said of a way through, in a few words.
struct ShownAnswer {
    std::string words;
    Color color;
};

/// For an answer that may not hold in the user's own game.
ShownAnswer in_doubt(const ShownAnswer& answer);

void draw_ghosts_panel(Workspace& workspace, Ghosts& ghosts, Navigator& navigator,
                       Commands& commands, Painter& painter);
Color outcome_color(const Ghosts& ghosts, const Ghost& ghost);

void draw_promises_panel(Workspace& workspace, const RouteFinder& finder, Navigator& navigator,
                         Commands& commands);

/// Over the canvas: whether the area can be beaten, gently and at full speed.
void draw_verdict_bar(const Workspace& workspace, Ghosts& ghosts, Navigator& navigator,
                      Commands& commands);
/// In its place while there is a game: pausing, stepping, slow motion and overlays.
void draw_playtest_bar(Playtest& playtest, Commands& commands);

/// Whether the open area has doors or variants, or the project has loadouts.
bool has_scenarios(const Workspace& workspace, const RouteFinder& finder);
/// The trip, the loadout and the variant that are shown and played.
void draw_scenario_bar(const Workspace& workspace, Ghosts& ghosts, Commands& commands);
/// In place of the timeline.
void draw_matrix_panel(Workspace& workspace, const Ghosts& ghosts, Navigator& navigator);

/// The figures of the play-tests that are open.
void draw_testers_panel(const Workspace& workspace, TesterFiles& testers, Navigator& navigator,
                        Commands& commands);

} // namespace ghostline
