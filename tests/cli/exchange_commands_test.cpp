#include "base/files.h"
#include "base/hash.h"
#include "cli/run_command.h"
#include "formats/project_folder.h"
#include "support/catch.h"
#include "support/folders.h"

#include <fmt/core.h>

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

TEST_CASE("Flags place what a file does not mark, and a link file keeps that for `check`") {
    const ScratchFolder scratch;
    const std::string map = scratch.write(
        "level.tmx",
        "<map width='8' height='8' tilewidth='16' tileheight='16'><objectgroup>"
        "<object name='Ground' y='112' width='128' height='16'/>"
        "<object name='Zork' x='64' y='48' width='16' height='64'/></objectgroup></map>");
    const auto link = [&](std::vector<std::string> flags) {
        flags.insert(flags.begin(), {"import", map, "--link"});
        return run_command(flags);
    };
    REQUIRE(link({"--spawn-at", "16,112", "--edge", "right=exit", "--moves", "jump"}).code == 0);
    const CommandResult guessed = run_command({"check", map});
    CHECK(guessed.code == 0);
    CHECK(guessed.out.find("rest on a guess: \"Zork\" as scenery") != std::string::npos);
    REQUIRE(link({"--solid", "Zork", "--hero-size", "8,8", "--jump-tiles", "1"}).code == 0);
    CHECK(run_command({"check", map}).code == 1);
    REQUIRE(link({"--exit-at", "40,112"}).code == 0);
    CHECK(run_command({"solve", map, "--first", "--json"}).json()["ticks"] < 20);
    CHECK(link({"--edge", "north=exit"}).complains_of("--edge"));
    CHECK(link({"--spawn-at", "900,0"}).complains_of("outside"));
    CHECK(run_command({"import", map}).complains_of("--output"));
}

TEST_CASE("The narrower flag wins, an id needs its map, and a lost level's promise fails") {
    const ScratchFolder scratch;
    for (const std::string name : {"a.tmx", "b.tmx"}) {
        scratch.write(name,
                      "<map width='8' height='8' tilewidth='16' tileheight='16'><objectgroup>"
                      "<object id='1' name='Zork' y='112' width='64' height='16'/>"
                      "<object id='2' name='Zork' width='8' height='8'/></objectgroup></map>");
    }
    const std::string world = scratch.write(
        "all.world", R"({"maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmx", "x": 500}]})");
    CHECK(run_command({"import", world, "--link", "--solid", "#1"}).complains_of("a#1"));
    const nlohmann::json guesses = run_command({"import", world, "--link", "--area", "b", "--solid",
                                                "#1", "--deadly", "Zork", "--json"})
                                       .json()["guesses"];
    CHECK(guesses[0]["count"] == 3);
    CHECK(guesses[1]["name"] == "b#1");
    CHECK(guesses[1]["as"] == "solid");

    scratch.write("all.world.ghostline", R"({"format": 3, "areas": [
        {"name": "c", "id": "00000000000a", "promises": [{"kind": "all_coins"}]}]})");
    CHECK(run_command({"check", world}).out.find("FAIL  The source has \"c\"") !=
          std::string::npos);
}

