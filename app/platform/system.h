// All that depends on the operating system. Only system.cpp needs porting.
#pragma once

#include <filesystem>

namespace ghostline {

bool standard_error_is_terminal();

std::filesystem::path home_folder();
/// Ghostline's own folders for what the user chose, and for what it keeps by itself.
std::filesystem::path config_folder();
std::filesystem::path state_folder();

int process_id();
bool is_process_running(int process);

} // namespace ghostline
