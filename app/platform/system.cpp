#include "platform/system.h"

#include <unistd.h>

#include <cstdlib>

namespace ghostline {

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::filesystem::path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : std::filesystem::current_path();
}

} // namespace ghostline
