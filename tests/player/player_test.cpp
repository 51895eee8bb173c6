#include "base/files.h"
#include "base/text.h"
#include "formats/project_folder.h"
#include "platform/programs.h"
#include "platform/system.h"
#include "player/player_command.h"
#include "player/records_file.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

#include <sys/wait.h>

#include <regex>
#include <sstream>
#include <thread>

namespace ghostline::test {
namespace {

namespace fs = std::filesystem;

/// A folder with a game in it, whose areas are called Twin, Twin, Last and Empty.
struct Shipped {
    Shipped() {
        Project project = level("S.E\n###");
        Area area = first_area(project);
        project.areas.clear();
        area.id = {0xa0};
        for (const char* name : {"Twin", "Twin", "Last", "Empty"}) {
            ++area.id.bits;
            area.name = name;
            project.areas.emplace_back(area);
        }
        project.areas.back().edit().entities = {};
        ProjectFolder(folder / "game").save(project);
    }

    /// The id of the first area played, "title", or the error.
    std::string run(const std::vector<std::string>& arguments) const {
        std::ostringstream text;
        const PlayerHost host{
            [&] { return folder.path(); },
            [&](const Project&, std::optional<Id> area, const Bindings& bindings) {
                text << (area ? to_string(*area) : "title");
                for (const Rebinding& change : changes_between({}, bindings)) {
                    text << ' ' << name_of(change.button) << ':' << join(*change.keys, "|");
                }
            }};
        std::ostringstream err;
        const int code = run_player_command(arguments, text, err, host);
        CHECK(code == (text.str().empty() ? 2 : 0));
        CHECK(std::ranges::count(err.str(), '\n') == code / 2);
        return text.str() + err.str();
    }

    ScratchFolder folder;
};

menus::Records records_with(std::uint64_t area) {
    const menus::Clear clear{{area}, 0, inputs("3, 20 right jump")};
    return {.options = {.ghost = false}, .clears = {clear}, .runs = {{{clear}}}};
}

} // namespace

TEST_CASE("The player finds the game beside itself, and an area by name or by id") {
    const Shipped shipped;
    CHECK(shipped.run({}) == "title");
    CHECK(shipped.run({shipped.folder / "game/ghostline.json"}) == "title");
    CHECK(shipped.run({"--area", "last"}) == "0000000000a3");
    CHECK(shipped.run({"--area-id=a2", shipped.folder / "game"}) == "0000000000a2");
    CHECK(shipped.run({"--help"}).find("--area-id") != std::string::npos);
}

TEST_CASE("The player's errors are one line and exit code 2") {
    const Shipped shipped;
    const auto says = [&](const std::vector<std::string>& arguments, const std::string& words) {
        return shipped.run(arguments).find(words) != std::string::npos;
    };
    CHECK(says({"--area", "Twin"}, "two areas"));
    CHECK(says({"--area", "a\nb"}, "no area is called"));
    CHECK(says({"--area", "Empty"}, "has no spawn"));
    CHECK(says({"--area-id", "xyz"}, "no area has the id"));
    CHECK(says({"--area"}, "needs a value"));
    CHECK(says({"--area", "Last", "--area-id", "a1"}, "only one"));
    CHECK(says({"--fast"}, "unknown option"));
    CHECK(says({"one", "two"}, "unexpected argument"));
    CHECK(says({shipped.folder / "nowhere"}, "cannot open"));
    fs::remove_all(shipped.folder / "game");
    CHECK(says({}, "no game is here"));
}

TEST_CASE("Records are read back whole, and two windows add to them without loss") {
    const ScratchFolder scratch;
    RecordsFile one(scratch / "records/game.json");
    RecordsFile other(scratch / "records/game.json");
    CHECK(other.load() == menus::Records{});
    one.add(records_with(1));
    CHECK(one.load() == records_with(1));
    other.add(records_with(2));
    CHECK(one.load().clears.size() == 2);
    CHECK(one.take_troubles().empty());
}

TEST_CASE("The records of earlier versions are read") {
    const ScratchFolder scratch;
    RecordsFile(scratch / "game.json").add(records_with(1));
    std::string text = read_file(scratch / "game.json");
    text = std::regex_replace(text, std::regex(R"("format": 3)"), R"("format": 2)");
    CHECK(RecordsFile(scratch.write("game.json", text)).load() == records_with(1));
    text = std::regex_replace(text, std::regex(R"("format": 2)"), R"("format": 1)");
    text = std::regex_replace(text, std::regex(R"("area":)"),
                              R"("stage": "00c0ffee00c0ffee", "coins": 2, "area":)");
    RecordsFile file(scratch.write("game.json", text));
    CHECK(file.load() == records_with(1));
    CHECK(file.take_troubles().empty());
}

TEST_CASE("Each records file that cannot be understood is put aside, and reported") {
    const ScratchFolder scratch;
    RecordsFile file(scratch / "game.json");
    const std::set<std::string> texts{"", "[1]", R"({"format": 1, "clears": [{"ar)",
                                      R"({"format": 4})", R"({"format": 1, "runs": 7})"};
    for (const std::string& text : texts) {
        scratch.write("game.json", text);
        CHECK(file.load() == menus::Records{});
        CHECK(file.take_troubles().size() == 1);
    }
    std::set<std::string> kept;
    for (const auto& [name, bytes] : files_in(scratch.path())) {
        kept.insert(bytes);
    }
    CHECK(kept == texts);
    file.add(records_with(1));
    CHECK(file.load() == records_with(1));
}

