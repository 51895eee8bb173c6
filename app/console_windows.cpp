// ghostline.com, which a command prompt finds before ghostline.exe. That opens no console window,
// so a prompt would not wait for it. This starts it, and waits.
#include <windows.h>

#include <cstdio>
#include <string>

int main() {
    std::wstring program(UNICODE_STRING_MAX_CHARS, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), program.size()));
    program.replace(program.rfind(L'.'), std::wstring::npos, L".exe");
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    DWORD code = 2;
    if (CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr,
                       nullptr, &start, &started) == FALSE) {
        std::fputs("ghostline: ghostline.exe is not beside ghostline.com\n", stderr);
        return static_cast<int>(code);
    }
    // Ctrl+C is for the program, which may have something to finish.
    SetConsoleCtrlHandler(nullptr, TRUE);
    WaitForSingleObject(started.hProcess, INFINITE);
    GetExitCodeProcess(started.hProcess, &code);
    return static_cast<int>(code);
}
