// For Linux and the browser.
#include "base/hash.h"
#include "base/os.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace ghostline::os {
namespace {

namespace fs = std::filesystem;

class OpenFile {
public:
    OpenFile(const fs::path& path, int flags)
        : descriptor_(checked(open(path.c_str(), flags | O_CLOEXEC, 0666))) {}
    ~OpenFile() { close(descriptor_); }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    void append(std::string_view bytes) const {
        while (!bytes.empty()) {
            bytes.remove_prefix(checked(write(descriptor_, bytes.data(), bytes.size())));
        }
    }

    /// Memory sticks and shared folders have no permissions to set, which is no reason to fail.
    void ask_for(fs::perms permissions) const {
        fchmod(descriptor_, static_cast<mode_t>(permissions));
    }

    /// Returns once the disk has it. EINVAL says that this file system has nothing to flush.
    void flush() const {
        if (fsync(descriptor_) != 0 && errno != EINVAL) {
            throw std::system_error(errno, std::generic_category());
        }
    }

private:
    template <class Result>
    static Result checked(Result result) {
        return result >= 0 ? result : throw std::system_error(errno, std::generic_category());
    }

    int descriptor_;
};

} // namespace

void write_new_file(const fs::path& path, std::string_view bytes, const fs::path& model) {
    const OpenFile file(path, O_WRONLY | O_CREAT | O_EXCL);
    if (const fs::file_status status = fs::status(model); fs::exists(status)) {
        file.ask_for(status.permissions());
    }
    file.append(bytes);
    file.flush();
}

void write_through(const fs::path& path, std::string_view bytes) {
    OpenFile(path, O_WRONLY).append(bytes);
}

void move_over(const fs::path& from, const fs::path& to) {
    fs::rename(from, to);
}

void flush_folder(const fs::path& folder) {
    OpenFile(folder, O_RDONLY | O_DIRECTORY).flush();
}

std::vector<FolderEntry> list_folder(const fs::path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        entries.push_back({entry.path(), entry.is_directory(ignored), entry.is_symlink(ignored)});
    }
    return entries;
}

std::uint64_t file_stamp(const fs::path& file) {
    std::error_code ignored;
    return hash_of(fs::last_write_time(file, ignored).time_since_epoch().count(),
                   fs::file_size(file, ignored));
}

void lower_thread_priority() {
    // On Linux, each thread has its own.
    setpriority(PRIO_PROCESS, 0, 10);
}

} // namespace ghostline::os
