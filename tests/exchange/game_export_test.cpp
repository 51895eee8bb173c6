#include "base/files.h"
#include "checks/layout.h"
#include "dispatch/export.h"
#include "formats/open.h"
#include "game/export.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

std::string built_player(const ScratchFolder& scratch) {
    scratch.write("build/lib/libglfw.so.3", "a library");
    scratch.write("build/lib/THIRD-PARTY-NOTICES.txt", "the notices");
    return scratch.write("build/ghostline-player", "the program");
}

} // namespace

TEST_CASE("An exported game has the player, its libraries, a read-me and the whole project") {
    const ScratchFolder scratch;
    Project project = open_project(source_path("samples/heist")).project;
    project.name = "../{name} \"Кража\"\n";
    edit_first_area(project).name = "../../outside";
    const Exported exported = export_game(project, built_player(scratch));
    CHECK(exported.warnings.empty());
    for (const ExportedFile& file : exported.files) {
        REQUIRE(stays_inside(file.name));
        CHECK((file.use == FileUse::program) == (file.name == "ghostline-player"));
        scratch.write("out/" + file.name, file.bytes);
    }
    CHECK(open_project(scratch / "out/game").project == project);
    CHECK(read_file(scratch / "out/ghostline-player") == "the program");
    CHECK(read_file(scratch / "out/lib/libglfw.so.3") == "a library");
    CHECK(read_file(scratch / "out/THIRD-PARTY-NOTICES.txt") == "the notices");
    const std::string read_me = read_file(scratch / "out/README.txt");
    CHECK(read_me.starts_with(project.name));
    CHECK(read_me.find("Shift, X") != std::string::npos);
}

TEST_CASE("An area that an earlier export left in the folder is no part of the game") {
    const ScratchFolder scratch;
    const Project project = level("S.E\n###");
    Project earlier = project;
    earlier.areas.emplace_back(Area{.id = {2}, .name = "Cut"});
    for (const Project& version : {earlier, project}) {
        for (const ExportedFile& file : export_game(version, built_player(scratch)).files) {
            scratch.write("out/" + file.name, file.bytes);
        }
    }
    CHECK(open_project(scratch / "out/game").project == project);
}

TEST_CASE("Exporting a game warns of what would stop a player") {
    const ScratchFolder scratch;
    Project project = level("S..\n###");
    project.areas.emplace_back(Area{.id = {2}, .name = "Bare"});
    project.images.edit().at(project.sprites.hero).edit().is_missing = true;
    const Exported exported = export_to(ExportTarget::game, project, check_layout(project),
                                        scratch.write("ghostline-player", "alone"), {});
    const std::array causes{"placeholder", "has no exit", "has no spawn", "has no exit",
                            "no libraries"};
    REQUIRE(exported.warnings.size() == causes.size());
    for (std::size_t index = 0; index < causes.size(); ++index) {
        CHECK(exported.warnings[index].find(causes[index]) != std::string::npos);
    }
}

TEST_CASE("A game is not exported without a player or without anything to play") {
    const ScratchFolder scratch;
    Project project = level("S.E\n###");
    CHECK_FAILS_SAYING(export_game(project, scratch / "absent"), "absent: cannot read");
    edit_first_area(project).entities = {};
    CHECK_FAILS_SAYING(export_game(project, built_player(scratch)), "nothing to play");
}

TEST_CASE("A room needs no spawn unless an exit leads to it, and waves need no exit") {
    Project project = level("S..\n###");
    edit_first_area(project).waves = {Wave{}};
    Area room{.id = {2}, .name = "Room"};
    add_entity(room, {Id{3}, {}, Door{}});
    project.areas.emplace_back(room);
    CHECK(!check_layout(project).ok());

    std::swap(project.areas[0], project.areas[1]);
    CHECK(check_layout(project).ok());
}

} // namespace ghostline::test
