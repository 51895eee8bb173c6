#include "formats/open.h"
#include "runtime/visitor.h"
#include "support/folders.h"
#include "support/play_logs.h"
#include "support/worlds.h"
#include "testers/report.h"

namespace ghostline::test {
namespace {

Project one_gap() {
    return level(R"(
        ..............
        ..............
        ..............
        S............E
        ######..######
    )");
}

/// As it comes back, through the file.
PlayLog log_from(const Visitor& visitor, std::uint64_t tester) {
    PlaySession sitting = visitor.standalone.sitting();
    sitting.id = {tester};
    return decode_play_log(encode_play_log({visitor.game().project().name, {tester}, {sitting}}));
}

/// Falls into the gap that many times, and then plays the `ending`.
PlayLog tester_at_gap(std::uint64_t tester, int falls, std::string_view ending) {
    const Project project = one_gap();
    Visitor visitor(project, {}, first_area(project).id);
    for (int fall = 0; fall < falls; ++fall) {
        const int life = visitor.game().life();
        visitor.walk_until([&] { return visitor.game().life() != life; });
    }
    visitor.play(inputs(ending));
    return log_from(visitor, tester);
}

constexpr std::string_view clearing = "36 right, 20 right jump, 120 right";

} // namespace

TEST_CASE("Testers' files give each area's and each jump's clear rate, and where people gave up") {
    std::vector<PlayLog> testers;
    add_play_log(testers, tester_at_gap(1, 2, "5 right"));
    // The same sitting, saved again later, and a copy of it.
    add_play_log(testers, tester_at_gap(1, 2, clearing));
    add_play_log(testers, tester_at_gap(1, 2, clearing));
    add_play_log(testers, tester_at_gap(2, 3, ""));
    const TesterReport report = report_on(one_gap(), testers, true);
    CHECK(report.testers == 2);
    CHECK(report.warnings.empty());
    const AreaReport& area = report.areas.at(0);
    CHECK(area.runs.size() == 6);
    CHECK(area.clears == 1);
    CHECK(area.deaths.size() == 5);
    CHECK(area.outdated == 0);
    CHECK(area.median_ticks_to_clear > area.best_ticks);
    REQUIRE(area.gave_up.size() == 1);
    CHECK(RectF{96, 0, 40, 100}.contains(area.gave_up[0]));
    REQUIRE(area.jumps.jumps.size() == 1);
    const JumpFigures& jump = area.jumps.jumps[0];
    CHECK(std::pair(jump.clears, jump.tries) == std::pair(1, 6));
    CHECK(jump.window.value().is_forgiving());
    // Most walked off the edge, which is where the ghost leaves the floor too.
    CHECK(jump.spread.value().second == 0);
}

TEST_CASE("A jump on the very first tick is counted") {
    const Project project = level("........\n........\n.......E\n.S######\n########");
    const PlayLog log = play_log_of(project, {1}, {inputs("20 right jump, 100 right")});
    CHECK(report_on(project, {log}, true).areas[0].jumps.jumps.at(0).clears == 1);
}

TEST_CASE(
    "Runs of an older version are replayed on today's and marked, but new art outdates none") {
    const std::vector testers{tester_at_gap(1, 2, clearing)};
    Project project = one_gap();
    edit_first_area(project).settings.background = white;
    CHECK(report_on(project, testers, true).areas[0].outdated == 0);

    CellGrid& terrain = edit_terrain(edit_first_area(project));
    terrain.set({6, 4}, terrain.at({5, 4}));
    terrain.set({7, 4}, terrain.at({5, 4}));
    const TesterReport report = report_on(project, testers, true);
    CHECK(report.areas[0].outdated == 3);
    CHECK(report.areas[0].deaths.empty());
    CHECK(report_on(project, testers, false).areas[0].runs.empty());

    CHECK(report.areas[0].gave_up.empty());
    CHECK(report_on(project, {tester_at_gap(2, 1, "")}, true).areas[0].gave_up.size() == 1);

    edit_first_area(project).id = {77};
    edit_first_area(project).name = "Another";
    CHECK(report_on(project, testers, true).warnings.at(0).starts_with("left out: 3"));
}

TEST_CASE("Every attempt replays as it was played, through checkpoints, doors and openings") {
    const std::string sample = GENERATE("heist", "caverns", "rooms", "hammer", "barrage", "");
    CAPTURE(sample);
    const Project project = sample.empty() ? random_world(6, 3)
                                           : open_project(source_path("samples/" + sample)).project;
    std::mt19937 random(7);
    PlayLog log;
    std::vector<Vec2> ends;
    for (const Shared<Area>& area : project.areas) {
        Game game(project, area->id);
        // Its kept route leads deep into it, where the random play then sets things off.
        Inputs script = area->routes.empty() ? Inputs{} : area->routes.front()->inputs.unpacked();
        script.resize(script.size() * 3 / 4);
        for (const Input input : random_inputs(random, 1500)) {
            script.push_back(script.size() % 300 < 200
                                 ? input.without({Button::left}) | Input{Button::right}
                                 : input);
        }
        std::ranges::for_each(script, [&](Input input) { game.tick(input); });
        game.end_attempt();
        PlaySession& sitting = log.sittings.emplace_back(PlaySession{area->id});
        for (const Attempt& attempt : game.take_attempts()) {
            sitting.attempts.push_back(logged(attempt, ""));
            ends.push_back(attempt.trace.samples.back().feet);
        }
    }
    log.tester = {1};
    std::vector<Vec2> replayed;
    for (const TesterRun& run : replay_log(project, decode_play_log(encode_play_log(log)))) {
        CHECK_FALSE(run.is_outdated);
        replayed.push_back(run.trace.samples.back().feet);
    }
    CHECK(replayed == ends);
    if (sample.empty()) {
        CHECK(encode_play_log(log).find("walks_in") != std::string::npos);
    }
}

TEST_CASE("A comment is pinned where the tester stands, and comes back as it was typed") {
    const Project project = one_gap();
    Visitor visitor(project, {}, first_area(project).id);
    visitor.play(inputs("20 right, 20"));
    visitor.tap("Esc");
    visitor.choose("Pin a comment here");
    for (const char32_t letter : std::u32string(U"R {0} \"%s\" 難しいx")) {
        visitor.tap(letter == ' ' ? "Space" : "R");
        visitor.send(TextTyped{letter});
    }
    visitor.tap("Backspace");
    visitor.tap("Enter");
    visitor.choose("Save play-test");
    CHECK(visitor.standalone.take_wish_to_save());
    const TesterReport report = report_on(project, {log_from(visitor, 1)}, true);
    const TesterComment& comment = report.areas[0].comments.at(0);
    CHECK(comment.text == "R {0} \"%s\" 難しい");
    CHECK(comment.at == rounded(to_pixels(visitor.game().state().hero.body.feet)));
    CHECK(report.areas[0].runs.size() == 1);
}

TEST_CASE("A play-test past a limit is refused, and the player writes none") {
    const auto file_with = [](const std::string& key, const std::string& item, std::size_t count) {
        std::string items = item;
        for (std::size_t index = 1; index < count; ++index) {
            items += "," + item;
        }
        return R"({"playtest":1,"game":"","tester":"1","sittings":[{"id":"1",")" + key + "\":[" +
               items + "]}]}";
    };
    const std::string hour = R"({"area":"1","version":"1","inputs":["216000 right"]})";
    const std::string comment = R"({"area":"1","at":[0,0],"text":")";
    CHECK(decode_play_log(file_with("attempts", hour, 10)).sittings[0].ticks() ==
          limits::log_ticks);
    CHECK_FAILS_SAYING(decode_play_log(file_with("attempts", hour, 9000)),
                       "attempts[10]: past the limit");
    CHECK_FAILS_SAYING(decode_play_log(file_with("comments", comment + "\"}", 1001)),
                       "1000 comments");
    CHECK_FAILS_SAYING(
        decode_play_log(file_with("comments", comment + std::string(501, 'a') + "\"}", 1)),
        "500 letters");
    CHECK_FAILS_SAYING(decode_play_log(std::string(limits::log_bytes + 1, ' ')), "16 MB");
    CHECK_FAILS_SAYING(decode_play_log(R"({"playtest": 2})"), "newer");
    CHECK_FAILS_SAYING(decode_play_log(R"({"format": 3})"), "not a play-test");

    PlayLog log = decode_play_log(file_with("attempts", hour, 10));
    log.sittings[0].comments.assign(700, {.area = {1}});
    log.sittings.push_back({{2},
                            {{.area = {2}, .version = {1}, .inputs = inputs("5 left")}},
                            log.sittings[0].comments});
    const PlayLog written = decode_play_log(encode_play_log(log));
    CHECK(written.sittings.at(0).attempts.size() == 9);
    CHECK(written.sittings.at(0).comments.size() == 300);
    CHECK(written.sittings.at(1) == log.sittings[1]);
}

TEST_CASE("A run that clears an area at its first go has failed none of its jumps") {
    Project project = open_project(source_path("samples/heist")).project;
    project.areas.erase(project.areas.begin(), project.areas.begin() + 4);
    project.areas.resize(1);
    const PlayLog log = play_log_of(project, {1},
                                    {first_area(project).routes[0]->inputs.unpacked(),
                                     first_area(project).routes[1]->inputs.unpacked()});
    const TesterReport report = report_on(project, {log}, true);
    REQUIRE(report.areas[0].clears == 2);
    REQUIRE_FALSE(report.areas[0].jumps.jumps.empty());
    for (const JumpFigures& jump : report.areas[0].jumps.jumps) {
        CHECK(jump.clears == jump.tries);
    }
}

} // namespace ghostline::test
