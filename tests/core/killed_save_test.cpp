#include "base/files.h"
#include "formats/open.h"
#include "formats/save_journal.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace ghostline::test {
namespace {

/// Each has an area and a tileset that the other lacks, so a save both adds and removes files.
std::array<Project, 2> rival_versions() {
    const Project first = level("S....E\n######");
    Project second = first;
    const Ref<Tileset> other{Id{99}};
    second.tilesets.front().edit().id = other.id;
    second.area_template.edit().settings.tileset = other;
    edit_first_area(second).settings.tileset = other;
    edit_first_area(second).id = Id{98};
    edit_terrain(edit_first_area(second)).set({2, 0}, 1);
    return {first, second};
}

[[noreturn]] void save_for_ever(const std::filesystem::path& path,
                                const std::array<Project, 2>& versions, int ready) {
    ProjectFolder folder(path);
    folder.load();
    close(ready);
    for (std::size_t turn = 0;; ++turn) {
        folder.save(versions[turn % 2]);
    }
}

} // namespace

TEST_CASE("Killed at any moment of a save, a project opens wholly as it was or as it became",
          "[slow]") {
    const std::array<Project, 2> versions = rival_versions();
    const ScratchFolder scratch;
    ProjectFolder(scratch.path()).overwrite(versions[0]);
    std::mt19937 random(5);
    int cut_short = 0;
    for (int kills = 0; cut_short < 10 && kills < 2000; ++kills) {
        std::array<int, 2> ends{};
        REQUIRE(pipe(ends.data()) == 0);
        const pid_t saver = fork();
        REQUIRE(saver >= 0);
        if (saver == 0) {
            save_for_ever(scratch.path(), versions, ends[1]);
        }
        close(ends[1]);
        char none = 0;
        REQUIRE(read(ends[0], &none, 1) == 0);
        close(ends[0]);
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 30'000));
        ::kill(saver, SIGKILL);
        waitpid(saver, nullptr, 0);

        const OpenedProject opened = open_project(scratch.path());
        REQUIRE(std::ranges::count(versions, opened.project) == 1);
        cut_short += opened.warnings.empty() ? 0 : 1;
    }
    CHECK(cut_short == 10);
}

TEST_CASE("A save that was cut short gives way to a file that has changed since") {
    Project project = level("S....E\n######");
    const ScratchFolder scratch;
    ProjectFolder(scratch.path()).overwrite(project);
    project.name = "Cut short";
    begin_journal(scratch.path(), encode_project(project));
    CHECK(open_project(scratch.path()).project.name == "Cut short");

    project.name = "Pulled";
    write_file(scratch.path() / manifest_name, encode_project(project).back().bytes);
    OpenedProject opened = open_project(scratch.path());
    CHECK(opened.project.name == "Pulled");
    opened.folder->save(opened.project);
    CHECK_FALSE(has_journal(scratch.path()));
}

TEST_CASE("A deleted area stays deleted when its save is cut short, and the next save finishes") {
    Project project = level("S....E\n######");
    project.areas.emplace_back(Area{.id = {2}, .name = "Doomed"});
    const ScratchFolder scratch;
    ProjectFolder(scratch.path()).overwrite(project);
    project.areas.pop_back();
    const ProjectFile manifest = encode_project(project, FileLists::none).back();
    begin_journal(scratch.path(), {{"areas/doomed-000000000002.json"}, manifest});
    scratch.write(manifest.name, manifest.bytes);

    OpenedProject opened = open_project(scratch.path());
    CHECK(opened.project == project);
    opened.folder->save(opened.project);
    CHECK(files_in(scratch / "areas").size() == 1);
    CHECK(open_project(scratch.path()).warnings.empty());
}

} // namespace ghostline::test
