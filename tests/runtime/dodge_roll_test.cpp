#include "movesets.h"
#include "stepping/measures.h"

using namespace ghostline;
using namespace ghostline::test;

namespace {

Project rolling_in(std::string_view sketch, Abilities extras = {Ability::dash}) {
    return with_moves(level(sketch), Moveset::dodge_roll, extras);
}

Project rolling_ground() {
    return open_ground(Moveset::dodge_roll, {Ability::dash});
}

} // namespace

TEST_CASE("a dodge-roll jump is 20 px tapped, 56 px held, and between them in between") {
    const Project project = rolling_ground();
    CHECK(apex_of(trace_of(project, "1 jump, 60")) == Approx(20).margin(0.2));
    CHECK(apex_of(trace_of(project, "60 jump")) == Approx(56).margin(0.2));
    double last = 0;
    for (int held = 1; held < 24; ++held) {
        const double apex = apex_of(trace_of(project, std::to_string(held) + " jump, 60"));
        CHECK(apex > last);
        last = apex;
    }
}

TEST_CASE("both dodge-roll jump heights are met at any gravity") {
    Project project = rolling_ground();
    HeldJumpTuning& jump = project.tuning.held_jump;
    jump.gravity = GENERATE(300, 1600, 9000);
    jump.min_height = GENERATE(8, 40);
    jump.max_height = GENERATE(40, 200);
    CHECK(apex_of(trace_of(project, "1 jump, 400")) == Approx(jump.min_height).margin(0.5));
    CHECK(apex_of(trace_of(project, "400 jump")) == Approx(jump.max_height).margin(1));
}

TEST_CASE("dodge-roll speed eases faster on the ground than in the air") {
    const double on_ground = Player(rolling_ground()).play("6 right").velocity().x;
    const double in_air = Player(rolling_ground()).play("6 right jump").velocity().x;
    CHECK(in_air > 0);
    CHECK(on_ground > 2 * in_air);
    CHECK(on_ground < 130);
    CHECK(Player(rolling_ground()).play("40 right").velocity().x == Approx(130).margin(0.01));
    CHECK(Player(rolling_ground()).play("40 right, 40").velocity().x == 0);
}

TEST_CASE("a dodge-roll jump works for six ticks after a ledge") {
    const int late = GENERATE(5, 6);
    Player player(with_moves(chasm(9), Moveset::dodge_roll));
    while (player.hero().body.on_floor) {
        player.play("1 right");
    }
    player.play(std::to_string(late) + " right, 1 right jump");
    CHECK(player.count(EventKind::jump) == (late == 5 ? 1 : 0));
}

TEST_CASE("only a jump cancels a roll, and it keeps the speed") {
    Player player(rolling_ground());
    player.play("1 dash, 8 left, 1 left dash");
    CHECK(mode_name(player.hero()) == "rolling");
    CHECK(player.velocity().x == Approx(260).margin(0.01));
    CHECK(player.count(EventKind::roll) == 1);
    player.play("1 right jump");
    CHECK(mode_name(player.hero()) == "normal");
    CHECK(player.velocity().x > 250);
    CHECK(player.velocity().y < 0);
}

TEST_CASE("a roll in the air gives one more jump, and no second roll before a landing") {
    Project project = rolling_ground();
    project.tuning.roll.recharge = 0;
    const Trace trace = trace_of(project, "26 jump, 1 dash, 26 jump, 1 dash, 26 jump");
    CHECK(apex_of(trace) == Approx(112).margin(1));
    CHECK(Player(project)
              .play("26 jump, 1 dash, 26 jump, 1 dash, 60, 1 dash")
              .count(EventKind::roll) == 2);
}

TEST_CASE("a roll has to recharge") {
    CHECK(Player(rolling_ground()).play("1 dash, 36, 1 dash").count(EventKind::roll) == 1);
    CHECK(Player(rolling_ground()).play("1 dash, 37, 1 dash").count(EventKind::roll) == 2);
    CHECK(Player(open_ground(Moveset::dodge_roll)).play("1 dash").count(EventKind::roll) == 0);
}

TEST_CASE("a roll goes on under a ceiling, and can turn back from a dead end") {
    Player player(rolling_in(R"(
        ...##########
        ..S.........#
        #############)"));
    player.play("1 dash, 20, 1 jump, 60");
    CHECK(mode_name(player.hero()) == "rolling");
    CHECK(player.feet() == Vec2{186, 32});
    player.play("1 left, 40");
    CHECK(mode_name(player.hero()) == "normal");
    CHECK(player.feet().x <= 42);
}

TEST_CASE("the start of a roll ignores hazards, but not the border") {
    CHECK(trace_of(rolling_in("S^^....E\n########"), "1 dash, 90 right").fate == Fate::exit);
    CHECK(trace_of(rolling_in("S^^^^..E\n########"), "1 dash, 90 right").fate == Fate::died);
    CHECK(trace_of(rolling_in("S^^....E\n########"), "1 dash, 3, 1 jump, 90 right").fate ==
          Fate::died);

    const Project pit = rolling_in("S\n.");
    const int falls_for = trace_of(pit, "90").ticks();
    Project safe = pit;
    safe.tuning.roll = {.time = 240, .safe_time = 240, .gravity = 1};
    CHECK(trace_of(safe, "1 dash, 200").ticks() <= falls_for + 1);
}

TEST_CASE("the dodge-roll wall jump is optional") {
    constexpr std::string_view wall = ".S#\n..#\n..#\n..#\n..#\n..#\n..#\n###";
    constexpr std::string_view script = "20 right, 2 right jump";
    Player player(rolling_in(wall, {Ability::wall_jump}));
    CHECK(player.play(script).count(EventKind::wall_jump) == 1);
    CHECK(player.velocity().x == Approx(-150).margin(0.01));
    CHECK(Player(rolling_in(wall)).play(script).count(EventKind::wall_jump) == 0);
}
