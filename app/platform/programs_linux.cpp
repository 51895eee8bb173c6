#include "base/error.h"
#include "platform/programs.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace ghostline {

namespace {

/// Runs in a forked child, where only system calls are safe. It forks again and ends, so that the
/// system adopts the program. The number of any error is written to `report`.
[[noreturn]] void become_detached(char* const* arguments, int report) {
    setsid();
    const pid_t process = fork();
    if (process == 0) {
        // The display's connection and the like are not the program's.
        close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
        execvp(arguments[0], arguments);
    }
    const int error = errno;
    _exit(process > 0 || write(report, &error, sizeof error) > 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

/// Zero, or the number of the error.
int start_detached(char* const* arguments) {
    // A successful exec closes the pipe with nothing in it.
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        return errno;
    }
    const auto [hearing, reporting] = ends;
    const pid_t child = fork();
    if (child == 0) {
        become_detached(arguments, reporting);
    }
    int error = child < 0 ? errno : 0;
    close(reporting);
    if (child > 0) {
        TEMP_FAILURE_RETRY(read(hearing, &error, sizeof error));
        TEMP_FAILURE_RETRY(waitpid(child, nullptr, 0));
    }
    close(hearing);
    return error;
}

volatile std::sig_atomic_t interrupted = 0;

/// Ends with a null, as the system wants.
std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

pid_t spawn(const Program& program) {
    std::vector<std::string> words = program.arguments;
    words.insert(words.begin(), program.file.string());
    std::vector<std::string> variables;
    for (const auto& [name, value] : program.environment) {
        variables.push_back(fmt::format("{}={}", name, value));
    }
    for (char** each = environ; *each != nullptr; ++each) {
        const std::string_view variable = *each;
        if (!program.environment.contains(std::string(variable.substr(0, variable.find('='))))) {
            variables.emplace_back(variable);
        }
    }
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, program.log.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    pid_t process = 0;
    const int error = posix_spawnp(&process, words.front().c_str(), &files, nullptr,
                                   pointers_to(words).data(), pointers_to(variables).data());
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        throw Error(program.file.string(),
                    "cannot start: " + std::generic_category().message(error));
    }
    return process;
}

} // namespace

void note_interruptions() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(signal, [](int) { interrupted = 1; });
    }
}

bool was_interrupted() {
    return interrupted != 0;
}

void run_program(const Program& program, const std::function<bool()>& should_stop) {
    const pid_t process = spawn(program);
    const auto end = [process] {
        kill(process, SIGKILL);
        TEMP_FAILURE_RETRY(waitpid(process, nullptr, 0));
    };
    try {
        constexpr useconds_t pause = 10'000;
        for (; waitpid(process, nullptr, WNOHANG) == 0; usleep(pause)) {
            if (should_stop()) {
                end();
                return;
            }
        }
    } catch (...) {
        end();
        throw;
    }
}

void start_program(const std::filesystem::path& program,
                   const std::vector<std::string>& arguments) {
    std::vector<std::string> words = arguments;
    words.insert(words.begin(), program.string());
    if (const int error = start_detached(pointers_to(words).data()); error != 0) {
        throw Error(program.string(), "cannot start: " + std::generic_category().message(error));
    }
}

void open_in_browser(const std::string& address) {
    start_program("xdg-open", {address});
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

} // namespace ghostline