TEST_CASE("Records that could not be written go out with the next") {
    const ScratchFolder scratch;
    const std::string obstacle = scratch.write("records", "a file in the folder's place");
    RecordsFile file(scratch / "records/game.json");
    file.add(records_with(1));
    CHECK(file.take_troubles().size() == 1);
    fs::remove(obstacle);
    file.add(records_with(2));
    CHECK(file.load().clears.size() == 2);
}

TEST_CASE("Every game's name has a records file of its own, inside the state folder") {
    std::set<fs::path> paths;
    for (const char* name : {"Heist", "heist", "../../heist", "Кража", "忍者", ""}) {
        CHECK(records_path("state", name).parent_path() == "state/records");
        CHECK(paths.insert(records_path("state", name)).second);
    }
}

TEST_CASE("A started program gets its arguments as they are, and is no child of ours") {
    const ScratchFolder scratch;
    const std::string made = scratch / "it's $HOME; \"a b\" *";
    start_program("/bin/mkdir", {made});
    CHECK(waitpid(-1, nullptr, WNOHANG) == -1);
    for (int turn = 0; turn < 3000 && !fs::exists(made); ++turn) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    CHECK(fs::exists(made));

    CHECK_FAILS_SAYING(start_program(scratch / "absent", {}), "absent: cannot start: No such file");
    CHECK_FAILS_SAYING(start_program(scratch.write("text", "words"), {}), "cannot start");
    CHECK(waitpid(-1, nullptr, WNOHANG) == -1);
}

TEST_CASE("The program's folder is where it is") {
    CHECK(fs::exists(program_folder() / "player_tests"));
}

TEST_CASE("An XDG folder counts only if its path is absolute") {
    setenv("XDG_STATE_HOME", "relative/state", 1);
    CHECK(state_folder() == home_folder() / ".local/state/ghostline");
    setenv("XDG_STATE_HOME", "/absolute", 1);
    CHECK(state_folder() == "/absolute/ghostline");
    unsetenv("XDG_STATE_HOME");
}

TEST_CASE("The player takes the designer's keys") {
    const Shipped shipped;
    CHECK(shipped.run({"--key", "jump=k", "--key=jump==", "--key", "dash="}) ==
          "title jump:K|= dash:");
    CHECK(shipped.run({"--key", "hop=K"}).find("--key") != std::string::npos);
}

} // namespace ghostline::test