TEST_CASE("A sketch of slopes, ladders and devices goes through every command") {
    const ScratchFolder scratch;
    const std::string sketch = scratch.write("cave.sketch", R"(############################
....................l.......
...................cl..!...E
.................h##########
.................h##########
......k..+.......h##########
S..../#\..*......h##########
########_<>%~~##############
############################)");
    const std::string route = scratch / "route.inputs";
    REQUIRE(run_command({"import", sketch, "-o", scratch / "cave"}).code == 0);
    REQUIRE(run_command({"solve", sketch, "--first", "-o", route}).code == 0);
    const auto replayed = [&](const std::string& project) {
        const nlohmann::json json =
            run_command({"replay", project, "--inputs", route, "--json"}).json();
        return fmt::format("{} {} {}", json["outcome"].dump(), json["ticks"].dump(),
                           json["x"].dump());
    };
    CHECK(replayed(sketch).starts_with("\"exit\""));
    CHECK(replayed(scratch / "cave") == replayed(sketch));
    REQUIRE(
        run_command({"export", sketch, "--to", "tiled", "--quick", "-o", scratch / "maps"}).code ==
        0);
    CHECK(replayed(scratch / "maps/cave.tmx") == replayed(sketch));
    CHECK(run_command({"render", sketch, "-o", scratch / "cave.png", "--json"}).json()["width"] ==
          28 * 16);
}

TEST_CASE("A new project can have another cell size and moveset, and is still beaten") {
    const ScratchFolder scratch;
    const int cell = GENERATE(8, 24, 64);
    const std::string folder = scratch / "game";
    REQUIRE(run_command({"new", folder, "--cell", std::to_string(cell), "--moveset", "dodge_roll"})
                .code == 0);
    const Project project = ProjectFolder(folder).load().project;
    for (const Shared<Area>& area : {project.area_template, project.areas.front()}) {
        CHECK(cell_size(*area) == cell);
        CHECK(area->bounds.width == 40 * cell);
        CHECK(area->settings.moveset == Moveset::dodge_roll);
    }
    CHECK(project.tuning.body.height == 3 * cell / 2);
    CHECK(run_command({"solve", folder, "--first"}).code == 0);
}

TEST_CASE("A new project is not made with a cell or a moveset that makes no sense") {
    const ScratchFolder scratch;
    CHECK(run_command({"new", scratch / "game", "--cell", "0"}).complains_of("--cell"));
    CHECK(run_command({"new", scratch / "game", "--moveset", "swim"}).complains_of("dash_slide"));
    CHECK_FALSE(std::filesystem::exists(scratch / "game"));
}

TEST_CASE("A file that is cut short leaves no half-made project") {
    const ScratchFolder scratch;
    const std::string file = scratch.write("cut.ldtk", read_file(tomb()).substr(0, 20'000));
    CHECK(run_command({"import", file, "-o", scratch / "out"}).complains_of("cut.ldtk: line "));
    CHECK_FALSE(std::filesystem::exists(scratch / "out"));
}

TEST_CASE("Each export writes its folder, and writes it again only when forced", "[slow]") {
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

TEST_CASE("A game that Godot cannot play is refused, and its levels alone take the user's scenes") {
    const ScratchFolder scratch;
    run_command({"new", scratch / "game", "--moveset", "two_button"});
    const auto export_with = [&](const std::vector<std::string>& more) {
        std::vector<std::string> command{"export", scratch / "game", "--to",    "godot",
                                         "-o",     scratch / "out",  "--force", "--quick"};
        command.insert(command.end(), more.begin(), more.end());
        return run_command(command);
    };
    CHECK(export_with({}).complains_of("--levels-only"));
    CHECK(export_with({"--scene", "exit=res://lift.tscn"}).complains_of("--levels-only"));
    CHECK(export_with({"--levels-only", "--scene", "exit"}).complains_of("KIND="));
    CHECK_FALSE(std::filesystem::exists(scratch / "out"));

    CHECK(export_with({"--levels-only", "--scene", "exit=res://lift.tscn"}).code == 0);
    const CommandResult again = export_with({});
    CHECK(again.code == 0);
    CHECK(again.err.find("res://lift.tscn is not there") != std::string::npos);
    CHECK_FALSE(std::filesystem::exists(scratch / "out/ghostline/game.tscn"));
    CHECK(export_with({"--scene", "exit="}).err.find("lift") == std::string::npos);
    CHECK(export_with({"--whole-game"}).complains_of("the two_button moveset"));
}

TEST_CASE("Each export keeps a hand edit that it has to replace, and says where", "[slow]") {
    const ScratchFolder scratch;
    const auto [target, pattern] =
        GENERATE(table<std::string, std::string>({{"tiled", "yard.tmx"},
                                                  {"godot", "ghostline/areas/yard.tscn"},
                                                  {"game", "game/areas/yard"}}));
    const std::vector<std::string> command{"export",  scratch.write("yard.sketch", "S.E\n###"),
                                           "--to",    target,
                                           "-o",      scratch / "out",
                                           "--force", "--json"};
    CHECK(run_command(command).json()["edited"].empty());
    const std::string file = files_in(scratch / "out").lower_bound(pattern)->first;
    scratch.write("out/" + file, "my edit");
    scratch.write("yard.sketch", "SoE\n###");

    const CommandResult result = run_command(command);
    CHECK(result.code == 0);
    CHECK(result.err.find(file + ".edited") != std::string::npos);
    CHECK(result.json()["edited"][0]["file"] == file);
    CHECK(read_file(scratch / ("out/" + file + ".edited")) == "my edit");
    CHECK(read_file(scratch / ("out/" + file)) != "my edit");
}

TEST_CASE("No output replaces or removes a file of the project that it is made from") {
    const ScratchFolder scratch;
    const std::string project = scratch / "game";
    REQUIRE(run_command({"new", project}).code == 0);
    const std::string manifest = project + "/ghostline.json";
    const std::string sky = project + "/art/sky.png";
    const std::string art = read_file(sky);
    CHECK(run_command({"solve", project, "-o", manifest}).complains_of("also an input"));
    CHECK(run_command({"render", project, "-o", sky}).complains_of("also an input"));
    CHECK(run_command({"export", project, "--to", "tiled", "-o", project, "--force"})
              .complains_of("also an input"));
    CHECK(read_file(sky) == art);

    // A shipped game is opened as a project, and exported over the export that it came in.
    scratch.write(".ghostline-export", fmt::format("{:016x} game/art/sky.png\n", hash_bytes(art)));
    CHECK(run_command({"export", project, "--to", "tiled", "-o", scratch / ".", "--force"}).code ==
          0);
    CHECK(std::filesystem::exists(sky));
}

TEST_CASE("An area keeps its name through Tiled") {
    const ScratchFolder scratch;
    const std::string sketch = scratch.write("Подвал 2.sketch", "S.E\n###");
    REQUIRE(run_command({"export", sketch, "--to", "tiled", "-o", scratch / "maps"}).code == 0);
    CHECK(run_command({"check", scratch / "maps/2.tmx", "--area", "Подвал 2"}).code == 0);
}

TEST_CASE("Numbers are decimal and finite, and a stray word is refused") {
    const ScratchFolder scratch;
    const std::string sketch = scratch.write("a.sketch", "S.E\n###");
    CHECK(run_command({"solve", sketch, "--seconds", "nan"}).complains_of("expected a number"));
    CHECK(run_command({"render", sketch, "--scale", "010", "-o", scratch / "a.png", "--json"})
              .json()["width"] == 480);
    CHECK(run_command({sketch, "check", sketch}).complains_of("unexpected argument"));
    CHECK(run_command({"check", scratch / "two\nlines"}).complains_of("two lines"));
}

TEST_CASE("solve knows the kept route through a fight") {
    const std::string hammer = source_path("samples/hammer").string();
    CHECK(run_command({"solve", hammer, "--area", "The Forecourt", "--first"}).code == 0);
}

TEST_CASE("No output replaces a tileset or an image of the map that it is made from") {
    const ScratchFolder scratch;
    const std::string image = scratch / "tiles.png";
    REQUIRE(run_command({"render", tomb(), "-o", image}).code == 0);
    const std::string tileset = scratch.write(
        "tiles.tsx",
        "<tileset tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>");
    const std::string map = scratch.write(
        "map.tmx", "<map width='1' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1' "
                   "source='tiles.tsx'/><layer><data encoding='csv'>1</data></layer></map>");
    for (const std::string& source : {image, tileset}) {
        const std::string before = read_file(source);
        CHECK(run_command({"render", map, "-o", source}).err.ends_with("overwritten\n"));
        CHECK(read_file(source) == before);
    }
}

} // namespace ghostline::test
