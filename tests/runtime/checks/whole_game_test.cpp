#include "checks/tour.h"
#include "game/game.h"
#include "runtime/checks/checking.h"
#include "runtime/rooms/rooms.h"

namespace ghostline::test {
namespace {

Project corridor() {
    return level(R"(
        ..............
        ..............
        ..............
        .S..........E.
        ##############)");
}

/// Too wide for one jump, and within two.
Project wide_pit() {
    return with_only(jump_only, level(R"(
        ......................
        ......................
        ......................
        .S..................E.
        ######.........#######)"));
}

Project hall() {
    return with_only(jump_only, level(R"(
        ############
        ............
        ............
        ............
        ############)"));
}

Exit& exit_of(Area& area) {
    return std::get<Exit>(edit_entity(area, first_entity<Exit>(area)->id).kind);
}

std::string problems_of(const Project& project) {
    const ProjectCheck check = check_project(project);
    std::string text;
    for (const Verdict* problem : problems_in(check)) {
        text += describe(project, *problem) + "\n";
    }
    return text;
}

} // namespace

TEST_CASE("a game whose areas lead to the end has no problems") {
    Project project = corridor();
    append_area(project, "Two", corridor());
    CHECK(check_project(project).ok());
    CHECK(problems_of(project).empty());
}

TEST_CASE("exits that lead round in a loop fail the game, and the area left out is named") {
    Project project = corridor();
    exit_of(append_area(project, "Two", corridor())).leads_to = {first_area(project).id};
    append_area(project, "Finale", corridor());
    const ProjectCheck check = check_project(project);
    CHECK(std::ranges::all_of(check.areas, &AreaCheck::ok));
    CHECK(!check.ok());
    CHECK(mentions(problems_of(project), "lead round in a loop"));
    CHECK(mentions(problems_of(project), "nobody can get to \"Finale\""));
}

TEST_CASE("an exit behind a block is a way that a player may take, though another is open") {
    Project project = with_only({Ability::jump, Ability::slash}, level(R"(
        ##############
        ####.........#
        #............#
        #E.......S..E#
        ##############)"));
    place(project, {48, 32}, Breakable{.size = {16, 32}});
    Area& side = append_area(project, "Side", corridor());
    exit_of(side).leads_to = {side.id};
    const Id side_id = side.id;
    const Id last = append_area(project, "Last", corridor()).id;
    for (Entity& entity : edit_first_area(project).entities.edit()) {
        if (auto* exit = std::get_if<Exit>(&entity.kind)) {
            exit->leads_to = {entity.position.x < 48 ? side_id : last};
            exit->size.width = 8;
        }
    }
    CHECK(mentions(problems_of(project), "a player who enters \"Side\" can never finish"));
    CHECK(!mentions(problems_of(project), "nobody can get to"));
}

TEST_CASE("a player who has broken a block to get to an exit has the attack that it took") {
    Project project = with_only(jump_only, level(R"(
        ##############
        ####.........#
        #............#
        #E....S.....E#
        ##############)"));
    place(project, {48, 32}, Breakable{.size = {16, 32}});
    place(project, {152, 56}, Upgrade{.ability = Ability::slash});
    const Id side = append_area(project, "Side", corridor()).id;
    for (Entity& entity : edit_first_area(project).entities.edit()) {
        if (auto* exit = std::get_if<Exit>(&entity.kind);
            exit != nullptr && entity.position.x < 48) {
            exit->leads_to = {side};
            exit->size.width = 8;
        } else if (exit != nullptr) {
            exit->leads_to = {first_area(project).id};
        }
    }
    SearchMemo memo;
    const Tour tour = take_tour({project, memo, {}});
    REQUIRE(std::ranges::count(tour.stops, side, &Stop::area) > 0);
    for (const Stop& stop : tour.stops) {
        CHECK((stop.area != side || stop.circumstances.carried.abilities.has(Ability::slash)));
    }
}

TEST_CASE("an exit behind a block is a way round an upgrade that the open exit cannot miss",
          "[slow]") {
    Project project = with_only({Ability::jump, Ability::slash}, level(R"(
        ################
        #..............#
        #..............#
        #.E.....S....E.#
        ################)"));
    place(project, {64, 16}, Breakable{.size = {16, 48}});
    for (const int y : {24, 40, 56}) {
        place(project, {170, y}, Upgrade{});
    }
    append_area(project, "Two", wide_pit());
    CHECK(!check_project(project).ok());
    CHECK(mentions(problems_of(project), "can never finish"));
}

TEST_CASE("an upgrade that may be left behind can still lead to a dead checkpoint or a trap",
          "[slow]") {
    const auto game_with = [](Ability ability, const Project& second) {
        Project project = with_only(jump_only, corridor());
        place(project, {100, 8}, Upgrade{.ability = ability});
        append_area(project, "Two", with_only(jump_only, second));
        return problems_of(project);
    };
    SECTION("a slide gets under a wall, to a checkpoint in a deadly pit") {
        Project second = level(R"(
            ################
            #......#.......#
            #......#.......#
            #.........S..E.#
            #....###########
            #....###########
            #....###########
            #....###########
            #....###########
            #....###########
            ################)");
        place(second, {64, 160}, Checkpoint{});
        place(second, {16, 152}, Killzone{});
        CHECK(game_with(Ability::dash, second).empty());
        CHECK(mentions(game_with(Ability::slide, second), "respawns at the checkpoint"));
    }
    SECTION("a hammer breaks the only step") {
        Project second = level(R"(
            ############
            #..........#
            #..........#
            #.........E#
            #......#####
            #......#####
            #......#####
            #.S....#####
            ############)");
        place(second, {96, 96}, Breakable{.size = {16, 32}, .yields_to = YieldsTo::hammer});
        CHECK(game_with(Ability::slash, second).empty());
        CHECK(mentions(game_with(Ability::hammer, second), "there is a trap"));
    }
}

TEST_CASE("an area with no exit fails, unless it is a draft, which the game passes over") {
    Project project = corridor();
    append_area(project, "Middle", level(".S.\n###"));
    append_area(project, "Last", corridor());
    CHECK(!check_project(project).areas[1].ok());
    CHECK(mentions(problems_of(project), "\"Middle\" has no exit"));
    CHECK(!mentions(problems_of(project), "nobody can get to"));

    project.areas[1].edit().is_draft = true;
    const ProjectCheck check = check_project(project);
    CHECK(check.ok());
    CHECK(check.areas[1].find(Claim::layout)->reason == "the area has no exit");
    Game game(project, first_area(project).id);
    for (const Input input : inputs("150 right")) {
        game.tick(input);
    }
    CHECK(game.area().name == "Last");
}

TEST_CASE("a game that is all drafts has nothing to finish") {
    Project project = corridor();
    edit_first_area(project).is_draft = true;
    CHECK(!check_project(project).ok());
}

TEST_CASE("upgrades are carried from area to area", "[slow]") {
    Project project = corridor();
    const Id pit = append_area(project, "Pit", wide_pit()).id;
    REQUIRE(!check_project(project).ok());

    SECTION(
        "one that lies in the way lets the game be finished, and stepping round it is a warning") {
        place(project, {110, 52}, Upgrade{});
        const ProjectCheck check = check_project(project);
        CHECK(check.ok());
        CHECK(check.carried.at(pit).abilities.has(Ability::double_jump));
        CHECK(mentions(problems_of(project), "after stepping round an upgrade"));
        CHECK(check_area(project, *project.areas[1]) == check.areas[1]);
    }
    SECTION("one that a player walks past under leaves that player stuck") {
        place(project, {110, 8}, Upgrade{});
        const ProjectCheck check = check_project(project);
        CHECK(check.game.front().ok());
        CHECK(!check.ok());
        CHECK(mentions(problems_of(project),
                       "a player who enters \"Pit\" without Double jump can never finish"));
    }
}

TEST_CASE("an ability is not needed if an upgrade from the area before does instead", "[slow]") {
    Project project = corridor();
    Area& pit = append_area(project, "Pit", with_only({Ability::jump, Ability::dash}, wide_pit()));
    pit.promises = {{NeedsAbility{Ability::dash}}};
    CHECK(check_project(project).ok());

    place(project, {110, 8}, Upgrade{});
    const Verdict verdict = *check_project(project).areas[1].find(Claim::promise);
    CHECK(verdict.reason == "without dash, coming in with Double jump, route found");
}

TEST_CASE("an upgrade that can only be had by dying is kept after the death", "[slow]") {
    Project project = with_only(jump_only, level(R"(
        .........................
        .......S...............E.
        #..######.........#######
        #..#.....................
        #..#.....................
        #..#.....................
        #..#.....................
        #..#.....................
        #..#.....................
        #..#.....................
        #..#.....................
        #..#.....................)"));
    CHECK(!check_project(project).ok());
    place(project, {32, 180}, Upgrade{});
    CHECK(check_project(project).ok());

    edit_first_area(project).settings.abilities.set(Ability::dash);
    CHECK(!verdict_on(project, NeedsAbility{Ability::dash}).ok());
}

TEST_CASE("a casual route may use what every way to its area has taught", "[slow]") {
    Project project = corridor();
    Area& pit = append_area(project, "Pit", with_only({Ability::jump, Ability::dash}, wide_pit()));
    pit.promises = {{CasualRoute{}}};
    append_area(project, "Lesson", corridor()).teaches = {Ability::dash};
    CHECK(!check_project(project).areas[1].ok());

    std::swap(project.areas[1], project.areas[2]);
    CHECK(check_project(project).areas[2].ok());

    place(project, {0, 32}, Exit{.size = {8, 32}, .leads_to = {project.areas[2]->id}});
    CHECK(!check_project(project).areas[2].ok());
}

TEST_CASE("a map is judged by the trips that it needs") {
    Project project = hall();
    place(project, {60, 64}, Spawn{});
    place(project, {176, 16}, Door{.side = Side::right});
    project.map.rooms = 3;
    Project middle = hall();
    add_side_doors(middle);
    append_area(project, "Middle", middle).on_map = OnMap::once;

    SECTION("with no exit in any room") {
        CHECK(mentions(problems_of(project), "no room of the map has an exit"));
    }
    Project end = hall();
    place(end, {0, 16}, Door{});
    place(end, {140, 32}, Exit{});
    append_area(project, "End", end);
    SECTION("with a way through") {
        CHECK(problems_of(project).empty());
    }
    SECTION("with a wall across a room on the way") {
        edit_terrain(project.areas[1].edit()).fill({5, 0, 1, 5}, 1);
        CHECK(!check_project(project).is_game_ok());
        CHECK(mentions(problems_of(project), "in \"Middle\", left to right: "));
    }
}

TEST_CASE("a drop into a wing with no way back is a dead end, though the game can be finished") {
    Project project = with_only(jump_only, level(R"(
        ############
        ..........##
        ..........##
        .S......E.##
        ####..######
        ####..######
        ####..######
        ####..######
        ####..######
        ####........
        ####........
        ####........
        ############)"));
    Project cellar = hall();
    place(cellar, {0, 16}, Door{.leads_to = {first_area(project).id}});
    const Id wing = append_area(project, "Cellar", cellar).id;
    place(project, {176, 144}, Door{.side = Side::right, .leads_to = {wing}});
    const ProjectCheck check = check_project(project);
    CHECK(check.game.front().ok());
    CHECK(!check.is_game_ok());
    CHECK(mentions(problems_of(project), "enters \"Cellar\" by the left door can never finish"));
}

TEST_CASE("a check that remembers earlier ones gives the same answers as a fresh one", "[slow]") {
    Project project = corridor();
    append_area(project, "Pit", wide_pit());
    CheckMemo memo;
    CHECK(check_project(project, {.memo = &memo}) == check_project(project));
    place(project, {110, 52}, Upgrade{});
    CHECK(check_project(project, {.memo = &memo}) == check_project(project));
    edit_terrain(project.areas[1].edit()).fill({6, 4, 9, 1}, 1);
    CHECK(check_project(project, {.memo = &memo}) == check_project(project));
}

} // namespace ghostline::test
