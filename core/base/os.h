// What the layers under `app` need of the operating system, beyond the standard library. Each
// system has a file of its own beside this one. A failure is a std::system_error.
#pragma once

#include "base/files.h"

namespace ghostline::os {

/// Makes a file that must not exist, and returns once the disk has it. It gets the permissions of
/// `model`, if that exists.
void write_new_file(const std::filesystem::path& path, std::string_view bytes,
                    const std::filesystem::path& model);

/// For a device or a pipe.
void write_through(const std::filesystem::path& path, std::string_view bytes);

/// In place of any file that is at `to`, even one that another program has open.
void move_over(const std::filesystem::path& from, const std::filesystem::path& to);

/// A file's name is kept in its folder, so a new name survives a power cut only after this.
void flush_folder(const std::filesystem::path& folder);

std::vector<FolderEntry> list_folder(const std::filesystem::path& folder);

/// Differs after a file is written, even within a second. The same for any that is missing.
std::uint64_t file_stamp(const std::filesystem::path& file);

/// Lets other threads go before the one that calls it.
void lower_thread_priority();

} // namespace ghostline::os
