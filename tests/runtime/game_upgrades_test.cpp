#include "game/controls.h"
#include "game/game.h"
#include "movesets.h"

using namespace ghostline;
using namespace ghostline::test;

namespace {

void play_on(Game& game, std::string_view script) {
    for (const Input input : inputs(script)) {
        game.tick(input);
    }
}

bool has_double_jump(const Game& game) {
    return game.state().hero.abilities.has(Ability::double_jump);
}

/// A double jump between spikes and an exit, and then an area of another moveset.
Project two_rooms() {
    Project project = level("^.S...E\n#######");
    place(project, {64, 8}, Upgrade{});
    Area second = first_area(with_moves(level("S......E\n########"), Moveset::dodge_roll));
    second.id = Id{2};
    project.areas.emplace_back(second);
    return project;
}

Input halves_of(std::initializer_list<KeyChanged> keys) {
    Controls controls;
    controls.moveset = Moveset::two_button;
    controls.reserved = {"P"};
    for (const KeyChanged& key : keys) {
        controls.handle(key);
    }
    return controls.held();
}

KeyChanged key_down(const std::string& name) {
    return {name, name, true};
}

} // namespace

TEST_CASE("an upgrade is kept through a death, and the next attempt says that it had it") {
    const Project project = two_rooms();
    Game game(project, first_area(project).id);
    play_on(game, "12 right, 26 left, 20, 30 jump, 1, 5 jump");
    REQUIRE(game.results().back().deaths == 1);
    CHECK(has_double_jump(game));
    CHECK(game.state().world.devices.size() == 1);

    game.end_attempt();
    const Attempt last = game.take_attempts().back();
    CHECK(last.carried == Upgrade{}.given());
    const Route route{.inputs = last.inputs, .carried = last.carried};
    CHECK(!first_difference(last.trace, replay(stage_of(project), {40, 16}, route)));
    CHECK(
        first_difference(last.trace, replay(stage_of(project), {40, 16}, route.inputs.unpacked())));

    game.restart();
    CHECK(!has_double_jump(game));
}

TEST_CASE("an upgrade is carried into the next area, until the run begins again") {
    const Project project = two_rooms();
    Game game(project, first_area(project).id);
    play_on(game, "30 right, 30");
    REQUIRE(game.area().id == Id{2});
    CHECK(has_double_jump(game));
    game.restart();
    CHECK(has_double_jump(game));
    play_on(game, "60 right, 30");
    REQUIRE(game.phase() == Game::Phase::results);
    game.restart();
    CHECK(!has_double_jump(game));
}

TEST_CASE("rewinding gives an upgrade back, and an edit of the moveset does not") {
    Project project = two_rooms();
    Game game(project, first_area(project).id);
    play_on(game, "12 right");
    game.update(with_moves(project, Moveset::two_button));
    CHECK(has_double_jump(game));
    while (game.rewind()) {
    }
    CHECK(!has_double_jump(game));
    play_on(game, "1 left, 2 left right");
    CHECK(mode_name(game.state().hero) == "charging");
}

TEST_CASE("reactive platforms are at rest again after a death at a checkpoint") {
    Project project = level("S.......\n##......\n..^^^^^^\n########");
    place(project, {32, 16}, falling_platform());
    place(project, {64, 16}, Checkpoint{});
    Game game(project, first_area(project).id);
    play_on(game, "24 right");
    REQUIRE(game.state().world.checkpoint);
    while (game.life() == 1) {
        game.tick({});
    }
    play_on(game, "2");
    CHECK(game.state().world.devices.set_off_at(game.stage().platforms[0].entity) == 1);
}

TEST_CASE("with two buttons, the halves of the keyboard and of the pad are left and right") {
    for (const char* name : {"F5", "5", "T", "G", "B", "F", "Space", "Shift", "Left", "Down"}) {
        CHECK(halves_of({key_down(name)}) == Input{Button::left});
    }
    for (const char* name : {"F6", "F10", "6", "Y", "H", "N", "/", "Enter", "Right", "Up"}) {
        CHECK(halves_of({key_down(name)}) == Input{Button::right});
    }
    CHECK(halves_of({key_down("Esc"), key_down("P"), key_down("Ctrl")}).empty());
    CHECK(halves_of({key_down("Shift"), {"Shift", "Shift", true, false, true}}) == both_directions);
    CHECK(halves_of({key_down("A"), key_down("S"), {"A", "A"}}) == Input{Button::left});

    Controls controls;
    controls.moveset = Moveset::two_button;
    controls.handle(PadChanged{{PadControl::a, PadControl::rb}});
    CHECK(controls.held() == Input{Button::right});
    controls.is_armed = true;
    CHECK(controls.held() == Input{Button::right, Button::attack});
}

TEST_CASE("a pickup that was changed in a duplicated area is there, whatever its original gave") {
    Project project = level("S...E\n#####");
    const Id pickup = place(project, {40, 8}, Upgrade{});
    Area copy = first_area(project);
    copy.id = Id{2};
    edit_entity(copy, pickup).kind = Upgrade{.ability = Ability::slash};
    project.areas.emplace_back(copy);

    Game game(project, first_area(project).id);
    for (int tick = 0; tick < 200 && game.results().size() == 1; ++tick) {
        game.tick({Button::right});
    }
    REQUIRE(game.results().back().brought.devices.set_off_at(pickup));
    CHECK(game.state().world.devices.empty());
}

TEST_CASE("a block stands though it has the id of an upgrade that was taken in another area") {
    Project project = level("S...E\n#####");
    const Id shared = place(project, {40, 8}, Upgrade{});
    Area copy = first_area(project);
    copy.id = Id{2};
    edit_entity(copy, shared).kind = Breakable{.size = {16, 32}};
    edit_entity(copy, shared).position = {32, -16};
    project.areas.emplace_back(copy);

    Game game(project, first_area(project).id);
    play_on(game, "300 right");
    CHECK(game.results().size() == 2);
    CHECK(game.phase() == Game::Phase::playing);
    CHECK(!game.state().world.devices.set_off_at(shared));
}
