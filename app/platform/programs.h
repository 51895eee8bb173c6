// Other programs, on the systems that have them. Each has a file beside this one.
#pragma once

#include "base/program.h"

namespace ghostline {

/// Starts a program that outlives this one and is never waited for. No shell reads the arguments,
/// which leave out the program's own name. Throws an Error if it cannot be started.
void start_program(const std::filesystem::path& program, const std::vector<std::string>& arguments);

/// Throws an Error if no browser can be started.
void open_in_browser(const std::string& address);

/// A `RunProgram`.
void run_program(const Program& program, const std::function<bool()>& should_stop);

/// From now on, Ctrl+C or a request to end does not end the program, and is only noted.
void note_interruptions();
bool was_interrupted();

int process_id();
bool is_process_running(int process);

} // namespace ghostline
