// All that depends on the operating system. Only system.cpp needs porting.
#pragma once

#include "base/program.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ghostline {

bool standard_error_is_terminal();

/// From now on, a write past the user's limit on file sizes fails, and does not kill the program.
void survive_file_size_limit();

std::filesystem::path home_folder();
/// Ghostline's own folders for what the user chose, and for what it keeps by itself.
std::filesystem::path config_folder();
std::filesystem::path state_folder();

/// The folder that the running program is in, wherever it was started from.
std::filesystem::path program_folder();

/// Starts a program that outlives this one and is never waited for. No shell reads the arguments,
/// which leave out the program's own name. Throws an Error if it cannot be started.
void start_program(const std::filesystem::path& program, const std::vector<std::string>& arguments);

/// A `RunProgram`.
void run_program(const Program& program, const std::function<bool()>& should_stop);

/// From now on, Ctrl+C or a request to end does not end the program, and is only noted.
void note_interruptions();
bool was_interrupted();

/// The installed font that is nearest to having this letter.
std::optional<std::filesystem::path> font_file_for(char32_t letter);

int process_id();
bool is_process_running(int process);

} // namespace ghostline
