// `record`, `learn` and `confirm`, with a script in the place of Godot and, where there is one, the
// real thing.
#include "base/files.h"
#include "base/text.h"
#include "cli/run_command.h"
#include "support/catch.h"
#include "support/godot_game.h"

#include <fmt/core.h>

namespace ghostline::test {
namespace {

constexpr const char* varied_play = "20\n40 left\n12\n30 left jump\n30\n3 jump\n6\n25 "
                                    "right\n20\n10 jump\n30 right jump\n15 left\n20";

/// The probe's lines for a player who moves as Ghostline's hero does, and `shift` px to the right
/// from tick 20 on.
std::string probe_lines(const ScratchFolder& scratch, const std::string& level,
                        const std::string& route, double shift) {
    REQUIRE(
        run_command({"replay", level, "--inputs", route, "--trace", scratch / "ours.csv"}).code ==
        0);
    std::string lines;
    const std::string csv = read_file(scratch / "ours.csv");
    const std::vector<std::string_view> rows = split_lines(csv);
    for (std::size_t tick = 1; tick < rows.size() && !rows[tick].empty(); ++tick) {
        const std::vector<std::string_view> cells = split(rows[tick], ",");
        lines += fmt::format("tick 2 {} {} {} {} {}\n",
                             *parse_number<double>(cells[1]) + (tick >= 20 ? shift : 0), cells[2],
                             cells[3], cells[4], cells[6]);
    }
    return lines;
}

/// It spoils its copy of the game, and gives those lines as the probe would.
std::string pretend_godot(const ScratchFolder& scratch, const std::string& lines) {
    scratch.write("lines", lines);
    std::string program = scratch.write("godot", R"sh(#!/bin/sh
test -f "$2/ghostline_probe.gd" && grep -q level.tscn "$2/override.cfg" || exit 1
echo spoilt > "$2/player.gd"
cp "$(dirname "$0")/lines" "$2/../probe.log"
)sh");
    std::filesystem::permissions(program, std::filesystem::perms::owner_all);
    return program;
}

} // namespace

TEST_CASE("A route is confirmed on a copy of the game, or where the two part is named", "[shell]") {
    const GodotGame game;
    const ScratchFolder scratch;
    const std::string level = game.course();
    const std::string route = scratch / "route.inputs";
    REQUIRE(run_command({"solve", level, "--first", "-o", route}).code == 0);
    const auto before = files_in(game.path());
    const auto confirm = [&](const std::string& lines) {
        return run_command({"confirm", level, "--inputs", route, "--godot",
                            pretend_godot(scratch, lines), "--json"});
    };
    const std::string same = probe_lines(scratch, level, route, 0);
    const CommandResult arrives = confirm(same + "touch Goal\t\nlost\n");
    CHECK(arrives.code == 0);
    CHECK(arrives.json()["first_apart"].is_null());
    const CommandResult strays = confirm(probe_lines(scratch, level, route, -40));
    CHECK(strays.code == 1);
    CHECK(strays.json()["first_apart"] == 20);
    CHECK(strays.json()["error"] == Approx(40).margin(0.1));
    CHECK(confirm("touch Spikes\t\n" + same + "touch Goal\t\n").json()["arrives"] == false);
    CHECK(confirm(same + "done\n").out.find("the exit never notices it") != std::string::npos);
    CHECK(confirm("fail the game stays paused\n").code == 2);
    CHECK(run_command({"record", level, "-o", game / "player.gd", "--recorded", scratch / "a.csv"})
              .code == 2);
    CHECK(files_in(game.path()) == before);
    REQUIRE(run_command({"import", level, "--link", "--scenery", "Spikes"}).code == 0);
    CHECK(confirm("touch Spikes\t\n" + same + "touch Goal\t\n").json()["arrives"] == true);
    CHECK(run_command({"confirm", level, "--inputs", route, "--godot", scratch / "none"})
              .complains_of("--godot"));
    CHECK(run_command({"confirm", level, "--inputs", route, "--actions", "jump="})
              .complains_of("stands for jump"));
}

TEST_CASE("A recording is written as two files, with the moves that it lacks", "[shell]") {
    const GodotGame game;
    const ScratchFolder scratch;
    const std::string godot =
        pretend_godot(scratch, "tick 0 24 64 0 0 1\ntick 18 26 59 120 -310 0\n");
    const nlohmann::json json =
        run_command({"record", game.course(), "--godot", godot, "-o", scratch / "a.inputs",
                     "--recorded", scratch / "a.csv", "--json"})
            .json();
    CHECK(json["actions"] == "left=go_left,right=go_right,jump=ui_accept");
    CHECK(json["unseen"][0] == "a run at full speed");
    CHECK(read_file(scratch / "a.inputs") == "1\n1 right jump\n");
    CHECK(read_file(scratch / "a.csv").ends_with("2,26.0000,59.0000,120.0000,-310.0000,0\n"));
}

TEST_CASE(
    "A learned hero is kept in the link file, where it settles the doubt for new levels too") {
    const GodotGame game;
    const ScratchFolder scratch;
    const std::string level = game.course();
    const std::string play = scratch.write("play.inputs", varied_play);
    REQUIRE(
        run_command({"replay", level, "--inputs", play, "--trace", scratch / "play.csv"}).code ==
        0);
    const std::string whole = game.path().string();
    CHECK(run_command({"check", whole}).out.find("has not been learned") != std::string::npos);
    const nlohmann::json json = run_command({"learn", whole, "--inputs", play, "--recorded",
                                             scratch / "play.csv", "--link", "--json"})
                                    .json();
    CHECK(json["error"] < 0.5);
    CHECK(json["trusted"] == true);
    game.write("more.tscn", read_file(level));
    const CommandResult checked = run_command({"check", whole});
    CHECK(checked.out.find("2 of 2 areas passed") != std::string::npos);
    CHECK(checked.out.find("rest on") == std::string::npos);
}

TEST_CASE("Files count the ticks of a hero who makes 120 a second") {
    const GodotGame game;
    const ScratchFolder scratch;
    game.write("project.godot", read_file(game / "project.godot") +
                                    "[physics]\ncommon/physics_ticks_per_second=120\n");
    const std::string level = game.course();
    const auto replayed = [&](const std::string& file) {
        return run_command({"replay", level, "--inputs", file, "--json"}).json();
    };
    CHECK(replayed(scratch.write("odd.inputs", "1\n31 right"))["x"] == Approx(24 + 31).margin(0.1));
    const nlohmann::json solved =
        run_command({"solve", level, "--first", "-o", scratch / "a.inputs", "--json"}).json();
    CHECK(replayed(scratch / "a.inputs")["outcome"] == "exit");
    CHECK(replayed(scratch / "a.inputs")["ticks"] == solved["ticks"]);
}

TEST_CASE("With no engine to run the game, the error says what is needed") {
    const GodotGame game;
    const ScratchFolder scratch;
    const auto result = run_command({"confirm", game.course(), "--godot", scratch / "missing",
                                     "--inputs", scratch.write("a.inputs", "9 right")});
    CHECK(result.code == 2);
    CHECK(result.err.find("needs the Godot 4 program") != std::string::npos);
}

TEST_CASE("In Godot, a found route arrives in the game that it was imported from") {
    if (std::getenv("GODOT") == nullptr) {
        report_skip("the environment variable GODOT names no Godot 4 program");
        return;
    }
    const GodotGame game;
    // Unlike an import, Godot on Linux minds the letter case.
    game.write("Sheet.png", read_file(game / "sheet.png"));
    const ScratchFolder scratch;
    const std::string level = game.course();
    REQUIRE(
        run_command({"solve", level, "--style", "casual", "--first", "-o", scratch / "a.inputs"})
            .code == 0);
    const nlohmann::json json =
        run_command({"confirm", level, "--inputs", scratch / "a.inputs", "--json"}).json();
    CHECK(json["arrives"] == true);
    CHECK(json["error"] < 0.5);
    const std::string falls = scratch.write("b.inputs", "90 right");
    CHECK(run_command({"confirm", level, "--inputs", falls}).out.find("Spikes") !=
          std::string::npos);
}

} // namespace ghostline::test
