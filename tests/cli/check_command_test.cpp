#include "base/files.h"
#include "cli/run_command.h"
#include "formats/project_folder.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

#include <pugixml.hpp>

namespace ghostline::test {
namespace {

/// A sound area, one with a trap and a coin outside it, and a draft with no exit.
std::string save_faulty_game(const ScratchFolder& folder) {
    Project project = level("S......E\n##...###\n##...###\n##...###\n##...###\n##...###\n########");
    edit_first_area(project).settings.abilities = {Ability::jump};
    edit_first_area(project).name = "Pit <&\"\x01>";
    place(project, {900, 0}, Coin{});
    project.areas.emplace_back(first_area(level("S.\n##"))).edit().is_draft = true;
    project.areas.emplace_back(first_area(level("S.E\n###"))).edit().name = "Last";
    ProjectFolder(folder / "game").save(project);
    return folder / "game";
}

} // namespace

TEST_CASE("check judges the game too, and --area leaves that out") {
    const ScratchFolder folder;
    const std::string game = save_faulty_game(folder);
    const CommandResult result = run_command({"check", game, "--json"});
    const nlohmann::json json = result.json();
    CHECK(result.code == 1);
    CHECK(json["game"]["ok"] == true);
    CHECK(json["areas"][0]["ok"] == false);
    CHECK(json["areas"][1]["draft"] == true);
    CHECK(json["warnings"].size() == 1);
    CHECK(run_command({"check", game})
              .out.ends_with("1 of 2 areas passed, with 1 draft not counted\n"));

    const CommandResult one = run_command({"check", game, "--area", "Last", "--json"});
    CHECK(one.code == 0);
    CHECK(!one.json().contains("game"));
}

TEST_CASE("check --junit has a failure for each that check has, and skips a draft's") {
    const ScratchFolder folder;
    const std::string file = folder / "report.xml";
    const std::string game = save_faulty_game(folder);
    CHECK(run_command({"check", game, "--junit", file}).code == 1);

    pugi::xml_document report;
    REQUIRE(report.load_file(file.c_str()));
    const pugi::xml_node root = report.child("testsuites");
    CHECK(root.attribute("tests").as_uint() == report.select_nodes("//testcase").size());
    CHECK(root.attribute("failures").as_int() == 1);
    CHECK(report.select_nodes("//failure[@type='trap']").size() == 1);
    CHECK(report.select_nodes("//skipped").size() == 1);
    CHECK(std::string(root.first_child().attribute("name").value()) == "Pit <&\" >");
    CHECK(run_command({"check", game, "--junit", game + "/ghostline.json"}).code == 2);
}

TEST_CASE("every export warns of the problems that check has", "[slow]") {
    const ScratchFolder folder;
    const std::string game = save_faulty_game(folder);
    for (const std::string target : {"tiled", "godot", "game"}) {
        const std::string warnings =
            run_command({"export", game, "--to", target, "-o", folder / ("to-" + target)}).err;
        CHECK(warnings.find("there is a trap at") != std::string::npos);
        CHECK(warnings.find("the coin at 900, 0 is outside the area") != std::string::npos);
        CHECK(warnings.find("has no exit") == std::string::npos);
    }
    const std::string quick =
        run_command({"export", game, "--to", "tiled", "-o", folder / "quick", "--quick"}).err;
    CHECK(quick.find("trap") == std::string::npos);
    CHECK(quick.find("outside the area") != std::string::npos);
}

TEST_CASE("solve takes a start, vias and a goal, and replay the same start") {
    const ScratchFolder folder;
    const std::string sketch =
        folder.write("a.sketch", "..........\n..........\n....==....\n..........\n##########");
    const std::string file = folder / "a.inputs";
    REQUIRE(run_command({"solve", sketch, "--start", "24,64", "--via", "80, 32", "--via",
                         "150.4,64", "--goal", "8,64", "--first", "-o", file})
                .code == 0);
    const nlohmann::json end =
        run_command({"replay", sketch, "--start", "24,64", "--inputs", file, "--json"}).json();
    CHECK(end["x"].get<double>() == Approx(8).margin(8));
    CHECK(end["y"] == 64);
    CHECK(end["ticks"] > 30);

    CHECK(run_command({"solve", sketch, "--start", "24"}).complains_of("--start: expected X,Y"));
    CHECK(run_command({"solve", sketch, "--start", "24,80"}).complains_of("inside a wall"));
    CHECK(run_command({"solve", sketch, "--start", "-8,64", "--goal", "nan,1"})
              .complains_of("--goal"));
}

TEST_CASE("solve keeps away from a place") {
    const ScratchFolder folder;
    const std::string sketch =
        folder.write("a.sketch", "..........\n..........\n..........\nS........E\n##########");
    const std::string file = folder / "a.inputs";
    REQUIRE(run_command({"solve", sketch, "--avoid", "72,64", "--first", "-o", file}).code == 0);
    const std::string spiked =
        folder.write("b.sketch", "..........\n..........\n..........\nS...^....E\n##########");
    CHECK(run_command({"replay", spiked, "--inputs", file, "--json"}).json()["outcome"] == "exit");
}

TEST_CASE("solve says why there is no route") {
    const ScratchFolder folder;
    const std::string sketch = folder.write("a.sketch", "########\n#..#####\n#S....E#\n########");
    CHECK(run_command({"solve", sketch, "--style", "casual", "--json"}).json()["why"] ==
          "it needs Slide, which this area does not teach");
}

} // namespace ghostline::test
