// All that depends on the operating system. Only system.cpp needs porting.
#pragma once

#include <filesystem>

namespace ghostline {

bool standard_error_is_terminal();

std::filesystem::path home_folder();

} // namespace ghostline
