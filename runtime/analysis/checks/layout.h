// The problems that can be seen without playing. They are quick enough to list after every edit.
#pragma once

#include "checks/verdict.h"

namespace ghostline {

/// Empty unless an import had to guess at something in the area.
std::optional<Verdict> doubt_problem(const Area& area);

std::vector<Verdict> layout_problems(const Project& project, const Area& area);
/// The same, for an area that is already compiled.
std::vector<Verdict> layout_problems(const Project& project, const Area& area, Stage stage);

/// Those that belong to no area: of art, and of enemies and weapons that no area uses.
std::vector<Verdict> project_problems(const Project& project);

/// Both of those, for every area.
ProjectCheck check_layout(const Project& project);

} // namespace ghostline
