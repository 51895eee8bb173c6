#include "base/files.h"
#include "cli/run_command.h"
#include "support/catch.h"
#include "support/folders.h"

namespace ghostline::test {
namespace {

std::string tomb() {
    return source_path("samples/ldtk/tomb.ldtk").string();
}

} // namespace

TEST_CASE("A foreign level is solved in memory, and as a project with its own art") {
    const ScratchFolder scratch;
    CHECK(run_command({"solve", tomb(), "--first"}).code == 0);
    const CommandResult result = run_command({"import", tomb(), "-o", scratch / "tomb", "--json"});
    REQUIRE(result.code == 0);
    CHECK(result.json()["guesses"][0]["as"] == "solid");
    CHECK(std::filesystem::exists(scratch / "tomb/art/sandstone.png"));
    CHECK(run_command({"check", scratch / "tomb"}).code == 0);
}

TEST_CASE("Flags correct an import's guesses", "[slow]") {
    const ScratchFolder scratch;
    REQUIRE(run_command({"import", "--deadly", "stone", "--scenery", "Coin", tomb(), "-o",
                         scratch / "tomb"})
                .code == 0);
    CHECK(run_command({"solve", scratch / "tomb", "--first", "--seconds", "1"}).code == 1);
    CHECK(run_command({"import", tomb(), "--exit", "Gate", "-o", scratch / "other"})
              .complains_of("\"Chest\""));
    CHECK_FALSE(std::filesystem::exists(scratch / "other"));
}

TEST_CASE("A file that is cut short leaves no half-made project") {
    const ScratchFolder scratch;
    const std::string file = scratch.write("cut.ldtk", read_file(tomb()).substr(0, 20'000));
    CHECK(run_command({"import", file, "-o", scratch / "out"}).complains_of("cut.ldtk: line "));
    CHECK_FALSE(std::filesystem::exists(scratch / "out"));
}

TEST_CASE("Each export writes its folder, and writes it again only when forced") {
    const ScratchFolder scratch;
    const auto [target, file] = GENERATE(table<std::string, std::string>(
        {{"tiled", "the-tomb.tmx"}, {"godot", "project.godot"}, {"game", "ghostline-player"}}));
    std::vector<std::string> command{"export", tomb(),          "--to",  target,
                                     "-o",     scratch / "out", "--json"};
    CHECK(run_command(command).json()["warnings"].is_array());
    CHECK(std::filesystem::exists(scratch / ("out/" + file)));
    CHECK(run_command(command).complains_of("--force"));
    command.emplace_back("--force");
    CHECK(run_command(command).code == 0);
}

} // namespace ghostline::test
