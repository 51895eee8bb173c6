// A std::filesystem::path turns UTF-8 into Windows' wide text and back, whatever the text is.
#include "base/error.h"
#include "base/files.h"
#include "platform/system.h"

#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <shlobj.h>
#include <winternl.h>

#include <iostream>
#include <map>
#include <sstream>

namespace ghostline {
namespace {

namespace fs = std::filesystem;

fs::path known_folder(REFKNOWNFOLDERID id) {
    PWSTR found = nullptr;
    SHGetKnownFolderPath(id, KF_FLAG_CREATE, nullptr, &found);
    fs::path folder = found != nullptr ? fs::path(found) : fs::current_path();
    CoTaskMemFree(found);
    return folder;
}

bool is_connected(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/// The programs open no console of their own, but write to that of whoever started them. False if
/// standard error goes nowhere.
bool join_console() {
    const bool has_output = is_connected(STD_OUTPUT_HANDLE);
    bool has_errors = is_connected(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS) == TRUE) {
        SetConsoleOutputCP(CP_UTF8);
        if (!has_output) {
            std::freopen("CONOUT$", "w", stdout);
        }
        has_errors = has_errors || std::freopen("CONOUT$", "w", stderr) != nullptr;
    }
    // What is piped is the same, byte for byte, as on Linux.
    if (_isatty(_fileno(stdout)) == 0) {
        _setmode(_fileno(stdout), _O_BINARY);
    }
    return has_errors;
}

/// The manifest asks for long paths, but gets them only where an administrator has allowed it. This
/// is the flag that the loader would then set, and that Go's runtime sets in the same way.
void allow_long_paths() {
    constexpr BYTE is_long_path_aware = 0x80;
    NtCurrentTeb()->ProcessEnvironmentBlock->Reserved2[0] |= is_long_path_aware;
}

} // namespace

int run_main(int /*argc*/, char** /*argv*/, const Main& main) {
    allow_long_paths();
    int count = 0;
    LPWSTR* words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        arguments.push_back(fs::path(words[index]).string());
    }
    LocalFree(static_cast<void*>(words));
    if (join_console()) {
        return main(arguments);
    }
    std::ostringstream errors;
    std::streambuf* usual = std::cerr.rdbuf(errors.rdbuf());
    const int code = main(arguments);
    std::cerr.rdbuf(usual);
    if (code != 0 && !errors.str().empty()) {
        MessageBoxW(nullptr, fs::path(errors.str()).c_str(), L"Ghostline", MB_ICONERROR);
    }
    return code;
}

System this_system() {
    return System::windows;
}

bool standard_error_is_terminal() {
    DWORD mode = 0;
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    return GetConsoleMode(errors, &mode) == TRUE &&
           SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) == TRUE;
}

fs::path home_folder() {
    return known_folder(FOLDERID_Documents);
}

fs::path config_folder() {
    return known_folder(FOLDERID_RoamingAppData) / "Ghostline";
}

fs::path state_folder() {
    return known_folder(FOLDERID_LocalAppData) / "Ghostline";
}

fs::path program_folder() {
    std::wstring program(UNICODE_STRING_MAX_CHARS, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), program.size()));
    return fs::path(program).parent_path();
}

std::string hand_over_file(const std::string& name, std::string_view bytes) {
    write_file(home_folder() / name, bytes);
    return (home_folder() / name).string();
}

std::optional<fs::path> font_file_for(char32_t letter) {
    // The fonts that come with Windows, each from the first letter that it is for.
    static const std::map<char32_t, std::string_view> fonts{
        {0, "segoeuib.ttf"},      {0x900, "NirmalaB.ttf"},  {0xe00, "LeelaUIb.ttf"},
        {0x1100, "malgunbd.ttf"}, {0x1200, "ebrimabd.ttf"}, {0x2000, "seguisym.ttf"},
        {0x2e80, "msyhbd.ttc"},   {0xac00, "malgunbd.ttf"}, {0xf900, "msyhbd.ttc"}};
    return known_folder(FOLDERID_Fonts) / std::prev(fonts.upper_bound(letter))->second;
}

} // namespace ghostline
