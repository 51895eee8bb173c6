#include "game/game_screen.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

/// Holds right until the game is in `phase`, and returns the ticks that took.
int run_until(Game& game, Game::Phase phase, Input input = {Button::right}) {
    int ticks = 0;
    do {
        game.tick(input);
        REQUIRE(++ticks < 2000);
    } while (game.phase() != phase);
    return ticks;
}

Project three_corridors() {
    Project project = level("S.o.E\n#####");
    for (const std::uint64_t number : {2, 3}) {
        Area area = first_area(project);
        area.id = {number};
        area.name = std::to_string(number);
        project.areas.emplace_back(area);
    }
    return project;
}

} // namespace

TEST_CASE("Exits lead through the areas in order, and then to the results") {
    const Project project = three_corridors();
    Game game(project, first_area(project).id);
    run_until(game, Game::Phase::results);
    REQUIRE(game.results().size() == 3);
    CHECK(game.results()[1].name == "2");
    CHECK(game.results()[2].coins == 1);
    CHECK(game.timer_ticks() == 3 * game.results()[0].ticks);
    CHECK(game.take_attempts().size() == 3);
}

TEST_CASE("An exit can lead to a named area") {
    Project project = three_corridors();
    Area& area = edit_first_area(project);
    std::get<Exit>(edit_entity(area, first_entity<Exit>(area)->id).kind).leads_to = {Id{3}};
    Game game(project, area.id);
    run_until(game, Game::Phase::leaving);
    run_until(game, Game::Phase::playing);
    CHECK(game.area().name == "3");
}

TEST_CASE("A run stops, and says why, at an area with no spawn") {
    Project project = three_corridors();
    project.areas[1].edit().entities = {};
    Game game(project, first_area(project).id);
    run_until(game, Game::Phase::results);
    CHECK(game.obstacle() == "the area \"2\" has no spawn");
    CHECK_FAILS_SAYING(Game(project, Id{2}), "has no spawn");
}

TEST_CASE("Death restarts within 0.3 s, at half speed until then, and the timer runs on") {
    const Project project = level("S.o.^\n#####");
    Game game(project, first_area(project).id);
    const int lived = run_until(game, Game::Phase::dying);
    for (int tick = 0; tick < 10; ++tick) {
        game.tick({});
    }
    CHECK(game.state().tick == lived + 5);
    const int waited = 10 + run_until(game, Game::Phase::playing);
    CHECK(to_seconds(waited) <= 0.3);
    CHECK(game.timer_ticks() == lived + waited);
    CHECK(to_pixels(game.state().hero.body.feet) == Vec2{8, 16});
    CHECK(game.results().back().coins == 0);
    CHECK(game.results().back().deaths == 1);
}

TEST_CASE("A checkpoint keeps the place, and the coins taken before it") {
    Project project = level("S.o...o.^\n#########");
    place(project, {72, 16}, Checkpoint{});
    Game game(project, first_area(project).id);
    for (int life = 0; life < 2; ++life) {
        run_until(game, Game::Phase::dying);
        CHECK(game.results().back().coins == 2);
        run_until(game, Game::Phase::playing);
        CHECK(to_pixels(game.state().hero.body.feet) == Vec2{72, 16});
        CHECK(game.results().back().coins == 1);
    }
    const Attempt second = game.take_attempts().at(1);
    CHECK(replay(game.stage(), second.start.value(), second.inputs).ticks() ==
          second.trace.ticks());
}

TEST_CASE("A jump held through a death does not jump in the next life") {
    const Project project = level("S.^\n###");
    Game game(project, first_area(project).id);
    run_until(game, Game::Phase::dying);
    run_until(game, Game::Phase::playing, {Button::jump});
    game.tick({Button::jump});
    CHECK(game.state().hero.body.on_floor);
}

TEST_CASE("New tuning is felt on the next tick") {
    Project project = level("S.........\n##########");
    GameScreen screen(Game(project, first_area(project).id));
    screen.advance(0.1, {Button::right});
    project.tuning.run.speed = 50;
    screen.game().update(project);
    screen.advance(to_seconds(1), {Button::right});
    CHECK(screen.game().state().hero.body.velocity.x == to_speed(50));
}

TEST_CASE("A press that is shorter than a tick still counts") {
    const Project project = level("S.\n##");
    GameScreen screen(Game(project, first_area(project).id));
    screen.advance(0.001, {}, {Button::jump});
    screen.advance(0.02, {});
    CHECK(screen.game().state().hero.body.velocity.y < 0);
}

TEST_CASE("The game runs 60 ticks a second at any frame rate") {
    const int frames = GENERATE(30, 60, 75, 144);
    TickPacer pacer;
    int ticks = 0;
    for (int frame = 0; frame < 10 * frames; ++frame) {
        ticks += pacer.ticks_for(1.0 / frames);
    }
    CHECK(ticks == Approx(600).margin(1));
}

TEST_CASE("The timer shows real milliseconds") {
    CHECK(format_timer(0) == "00:00.000");
    CHECK(format_timer(1) == "00:00.017");
    CHECK(format_timer(61 * 60 + 59) == "01:01.983");
}

TEST_CASE("The camera leads in the direction held, and stays inside the area") {
    const CameraTuning tuning;
    const Rect area{0, 0, 2000, 1000};
    Camera camera;
    camera.cut_to({1000, 500}, {area});
    for (int tick = 0; tick < 600; ++tick) {
        camera.follow({1000, 500}, 1, {area}, tuning);
    }
    const View view = camera.view({960, 540}, tuning);
    CHECK(view.zoom == 2);
    CHECK(view.visible().centre().x == Approx(1080).margin(0.1));

    camera.cut_to({5, 995}, {area});
    CHECK(camera.view({960, 540}, tuning).visible() == RectF{0, 730, 480, 270});
}

TEST_CASE("rewinding out of a death takes back the death and its time") {
    const Project project = level("S....E\n##..##");
    Game game(project, first_area(project).id);
    while (game.life() == 1) {
        game.tick({Button::right});
    }
    REQUIRE(game.results().back().deaths == 1);
    game.rewind();
    CHECK(game.results().back().deaths == 0);
    CHECK(game.timer_ticks() == game.state().tick);
}

} // namespace ghostline::test
