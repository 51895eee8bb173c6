// How a box, a circle and a capsule that slide meet terrain, platforms and devices.
#include "runtime/classic/classic.h"
#include "runtime/fights.h"

namespace ghostline::test {
namespace {

constexpr auto body_forms = values_of<BodyForm>();

/// A floor at y 0, and from x 40 a ramp that rises by `rise` over 200 px.
Project ramp_of(double rise, BodyForm form) {
    Project project = classic_level("S", form);
    edit_first_area(project).bounds = Rect{}.grown(2000);
    edit_first_area(project).entities = {};
    place(project, {}, Spawn{});
    place(project, {}, FreeShape{{{-99, 0}, {40, 0}, {240, -rise}, {240, 900}, {-99, 900}}});
    project.tuning.classic_run.instant_start = true;
    project.tuning.classic_run.speed = 120;
    return project;
}

/// Open air, with the spawn's feet at 40, 16.
Project thin_air(BodyForm form, Abilities extras = {}) {
    Project project = classic_level("..S..", form, extras);
    edit_first_area(project).bounds = Rect{}.grown(2000);
    return project;
}

Path out_and_back(Point offset, int ticks) {
    return {.keys = {{0, {}, Easing::linear}, {ticks, offset, Easing::linear}}};
}

} // namespace

TEST_CASE("a body that slides comes to rest within its safe margin of a floor, and stays there") {
    Project project = classic_level(".S\n.\n.\n###", GENERATE(from_range(body_forms)));
    project.tuning.gravity.acts_on_floor = GENERATE(false, true);
    Player player(project);
    const Hero rested = player.play("60").hero();
    CHECK(player.feet().y <= 48);
    CHECK(player.feet().y >= 47.92);
    CHECK(player.play("1").hero() == rested);
}

TEST_CASE("a body that jumps up along a flat wall finds no foothold where its cells join") {
    const Project project =
        classic_level("...#\n...#\n...#\n...#\n...#\n.S.#\n####", GENERATE(from_range(body_forms)));
    for (int held = 1; held < 25; ++held) {
        Player player(project);
        player.play("20 right").play("1 left").play(std::to_string(held) + " right jump");
        for (int tick = 0; tick < 40; ++tick) {
            CAPTURE(held, tick);
            REQUIRE((!player.play("1").hero().body.on_floor || player.feet().y > 95));
        }
    }
}

TEST_CASE(
    "uphill a body slows but its velocity does not, unless it keeps its speed along the slope") {
    Project project = ramp_of(200, GENERATE(from_range(body_forms)));
    const bool is_constant = project.tuning.physics.constant_speed = GENERATE(false, true);
    Player player(project);
    const double from = player.play("40 right").feet().x;
    CHECK(player.play("30 right").feet().x - from == Approx(is_constant ? 42.4 : 30).margin(1.5));
    CHECK(player.velocity().x == about(120));
    const Vec2 stopped = player.play("30").feet();
    CHECK(player.play("120").feet() == stopped);
}

TEST_CASE("a slope is a floor up to the floor angle, and a wall beyond it") {
    Project project = ramp_of(300, GENERATE(from_range(body_forms)));
    CHECK(Player(project).play("90 right").feet().y > -1);
    project.tuning.physics.floor_angle = 60;
    CHECK(Player(project).play("90 right").feet().y < -80);
}

TEST_CASE("a descent that is faster than the snap length becomes hops") {
    Project project = ramp_of(-200, GENERATE(from_range(body_forms)));
    CHECK(Player(project).play("90 right").count(EventKind::land) == 0);
    project.tuning.physics.snap_length = 1;
    CHECK(Player(project).play("90 right").count(EventKind::land) > 2);
}

TEST_CASE("a box stands until its last pixel leaves, and a circle sinks until 0.7 of its radius") {
    const auto last_footing = [](BodyForm form) {
        Project project = classic_level(".S\n##\n.\n.\n.", form);
        project.tuning.classic_run.speed = 6;
        Player player(project);
        Vec2 feet;
        for (; player.hero().body.on_floor; player.play("1 right")) {
            feet = player.feet();
        }
        return feet - Vec2{32, 16};
    };
    CHECK(length(last_footing(BodyForm::box) - Vec2{6, 0}) < 0.2);
    CHECK(length(last_footing(BodyForm::circle) - Vec2{4.3, 1.75}) < 0.2);
}

TEST_CASE(
    "a round body rides up a lip and glances off a ceiling's corner, and a box does neither") {
    const BodyForm form = GENERATE(from_range(body_forms));
    Project lip = ramp_of(0, form);
    place(lip, {}, FreeShape{{{20, -1}, {200, -1}, {200, 5}, {20, 5}}});
    CHECK((Player(lip).play("30 right").feet().x > 50) == (form != BodyForm::box));
    Project eaves = ramp_of(0, form);
    place(eaves, {}, FreeShape{{{5, -40}, {50, -40}, {50, -30}, {5, -30}}});
    CHECK((Player(eaves).play("20 jump").feet().y < -40) == (form != BodyForm::box));
}

TEST_CASE("a body that slides takes a step as high as its step height") {
    Project project = ramp_of(0, GENERATE(from_range(body_forms)));
    place(project, {}, FreeShape{{{20, -5}, {200, -5}, {200, 5}, {20, 5}}});
    project.tuning.body.step_height = 4;
    CHECK(Player(project).play("30 right").feet().x < 15);
    project.tuning.body.step_height = 5;
    CHECK(Player(project).play("30 right").feet().x > 55);
}

TEST_CASE("feet that rise to within the one-way margin are lifted on to the floor") {
    Project project = ramp_of(0, GENERATE(from_range(body_forms)));
    // A jump is 52.5 px high.
    place(project, {-24, -55}, Platform{});
    CHECK(Player(project).play("70 jump").feet().y == about(0));
    project.tuning.physics.one_way_margin = 3;
    CHECK(Player(project).play("70 jump").feet().y == about(-55));
}

TEST_CASE("a body that slides drops through a one-way floor, whatever the margin") {
    Project project = classic_level(".\n.S.\n===\n.\n.\n###", GENERATE(from_range(body_forms)),
                                    {Ability::drop_through});
    project.tuning.physics.one_way_margin = GENERATE(1, 8);
    CHECK(Player(project).play("1 down jump, 60").feet().y == about(80));
}

TEST_CASE("a platform carries a body that slides, at any speed") {
    Project project = thin_air(GENERATE(from_range(body_forms)));
    project.tuning.gravity.acts_on_floor = GENERATE(false, true);
    const Point way = GENERATE(Point{200, 0}, Point{90, 400}, Point{-200, -400});
    const Solidity surface = GENERATE(Solidity::one_way, Solidity::solid);
    place(project, {16, 16}, Platform{{48, 16}, surface, out_and_back(way, 50)});
    Player player(project);
    CHECK(length(player.play("50").feet() - Vec2{40, 16} - to_real(way)) < 0.1);
    CHECK(length(player.play("50").feet() - Vec2{40, 16}) < 0.1);
    CHECK(player.count(EventKind::land) == 0);
}

TEST_CASE("leaving a platform adds its velocity, or all but the downward part, or none") {
    const auto [rule, across, down] = GENERATE(table<PlatformSpeed, double, double>({
        {PlatformSpeed::add, 60, 30},
        {PlatformSpeed::add_unless_down, 60, 0},
        {PlatformSpeed::ignore, 0, 0},
    }));
    Project project = thin_air(BodyForm::box);
    project.tuning.physics.platform_speed = rule;
    place(project, {16, 16}, Platform{.path = out_and_back({100, 50}, 100)});
    const Vec2 velocity = Player(project).play("10, 1 jump").velocity();
    CHECK(length(velocity - Vec2{across, down - 300}) < 0.1);
}

TEST_CASE("a solid platform pushes a body that slides, and crushes it against terrain") {
    const auto [from, way] =
        GENERATE(std::pair(Point{16, 16}, Point{0, 40}), std::pair(Point{64, 44}, Point{-56, 0}),
                 std::pair(Point{16, 64}, Point{0, -44}));
    Project project =
        classic_level("########\n#\n#\n#.S\n########", GENERATE(from_range(body_forms)));
    place(project, from, Platform{{48, 16}, Solidity::solid, out_and_back(way, 40)});
    Player player(project);
    CHECK(player.play("7").hero().fate == Fate::running);
    CHECK(player.play("33").hero().fate == Fate::died);
}

TEST_CASE("a gripped platform takes the climber along") {
    Project project = thin_air(GENERATE(from_range(body_forms)), {Ability::climb});
    const Point way = GENERATE(Point{180, -60}, Point{-180, 60});
    place(project, {44 - way.x / 90, -40},
          Platform{{16, 100}, Solidity::solid, out_and_back(way, 60)});
    Player player(project);
    const Vec2 from = player.play("2 slide").feet();
    CHECK(length(player.play("30 slide").feet() - from - to_real(way) * 0.5) < 0.1);
}

TEST_CASE("a body that slides sets off reactive platforms and crumbling blocks, on a corner too") {
    const BodyForm form = GENERATE(from_range(body_forms));
    Project project = thin_air(form);
    place(project, {43, 30}, falling_platform());
    CHECK(Player(project).play("20").count(EventKind::platform) == 1);
    CHECK(Player(classic_level(".S\n.\n.%\n.\n.\n###", form)).play("90").feet().y == about(80));
    const Project wall = classic_level(".S%\n..%\n..%\n..%\n###", form, {Ability::climb});
    CHECK(Player(wall).play("5 slide, 10 right slide").count(EventKind::crumble) > 0);
}

TEST_CASE("ice, conveyors and wind act on a body that slides") {
    const BodyForm form = GENERATE(from_range(body_forms));
    const auto on_floor_of = [&](char symbol) {
        return classic_level(".S\n.\n" + std::string(40, symbol), form);
    };
    CHECK(Player(on_floor_of('_')).play("30, 4 right").velocity().x == about(18));
    Player carried(on_floor_of('>'));
    const double from = carried.play("30").feet().x;
    CHECK(carried.play("60").feet().x == about(from + 60));
    Project windy = ramp_of(100, form);
    place(windy, {-50, -200}, Wind{.size = {400, 200}, .direction = Direction::right, .speed = 60});
    CHECK(Player(windy).play("120").feet().x == about(120));
}

TEST_CASE("a body that slides climbs a ladder, swims, and is thrown by a spring") {
    const BodyForm form = GENERATE(from_range(body_forms));
    Player climber(classic_level(".\n.\n###h###\n...h\n...h\n...h.S\n#######", form));
    CHECK(climber.play("20 left up, 90 up").feet().y == about(32));
    CHECK(climber.hero().body.on_floor);
    CHECK(climber.play("90 down").feet().y == about(96));

    Player swimmer(classic_level(".S\n~~~\n~~~\n~~~\n~~~\n~~~\n~~~\n~~~\n###", form));
    CHECK(swimmer.play("70").velocity().y == about(60));
    CHECK(swimmer.play("1 jump, 1").velocity().y == about(-115.5));

    Project project = classic_level(".\n.\n.S\n##", form);
    project.tuning.classic_jump.release = JumpRelease::scale_each_tick;
    place(project, {16, 40}, Spring{});
    CHECK(Player(project).play("33").feet().y == Approx(48 - 128).margin(0.3));
}

TEST_CASE("a body that slides opens a lock, and stomps") {
    const BodyForm form = GENERATE(from_range(body_forms));
    CHECK(Player(classic_level(".\nSk.l.l\n######", form)).play("60 right").feet().x == about(74));
    Project project = classic_level(".S\n.\n.\n.\n###", form, {Ability::stomp});
    EnemyType type = dummy();
    type.can_be_stomped = true;
    place(project, {24, 64}, Enemy{define(project, type)});
    Player player(project);
    CHECK(player.play("25").count(EventKind::stomp) == 1);
    CHECK(player.velocity().y < 0);
}

TEST_CASE("a round body fits where its box would not") {
    const Project project = classic_level("#.\n.S", BodyForm::circle);
    CHECK_FALSE(is_in_wall(stage_of(project), {21, 27}));
    CHECK(is_in_wall(stage_of(project), {19, 25}));
}

} // namespace ghostline::test
