// Files that are in a project's folder though ghostline.json does not list them.
#include "base/files.h"
#include "base/os.h"
#include "base/text.h"
#include "formats/open.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

constexpr const char* second_file = "areas/second-000000000002.json";

struct TwoAreaFolder : ScratchFolder {
    TwoAreaFolder() {
        project.areas.emplace_back(Area{.id = {2}, .name = "Second"});
        ProjectFolder(path()).save(project);
    }

    Project project = level("S.E\n###");
};

void cut_line(const std::string& file, std::string_view words) {
    const std::string text = read_file(file);
    std::string rest;
    for (const std::string_view line : split_lines(text)) {
        rest += line.find(words) == std::string_view::npos ? std::string(line) + "\n" : "";
    }
    REQUIRE(rest != text);
    write_file(file, rest);
}

bool warns_once_of(const OpenedProject& opened, std::string_view words) {
    return opened.warnings.size() == 1 && opened.warnings[0].find(words) != std::string::npos;
}

} // namespace

TEST_CASE("An area that a merge left out of the list is part of the project again") {
    const ScratchFolder scratch;
    std::filesystem::copy(fixture("format-2"), scratch.path(),
                          std::filesystem::copy_options::recursive);
    cut_line(scratch / "ghostline.json", "areas/chimney");
    OpenedProject opened = open_project(scratch.path());
    CHECK(opened.project.areas.size() == 11);
    CHECK(opened.project.areas.back()->name == "Chimney");
    CHECK(warns_once_of(opened, R"(the area "Chimney" was missing from the list)"));

    opened.folder->save(opened.project);
    CHECK(open_project(scratch.path()).project == opened.project);
    CHECK(open_project(scratch.path()).warnings.empty());
}

TEST_CASE("The lists are there until they would be wrong, and can be reordered by hand") {
    TwoAreaFolder folder;
    const std::string first = "areas/" + files_in(folder / "areas").begin()->first;
    std::string manifest = read_file(folder / "ghostline.json");
    manifest.insert(manifest.find('"' + first), '"' + std::string(second_file) + "\",");
    folder.write("ghostline.json", manifest);
    OpenedProject opened = open_project(folder.path());
    REQUIRE(opened.project.areas.size() == 2);
    CHECK(first_area(opened.project).name == "Second");

    edit_first_area(opened.project).name = "Renamed";
    opened.folder->save(opened.project);
    CHECK(read_file(folder / "ghostline.json").find(second_file) != std::string::npos);
    opened.project.areas.emplace_back(Area{.id = {3}});
    opened.folder->save(opened.project);
    CHECK(read_file(folder / "ghostline.json").find("areas") == std::string::npos);
    CHECK(open_project(folder.path()).project == opened.project);
}

TEST_CASE("Two files with one id both open, and the original keeps the id") {
    TwoAreaFolder folder;
    OpenedProject opened = open_project(folder.path());
    opened.project.areas.emplace_back(Area{.id = {3}, .name = "Third"});
    opened.folder->save(opened.project);
    folder.write("areas/drafts/a copy.JSON", read_file(folder / second_file));

    opened = open_project(folder.path());
    CHECK(warns_once_of(opened, std::string("a copy.JSON: it has the same id as ") + second_file));
    REQUIRE(opened.project.areas.size() == 4);
    CHECK(opened.project.areas[1]->id == Id{2});
    CHECK(opened.project.areas[3]->name == "Second");
    opened.folder->save(opened.project);
    CHECK(open_project(folder.path()).project == opened.project);
    CHECK(open_project(folder.path()).warnings.empty());
}

TEST_CASE("An unlisted file that is broken is named, and other programs' files are left alone") {
    TwoAreaFolder folder;
    folder.write("tilesets/tiled.json", R"({"tilewidth": 16})");
    folder.write("areas/._second.json", "resource fork");
    OpenedProject opened = open_project(folder.path());
    CHECK(opened.warnings.empty());
    opened.folder->save(opened.project);
    opened.folder->overwrite(level("S"));
    CHECK(read_file(folder / "tilesets/tiled.json") == R"({"tilewidth": 16})");

    folder.write("areas/half.json", R"({"format": 3, "na)");
    CHECK_FAILS_SAYING(open_project(folder.path()), "areas/half.json: ");
}

TEST_CASE("Writing over a project, or what is left of one, leaves none of its areas") {
    const TwoAreaFolder folder;
    if (GENERATE(true, false)) {
        std::filesystem::remove(folder / "ghostline.json");
    }
    const Project other = level("S..E\n####");
    ProjectFolder(folder.path()).overwrite(other);
    CHECK(open_project(folder.path()).project == other);
}

TEST_CASE("A save writes a lost file again, but not one that a stopped merge has deleted") {
    const TwoAreaFolder folder;
    OpenedProject opened = open_project(folder.path());
    std::filesystem::remove(folder / second_file);
    opened.folder->save(opened.project);
    CHECK(open_project(folder.path()).project == opened.project);

    std::filesystem::remove(folder / second_file);
    folder.write("template.json", "<<<<<<< HEAD");
    CHECK_FAILS_SAYING(opened.folder->save(opened.project), "template.json: changed on disk");
    CHECK(files_in(folder / "areas").size() == 1);
}

TEST_CASE("With listed_only, a file that is not listed is left out, and the lists are kept up") {
    TwoAreaFolder folder;
    folder.project.areas.pop_back();
    for (const ProjectFile& file : encode_project(folder.project, FileLists::exclusive)) {
        folder.write(file.name, file.bytes);
    }
    OpenedProject opened = open_project(folder.path());
    CHECK(opened.project == folder.project);
    CHECK(warns_once_of(opened, std::string(second_file) + ": left out"));

    opened.project.areas.emplace_back(Area{.id = {3}});
    opened.folder->save(opened.project);
    CHECK(open_project(folder.path()).project == opened.project);
}

TEST_CASE("Replacing a project rewrites only what differs, and never one that cannot be opened") {
    const TwoAreaFolder folder;
    const Project other = level("S..E\n####");
    ProjectFolder(folder.path()).replace(other);
    const std::uint64_t stamp = os::file_stamp(folder / "ghostline.json");
    ProjectFolder(folder.path()).replace(other);
    CHECK(os::file_stamp(folder / "ghostline.json") == stamp);
    CHECK(open_project(folder.path()).project == other);

    folder.write("template.json", "<<<<<<< ours");
    CHECK_FAILS_SAYING(ProjectFolder(folder.path()).replace(other), "not overwritten");
    CHECK(read_file(folder / "template.json") == "<<<<<<< ours");
}

} // namespace ghostline::test
