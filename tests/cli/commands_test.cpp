#include "base/files.h"
#include "base/text.h"
#include "cli/run_command.h"
#include "formats/project_folder.h"
#include "image/png.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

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

TEST_CASE("--moveset brings its usual abilities, and --loadout and --moves change them") {
    const ScratchFolder scratch;
    Project project = level("S....E\n######");
    project.loadouts = {Loadout{Id{1}, "Late game", {{Ability::double_jump}}}};
    ProjectFolder(scratch / "game").save(project);
    const auto solve = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"solve", scratch / "game", "--first", "--json"});
        return run_command(options);
    };
    const auto moves_with = [&](std::vector<std::string> options) {
        return join(solve(std::move(options)).json()["moves"].get<std::vector<std::string>>(), ",");
    };
    CHECK(moves_with({}) == "jump,wall_jump,dash,slide");
    CHECK(moves_with({"--moveset", "dodge_roll"}) == "jump,dash");
    CHECK(moves_with({"--moveset", "classic"}) == "jump");
    CHECK(moves_with({"--moveset", "two_button"}) == "jump");
    CHECK(moves_with({"--moveset", "two_button", "--loadout", "late game"}) == "jump,double_jump");
    CHECK(moves_with({"--loadout", "Late game", "--moves", "jump"}) == "jump");
    CHECK(solve({"--loadout", "Early"}).complains_of("the project has \"Late game\""));
    CHECK(solve({"--moves", "jump,slam"}).err.find("slam does nothing in dash_slide") !=
          std::string::npos);
}

TEST_CASE("`solve` does not call a lock impossible if another area has a key") {
    Project project = level("#####\n#.l.#\n#SlE#\n#####");
    const auto outcome = [&] {
        const ScratchFolder scratch;
        ProjectFolder(scratch.path()).save(project);
        return run_command({"solve", scratch.path(), "--area", "Level", "--json"})
            .json()["outcome"];
    };
    CHECK(outcome() == "impossible");
    Area& porch = project.areas.emplace_back(first_area(level("SkE\n###"))).edit();
    porch.id = Id{99};
    porch.name = "Porch";
    CHECK(outcome() == "not_found");
}

TEST_CASE("`render` shows a slope on a layer whose only art is rules") {
    const ScratchFolder scratch;
    Project project = level("S./#\n####");
    auto& painted = std::get<CellsLayer>(
        find_layer(edit_first_area(project), main_layer(first_area(project))->id)->kind);
    painted.is_mask = true;
    for (Terrain& terrain : painted.terrains) {
        terrain.autotile.clear();
    }
    ProjectFolder(scratch / "game").save(project);
    REQUIRE(run_command({"render", scratch / "game", "-o", scratch / "area.png"}).code == 0);
    const Image picture = decode_image(read_file(scratch / "area.png"));
    const Color ground = painted.terrains.front().color;
    CHECK(picture.at({46, 14}) == ground);
    CHECK(picture.at({33, 1}) != ground);
    CHECK(picture.at({24, 28}) != ground);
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
}

TEST_CASE("A mistyped command is called unknown, and a mistyped path is not") {
    const ScratchFolder scratch;
    const std::string sketch = scratch.write("a.sketch", "S.\n##");
    CHECK(run_command({"chek"}).complains_of("unknown command \"chek\""));
    CHECK(run_command({"slove", sketch}).complains_of("unknown command \"slove\""));
    CHECK(run_command({"--json", "slove", sketch}).complains_of("--help"));
    CHECK(run_command({"tileset", "detcet", sketch}).complains_of("unknown command \"detcet\""));
    CHECK(run_command({"none.sketch"}).complains_of("none.sketch: cannot open"));
    CHECK(run_command({"check", "none"}).complains_of("none: cannot open"));
}

TEST_CASE("--area ignores letter case, unless only that tells two areas apart") {
    const ScratchFolder scratch;
    Project project = open_project(source_path("samples/heist")).project;
    project.areas[0].edit().name = "Roof";
    project.areas[1].edit().name = "ROOF";
    ProjectFolder(scratch / "game").overwrite(project);
    const std::string wait = scratch.write("a.inputs", "1");
    const auto replay_in = [&](const std::string& area) {
        return run_command({"replay", scratch / "game", "--inputs", wait, "--area", area});
    };
    CHECK(replay_in("the vault").code == 0);
    CHECK(replay_in("ROOF").code == 0);
    CHECK(replay_in("roof").complains_of("no area is called exactly \"roof\""));
}

TEST_CASE("A picture is not written under the name of another image format") {
    const ScratchFolder scratch;
    const std::string sketch = scratch.write("a.sketch", "S.\n##");
    const std::string sheet = scratch / "sheet.PNG";
    REQUIRE(run_command({"tileset", "template", "--layout", "box_3x3", "-o", sheet}).code == 0);
    const std::string file = scratch / GENERATE("x.jpg", "x.GIF", "x.aseprite");
    CHECK(run_command({"render", sketch, "-o", file}).complains_of("only PNG"));
    CHECK(run_command({"tileset", "template", "-o", file}).complains_of("only PNG"));
    CHECK(run_command(
              {"tileset", "generate", sheet, "--from", "box_3x3", "--to", "box_3x3", "-o", file})
              .complains_of("only PNG"));
    CHECK_FALSE(std::filesystem::exists(file));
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
