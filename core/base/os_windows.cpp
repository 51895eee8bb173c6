#include "base/hash.h"
#include "base/os.h"

#include <windows.h>

#include <locale>
#include <memory>

namespace ghostline::os {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(DWORD error = GetLastError()) {
    throw std::system_error(static_cast<int>(error), std::system_category());
}

/// The spelling to which the limit of 260 characters does not apply.
std::wstring unlimited(const fs::path& path) {
    std::wstring whole = fs::absolute(path).lexically_normal().make_preferred().wstring();
    if (whole.starts_with(LR"(\\?\)") || whole.starts_with(LR"(\\.\)")) {
        return whole;
    }
    return whole.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + whole.substr(1) : LR"(\\?\)" + whole;
}

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle open_to_write(const fs::path& path, DWORD creation) {
    HANDLE file = CreateFileW(unlimited(path).c_str(), GENERIC_WRITE,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              creation, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        fail();
    }
    return {file, CloseHandle};
}

void append(const Handle& file, std::string_view bytes) {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        if (WriteFile(file.get(), bytes.data(), bytes.size(), &written, nullptr) == FALSE) {
            fail();
        }
    }
}

void fill(const Handle& file, std::string_view bytes) {
    append(file, bytes);
    if (SetEndOfFile(file.get()) == FALSE || FlushFileBuffers(file.get()) == FALSE) {
        fail();
    }
}

/// False if another program is in the way.
bool try_to_move(const fs::path& from, const fs::path& to) {
    if (MoveFileExW(unlimited(from).c_str(), unlimited(to).c_str(),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == TRUE) {
        return true;
    }
    if (const DWORD error = GetLastError();
        error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION) {
        fail(error);
    }
    return false;
}

/// A program that is running can be renamed, though it cannot be replaced.
bool try_to_swap(const fs::path& from, const fs::path& to) {
    const fs::path aside = fs::path(from).replace_extension(".old");
    if (!is_file(to) || !try_to_move(to, aside)) {
        return false;
    }
    if (!try_to_move(from, to)) {
        try_to_move(aside, to);
        return false;
    }
    DeleteFileW(unlimited(aside).c_str());
    return true;
}

} // namespace

void write_new_file(const fs::path& path, std::string_view bytes, const fs::path& /*model*/) {
    fill(open_to_write(path, CREATE_NEW), bytes);
}

void write_through(const fs::path& path, std::string_view bytes) {
    append(open_to_write(path, OPEN_EXISTING), bytes);
}

void move_over(const fs::path& from, const fs::path& to) {
    // Virus scanners and indexers hold a file for a moment after each write.
    for (DWORD pause = 1; pause < 400; pause *= 2) {
        if (try_to_move(from, to) || try_to_swap(from, to)) {
            return;
        }
        Sleep(pause);
    }
    // Most programs that keep a file open let others write into it, and none rename it.
    fill(open_to_write(to, OPEN_EXISTING), read_file(from));
    DeleteFileW(unlimited(from).c_str());
}

void flush_folder(const fs::path& /*folder*/) {
    // MOVEFILE_WRITE_THROUGH has seen to it.
}

// MinGW's directory_iterator stops at 260 characters.
std::vector<FolderEntry> list_folder(const fs::path& folder) {
    WIN32_FIND_DATAW found;
    HANDLE first = FindFirstFileW(unlimited(folder / "*").c_str(), &found);
    if (first == INVALID_HANDLE_VALUE) {
        fail();
    }
    const Handle search(first, FindClose);
    std::vector<FolderEntry> entries;
    do {
        if (const std::wstring_view name = found.cFileName; name != L"." && name != L"..") {
            const bool is_link = (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                                 IsReparseTagNameSurrogate(found.dwReserved0) != 0;
            entries.push_back(
                {folder / name, (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0, is_link});
        }
    } while (FindNextFileW(first, &found) == TRUE);
    return entries;
}

// MinGW's last_write_time is in whole seconds.
std::uint64_t file_stamp(const fs::path& file) {
    WIN32_FILE_ATTRIBUTE_DATA data{};
    GetFileAttributesExW(unlimited(file).c_str(), GetFileExInfoStandard, &data);
    return hash_of(data.ftLastWriteTime.dwHighDateTime, data.ftLastWriteTime.dwLowDateTime,
                   data.nFileSizeLow);
}

void lower_thread_priority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

} // namespace ghostline::os

// GCC 12.2 makes a path from a string in the C locale, though it gives the string back in UTF-8
// (its bug 95048). The linker puts this in the place of that conversion: see core/CMakeLists.txt.
std::codecvt_base::result
widen_as_utf8(const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
              const char*& from_next, wchar_t* to, wchar_t* to_end,
              wchar_t*& to_next) asm("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result widen_as_utf8(const void* /*facet*/, std::mbstate_t& /*state*/,
                                        const char* from, const char* from_end,
                                        const char*& from_next, wchar_t* to, wchar_t* to_end,
                                        wchar_t*& to_next) {
    to_next = to + MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                       static_cast<int>(to_end - to));
    from_next = from_end;
    return std::codecvt_base::ok;
}
