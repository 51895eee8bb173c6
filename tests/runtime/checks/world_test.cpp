#include "game/game.h"
#include "runtime/checks/checking.h"
#include "support/worlds.h"

namespace ghostline::test {
namespace {

std::string world_problems(const Project& project, const ProjectCheck& check) {
    std::string text;
    for (const Verdict* problem : problems_in(check)) {
        text += describe(project, *problem) + "\n";
    }
    return text;
}

Game game_after(const Project& project, const Playthrough& run) {
    Game game(project, run.parts.front().area);
    for (const Input input : run.inputs()) {
        game.tick(input);
        game.skip_leaving();
    }
    return game;
}

std::vector<std::string> rooms_on(const Project& project, const Playthrough& run) {
    std::vector<std::string> names;
    for (const RunPart& part : run.parts) {
        names.push_back((*find_area(project, part.area))->name);
    }
    return names;
}

/// The key is to the left, and its lock to the right.
Project key_world() {
    return world_of({{"Hall", {8, 0}, R"(
        ########
        ........
        ........
        ...S....
        ########)"},
                     {"Cellar", {0, 0}, R"(
        ########
        #.......
        #.......
        #k......
        ########)"},
                     {"Gate", {16, 0}, R"(
        ########
        l......#
        l......#
        l.....E#
        ########)"}});
}

/// The ledge is too high for one jump, unless `has_crate`.
Project vault_world(bool has_crate) {
    Project project = world_of({{"Hall", {0, 0}, std::string(R"(
        ############
        #...........
        #...........
        #...........
        #..........#
        #..........#
        #..........#
        #.....S..)") + (has_crate ? "##" : "..") + R"(#
        #........)" + (has_crate ? "##" : "..") + R"(#
        ############)"},
                                {"Vault", {12, 0}, R"(
        ########
        .......#
        .......#
        ......E#
        ########)"}});
    edit_room(project, "Hall", [](Area& area) { add_entity(area, {{1}, {24, 132}, Upgrade{}}); });
    edit_room(project, "Vault", [](Area& area) { area.promises = {{NotBefore{}}}; });
    return project;
}

} // namespace

TEST_CASE("A draft beside a room is checked, and changes nothing about the game that ships") {
    Project project = world_of({{"Hall", {0, 0}, "######\n......\n......\n.S..E.\n######"},
                                {"Annex", {6, 0}, "######\n.....#\n.....#\n...S.#\n######"}});
    edit_room(project, "Annex", [](Area& area) { area.is_draft = true; });
    const ProjectCheck check = check_project(project);
    CHECK(check.ok());
    CHECK(check.areas.size() == 2);
    CHECK(check_area(project, room_named(project, "Annex")).is_draft);
}

TEST_CASE("the world's ghost fetches the key first, and the game itself plays its run to the end") {
    const Project project = key_world();
    const ProjectCheck check = check_project(project);
    CHECK(world_problems(project, check).empty());
    const WorldReport& world = *check.world;
    CHECK(rooms_on(project, world.run) ==
          std::vector<std::string>{"Hall", "Cellar", "Hall", "Gate"});
    CHECK(game_after(project, world.run).is_complete());
    CHECK(world.phases == std::vector<std::string>{"From the start", "With a gold key"});
    CHECK(world.phase_of.at(room_named(project, "Cellar").id) == 0);
    CHECK(world.phase_of.at(room_named(project, "Gate").id) == 1);
}

TEST_CASE("a wall across a passage breaks the world, and says where") {
    Project project = key_world();
    CheckMemo memo;
    REQUIRE(check_project(project, {.memo = &memo}).ok());
    const Project open = project;
    const int column = GENERATE(7, 5);
    edit_room(project, "Hall", [&](Area& area) { edit_terrain(area).fill({column, 0, 1, 5}, 1); });
    const ProjectCheck check = check_project(project, {.memo = &memo});
    CHECK(check == check_project(project));
    CHECK(!check.game.front().ok());
    CHECK(check.game.front().where.area == room_named(project, "Hall").id);
    CHECK(check.game.front().place == Point{128, 40});
    CHECK(check.world->run.outcome != Outcome::found);
    CHECK(mentions(world_problems(project, check),
                   column == 7 ? "meets a wall of \"Hall\"" : "the exit is walled off"));
    CHECK(check_project(open, {.memo = &memo}).ok());
}

TEST_CASE("a jump across the edge counts, though the next room has no floor there") {
    const int gap = GENERATE(2, 8);
    const std::string air = "............\n............\n............\n............\n";
    const Project project =
        world_of({{"West",
                   {0, 0},
                   air + ".S..........\n" + std::string(12 - gap, '#') + std::string(gap, '.')},
                  {"East",
                   {12, 0},
                   air + "..........E.\n" + std::string(gap, '.') + std::string(12 - gap, '#')}});
    const ProjectCheck check = check_project(project);
    CHECK(check.game.front().ok() == (gap == 2));
    CHECK(game_after(project, check.world->run).is_complete() == (gap == 2));
}

TEST_CASE("to get a toe into the room above is not to get up there") {
    const bool is_thin = GENERATE(true, false);
    const std::string shaft = is_thin ? "" : "###..###\n###..###\n###..###\n";
    const Project project =
        world_of({{"Low", {0, is_thin ? 4 : 7}, "###..###\n#......#\n#......#\n#S.##..#\n########"},
                  {"High", {0, 0}, "########\n#......#\n#.....E#\n###..###\n" + shaft}},
                 {Ability::jump, Ability::double_jump});
    const ProjectCheck check = check_project(project);
    CHECK(check.game.front().ok() == is_thin);
    CHECK(check.world->phase_of.contains(room_named(project, "High").id) == is_thin);
}

TEST_CASE("a drop is one way, and a room under it with no way on is a dead end", "[slow]") {
    const bool has_exit_below = GENERATE(true, false);
    const std::string deep = "#......#\n#......#\n#......#\n#......#\n#......#\n";
    Project project = world_of(
        {{"Top", {0, 0}, "########\n#......#\n#......#\n#......#\n#S....E#\n###..###"},
         {"Pit",
          {0, 6},
          "###..###\n" + deep + (has_exit_below ? "#.....E#" : "#......#") + "\n########"}});
    edit_room(project, "Pit", [](Area& area) { area.promises = {{WayBack{}}}; });
    const ProjectCheck check = check_project(project);
    INFO(world_problems(project, check));
    REQUIRE(check.world->one_ways.size() == 1);
    CHECK(check.world->one_ways[0].into == room_named(project, "Pit").id);
    CHECK(!check.world->one_ways[0].has_way_round);
    const std::string problems = world_problems(project, check);
    CHECK(mentions(problems, "no way back to \"Top\" was found from the top opening"));
    CHECK(mentions(problems, "who enters \"Pit\" by the top opening can never finish") !=
          has_exit_below);
}

TEST_CASE("a promise of order holds, until a crate lets a ghost get there first", "[slow]") {
    const Project sound = vault_world(false);
    CHECK(world_problems(sound, check_project(sound)).empty());

    const Project broken = vault_world(true);
    const Area& vault = room_named(broken, "Vault");
    const AreaCheck check = check_area(broken, vault);
    const Verdict& verdict = *check.find(Claim::promise);
    CHECK(verdict.claim == "Not reached before Double jump");
    REQUIRE(!verdict.ok());
    REQUIRE(verdict.run);
    const Game game = game_after(broken, **verdict.run);
    CHECK(game.area().id == vault.id);
    CHECK(!game.state().hero.abilities.has(Ability::double_jump));
}

TEST_CASE("a promise of order can name a key or a room, and is never kept for want of meaning") {
    Project project = key_world();
    const auto holds = [&](std::string_view room, const NotBefore& promise) {
        edit_room(project, room, [&](Area& area) { area.promises = {{promise}}; });
        return check_area(project, room_named(project, room)).find(Claim::promise)->ok();
    };
    const Ref<Area> cellar{room_named(project, "Cellar").id};
    const Ref<Area> gate{room_named(project, "Gate").id};
    CHECK(holds("Gate", {Milestone::key}));
    CHECK(!holds("Gate", {.needs = Milestone::key, .key = KeyColor::red}));
    CHECK(holds("Gate", {.needs = Milestone::area, .area = cellar}));
    CHECK(!holds("Cellar", {.needs = Milestone::area, .area = gate}));
    CHECK(!holds("Gate", {Milestone::area}));
    CHECK(!holds("Gate", {Milestone::ability, Ability::jump}));
}

TEST_CASE("overlapping rooms are a failure with a place") {
    Project project = key_world();
    edit_room(project, "Cellar", [](Area& area) { area.place->position.x += 32; });
    const AreaCheck check = check_first(project);
    CHECK(mentions(check.find(Claim::layout)->reason, "overlaps \"Cellar\""));
    CHECK(check.find(Claim::layout)->place == Point{16, 40});
    CHECK(!check.ok());
}

TEST_CASE("the world's exit leads past its other rooms, to the next area") {
    Project project = key_world();
    std::swap(project.areas[1], project.areas[2]);
    append_area(project, "Finale", level("S...E\n#####"));
    const ProjectCheck check = check_project(project);
    CHECK(rooms_on(project, check.world->run).back() == "Finale");
    CHECK(game_after(project, check.world->run).is_complete());
}

TEST_CASE("in a maze of rooms, the game plays the run that was found", "[slow]") {
    const Project project = random_world(12, GENERATE(1, 2, 3));
    const ProjectCheck check = check_project(project);
    CHECK(check.game.front().reason == "from \"Room 1\" to the end");
    CHECK(game_after(project, check.world->run).is_complete());
}

} // namespace ghostline::test
