#include "movesets.h"
#include "stepping/measures.h"
#include "view/entity_view.h"

using namespace ghostline;
using namespace ghostline::test;

namespace {

/// A full jump, and a press at its top and at the top of the next.
std::string three_jumps(Moveset moveset) {
    if (has_two_buttons(moveset)) {
        return "1 right, 20 right left, 21 right, 1 right left, 21 right, 1 right left, 21 right";
    }
    return moveset == Moveset::dash_slide ? "22 jump, 1, 22 jump, 1, 22 jump"
                                          : "26 jump, 1, 26 jump, 1, 26 jump";
}

Upgrade higher_jump(int pixels) {
    return {.grants = Grant::jump_height, .jump_height = pixels};
}

} // namespace

TEST_CASE("a double jump is one more full jump, which a landing gives back") {
    for (const Moveset moveset : jumping_movesets) {
        INFO(name_of(moveset));
        const Project project = open_ground(moveset, {Ability::double_jump});
        const std::string script = three_jumps(moveset);
        const double single = apex_of(trace_of(open_ground(moveset), script));
        CHECK(apex_of(trace_of(project, script)) == Approx(2 * single).margin(1));
        CHECK(Player(project).play(script).play("90").play(script).count(EventKind::double_jump) ==
              2);
    }
}

TEST_CASE("a pickup raises the jump by its height, and of two the larger counts") {
    for (const Moveset moveset : jumping_movesets) {
        INFO(name_of(moveset));
        Project project = open_ground(moveset);
        const std::string script =
            has_two_buttons(moveset) ? "1 right, 20 right left, 60" : "1, 90 jump";
        const double usual = apex_of(trace_of(project, script));
        place(project, {648, 8}, higher_jump(30));
        place(project, {648, 8}, higher_jump(10));
        CHECK(apex_of(trace_of(project, script)) == Approx(usual + 30).margin(0.5));
    }
}

TEST_CASE("a pickup grants its ability when it is touched, and is then shown as gone") {
    Project project = open_ground(Moveset::dash_slide);
    const Id pickup = place(project, {700, 8}, Upgrade{.ability = Ability::dash});
    Player player(project);
    CHECK(player.play("1 dash").count(EventKind::dash) == 0);
    CHECK(player.play("40 right, 1 dash, 1").count(EventKind::dash) == 1);
    CHECK(player.count(EventKind::upgrade) == 1);
    CHECK(count_coins(player.state.world) == 0);

    const Trace trace = trace_of(project, "40 right");
    CHECK(!scene_of(trace, 5).set_off_for(pickup));
    CHECK(scene_of(trace, 40).set_off_for(pickup));
}

TEST_CASE("an area is compiled with the loadout that it names, or with another") {
    Project project = open_ground(Moveset::dodge_roll);
    const Stage plain = stage_of(project);
    project.loadouts = {Loadout{Id{7}, "Late game", {{Ability::double_jump, Ability::slide}, 8}}};
    CHECK(stage_of(project).hash == plain.hash);

    edit_first_area(project).settings.loadout = {Id{7}};
    CHECK(powers_of(Player(project).hero()) == Upgrades{{Ability::jump, Ability::double_jump}, 8});
    CHECK(stage_of(project).hash != plain.hash);
    CHECK(compile(project, first_area(project), Loadout{}).hash == plain.hash);

    remove_loadout(project, Id{7});
    CHECK(!first_area(project).settings.loadout.id);
}

TEST_CASE("a reactive platform waits for a rider, rises, returns and waits again") {
    Project project = level("S..........\n###...#####");
    const Id lift = place(project, {48, 16}, rising_platform(64));
    Player player(project);
    CHECK(player.play("300").count(EventKind::platform) == 0);
    player.play("26 right, 100");
    CHECK(player.feet().y == -48);
    CHECK(player.count(EventKind::platform) == 1);
    CHECK(player.play("35 right, 400").feet().y == 16);
    CHECK(player.count(EventKind::platform) == 1);
    CHECK(player.play("36 left, 100").feet().y == -48);

    const Trace trace = trace_of(project, "300, 26 right, 100");
    const Entity& entity = *find_entity(first_area(project), lift);
    CHECK(bounds_in(entity, scene_of(trace, 290)).y == 16);
    for (int tick = 326; tick <= trace.ticks(); ++tick) {
        REQUIRE(bounds_in(entity, scene_of(trace, tick)).y == trace.at(tick).feet.y);
    }
}

TEST_CASE("a falling platform gives half a second's warning, and comes back") {
    Project project = level("S..........\n###...#####\n###...#####\n###^^^#####\n###########");
    Platform platform = falling_platform();
    platform.surface = GENERATE(Solidity::one_way, Solidity::solid);
    platform.size.width = 44;
    place(project, {50, 16}, platform);
    CHECK(trace_of(project, "26 right, 15").samples.back().feet.y == 16);
    CHECK(trace_of(project, "26 right, 90").fate == Fate::died);
    const Trace there_and_back = trace_of(project, "60 right, 200, 60 left");
    CHECK(there_and_back.fate == Fate::running);
    CHECK(there_and_back.samples.back().feet.y == 16);
}

TEST_CASE("a reactive platform that runs once stays at its last key") {
    Project project = level("S\n.");
    place(
        project, {0, 16},
        Platform{
            .path = {.keys = {{0, {}}, {30, {0, -40}}}, .repeat = Repeat::once, .phase_ticks = 20},
            .starts = PathStart::stepped_on});
    Player player(project);
    CHECK(player.play("1").feet().y == 16);
    CHECK(player.play("500").feet().y == -24);
    CHECK(player.count(EventKind::platform) == 1);
}

TEST_CASE("random play in any moveset never ends up inside a wall") {
    std::mt19937 random(5);
    for (const Moveset moveset : jumping_movesets) {
        const Project project = with_moves(level(R"(
            ####################
            #..................#
            #..##.....==...#...#
            #..............#...#
            #......####....#...#
            #.S.........#......#
            ####################)"),
                                           moveset, abilities_of(moveset));
        Player player(project);
        for (const Input input : random_inputs(random, 50'000)) {
            step(player.state, input, player.stage, nullptr);
            const Body& body = player.hero().body;
            if (Obstacles(player.stage, body.feet, 0)
                    .overlaps_solid(box_of(body, player.stage.shape))) {
                FAIL(name_of(moveset) << " on tick " << player.state.tick);
            }
        }
        CHECK(player.hero().fate == Fate::running);
    }
}

TEST_CASE("a double jump ends a slide that has left the floor") {
    Project project = level(".\n.\nS\n####");
    edit_first_area(project).bounds.height = 1000;
    edit_first_area(project).settings.abilities.set(Ability::double_jump);
    Player player(project);
    player.play("1 right dash, 35 right slide, 2 right slide jump");
    CHECK(player.count(EventKind::double_jump) == 1);
    CHECK(player.velocity().y < 0);
    CHECK_FALSE(player.hero().body.low);
}
