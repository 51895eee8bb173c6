#include "base/files.h"
#include "base/text.h"
#include "cli/run_command.h"
#include "image/png.h"
#include "support/catch.h"
#include "support/folders.h"

namespace ghostline::test {

TEST_CASE("`new` makes a project that can be walked to its exit") {
    const ScratchFolder scratch;
    const std::string project = scratch / "Mön jeu/";
    CHECK(run_command({"new", project, "--json"}).json()["name"] == "Mön jeu");
    const std::string walk = scratch.write("walk.inputs", "600 right");
    CHECK(run_command({"replay", project, "--inputs", walk, "--json"}).json()["outcome"] == "exit");
    CHECK(run_command({"replay", project + "ghostline.json", "--inputs", walk}).code == 0);
}

TEST_CASE("A folder with files in it is only written with --force, and never a newer project") {
    const ScratchFolder scratch;
    scratch.write("notes.txt", "mine");
    CHECK(run_command({"new", scratch.path()}).complains_of("--force"));
    CHECK(files_in(scratch.path()).size() == 1);

    CHECK(run_command({"new", scratch.path(), "--force"}).code == 0);
    CHECK(run_command({"new", scratch.path(), "--force"}).code == 0);
    CHECK(files_in(scratch / "areas").size() == 1);
    CHECK(read_file(scratch / "notes.txt") == "mine");

    scratch.write("ghostline.json", R"({"format": 99})");
    CHECK(run_command({"new", scratch.path(), "--force"}).complains_of("newer"));
    CHECK(read_file(scratch / "ghostline.json") == R"({"format": 99})");
}

TEST_CASE("`import` of a project writes it again unchanged, under the same name") {
    const ScratchFolder scratch;
    const std::string sketch = scratch.write("level.sketch", "S.E\n###");
    CHECK(
        run_command({"import", sketch, "-o", scratch / "a", "--json"}).json()["warnings"].empty());
    CHECK(run_command({"import", scratch / "a", "-o", scratch / "b"}).code == 0);
    CHECK(files_in(scratch / "a") == files_in(scratch / "b"));

    std::filesystem::remove(scratch / "a/art/hero.png");
    const auto warnings =
        run_command({"import", scratch / "a", "-o", scratch / "c", "--json"}).json()["warnings"];
    CHECK(warnings.at(0).get<std::string>().find("hero.png") != std::string::npos);
}

TEST_CASE("`import` of a bad file makes no folder") {
    const ScratchFolder scratch;
    const std::string sketch = scratch.write("bad.sketch", "S.?");
    CHECK(run_command({"import", sketch, "-o", scratch / "out"})
              .complains_of("bad.sketch: line 1, column 3"));
    CHECK_FALSE(std::filesystem::exists(scratch / "out"));
}

TEST_CASE("`replay` stops at an exit or a death, with exit code 0 either way") {
    const auto [sketch, outcome, ticks] =
        GENERATE(table<std::string, std::string, int>({{"S.E\n###", "exit", 10},
                                                       {"S.^\n###", "died", 10},
                                                       {"S.........\n##########", "running", 30}}));
    const ScratchFolder scratch;
    const CommandResult result = run_command({"replay", scratch.write("a.sketch", sketch),
                                              "--inputs", scratch.write("a.inputs", "30 right"),
                                              "--trace", scratch / "a.csv", "--json"});
    CHECK(result.code == 0);
    CHECK(result.json()["outcome"] == outcome);
    CHECK(result.json()["ticks"] == ticks);
    const std::string csv = read_file(scratch / "a.csv");
    CHECK(csv.starts_with("tick,x,y,vx,vy,state,on_floor\n1,8.56,16.00,33.33,0.00,normal,1\n"));
    CHECK(std::ssize(split_lines(csv)) == ticks + 1);
}

TEST_CASE("--moves gives exactly the abilities named") {
    const ScratchFolder scratch;
    const auto x_after = [&](const std::string& moves) {
        return run_command({"replay", scratch.write("a.sketch", "S.....\n######"), "--inputs",
                            scratch.write("a.inputs", "20 dash"), "--moveset", "dash_slide",
                            "--moves", moves, "--json"})
            .json()["x"]
            .get<double>();
    };
    CHECK(x_after("jump,slide") == 8);
    CHECK(x_after("jump,dash") > 50);
}

TEST_CASE("`render` draws the area at its size, and --tiles-only leaves the rest clear") {
    const ScratchFolder scratch;
    const std::string sketch = scratch.write("a.sketch", "...\nS..\n###");
    CHECK(run_command({"render", sketch, "-o", scratch / "full.png", "--scale", "3"}).code == 0);
    const Image full = decode_image(read_file(scratch / "full.png"));
    CHECK(full.size() == Size{144, 144});
    CHECK(is_opaque(full, full.bounds()));

    CHECK(run_command({"render", sketch, "-o", scratch / "tiles.png", "--tiles-only"}).code == 0);
    const Image tiles = decode_image(read_file(scratch / "tiles.png"));
    CHECK(tiles.size() == Size{48, 48});
    CHECK(tiles.at({8, 16}).alpha == 0);
    CHECK(is_opaque(tiles, {0, 32, 48, 16}));
}

TEST_CASE("Bad usage and bad input give exit code 2 and one line") {
    const ScratchFolder scratch;
    const std::string sketch = scratch.write("a.sketch", "S.\n##");
    const std::string pressed = scratch.write("a.inputs", "1");
    CHECK(run_command({"replay", sketch}).complains_of("--inputs"));
    CHECK(run_command({"replay", sketch, "--inputs", scratch / "none"})
              .complains_of("none: cannot read"));
    CHECK(run_command({"replay", sketch, "--inputs", pressed, "--area", "B"})
              .complains_of("the areas are \"a\""));
    CHECK(run_command({"replay", sketch, "--inputs", pressed, "--moves", "fly"})
              .complains_of("--moves: \"fly\""));
    CHECK(run_command({"replay", sketch, "--inputs", pressed, "--trace", pressed})
              .complains_of("overwritten"));
    CHECK(run_command({"replay", scratch.write("b.sketch", "##"), "--inputs", pressed})
              .complains_of("no spawn"));
    CHECK(run_command({"render", sketch, "-o", scratch / "a.png", "--scale", "0"})
              .complains_of("--scale"));
    CHECK(run_command({"render", scratch.path(), "-o", scratch / "a.png"})
              .complains_of("not a project"));
    CHECK(run_command({"replya"}).complains_of("replya: cannot open"));
}

TEST_CASE("The editor and `play` are handed the project that was named") {
    const ScratchFolder scratch;
    const std::string sketch = scratch.write("level.sketch", "S.\n##");
    std::vector<std::string> opened;
    const WindowCommands windows{[&](const std::optional<OpenedProject>& project) {
                                     opened.push_back(project ? project->project.name : "none");
                                 },
                                 [&](const Project& project, Id area) {
                                     opened.push_back("play " + (*find_area(project, area))->name);
                                 }};
    run_command({}, windows);
    run_command({sketch}, windows);
    run_command({"play", sketch}, windows);
    CHECK(opened == std::vector<std::string>{"none", "level", "play level"});
}

} // namespace ghostline::test
