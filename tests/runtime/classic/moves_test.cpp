// The classic moveset's own rules: running, jumping, walls, the dash and climbing.
#include "movement/classic_feel.h"
#include "runtime/classic/classic.h"
#include "stepping/measures.h"

namespace ghostline::test {
namespace {

/// The floor is at y 16 and ends at x 32, over a long fall.
Project classic_ledge(Abilities extras = {}) {
    Project project = classic_level(".S\n##", BodyForm::box, extras);
    edit_first_area(project).bounds = Rect{}.grown(4000);
    return project;
}

Player& walk_off(Player& player) {
    while (player.hero().body.on_floor) {
        player.play("1 right");
    }
    return player;
}

/// The wall's foot is at 48, `cells` cells below its top at y 32.
Project classic_wall(int cells, Abilities extras, BodyForm form = BodyForm::box) {
    std::string sketch = ".\n.\n";
    for (int row = 1; row < cells; ++row) {
        sketch += "...######\n";
    }
    return classic_level(sketch + "..S######\n#########", form, extras);
}

} // namespace

TEST_CASE("classic speed changes at four linear rates, any of which may be instant") {
    Project project = classic_ground();
    project.tuning.classic_run = {.speed = 120,
                                  .acceleration = 600,
                                  .braking = 1200,
                                  .air_acceleration = 300,
                                  .air_braking = 60};
    const auto speed_after = [&](std::string_view script) {
        return Player(project).play(script).velocity().x;
    };
    CHECK(speed_after("3 right") == about(30));
    CHECK(speed_after("30 right, 2") == about(80));
    CHECK(speed_after("1 jump, 4 right jump") == about(20));
    CHECK(speed_after("30 right, 1 right jump, 5 jump") == about(115));

    ClassicRunTuning& run = project.tuning.classic_run;
    run.instant_start = run.instant_air_stop = true;
    CHECK(speed_after("1 right") == about(120));
    CHECK(speed_after("1 right, 1 right jump, 1 jump") == 0);
    run.instant_stop = run.instant_air_start = true;
    CHECK(speed_after("1 right, 1") == 0);
    CHECK(speed_after("1 jump, 1 left") == about(-120));
}

TEST_CASE(
    "300 px/s against 980 rises 48.5 px with gravity first, and less if it follows the jump") {
    Project project = classic_ground();
    project.tuning.gravity.rising = 980;
    CHECK(apex_of(trace_of(project, "60 jump")) == about(48.5));
    project.tuning.gravity.order = GravityOrder::after_jump;
    CHECK(apex_of(trace_of(project, "60 jump")) == about(48.5));
    project.tuning.gravity.acts_on_floor = true;
    CHECK(apex_of(trace_of(project, "60 jump")) == about(43.5));
}

TEST_CASE("a classic fall has its own gravity, and a limit") {
    Player player(classic_ledge());
    CHECK(walk_off(player).play("6").velocity().y == about(140));
    CHECK(player.play("60").velocity().y == about(420));
}

TEST_CASE("a feel is met at any tick rate and order of gravity") {
    Project project = classic_ground();
    Tuning& tuning = project.tuning;
    tuning.physics.tick_rate = GENERATE(TickRate::hz_60, TickRate::hz_120, TickRate::hz_240);
    tuning.gravity.acts_on_floor = GENERATE(false, true);
    tuning.gravity.order = GENERATE(GravityOrder::before_jump, GravityOrder::after_jump);
    static_cast<ClassicTuning&>(tuning) = with_feel(tuning, {70, 0.5, 90});
    CHECK(apex_of(trace_of(project, "90 jump")) == Approx(70).margin(0.2));
    CHECK(Player(project).play("29 jump").velocity().y < 0);
    CHECK(Player(project).play("32 jump").velocity().y > 0);
    CHECK(Player(project).play("30 right").velocity().x == about(90));
}

TEST_CASE("each kind of release slows a rise in its own way") {
    const auto [release, at_once, next] = GENERATE(table<JumpRelease, double, double>({
        {JumpRelease::nothing, 285, 270},
        {JumpRelease::clamp, 120, 105},
        {JumpRelease::scale_once, 142.5, 127.5},
        {JumpRelease::scale_each_tick, 142.5, 63.75},
        {JumpRelease::add_gravity, 260, 220},
    }));
    Project project = classic_ground();
    project.tuning.classic_jump.release = release;
    Player player(project);
    CHECK(player.play("1 jump, 1").velocity().y == about(-at_once));
    CHECK(player.play("1").velocity().y == about(-next));
}

TEST_CASE("a held button jumps again on landing only if the trigger says so") {
    Project project = classic_ground();
    CHECK(Player(project).play("100 jump").count(EventKind::jump) == 1);
    project.tuning.classic_jump.trigger = JumpTrigger::while_held;
    CHECK(Player(project).play("100 jump").count(EventKind::jump) == 3);
}

TEST_CASE("classic coyote time lasts its ticks, or for ever, and gives one jump") {
    Project project = classic_ledge();
    const auto jumps_after = [&](std::string_view script) {
        Player player(project);
        return walk_off(player).play(script).count(EventKind::jump);
    };
    CHECK(jumps_after("5, 1 jump") == 1);
    CHECK(jumps_after("6, 1 jump") == 0);
    project.tuning.classic_jump.endless_coyote = true;
    CHECK(jumps_after("300, 1 jump, 1, 1 jump") == 1);
}

TEST_CASE("a classic jump may be pressed as many ticks early as its buffer") {
    const int landing = trace_of(classic_ground(), "1 jump, 60").first(EventKind::land)->tick;
    const auto jumps_if_early = [&](int ticks) {
        return Player(classic_ground())
            .play("1 jump, " + std::to_string(landing - 1 - ticks) + ", 20 jump")
            .count(EventKind::jump);
    };
    CHECK(jumps_if_early(6) == 2);
    CHECK(jumps_if_early(7) == 1);
}

TEST_CASE("a jump that adds to vertical speed is lower when it is late") {
    Project project = classic_ledge();
    project.tuning.classic_jump.adds_speed = true;
    Player player(project);
    CHECK(walk_off(player).play("2, 1 jump").velocity().y == about(-300 + 70));
}

TEST_CASE("air jumps have a number, a speed and a boost, and a landing gives them back") {
    Project project = classic_ground({Ability::double_jump});
    project.tuning.air_jump = {.count = 2, .speed = 200, .boost = 2};
    project.tuning.classic_run.air_acceleration = 0;
    Player player(project);
    player.play("20 right, 5 right jump, 1 right, 1 right jump");
    CHECK(player.velocity().y == about(-200));
    CHECK(player.velocity().x == about(280));
    CHECK(player.play("1, 1 jump, 1, 1 jump").count(EventKind::double_jump) == 2);
    CHECK(player.play("60, 1 jump, 1, 1 jump").count(EventKind::double_jump) == 3);
}

TEST_CASE("at 120 ticks a second the hero makes two moves in each of ours") {
    Project fast = classic_ground();
    fast.tuning.physics.tick_rate = TickRate::hz_120;
    Project slowed = classic_ground();
    slowed.tuning.classic_run = {.speed = 70, .acceleration = 450, .air_acceleration = 275};
    slowed.tuning.classic_jump.speed = 150;
    slowed.tuning.gravity = {.rising = 225, .falling = 350};
    const Vec2 apart = Player(fast).play("3 right, 30 right jump").feet() -
                       Player(slowed).play("6 right, 60 right jump").feet();
    CHECK(length(apart) < 0.02);
}

TEST_CASE("a classic wall jump has two speeds, a grace and a lock") {
    const Project project = classic_wall(8, {Ability::wall_jump});
    Player player(project);
    player.play("15 right jump, 1 right, 1 right jump");
    CHECK(player.velocity().y == about(-280));
    CHECK(player.play("10 right jump").velocity().x == about(-160));
    CHECK(player.play("1 right jump").velocity().x > -150);
    const auto jumps_after = [&](std::string_view script) {
        return Player(project).play("10 right jump").play(script).count(EventKind::wall_jump);
    };
    CHECK(jumps_after("6 left, 1 jump") == 1);
    CHECK(jumps_after("7 left, 1 jump") == 0);
    CHECK(Player(classic_wall(8, {})).play("15 right jump, 1, 1 jump").velocity().x == 0);
}

TEST_CASE("pressing on a wall slows a classic fall, unless that is switched off") {
    Project project = classic_wall(8, {Ability::wall_jump});
    CHECK(Player(project).play("32 right jump").velocity().y == about(80));
    project.tuning.wall_jump.slides = false;
    CHECK(Player(project).play("32 right jump").velocity().y > 200);
}

TEST_CASE("the classic dash goes 55 px in any of eight directions, once in a flight") {
    const int across = GENERATE(-1, 0, 1);
    const int upright = GENERATE(-1, 0, 1);
    Player player(classic_ledge({Ability::dash}));
    const Vec2 from = walk_off(player).play("60").feet();
    Input input = towards(across) | Input{Button::dash};
    input.set(Button::up, upright < 0);
    input.set(Button::down, upright > 0);
    for (int tick = 0; tick < 10; ++tick) {
        step(player.state, tick == 0 ? input : Input{}, player.stage, &player.events);
    }
    const Vec2 way = to_real(across == 0 && upright == 0 ? Point{1, 0} : Point{across, upright});
    CHECK(length(player.feet() - from - way * (55 / length(way))) < 0.01);
    CHECK(length(player.velocity()) == about(160));
    CHECK(player.play("30, 1 dash").count(EventKind::dash) == 1);
}

TEST_CASE("on the ground a classic dash waits only to recharge") {
    const Project project = classic_ground({Ability::dash});
    CHECK(Player(project).play("1 dash, 18, 1 dash").count(EventKind::dash) == 1);
    CHECK(Player(project).play("1 dash, 19, 1 dash").count(EventKind::dash) == 2);
}

TEST_CASE("a climber goes up, holds and goes down, until its stamina is spent") {
    Player player(classic_wall(20, {Ability::climb}));
    const double floor = player.play("10 right").feet().y;
    CHECK(player.play("120 slide up").feet().y == about(floor - 100));
    CHECK(mode_name(player.hero()) == "gripping");
    CHECK(player.play("15 slide down, 45 slide").feet().y == about(floor - 80));
    CHECK(player.play("10 slide up").velocity().y > 200);
    CHECK(player.play("30, 60 slide up").feet().y == about(floor - 50));
    CHECK(Player(classic_wall(20, {})).play("10 right, 60 slide up").feet().y == about(floor));
}

TEST_CASE("a climber of any shape hops on to the top of its wall") {
    const BodyForm form = GENERATE(from_range(values_of<BodyForm>()));
    Player player(classic_wall(5, {Ability::climb}, form));
    player.play("10 right, 150 slide up");
    CHECK(player.hero().body.on_floor);
    CHECK(player.feet().y == about(32));
}

TEST_CASE("a jump up a gripped wall costs stamina, and one away from it does not") {
    const Project project = classic_wall(20, {Ability::climb});
    const auto effort_after = [&](std::string_view script) {
        Player player(project);
        player.play("10 right, 10 slide up").play(script);
        REQUIRE(is_rising(player.hero()));
        return std::get<Classic>(player.hero().moves).effort();
    };
    CHECK(effort_after("5 slide jump") == 70);
    CHECK(effort_after("5 slide left jump") == 10);
}

} // namespace ghostline::test
