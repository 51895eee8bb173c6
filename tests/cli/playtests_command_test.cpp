#include "cli/run_command.h"
#include "formats/project_folder.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"
#include "support/play_logs.h"

namespace ghostline::test {

TEST_CASE("`playtests` sums up files, and a comment cannot command the terminal") {
    const ScratchFolder scratch;
    const Project project = level("..........\n..........\nS........E\n####..####");
    ProjectFolder(scratch / "game").save(project);
    const std::string first = scratch.write(
        "a.playtest",
        encode_play_log(play_log_of(
            project, {1}, {inputs("200 right"), inputs("24 right, 20 right jump, 100 right")},
            "\x1b[2Jhard\n")));
    const std::string second = scratch.write(
        "b.playtest", encode_play_log(play_log_of(project, {2}, {inputs("200 right")})));

    const auto area = run_command({"playtests", scratch / "game", first, second, first, "--json"})
                          .json()["areas"][0];
    CHECK(area["name"] == first_area(project).name);
    CHECK(area["attempts"] == 3);
    CHECK(area["clears"] == 1);
    CHECK(area["deaths"] == 2);
    CHECK(area["gave_up"].size() == 1);
    CHECK(area["comments"][0]["text"] == "\x1b[2Jhard\n");

    const std::string text = run_command({"playtests", scratch / "game", first, second}).out;
    CHECK(text.find("cleared 1 of 3 (33%), 2 deaths") != std::string::npos);
    CHECK(text.find(R"("\x1b[2Jhard\n")") != std::string::npos);
    CHECK(run_command({"playtests", scratch / "game", scratch.write("c.playtest", "{")})
              .complains_of("c.playtest"));
}

TEST_CASE("`playtests` takes a folder, and reads files of the first format") {
    const auto result =
        run_command({"playtests", source_path("samples/heist"), fixture("playtests"), "--json"});
    CHECK(result.json()["testers"] == 6);
    CHECK(result.json()["areas"][0]["attempts"] == 21);
}

} // namespace ghostline::test
