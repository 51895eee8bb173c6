#include "cli/run_command.h"
#include "formats/starter.h"
#include "support/catch.h"
#include "support/folders.h"

namespace ghostline::test {
namespace {

std::string sample_folder(std::string_view name) {
    return source_path("samples/" + std::string(name)).string();
}

} // namespace

TEST_CASE("The samples keep their promises, and their routes arrive", "[slow]") {
    for (const SampleInfo& sample : built_in_samples) {
        const CommandResult result = run_command({"check", sample_folder(sample.folder), "--json"});
        INFO(result.out);
        CHECK(result.code == 0);
        CHECK(result.json()["areas"].size() >= 2);
    }
}

TEST_CASE("The samples are stored exactly as the editor would save them") {
    for (const SampleInfo& sample : built_in_samples) {
        const ScratchFolder scratch;
        const std::string folder = sample_folder(sample.folder);
        REQUIRE(run_command({"import", folder, "-o", scratch / "copy"}).code == 0);
        CHECK(files_in(scratch / "copy") == files_in(folder));
    }
}

TEST_CASE("Only wall jump shortens the way up the chimney", "[slow]") {
    const CommandResult result =
        run_command({"matrix", sample_folder("rooms"), "--area", "Chimney", "--json"});
    const nlohmann::json answer = result.json();
    std::map<std::string, int> ticks;
    for (const nlohmann::json& cell : answer["cells"]) {
        if (cell["trip"] == "Left to Top") {
            ticks[cell["loadout"]] = cell["ticks"];
        }
    }
    const int plain = ticks.at("No upgrades");
    CHECK(ticks.at("Wall jump") < plain / 2);
    CHECK(ticks.at("Double jump") > plain * 0.9);
    CHECK(ticks.at("Spring boots") > plain * 0.9);
}

TEST_CASE("A route that is solved for a trip and a variant replays in them") {
    const ScratchFolder scratch;
    const auto in_the_room = [&](std::vector<std::string> arguments, const std::string& from) {
        arguments.insert(arguments.end(), {sample_folder("rooms"), "--area", "Stepping Stones",
                                           "--seed", "7", "--from", from, "--json"});
        return run_command(arguments);
    };
    const std::string file = scratch / "way.inputs";
    REQUIRE(in_the_room({"solve", "--first", "-o", file}, "right").code == 0);
    CHECK(in_the_room({"replay", "--inputs", file}, "right").json()["outcome"] == "exit");
    CHECK(in_the_room({"replay", "--inputs", file}, "left").json()["outcome"] == "died");
    CHECK(in_the_room({"solve"}, "top").complains_of("it has: left to right, right to left"));
}

} // namespace ghostline::test
