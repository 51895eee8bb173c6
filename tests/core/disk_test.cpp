// What a save asks of the disk, and what it does when the disk refuses.
#include "base/files.h"
#include "formats/open.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>

namespace ghostline::test {
namespace {

/// While one exists, it stands between this program and the system.
struct WatchedDisk {
    WatchedDisk() { current = this; }
    ~WatchedDisk() { current = nullptr; }
    WatchedDisk(const WatchedDisk&) = delete;
    WatchedDisk& operator=(const WatchedDisk&) = delete;

    static inline WatchedDisk* current = nullptr;
    Paths flushed;
    int flush_error = 0;
    int chmod_error = 0;
};

int fail_with(int error) {
    errno = error;
    return -1;
}

} // namespace

// These take the place of the C library's.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int descriptor) {
    if (WatchedDisk* disk = WatchedDisk::current) {
        disk->flushed.push_back(
            std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor)));
        return disk->flush_error != 0 ? fail_with(disk->flush_error) : 0;
    }
    return static_cast<int>(syscall(SYS_fsync, descriptor));
}

extern "C" int fchmod(int descriptor, mode_t mode) noexcept {
    const WatchedDisk* disk = WatchedDisk::current;
    return disk != nullptr && disk->chmod_error != 0
               ? fail_with(disk->chmod_error)
               : static_cast<int>(syscall(SYS_fchmod, descriptor, mode));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

TEST_CASE("A file is flushed before it takes its name, and so is each folder that changes") {
    const ScratchFolder scratch;
    const std::filesystem::path root = std::filesystem::canonical(scratch.path());
    WatchedDisk disk;
    write_file(root / "areas/one.json", "one");
    REQUIRE(disk.flushed.size() == 3);
    CHECK(disk.flushed[0] == root);
    CHECK(disk.flushed[1].extension() == ".tmp");
    CHECK(disk.flushed[2] == root / "areas");

    disk.flushed.clear();
    remove_file(root / "areas/one.json");
    CHECK(disk.flushed == Paths{root / "areas"});
}

TEST_CASE("A file that cannot be flushed does not replace the old one") {
    const ScratchFolder scratch;
    scratch.write("one.json", "old");
    WatchedDisk disk;
    disk.flush_error = EIO;
    CHECK_FAILS_SAYING(scratch.write("one.json", "new"), "one.json: cannot write: Input/output");
    CHECK(files_in(scratch.path()) == std::map<std::string, std::string>{{"one.json", "old"}});
}

TEST_CASE("A file keeps its permissions, and is still written where there are none to set") {
    namespace fs = std::filesystem;
    const ScratchFolder scratch;
    const std::string file = scratch.write("one.json", "old");
    fs::permissions(file, fs::perms::owner_all);
    write_file(file, "new");
    CHECK(fs::status(file).permissions() == fs::perms::owner_all);

    WatchedDisk disk;
    disk.chmod_error = ENOTSUP;
    disk.flush_error = EINVAL;
    write_file(file, "newer");
    CHECK(read_file(file) == "newer");
}

TEST_CASE("A save past the limit on file sizes says so, and changes nothing") {
    Project project = level("S.E\n###");
    const ScratchFolder scratch;
    ProjectFolder folder(scratch.path());
    folder.save(project);
    const auto before = files_in(scratch.path());
    resize(edit_first_area(project), {0, 0, 16'000, 16'000});
    project.name = GENERATE(true, false) ? project.name : "Two files change";

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{500'000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    std::string message;
    try {
        folder.save(project);
    } catch (const std::runtime_error& error) {
        message = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    CHECK(message.ends_with("cannot write: File too large"));
    CHECK(files_in(scratch.path()) == before);
    folder.save(project);
    CHECK(open_project(scratch.path()).project == project);
}

} // namespace ghostline::test
