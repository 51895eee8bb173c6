// What can be done about a verdict, wherever it is shown.
#pragma once

#include "canvas/navigation.h"
#include "shell/ui.h"

namespace ghostline {

/// The one list, as of the last finished edit.
const ProjectCheck& problems_of(Ui& ui);

/// Those in the area, with causes before their effects: a promise or the whole game often fails
/// only with something else.
std::vector<const Verdict*> failures_in(const ProjectCheck& check, Id area);

/// As a sentence.
std::string sentence_of(const Verdict& problem);

/// Opens its area, and looks at its place.
void go_to_problem(Ui& ui, const Verdict& problem);

/// Its fix and its ghost, as far as it has them, side by side.
void draw_problem_buttons(Ui& ui, const Verdict& problem);
float problem_buttons_width(const Ui& ui, const Verdict& problem);

/// At the foot of the canvas: the open area's first failure, or else why a ghost has no route.
void draw_problem_banner(Ui& ui, const CanvasFrame& canvas);

} // namespace ghostline
