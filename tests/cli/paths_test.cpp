// What differs most between systems. These run under Wine too.
#include "base/files.h"
#include "cli/run_command.h"
#include "support/catch.h"
#include "support/folders.h"

#include <fstream>

namespace ghostline::test {

TEST_CASE("A project may lie at a path in any script, and longer than 260 characters") {
    const ScratchFolder scratch;
    std::string folder = scratch / "Уровни 忍者 🎮";
    while (folder.size() < 400) {
        folder += "/a rather long name of a folder";
    }
    REQUIRE(run_command({"new", folder + "/Κόσμος"}).code == 0);
    const auto check = run_command({"check", folder + "/Κόσμος", "--json"});
    CHECK(check.code == 0);
    CHECK(read_file(folder + "/Κόσμος/ghostline.json").find("\"Κόσμος\"") != std::string::npos);
    CHECK(entries_of(folder).at(0).path.filename().u8string() == u8"Κόσμος");
    CHECK(
        run_command({"export", folder + "/Κόσμος", "--to", "tiled", "-o", folder + "/out"}).code ==
        0);
    CHECK(run_command(
              {"export", folder + "/Κόσμος", "--to", "tiled", "-o", folder + "/out", "--force"})
              .code == 0);
}

TEST_CASE("A file that another program has open is replaced, and nothing is left beside it") {
    const ScratchFolder scratch;
    const std::filesystem::path file = scratch.write("area.json", "what it was before");
    const std::ifstream reader(file);
    write_file(file, "new");
    CHECK(files_in(scratch.path()) == std::map<std::string, std::string>{{"area.json", "new"}});
}

TEST_CASE("`--for` names a desktop system, and goes with `--to game`") {
    CHECK(run_command({"export", ".", "--to", "game", "--for", "web", "-o", "x"})
              .complains_of("windows"));
    CHECK(run_command({"export", ".", "--to", "web", "--for", "linux", "-o", "x"})
              .complains_of("--to game"));
}

} // namespace ghostline::test
