#include "jobs/route_finder.h"
#include "support/catch.h"
#include "support/courses.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

constexpr Work little_polish = 200'000;

/// A project with its first area open.
struct Desk {
    Project project = level(R"(
        ....................
        ....................
        ....................
        .S................E.
        #######...##########
    )");
    Id open = first_area(project).id;
    AreaStages stages;
    RouteFinder jobs{little_polish};

    void update(RouteFinder& finder) {
        stages.follow(project, open);
        finder.update(project, stages);
    }
    void settle(RouteFinder& finder) {
        for (update(finder); finder.busy(); update(finder)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }
    void update() { update(jobs); }
    void settle() { settle(jobs); }
    const Latest<FoundGhost>& fastest() const { return jobs.found(RouteStyle::fast); }

    void paint(Rect cells) { edit_terrain(edit_first_area(project)).fill(cells, 1); }
    void wall_in_the_exit() {
        paint({17, 1, 1, 3});
        paint({17, 1, 3, 1});
        paint({19, 1, 1, 3});
    }
    Id add_area(std::string_view sketch) {
        return project.areas.emplace_back(first_area(level(sketch)))->id;
    }
};

} // namespace

TEST_CASE_METHOD(Desk, "both ghosts arrive, each with its trace") {
    update();
    CHECK(jobs.busy());
    CHECK(fastest().is_searching);

    settle();
    const Latest<FoundGhost>& casual = jobs.found(RouteStyle::casual);
    REQUIRE((casual && fastest()));
    CHECK(!fastest().is_searching);
    CHECK(fastest()->trace.fate == Fate::exit);
    CHECK(fastest()->finding.ticks() < casual->finding.ticks());
}

TEST_CASE_METHOD(Desk, "decorating disturbs nothing") {
    jobs.reach_abilities = Abilities{Ability::jump};
    settle();
    const auto before = fastest().answer;

    place(project, {40, 0}, Label{});
    update();
    CHECK(!jobs.busy());
    CHECK(fastest().answer == before);
}

TEST_CASE_METHOD(Desk,
                 "after an edit the old ghost stands in, and an undo brings it back at once") {
    settle();
    const Project original = project;
    const auto before = fastest().answer;

    wall_in_the_exit();
    update();
    CHECK((fastest().is_stale && fastest().answer == before));
    settle();
    CHECK(!fastest().is_stale);
    CHECK(fastest()->finding.outcome == Outcome::impossible);
    CHECK(!jobs.checks().area(open)->ok());

    project = original;
    update();
    CHECK(!jobs.busy());
    CHECK((!fastest().is_stale && fastest().answer == before));
    CHECK(jobs.checks().area(open)->ok());
}

TEST_CASE_METHOD(Desk,
                 "a kept route is built on, and leaves no mark on the ghost once it is deleted") {
    Inputs dawdling = inputs("34 right, 25 right jump, 200 right");
    dawdling.resize(replay(stage_of(project), {24, 64}, dawdling).ticks());
    edit_first_area(project).routes = {Route{.inputs = dawdling}};
    RouteFinder hasty(0);
    settle(hasty);
    REQUIRE(hasty.found(RouteStyle::fast)->finding.inputs == dawdling);

    edit_first_area(project).routes.clear();
    paint({0, 0, 1, 1});
    settle(hasty);
    CHECK(hasty.found(RouteStyle::fast)->finding == find_route(stage_of(project), {.polish = 0}));
}

TEST_CASE_METHOD(Desk, "one area's ghosts are never shown in another, and wait for the way back") {
    const Id other = add_area("S..\n###");
    settle();
    const auto before = fastest().answer;

    const Id first = std::exchange(open, other);
    update();
    CHECK(!fastest());
    settle();
    CHECK(describe(fastest()->finding) == "the area has no exit");

    open = first;
    update();
    CHECK(fastest().answer == before);
}

