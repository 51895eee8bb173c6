// Projects that put the Godot export to the test.
#pragma once

#include "model/project.h"

namespace ghostline::godot_test {

/// Has everything in it that could end a string, a line or a path, or run as code.
inline const std::string hostile_text =
    "../../%a:b@c.\"\\\" \\n\n[node name=\"x\"]\r\t\x01 # ; Object(Node) {0} é日本🦊\\";

/// With that text for every name, and with empty and repeated names too.
Project hostile_project();

/// An area for each of: placed tiles, rules, terrain of every kind, images, and entities.
Project showcase_project();

/// Platforms and killzones on every kind of path, deadly cells, coins and checkpoints. Its second
/// area is the same with other tuning and abilities, and a second grid.
Project obstacle_course();

/// The sample, the starter, the fixture of format 1, and those above.
std::vector<Project> assorted_projects();

} // namespace ghostline::godot_test
