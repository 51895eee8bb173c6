#include "platform/system.h"

#include <unistd.h>

#include <cstdlib>
#include <string>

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
    // A killed editor's number lingers for a moment with no program, and may later be anyone's.
    std::error_code ignored;
    const std::filesystem::path program =
        std::filesystem::read_symlink("/proc/" + std::to_string(process) + "/exe", ignored);
    return process != getpid() && program.filename().string().starts_with("ghostline");
}

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::filesystem::path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : std::filesystem::current_path();
}

} // namespace ghostline
