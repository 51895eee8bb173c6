#include "base/files.h"
#include "checks/layout.h"
#include "dispatch/export.h"
#include "export/folder.h"
#include "formats/open.h"
#include "game/export.h"
#include "menus/bests.h"
#include "menus/found_routes.h"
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
    const Exported exported = export_game(project, System::gnu_linux, built_player(scratch));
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
        for (const ExportedFile& file :
             export_game(version, System::gnu_linux, built_player(scratch)).files) {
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
    scratch.write("ghostline-player", "alone");
    const Exported exported = export_to(ExportTarget::game, project, check_layout(project),
                                        {scratch.path()}, System::gnu_linux, {});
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
    CHECK_FAILS_SAYING(export_game(project, System::gnu_linux, scratch / "absent"),
                       "absent: cannot read");
    edit_first_area(project).entities = {};
    CHECK_FAILS_SAYING(export_game(project, System::gnu_linux, built_player(scratch)),
                       "nothing to play");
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

TEST_CASE("An area with no kept route is shipped with the finder's, for players to race") {
    const ScratchFolder scratch;
    const Project project = level("S..........E\n#####..#####");
    write_export(export_game(project, System::gnu_linux, built_player(scratch)), scratch / "out",
                 {});
    Project shipped = open_project(scratch / "out/game").project;
    menus::add_found_routes(shipped, files_in(scratch / "out/game").at("found-routes.json"));
    const std::vector<menus::ParGhost> pars = menus::pars_of(shipped, first_area(shipped));
    REQUIRE(pars.size() == 2);
    CHECK(pars[0].name == "Casual");
    CHECK(pars[1].trace->ticks() < pars[0].trace->ticks());
}

TEST_CASE("A web export has the page, the player and the packed game, and its name stays text") {
    const ScratchFolder scratch;
    scratch.write("players/web/ghostline-player.wasm", "the program");
    scratch.write("players/web/ghostline-player.js", "its script");
    scratch.write("players/web/lib/THIRD-PARTY-NOTICES.txt", "the notices");
    Project project = level("S.E\n###");
    project.name = "</title><script>{x}\" 忍";
    const Exported exported =
        export_to(ExportTarget::web, project, {}, {scratch.path()}, System::gnu_linux, {});
    write_export(exported, scratch / "site", {});
    const auto files = files_in(scratch / "site");
    CHECK(files.at("ghostline-player.wasm") == "the program");
    CHECK(files.at("game.data").find("\"ghostline.json\"") < files.at("game.data").find('\n'));
    CHECK(
        files.at("index.html").find("<title>&#60;/title&#62;&#60;script&#62;{x}&#34; 忍</title>") !=
        std::string::npos);
    REQUIRE(exported.warnings.size() == 1);
    CHECK(exported.warnings[0].find("lacks the letters \"忍\"") != std::string::npos);
    CHECK_FAILS_SAYING(
        export_to(ExportTarget::game, project, {}, {scratch.path()}, System::windows, {}),
        "`./run build windows` makes it");
}

} // namespace ghostline::test
