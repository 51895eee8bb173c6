#include "platform/system.h"

#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace ghostline {

namespace {

std::filesystem::path xdg_folder(const char* variable, const char* usual) {
    const char* chosen = std::getenv(variable);
    return (chosen != nullptr && *chosen != '\0' ? chosen : home_folder() / usual) / "ghostline";
}

} // namespace

std::filesystem::path config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path state_folder() {
    return xdg_folder("XDG_STATE_HOME", ".local/state");
}

int process_id() {
    return getpid();
}

bool is_process_running(int process) {
    // After a restart, the number of a crashed editor may be our own.
    return process > 0 && process != getpid() && kill(process, 0) == 0;
}

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::filesystem::path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : std::filesystem::current_path();
}

} // namespace ghostline