TEST_CASE_METHOD(Desk, "every area is checked, and again when the tuning changes", "[slow]") {
    std::vector<Id> areas;
    for (std::size_t length = 3; length < 12; ++length) {
        areas.push_back(
            add_area("S" + std::string(length, '.') + "E\n" + std::string(length + 2, '#')));
        project.areas.back().edit().promises = {{FastestUnder{60}}};
    }
    const auto passes = [&](Id area) { return jobs.checks().area(area)->ok(); };
    settle();
    CHECK(std::ranges::all_of(areas, passes));

    project.tuning.run.speed = 10;
    project.tuning.dash = {.start_speed = 10};
    project.tuning.slide.speed = 10;
    project.areas.resize(2);
    areas.resize(1);
    update();
    CHECK(jobs.checks().area(areas.back()).is_stale);
    settle();
    CHECK(!jobs.checks().area(areas.back()).is_stale);
    CHECK(!passes(areas.back()));
}

TEST_CASE_METHOD(Desk, "what is not wanted is not worked on") {
    update();
    jobs.is_on = false;
    update();
    CHECK(!jobs.busy());
    CHECK((!fastest() && !jobs.reach() && !jobs.checks().area(open)));
}

TEST_CASE_METHOD(Desk, "the reach map is for the abilities that are asked for") {
    jobs.is_on = false;
    jobs.reach_abilities = Abilities{};
    settle();
    CHECK(jobs.reach()->exits_out_of_reach.size() == 1);

    jobs.reach_abilities = Abilities{Ability::jump};
    settle();
    CHECK(jobs.reach()->exits_out_of_reach.empty());
}

TEST_CASE_METHOD(Desk, "a kept route is repaired on request") {
    const Id route{7};
    edit_first_area(project).routes = {Route{.id = route, .inputs = inputs("200 right")}};
    settle();

    jobs.ask_repair(route);
    CHECK(jobs.busy());
    settle();
    const std::optional<Repair> repair = jobs.take_repair();
    REQUIRE(repair);
    CHECK((repair->area == open && repair->route == route));
    CHECK(replay(stage_of(project), {24, 64}, repair->finding.inputs).fate == Fate::exit);
    CHECK(!jobs.take_repair());
}

TEST_CASE_METHOD(Desk, "after a flurry of edits the answers are those of the last") {
    project = level(random_course({80, 24}, 1));
    open = first_area(project).id;
    jobs.reach_abilities = Abilities{Ability::jump};
    for (int stroke = 0; stroke < 60; ++stroke) {
        paint({stroke, 0, 1, 1});
        update();
        std::this_thread::sleep_for(std::chrono::microseconds(50 * stroke));
    }
    paint({4, 14, 1, 2});
    settle();

    const Stage stage = stage_of(project);
    for (const RouteStyle style : values_of<RouteStyle>()) {
        CHECK(replay(stage, *stage.spawn, jobs.found(style)->finding.inputs).fate == Fate::exit);
    }
    CHECK(!jobs.reach()->reaches({4 * 16, 14 * 16}));
}

TEST_CASE_METHOD(Desk, "an edit to an enemy's definition starts the searches again") {
    project.enemies = {EnemyType{.id = {7}, .name = "Post", .movement = {MovementKind::still}}};
    place(project, {8, 64}, Enemy{{Id{7}}});
    settle();

    project.enemies.front().edit().size.height += 2;
    update();
    CHECK(fastest().is_stale);
    CHECK(jobs.checks().area(open).is_searching);
}

TEST_CASE_METHOD(Desk, "a door's check follows the room that it leads to") {
    const Id next = add_area("S.E\n###");
    place(project, {304, 16}, Door{.side = Side::right, .leads_to = {next}});
    settle();
    CHECK(jobs.checks().area(open)->find(Claim::layout) != nullptr);

    add_entity(edit_area(project, next), {Id{7}, {-16, 0}, Door{}});
    settle();
    CHECK(jobs.checks().area(open)->find(Claim::layout) == nullptr);
}

} // namespace ghostline::test
