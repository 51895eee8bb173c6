// The parts of the route finder's benchmark that live in other files.
#pragma once

namespace ghostline::bench {

/// How soon it answers an edit or a stop, what it costs a frame, and the memory that it takes.
void routes_in_the_editor();
void answers_to_edits();

} // namespace ghostline::bench
