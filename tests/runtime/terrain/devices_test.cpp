#include "game/game.h"
#include "runtime/fights.h"

namespace ghostline::test {
namespace {

double highest_of(const Trace& trace) {
    return std::ranges::min(trace.samples, {}, [](const Sample& each) { return each.feet.y; })
        .feet.y;
}

/// A floor at y 48, with the spawn at 24.
Project passageway(std::string_view things = "") {
    return level(".\n.\n.S" + std::string(things) + "\n" + std::string(40, '#'));
}

Lever touch_switch(SwitchMode mode = SwitchMode::once) {
    return {.yields_to = YieldsTo::touch, .mode = mode, .on_ticks = 60};
}

} // namespace

TEST_CASE("a spring throws every moveset 128 px, whatever is held") {
    const Moveset moveset = GENERATE(from_range(jumping_movesets));
    const Project project = with_moves(level(".\n.\n.S\n##"), moveset);
    Project sprung = project;
    place(sprung, {16, 40}, Spring{});
    for (const char* script : {"60", "1, 59 jump", "1, 5 jump, 5, 5 jump, 44"}) {
        CHECK(highest_of(trace_of(sprung, script)) == Approx(48 - 128).margin(0.1));
    }
}

TEST_CASE("a spring ends a dash, gives it back, and lends no jump") {
    Player player(passageway("..*"));
    player.play("8 right dash");
    REQUIRE(player.count(EventKind::spring) == 1);
    CHECK(player.play("5, 1 jump").count(EventKind::jump) == 0);
    CHECK(player.play("5, 2 right dash").count(EventKind::dash) == 2);
}

TEST_CASE("a spring throws sideways and down, against what is held") {
    Project project = passageway();
    place(project, {16, 40}, Spring{.direction = Direction::right});
    Player player(project);
    const double thrown_from = player.play("1").feet().x;
    CHECK(player.play("19 left").feet().x == Approx(thrown_from + 128).margin(0.01));

    Project shaft = level(".\n.S");
    edit_first_area(shaft).bounds.height = 400;
    place(shaft, {16, 16}, Spring{.direction = Direction::down});
    Player faller(shaft);
    const double thrown_at = faller.play("1").feet().y;
    CHECK(faller.play("19 jump").feet().y == Approx(thrown_at + 128).margin(0.01));
}

TEST_CASE("a ladder does not catch a thrown hero just because up is held") {
    Project project = level(".h.\n.h.\n.h.\n.h.\n.S.\n###");
    place(project, {16, 0}, Spring{.direction = Direction::down, .distance = 40});
    Player player(project);
    while (player.count(EventKind::spring) == 0 && player.state.tick < 200) {
        player.play("1 up");
    }
    const double thrown_from = player.feet().y;
    CHECK(player.play("5 up").feet().y > thrown_from + 25);
}

TEST_CASE("a refill is taken only when something is spent, and returns after 150 ticks") {
    Project project = with_moves(passageway(), Moveset::dash_slide, {Ability::double_jump});
    place(project, {24, -16}, Refill{});
    Player player(project);
    CHECK(player.play("20 jump").count(EventKind::refill) == 0);
    CHECK(player.play("1, 1 jump").count(EventKind::refill) == 1);
    CHECK(player.play("1, 1 jump").count(EventKind::double_jump) == 2);
    CHECK(player.play("70, 20 jump, 1, 1 jump, 60").count(EventKind::refill) == 1);
    CHECK(player.play("20 jump, 1, 1 jump").count(EventKind::refill) == 2);
}

TEST_CASE("a lock is solid until it is touched with a key, which it uses up") {
    CHECK(Player(passageway("..l")).play("60 right").feet().x == 58);
    Player player(passageway("k.l.l"));
    CHECK(player.play("60 right").feet().x == 90);
    CHECK(keys_of(player.hero()) == Keys{});

    Project project = passageway("k");
    place(project, {64, 0}, KeyLock{.color = KeyColor::red});
    CHECK(Player(project).play("60 right").feet().x == 58);
}

TEST_CASE("cells of a lock that touch open together, and those that meet at a corner do not") {
    Player player(level("......l\n...lll.\n.Skl.l.\n#######"));
    player.play("60 right");
    CHECK(player.count(EventKind::key_used) == 3);
    CHECK(player.feet().x > 112);
}

TEST_CASE("a death gives back keys and locks, unless a checkpoint came after them") {
    const auto keys_after_death = [](std::string_view things) {
        const Project project = passageway(things);
        Game game(project, first_area(project).id);
        while (game.life() == 1) {
            game.tick({Button::right});
        }
        return keys_of(game.state().hero).gold;
    };
    CHECK(keys_after_death("ck.^") == 0);
    CHECK(keys_after_death("kc.^") == 1);
    CHECK(keys_after_death("kklc.^") == 1);
}

TEST_CASE("keys are carried into the next area") {
    Project project = passageway("kkl.E");
    Area next = first_area(passageway("l.l.E"));
    next.id = {9};
    project.areas.emplace_back(next);
    Game game(project, first_area(project).id);
    for (int tick = 0; tick < 200; ++tick) {
        game.tick({Button::right});
    }
    CHECK(game.area().id == next.id);
    CHECK(to_pixels(game.state().hero.body.feet.x) == 58);
}

TEST_CASE("a timed killzone is on for 60 ticks and then off for 60") {
    const auto dies = [](std::string_view script) {
        return trace_of(passageway(".!"), script).fate == Fate::died;
    };
    CHECK(dies("30 right"));
    CHECK_FALSE(dies("60, 30 right"));
    CHECK(dies("112, 30 right"));
}

TEST_CASE("a timed platform holds only while it is on") {
    Project project = level(".S\n.\n.\n.\n##");
    place(project, {0, 16}, Platform{.schedule = {.is_timed = true, .phase_ticks = 30}});
    Player player(project);
    CHECK(player.play("29").feet().y == 16);
    CHECK(player.play("30").feet().y == 64);
}

TEST_CASE("a switch opens a gate for good, for a time, or to and fro") {
    const auto gets_through = [](SwitchMode mode, const std::string& before) {
        Project project = passageway();
        place(project, {56, 40}, touch_switch(mode));
        place(project, {128, 0}, Gate{});
        return Player(project).play(before + "80 right").feet().x > 150;
    };
    const std::string dawdle = "25 right, 100, ";
    const std::string pass_thrice = "25 right, 25 left, ";
    CHECK(gets_through(SwitchMode::once, dawdle));
    CHECK(gets_through(SwitchMode::timed, ""));
    CHECK_FALSE(gets_through(SwitchMode::timed, dawdle));
    CHECK(gets_through(SwitchMode::toggle, dawdle));
    CHECK(gets_through(SwitchMode::toggle, pass_thrice));
    CHECK_FALSE(gets_through(SwitchMode::toggle, "12 right, 12 left, "));
}

TEST_CASE("a signal swaps blocks, turns killzones on and off, and starts paths") {
    Project project = passageway();
    place(project, {56, 40}, touch_switch());
    SECTION("blocks") {
        place(project, {96, 0},
              Platform{{16, 48}, Solidity::solid, {}, {}, false, {}, {OnSignal::turns_off}});
        place(project, {160, 0},
              Platform{{16, 48}, Solidity::solid, {}, {}, false, {}, {OnSignal::turns_on}});
        CHECK(Player(project).play("100 right").feet().x == 154);
    }
    SECTION("killzones") {
        place(project, {96, 40}, Killzone{.wiring = {OnSignal::turns_off}});
        place(project, {160, 40}, Killzone{.wiring = {OnSignal::turns_on}});
        const Trace trace = trace_of(project, "100 right");
        CHECK(trace.fate == Fate::died);
        CHECK(trace.samples.back().feet.x > 150);
    }
    SECTION("a path, which then goes on") {
        const Path path{.keys = {{0, {}, Easing::linear}, {40, {0, -40}, Easing::linear}}};
        place(project, {300, 0}, Platform{.path = path, .wiring = {OnSignal::starts_path}});
        Player player(project);
        const auto height = [&] {
            return -to_pixels(
                player.stage.platforms[0].box_at(player.state.tick, player.state.world.devices).y);
        };
        player.play("100");
        CHECK(height() == 0);
        while (player.count(EventKind::switch_tripped) == 0) {
            player.play("1 right");
        }
        player.play("200");
        CHECK(height() == 40);
    }
}

TEST_CASE("wind carries the hero, and an updraught lifts it") {
    Project project = passageway();
    place(project, {0, -200}, Wind{{400, 248}});
    CHECK(Player(project).play("60").feet().x == Approx(24 + 80).margin(0.01));
    Project updraught = passageway();
    place(updraught, {0, -200}, Wind{{400, 248}, Direction::up});
    CHECK(Player(updraught).play("60").velocity().y == Approx(-80).margin(0.1));
}

TEST_CASE("a teleporter puts the hero at its partner, which does not send it straight back") {
    Project project = passageway();
    place(project, {48, 16}, Teleporter{});
    place(project, {400, 16}, Teleporter{});
    Player player(project);
    CHECK(player.play("12 right, 60").feet().x == Approx(412).margin(8));
    CHECK(player.count(EventKind::teleport) == 1);
    CHECK(player.play("20 right, 25 left").feet().x < 60);
}

TEST_CASE("a hero who can stomp bounces off an enemy that allows it") {
    const auto land_on = [](Abilities abilities, bool allows) {
        Project project = with_moves(level(".S\n.\n.\n.\n###"), Moveset::dash_slide, abilities);
        EnemyType type = dummy();
        type.can_be_stomped = allows;
        place(project, {24, 64}, Enemy{define(project, type)});
        Player player(project);
        player.play("25");
        return player;
    };
    const Player stomper = land_on({Ability::stomp}, true);
    CHECK(stomper.state.fight.enemies[0].health == 7);
    CHECK(stomper.count(EventKind::hurt) == 0);
    CHECK(stomper.velocity().y < 0);
    CHECK(land_on({Ability::stomp}, false).count(EventKind::hurt) == 1);
    CHECK(land_on({}, true).count(EventKind::hurt) == 1);
}

TEST_CASE("a platform passes on its speed if it is set to, and carries enemies") {
    Project project = level(".\n.S\n.");
    const Path path{.keys = {{0, {}, Easing::linear}, {200, {400, 0}}}};
    const Id platform = place(project, {0, 32}, Platform{.size = {96, 8}, .path = path});
    place(project, {80, 32}, Enemy{define(project, dummy())});
    CHECK(place_of(Player(project).play("31")).x == Approx(80 + 60).margin(0.1));
    CHECK(Player(project).play("10, 20 jump").feet().x == Approx(24 + 22).margin(0.1));
    std::get<Platform>(edit_entity(edit_first_area(project), platform).kind).passes_speed = true;
    CHECK(Player(project).play("10, 20 jump").feet().x == Approx(24 + 60).margin(0.1));
}

TEST_CASE("a platform that stops short throws its rider up") {
    Project project = level(".\n.S\n.");
    const Path path{.keys = {{0, {}, Easing::linear}, {10, {0, -60}}}, .repeat = Repeat::once};
    place(project, {0, 32}, Platform{.path = path, .passes_speed = true});
    CHECK(highest_of(trace_of(project, "60")) < 32 - 60 - 60);
}

TEST_CASE("an entity of the designer's own type acts as its type says, or as it does itself") {
    Project project = passageway();
    const Id type{5};
    project.entity_types.emplace_back(EntityType{.id = type, .acts_as = {Spring{.distance = 64}}});
    const Id mushroom = place(project, {16, 32}, Custom{{type}});
    CHECK(highest_of(trace_of(project, "30")) == Approx(48 - 64).margin(0.1));
    auto& own = std::get<Custom>(edit_entity(edit_first_area(project), mushroom).kind);
    own.acts_as = {Killzone{}};
    own.path.keys = {{0, {200, 0}}, {60, {}}};
    CHECK(trace_of(project, "30").fate == Fate::running);
    CHECK(trace_of(project, "60").fate == Fate::died);
}

} // namespace ghostline::test
