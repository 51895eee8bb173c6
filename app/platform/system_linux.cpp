#include "base/error.h"
#include "base/files.h"
#include "platform/system.h"

#include <fmt/core.h>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <memory>

namespace ghostline {
namespace {

/// The specification has a path that is not absolute ignored.
std::filesystem::path xdg_folder(const char* variable, const char* usual) {
    const char* chosen = std::getenv(variable);
    return (chosen != nullptr && *chosen == '/' ? chosen : home_folder() / usual) / "ghostline";
}

/// A quarter of a large import went on being given memory 4 kB at a time. So the heap begins with a
/// stretch of huge pages, which cost nothing until they are used, and large blocks come from there.
void enlarge_heap() {
    constexpr int megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 32 * megabyte);
    mallopt(M_TRIM_THRESHOLD, 128 * megabyte);
    mallopt(M_TOP_PAD, 96 * megabyte);
    char* const start = static_cast<char*>(sbrk(0));
    void* volatile block = std::malloc(megabyte);
    std::free(block);
    madvise(start, static_cast<char*>(sbrk(0)) - start, MADV_HUGEPAGE);
    mallopt(M_TOP_PAD, megabyte);
}

} // namespace

int run_main(int argc, char** argv, const Main& main) {
    enlarge_heap();
    // A write past the user's limit on file sizes then fails, and does not kill the program.
    std::signal(SIGXFSZ, SIG_IGN);
    return main({argv + 1, argv + argc});
}

System this_system() {
    return System::gnu_linux;
}

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::filesystem::path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : std::filesystem::current_path();
}

std::filesystem::path config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path state_folder() {
    return xdg_folder("XDG_STATE_HOME", ".local/state");
}

std::filesystem::path program_folder() {
    std::error_code error;
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error) {
        throw Error("cannot tell where this program is", error.message());
    }
    return program.parent_path();
}

std::string hand_over_file(const std::string& name, std::string_view bytes) {
    write_file(home_folder() / name, bytes);
    return (home_folder() / name).string();
}

std::optional<std::filesystem::path> font_file_for(char32_t letter) {
    // Asking fontconfig's own tool spares the player a library. Only a number reaches the shell.
    const std::string command =
        fmt::format("fc-match --format=%{{file}} sans:bold:variable=false:color=false:charset={:x} "
                    "2>/dev/null",
                    static_cast<unsigned>(letter));
    const std::unique_ptr<FILE, int (*)(FILE*)> answer(popen(command.c_str(), "r"), pclose);
    std::array<char, 4096> path{};
    if (!answer || std::fgets(path.data(), path.size(), answer.get()) == nullptr) {
        return std::nullopt;
    }
    return path.data();
}

} // namespace ghostline
