#include "menus/splits_view.h"
#include "runtime/visitor.h"

namespace ghostline::test {
namespace {

/// The records after one more whole run, which dawdles at the start.
Records after_a_run(const Project& project, int dawdle, const Records& records = {}) {
    Visitor visitor(project, records);
    visitor.tap("Enter");
    visitor.dawdle(dawdle);
    visitor.finish();
    return visitor.stored;
}

} // namespace

TEST_CASE("A finished run is the best for the game and for each area, after a restart too") {
    const Project project = corridors(3);
    Visitor visitor(project);
    REQUIRE(visitor.standalone.screen() == Screen::title);
    visitor.tap("Enter");
    CHECK(visitor.race().ghost() == nullptr);
    const int time = visitor.finish();
    CHECK(visitor.race().is_record());

    const Bests bests(project, visitor.stored);
    REQUIRE(bests.of_run().size() == 3);
    CHECK(bests.of_run().back().split == time);
    CHECK(bests.of_area({2}).ticks() == time / 3);
    CHECK(bests.of_area({2}).coins == 1);
}

TEST_CASE("Only a faster run replaces a best") {
    const Project project = corridors(2);
    const Records first = after_a_run(project, 30);
    CHECK(after_a_run(project, 30, first) == first);
    CHECK(after_a_run(project, 31, first) == first);

    const Records faster = after_a_run(project, 29, first);
    CHECK(Bests(project, faster).of_run().back().split == first.runs[0].ticks() - 1);
    CHECK(Bests(project, faster).of_area({1}).ticks() == first.clears[0].ticks() - 1);
}

TEST_CASE("Splits say how far ahead of the best run or behind it each exit was") {
    const Project project = corridors(3);
    Visitor visitor(project, after_a_run(project, 30), Id{1});
    visitor.walk_into_area(2);
    std::vector<Split> splits = visitor.race().splits();
    REQUIRE(splits.size() == 3);
    CHECK(splits[0].gap() == -30);
    CHECK(splits[0].is_area_best);
    CHECK(splits[1].status == Split::Status::current);
    CHECK(splits[2].status == Split::Status::to_come);

    visitor.wait(45);
    visitor.finish();
    splits = visitor.race().splits();
    CHECK(splits[2].gap() == 15);
    CHECK_FALSE(splits[1].is_area_best);
    CHECK_FALSE(visitor.race().is_record());
    CHECK(format_gap(-30) == "−0.50");
    CHECK(format_gap(15) == "+0.25");
    CHECK(gap_color(-30) != gap_color(15));
}

TEST_CASE(
    "The ghost repeats the best through its deaths and checkpoints, and can be switched off") {
    Project project = corridors(1, "S.......^....E\n##############");
    place(project, {48, 16}, Checkpoint{});
    Visitor first(project, {}, Id{1});
    std::vector<Vec2> path;
    first.hold("Right");
    while (first.game().phase() != Game::Phase::leaving && path.size() < 2000) {
        const Vec2 feet = path.emplace_back(to_pixels(first.game().state().hero.body.feet));
        // Jump is held through the death, which the next life ignores until it is pressed again.
        const bool has_died = first.game().results().back().deaths > 0;
        first.hold("Space", has_died && (feet.x > 100 || feet.x < 60));
        first.wait(1);
    }
    REQUIRE(first.game().results().back().deaths == 1);

    Visitor second(project, first.stored, Id{1});
    const Trace* ghost = second.race().ghost();
    REQUIRE(ghost != nullptr);
    REQUIRE(ghost->ticks() == std::ssize(path));
    CHECK(std::ranges::equal(path, std::span(ghost->samples).first(path.size()), {}, {},
                             &Sample::feet));

    second.wait(12);
    const DrawList haunted = second.race().draw(second.painter, second.window);
    second.tap("Esc");
    second.choose("Options");
    second.choose("Ghost");
    second.wait(1);
    CHECK(second.race().draw(second.painter, second.window).quads().size() <
          haunted.quads().size());
    CHECK_FALSE(second.stored.options.ghost);
}

TEST_CASE("A best is shown for as long as its inputs finish the area") {
    const Project project = corridors(2, "......\nS.o.E.\n######\n######");
    const Records records = after_a_run(project, 30);
    Project changed = project;
    Area& area = edit_first_area(changed);
    int coins = 1;
    SECTION("after a change to terrain that it never touched") {
        edit_terrain(area).set({2, 3}, 0);
    }
    SECTION("after an unused terrain is added") {
        std::get<CellsLayer>(find_layer(area, main_layer(area)->id)->kind)
            .terrains.push_back({9, 'x', "Ice"});
    }
    SECTION("after its coin is moved out of its way") {
        edit_entity(area, first_entity<Coin>(area)->id).position = {500, 0};
        coins = 0;
    }
    SECTION("with fewer abilities, as with --moves") {
        area.settings.abilities = {Ability::jump};
    }
    const Bests now(changed, records);
    CHECK(now.of_area({1}).ticks() == records.clears[0].ticks());
    CHECK(now.of_area({1}).coins == coins);
    REQUIRE_FALSE(now.of_run().empty());
    CHECK(now.of_run().back().split == records.runs[0].ticks());
}

TEST_CASE("A best that now comes to the exit sooner has the shorter time") {
    Project project = corridors(2, "S....E\n######");
    const Records records = after_a_run(project, 0);
    Area& area = edit_first_area(project);
    edit_entity(area, first_entity<Exit>(area)->id).position.x -= 32;
    const Records fresh = after_a_run(project, 0);
    REQUIRE(fresh.clears[0].ticks() < records.clears[0].ticks());
    const Bests now(project, records);
    CHECK(now.of_area({1}).ticks() == fresh.clears[0].ticks());
    CHECK(now.of_run().back().split == fresh.runs[0].ticks());
}

TEST_CASE("A best that no longer finishes is hidden, and is back when the change is undone") {
    const Project project = corridors(2, "S....E\n######");
    const Records records = after_a_run(project, 30);
    Project walled = project;
    edit_terrain(edit_first_area(walled)).set({2, 0}, 1);
    const Bests now(walled, records);
    CHECK_FALSE(now.of_area({1}).ghost);
    CHECK(now.of_area({2}).ghost);
    CHECK(now.of_run().empty());

    // A faster time under other rules does not take its place.
    Project quicker = project;
    quicker.tuning.run.speed *= 2;
    const Bests undone(project, after_a_run(quicker, 30, records));
    CHECK(undone.of_area({1}).ticks() == records.clears[0].ticks());
    REQUIRE_FALSE(undone.of_run().empty());
    CHECK(undone.of_run().back().split == records.runs[0].ticks());
}

TEST_CASE("A game of one area keeps its bests under a new id, as an edited sketch has") {
    Project project = corridors(1);
    const Records records = after_a_run(project, 0);
    edit_first_area(project).id = {7};
    CHECK(Bests(project, records).of_area({7}).ticks() == records.clears[0].ticks());
    CHECK(Bests(project, records).of_run().size() == 1);
}

TEST_CASE(
    "A best run holds through renaming, but not once the game is longer or in another order") {
    Project project = corridors(2);
    const Records records = after_a_run(project, 0);
    edit_first_area(project).name = "Renamed";
    CHECK(Bests(project, records).of_run().size() == 2);
    CHECK(Bests(corridors(3), records).of_run().empty());
    std::swap(project.areas[0], project.areas[1]);
    CHECK(Bests(project, records).of_run().empty());
}

TEST_CASE("Stored inputs that do not reach the exit are no best, and keep no real one out") {
    const Project project = corridors(1);
    Records records = after_a_run(project, 0);
    records.clears[0].inputs.resize(3);
    records.runs[0].legs[0].inputs.resize(3);
    CHECK_FALSE(Bests(project, records).of_area({1}).ghost);
    CHECK(Bests(project, records).of_run().empty());
    CHECK(Bests(project, after_a_run(project, 9, records)).of_area({1}).ghost);
}

TEST_CASE("A slower clear with more coins is kept beside the fastest") {
    const Project project = corridors(1, "o..S..E\n#######");
    Visitor visitor(project, after_a_run(project, 0), Id{1});
    const std::optional<int> fastest = visitor.standalone.bests().of_area({1}).ticks();
    visitor.hold("Left");
    visitor.wait(20);
    visitor.hold("Left", false);
    visitor.finish();
    const Bests bests(project, visitor.stored);
    CHECK(bests.of_area({1}).coins == 1);
    CHECK(bests.of_area({1}).ticks() == fastest);
}

TEST_CASE("Restarting a later area costs the run its time, but not the area") {
    const Project project = corridors(2);
    Visitor visitor(project, {}, Id{1});
    visitor.wait(50);
    visitor.tap("R");
    CHECK(visitor.game().timer_ticks() == 0);
    visitor.walk_into_area(2);
    const int walk = visitor.game().timer_ticks();
    visitor.wait(40);
    visitor.tap("R");
    CHECK(visitor.finish() == 2 * walk + 40);

    const Bests bests(project, visitor.stored);
    CHECK(bests.of_area({2}).ticks() == walk);
    CHECK(bests.of_run().back().split == 2 * walk + 40);
}

TEST_CASE("Part of the game sets area bests, and no best run") {
    Visitor visitor(corridors(3), {}, Id{2});
    visitor.finish();
    CHECK(visitor.stored.clears.size() == 2);
    CHECK(visitor.stored.runs.empty());
}

TEST_CASE("Closing the window in the last doorway keeps the run") {
    Visitor visitor(corridors(1), {}, Id{1});
    visitor.walk_until([&] { return visitor.game().phase() == Game::Phase::leaving; });
    visitor.send(CloseRequested{});
    visitor.wait(0);
    CHECK(visitor.standalone.wants_to_quit());
    CHECK(visitor.stored.runs.size() == 1);
}

} // namespace ghostline::test
