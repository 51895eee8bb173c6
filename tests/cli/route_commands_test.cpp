#include "base/files.h"
#include "cli/run_command.h"
#include "formats/project_folder.h"
#include "support/catch.h"
#include "support/courses.h"
#include "support/folders.h"
#include "support/levels.h"
#include "support/worlds.h"

namespace ghostline::test {
namespace {

std::string puzzle(const std::string& name) {
    return fixture("puzzles/" + name + ".sketch").string();
}

/// Three courses, of which the second breaks its promise.
std::string save_three_areas(const ScratchFolder& folder) {
    Project project = level(random_course({40, 16}, 1));
    for (const unsigned seed : {2U, 3U}) {
        project.areas.emplace_back(first_area(level(random_course({40, 16}, seed))));
        project.areas.back().edit().name = "Course " + std::to_string(seed);
        project.areas.back().edit().settings = first_area(project).settings;
    }
    project.areas[1].edit().promises = {{CasualRoute{}}, {NeedsAbility{Ability::dash}}};
    ProjectFolder(folder / "game").save(project);
    return folder / "game";
}

} // namespace

TEST_CASE("solve writes inputs that replay takes to the exit in as many ticks") {
    const ScratchFolder folder;
    for (const std::string style : {"fast", "casual"}) {
        const std::string file = folder / (style + ".inputs");
        const CommandResult solved =
            run_command({"solve", puzzle("wall_shaft"), "--style", style, "--moves",
                         "jump,wall_jump", "--first", "-o", file, "--json"});
        REQUIRE(solved.code == 0);
        CHECK(solved.json()["found"] == true);

        const CommandResult replayed = run_command({"replay", puzzle("wall_shaft"), "--moves",
                                                    "jump,wall_jump", "--inputs", file, "--json"});
        CHECK(replayed.json()["outcome"] == "exit");
        CHECK(replayed.json()["ticks"] == solved.json()["ticks"]);
    }
}

TEST_CASE("solve and replay take the whole game, and name the areas as they are entered") {
    const ScratchFolder folder;
    Project project = world_of({{"Hall", {4, 0}, "####\n....\n....\n.S..\n####"},
                                {"Cellar", {0, 0}, "####\n#...\n#...\n#k..\n####"},
                                {"Gate", {8, 0}, "####\n.l.#\n.l.#\n.lE#\n####"}});
    const std::string game = folder / "game";
    const std::string run = folder / "run.inputs";
    ProjectFolder(game).save(project);
    const CommandResult solved =
        run_command({"solve", game, "--whole", "--first", "-o", run, "--json"});
    REQUIRE(solved.code == 0);
    const auto replayed =
        run_command({"replay", game, "--whole", "--inputs", run, "--json"}).json();
    CHECK(replayed["outcome"] == "exit");
    CHECK(replayed["ticks"] == solved.json()["ticks"]);
    CHECK(replayed["areas"] == std::vector<std::string>{"Hall", "Cellar", "Hall", "Gate"});
    CHECK(solved.json()["areas"] == replayed["areas"]);
    CHECK(run_command({"solve", game, "--whole", "--area", "Gate"}).code == 2);

    edit_room(project, "Cellar", [](Area& area) { area.entities = {}; });
    ProjectFolder(game).overwrite(project);
    const CommandResult keyless = run_command({"solve", game, "--whole", "--first", "--json"});
    CHECK(keyless.code == 1);
    CHECK(keyless.json()["found"] == false);
}

TEST_CASE("solve says no, and writes nothing, when there is no route") {
    const ScratchFolder folder;
    const CommandResult result =
        run_command({"solve", puzzle("sealed_exit"), "-o", folder / "a.inputs", "--json"});
    CHECK(result.code == 1);
    CHECK(result.json()["found"] == false);
    CHECK(result.json()["outcome"] == "impossible");
    CHECK(result.json()["ticks"].is_null());
    CHECK(result.json()["closest"]["x"] > 50 * 16);
    CHECK(files_in(folder.path()).empty());

    CHECK(run_command({"solve", folder.write("a.sketch", "S.\n##")}).out ==
          "the area has no exit\n");
}

TEST_CASE("solve tells running out of time from running out of things to try") {
    const CommandResult hurried =
        run_command({"solve", puzzle("sealed_by_spikes_200"), "--seconds", "0.01"});
    CHECK(hurried.code == 1);
    CHECK(hurried.out.starts_with("no route found in the time given"));

    const CommandResult exhausted = run_command(
        {"solve", puzzle("low_tunnels"), "--moves", "jump", "--seconds", "86400", "--json"});
    CHECK(exhausted.json()["outcome"] == "not_found");
    CHECK(exhausted.json()["timed_out"] == false);
}

TEST_CASE("solve refuses bad usage") {
    const ScratchFolder folder;
    const std::string sketch = folder.write("a.sketch", "S.E\n###");
    CHECK(run_command({"solve", sketch, "--style", "slow"}).complains_of("--style"));
    CHECK(run_command({"solve", sketch, "--seconds", "-1"}).complains_of("--seconds"));
    CHECK(run_command({"solve", sketch, "-o", sketch}).complains_of("overwritten"));
}

TEST_CASE("check fails on one broken promise, and says the same on any number of threads") {
    const ScratchFolder folder;
    const std::string game = save_three_areas(folder);
    const CommandResult result = run_command({"check", game, "--threads", "1", "--json"});
    CHECK(result.code == 1);
    CHECK(run_command({"check", game, "--threads", "3", "--json"}).out == result.out);

    const nlohmann::json areas = result.json()["areas"];
    REQUIRE(areas.size() == 3);
    CHECK(result.json()["ok"] == false);
    CHECK((areas[0]["ok"] == true && areas[1]["ok"] == false && areas[2]["ok"] == true));
    CHECK(areas[1]["name"] == "Course 2");
    CHECK(areas[1]["results"][1]["claim"] == "Needs dash");

    const CommandResult one = run_command({"check", game, "--area", "Course 3"});
    CHECK(one.code == 0);
    CHECK(one.out.ends_with("1 of 1 area passed\n"));
}

TEST_CASE("render draws the ghosts that it finds, and warns of those that it does not") {
    const ScratchFolder folder;
    const std::string sketch = folder.write("a.sketch", "#######\n#..##.#\n#S...E#\n#######");
    run_command({"render", sketch, "-o", folder / "plain.png"});
    const CommandResult result =
        run_command({"render", sketch, "--ghosts", "-o", folder / "ghosts.png", "--json"});

    CHECK(read_file(folder / "ghosts.png") != read_file(folder / "plain.png"));
    CHECK(result.json()["ghosts"]["fast"] > 0);
    CHECK(result.json()["warnings"] == nlohmann::json{"no casual ghost: no route found"});
}

} // namespace ghostline::test
