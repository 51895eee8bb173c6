// How a verdict looks and what can be done about it, wherever it is shown.
#pragma once

#include "common/commands.h"
#include "common/navigator.h"
#include "widgets/canvas_frame.h"

namespace ghostline {

/// Each state has its own icon too, so colour is never all.
struct Badge {
    std::string_view icon;
    Color color = theme::quiet;
};

Badge badge_of(Severity severity);
/// An answer from before the last edit is neither green nor red, and half an answer is not green.
Badge badge_of(const Area& area, const CheckJobs& checks);
Color window_color(const TimingWindow& window);

/// The one list, as of the last finished edit.
const ProjectCheck& problems_of(const Workspace& workspace, const RouteFinder& finder);

/// Those in the area, with causes before their effects: a promise or the whole game often fails
/// only with something else.
std::vector<const Verdict*> failures_in(const ProjectCheck& check, Id area);

/// As a sentence.
std::string sentence_of(const Verdict& problem);

/// Its fix and its ghost, as far as it has them, side by side.
void draw_problem_buttons(Workspace& workspace, Navigator& navigator, Commands& commands,
                          const Verdict& problem);

/// At the foot of the canvas: the open area's first failure, or else why a ghost has no route,
/// or else the guesses that the answers rest on.
void draw_problem_banner(Workspace& workspace, const RouteFinder& finder, Navigator& navigator,
                         Commands& commands, const CanvasFrame& canvas);

} // namespace ghostline
