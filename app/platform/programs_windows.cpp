#include "base/error.h"
#include "platform/programs.h"

#include <windows.h>

#include <shellapi.h>

#include <atomic>
#include <memory>

namespace ghostline {
namespace {

namespace fs = std::filesystem;

using OwnedHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

std::atomic<bool> interrupted = false;

std::wstring wide(const std::string& text) {
    return fs::path(text).wstring();
}

/// So that the program reads it back as one word, whatever is in it.
std::wstring as_one_word(const std::wstring& word) {
    std::wstring text = L"\"";
    std::size_t slashes = 0;
    for (const wchar_t letter : word) {
        text.append(letter == L'"' ? slashes + 1 : 0, L'\\');
        slashes = letter == L'\\' ? slashes + 1 : 0;
        text += letter;
    }
    return text.append(slashes, L'\\') + L'"';
}

/// Of two with one name, the first counts.
std::wstring environment_with(const std::map<std::string, std::string>& more) {
    std::wstring block;
    for (const auto& [name, value] : more) {
        block.append(wide(name)).append(L"=").append(wide(value)).push_back(L'\0');
    }
    wchar_t* own = GetEnvironmentStringsW();
    for (std::wstring_view each = own; !each.empty(); each = each.data() + each.size() + 1) {
        if (!more.contains(fs::path(each.substr(0, each.find(L'=', 1))).string())) {
            block.append(each).push_back(L'\0');
        }
    }
    FreeEnvironmentStringsW(own);
    return block;
}

OwnedHandle spawn(const Program& program) {
    const std::wstring ending = program.file.extension().wstring();
    // Windows would hand these to a shell, which reads the arguments as commands.
    if (_wcsicmp(ending.c_str(), L".bat") == 0 || _wcsicmp(ending.c_str(), L".cmd") == 0) {
        throw Error(program.file.string(), "cannot start a script; name the program itself");
    }
    std::wstring line = as_one_word(program.file.wstring());
    for (const std::string& argument : program.arguments) {
        line += L' ' + as_one_word(wide(argument));
    }
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const OwnedHandle log(CreateFileW(program.log.empty() ? L"NUL" : program.log.c_str(),
                                      GENERIC_WRITE,
                                      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                      &inherited, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr),
                          CloseHandle);
    STARTUPINFOW start{.cb = sizeof start};
    if (!program.log.empty()) {
        start.dwFlags = STARTF_USESTDHANDLES;
        start.hStdOutput = start.hStdError = log.get();
    }
    std::wstring environment = environment_with(program.environment);
    PROCESS_INFORMATION started{};
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, program.log.empty() ? FALSE : TRUE,
                       CREATE_UNICODE_ENVIRONMENT | CREATE_NO_WINDOW, environment.data(), nullptr,
                       &start, &started) == FALSE) {
        throw Error(program.file.string(),
                    "cannot start: " +
                        std::system_category().message(static_cast<int>(GetLastError())));
    }
    CloseHandle(started.hThread);
    return {started.hProcess, CloseHandle};
}

} // namespace

void start_program(const fs::path& program, const std::vector<std::string>& arguments) {
    spawn({program, arguments});
}

void open_in_browser(const std::string& address) {
    constexpr INT_PTR last_error_code = 32;
    if (reinterpret_cast<INT_PTR>(ShellExecuteW(nullptr, L"open", wide(address).c_str(), nullptr,
                                                nullptr, SW_SHOWNORMAL)) <= last_error_code) {
        throw Error("no browser could be started");
    }
}

void run_program(const Program& program, const std::function<bool()>& should_stop) {
    const OwnedHandle process = spawn(program);
    const auto end = [&] {
        TerminateProcess(process.get(), 1);
        WaitForSingleObject(process.get(), INFINITE);
    };
    try {
        constexpr DWORD pause = 10;
        while (WaitForSingleObject(process.get(), pause) == WAIT_TIMEOUT) {
            if (should_stop()) {
                end();
            }
        }
    } catch (...) {
        end();
        throw;
    }
}

void note_interruptions() {
    SetConsoleCtrlHandler([](DWORD) -> BOOL { return (interrupted = true) ? TRUE : FALSE; }, TRUE);
}

bool was_interrupted() {
    return interrupted;
}

int process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

bool is_process_running(int process) {
    // An editor that has ended leaves its number free for anyone.
    const OwnedHandle handle(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, process),
                             CloseHandle);
    std::wstring program(UNICODE_STRING_MAX_CHARS, L'\0');
    auto size = static_cast<DWORD>(program.size());
    DWORD code = 0;
    return process != process_id() && handle && GetExitCodeProcess(handle.get(), &code) == TRUE &&
           code == STILL_ACTIVE &&
           QueryFullProcessImageNameW(handle.get(), 0, program.data(), &size) == TRUE &&
           fs::path(program.substr(0, size)).filename().string().starts_with("ghostline");
}

} // namespace ghostline
