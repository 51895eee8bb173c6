#include "game/game_screen.h"
#include "support/catch.h"
#include "support/levels.h"
#include "support/worlds.h"

namespace ghostline::test {
namespace {

void play_script(Game& game, std::string_view script) {
    for (const Input input : inputs(script)) {
        game.tick(input);
    }
}

Vec2 feet_in_world(const Game& game) {
    return to_pixels(game.state().hero.body.feet) + to_real(game.area().place->position);
}

Project halls(std::string_view east) {
    return world_of({{"West", {0, 0}, R"(
        ########
        #.......
        #.......
        #S.k....
        ########)"},
                     {"East", {8, 0}, std::string(east)}});
}

} // namespace

TEST_CASE("A hero moves through four rooms exactly as through one area of the same terrain") {
    const std::vector<std::string> rows{"################", "#..............#", "#..............#",
                                        "#.....=....=...#", "#..............#", "#...==..#..==..#",
                                        "#......S.......#", "#.....=====....#", "#..............#",
                                        "#..h....../#...#", "#..h...../##~~.#", "################"};
    const auto part = [&](Rect cells) {
        std::string sketch;
        for (int y = cells.y; y < cells.bottom(); ++y) {
            sketch += rows[y].substr(cells.x, cells.width) + "\n";
        }
        return sketch;
    };
    const Point cut = GENERATE(Point{8, 7}, Point{9, 9}, Point{10, 8});
    const Moveset moveset = GENERATE(Moveset::dash_slide, Moveset::classic, Moveset::dodge_roll);
    Project project = world_of({{"A", {0, 0}, part({0, 0, cut.x, cut.y})},
                                {"B", {cut.x, 0}, part({cut.x, 0, 16 - cut.x, cut.y})},
                                {"C", {0, cut.y}, part({0, cut.y, cut.x, 12 - cut.y})},
                                {"D", cut, part({cut.x, cut.y, 16 - cut.x, 12 - cut.y})}});
    Project whole = level(part({0, 0, 16, 12}));
    for (Project* each : {&project, &whole}) {
        for (Shared<Area>& area : each->areas) {
            area.edit().settings.moveset = moveset;
            area.edit().settings.abilities = usual_abilities(moveset);
        }
    }
    std::mt19937 random(cut.x);
    std::size_t crossings = 0;
    for (int run = 0; run < 6; ++run) {
        Game game(project, first_area(project).id);
        Player one(whole);
        int ticks_together = 0;
        const Inputs pressed = random_inputs(
            random, 600,
            {Button::left, Button::right, Button::jump, Button::dash, Button::slide, Button::up});
        for (const Input input : pressed) {
            game.tick(input);
            step(one.state, input, one.stage, nullptr);
            if (feet_in_world(game) != one.feet()) {
                break;
            }
            ++ticks_together;
        }
        CHECK(ticks_together == 600);
        crossings += game.results().size() - 1;
    }
    CHECK(crossings > 10);
}

TEST_CASE("Keys go next door, stay taken, and a death restarts at the way in") {
    const Project project = halls(R"(
        ########
        .......#
        .......#
        ....^.E#
        ########)");
    Game game(project, first_area(project).id);
    while (game.results().back().deaths == 0) {
        game.tick({Button::right});
    }
    play_script(game, "30");
    CHECK(game.area().name == "East");
    CHECK(to_pixels(game.state().hero.body.feet) == Vec2{12, 64});
    CHECK(keys_of(game.state().hero).gold == 1);
    play_script(game, "30 left");
    CHECK(game.area().name == "West");
    CHECK(first_entity<Key>(game.area()) == nullptr);
    CHECK(keys_of(game.state().hero).gold == 1);
}

TEST_CASE("A hero who dies before finding a footing next door restarts in the room before") {
    const Project project = world_of({{"Top", {0, 0}, "#......#\n#S.....#\n###..###"},
                                      {"Pit", {0, 3}, "###..###\n#......#\n#^^^^^^#\n########"}});
    Game game(project, first_area(project).id);
    play_script(game, "22 right, 90");
    CHECK(game.results()[1].name == "Pit");
    CHECK(game.results()[1].deaths == 1);
    CHECK(game.area().name == "Top");
    CHECK(game.phase() == Game::Phase::playing);
}

TEST_CASE("A lock on the very edge of the next room stops a hero who has no key") {
    Project project = halls(R"(
        ########
        l......#
        l......#
        l.....E#
        ########)");
    const bool has_key = GENERATE(false, true);
    edit_room(project, "West", [&](Area& area) {
        area.settings.abilities = dash_slide_abilities;
        std::erase_if(area.entities.edit(),
                      [&](const Entity& each) { return !has_key && is_one_of<Key>(each); });
    });
    Game game(project, first_area(project).id);
    play_script(game, "35 right, 1 right dash, 200 right");
    CHECK(game.is_complete() == has_key);
    if (!has_key) {
        CHECK(feet_in_world(game).x == Approx(8 * 16 - 6).margin(0.01));
        play_script(game, "10 left");
        CHECK(game.area().name == "West");
    }
}

TEST_CASE("The part of an edge that no room lies against is still a wall") {
    const Project project = world_of({{"Tall", {0, 0}, "....\n....\n.S..\n####\n....\n....\n####"},
                                      {"Low", {4, 4}, "....\n...E\n####"}});
    Game game(project, first_area(project).id);
    play_script(game, "20 right, 20 right jump, 60 right");
    CHECK(game.area().name == "Tall");
    CHECK(feet_in_world(game).x == 58);
}

TEST_CASE("The camera glides from room to room, or scrolls on, and never jumps") {
    const std::string air(40, '.');
    std::string sketch;
    for (int row = 0; row < 20; ++row) {
        sketch += air + "\n";
    }
    Project project =
        world_of({{"West", {0, 0}, sketch + air.substr(8) + "S.......\n" + std::string(40, '#')},
                  {"East", {40, 0}, sketch + air + "\n" + std::string(40, '#')}});
    const RoomCamera kind = GENERATE(RoomCamera::slides, RoomCamera::scrolls);
    for (Shared<Area>& area : project.areas) {
        area.edit().settings.camera = kind;
    }
    GameScreen screen(Game(project, first_area(project).id));
    const auto left_of_view = [&] {
        return screen.view({960, 540}).origin.x + screen.game().area().place->position.x;
    };
    CHECK((left_of_view() == 160) == (kind == RoomCamera::slides));
    double longest_step = 0;
    for (int tick = 0; tick < 120; ++tick) {
        const double before = left_of_view();
        screen.advance(to_seconds(1), {Button::right});
        longest_step = std::max(longest_step, std::abs(left_of_view() - before));
    }
    CHECK(screen.game().area().name == "East");
    CHECK((left_of_view() == 640) == (kind == RoomCamera::slides));
    CHECK(longest_step < (kind == RoomCamera::slides ? 64 : 6));
}

TEST_CASE("A camera zone locks, bounds or offsets the view while the hero is in it") {
    Area area{.bounds = {0, 0, 4000, 2000}};
    const auto view_at = [&](CameraZone zone, Vec2 hero) {
        area.entities = std::vector<Entity>{{{1}, {1000, 1000}, zone}};
        Camera camera;
        camera.cut_to(hero, framing_at(area, hero));
        return camera.view({960, 540}, {}).visible();
    };
    CHECK(view_at({{800, 400}, CameraHold::lock}, {1010, 1010}).centre() == Vec2{1400, 1200});
    CHECK(view_at({{800, 400}, CameraHold::bound}, {1010, 1010}).origin() == Vec2{1000, 1000});
    CHECK(view_at({{800, 400}, CameraHold::offset, {0, -50}}, {1010, 1010}).centre() ==
          Vec2{1010, 960});
    CHECK(view_at({{800, 400}, CameraHold::lock}, {990, 1010}).centre() == Vec2{990, 1010});
}

} // namespace ghostline::test
