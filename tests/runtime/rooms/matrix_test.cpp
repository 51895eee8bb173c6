#include "checks/check.h"
#include "replay/trace.h"
#include "rooms/skips.h"
#include "rooms/staging.h"
#include "runtime/rooms/rooms.h"

#include <set>

namespace ghostline::test {
namespace {

constexpr Id double_jump_loadout{77};

/// A plain jump cannot cross the pit, and a double jump can.
Project room_with_a_pit() {
    Project project = level(R"(
        ......................
        ......................
        ......................
        ......................
        ......................
        ......................
        #######........#######)");
    edit_first_area(project).settings.abilities = {Ability::jump};
    project.loadouts = {Loadout{double_jump_loadout, "Double jump", {{Ability::double_jump}}}};
    add_side_doors(project);
    return project;
}

Verdict matrix_verdict(Project project, const EveryVariant& promise) {
    edit_first_area(project).promises = {{promise}};
    return *check_area(project, first_area(project), {}).find(Claim::promise, 0);
}

Fate fate_on_trip(const Project& project, std::string_view script, Trip trip = {}) {
    const Stage stage = compile(project, staged(project, first_area(project), {trip}));
    return replay(stage, *stage.spawn, inputs(script)).fate;
}

} // namespace

TEST_CASE("The matrix grades each trip for each loadout, and its routes replay", "[slow]") {
    const Project project = room_with_a_pit();
    const Area& area = first_area(project);
    const Matrix matrix = work_out_matrix(project, area);
    REQUIRE(matrix.cells.size() == 4);
    CHECK(describe(area, matrix.trips[1]) == "Right to Left");
    for (std::size_t trip = 0; trip < 2; ++trip) {
        CHECK(matrix.at(trip, 0)->grade == Grade::none);
        const MatrixCell& cell = *matrix.at(trip, 1);
        REQUIRE(cell.grade == Grade::casual);
        const Stage stage = compile(project, area, cell);
        const Trace trace = replay(stage, *stage.spawn, cell.finding.inputs);
        CHECK(trace.fate == Fate::exit);
        CHECK((trace.samples.back().feet.x > 300) == (trip == 0));
    }
}

TEST_CASE("One compile of a trip gives the same as staging it and compiling that") {
    Project project = room_with_a_pit();
    for (Entity& entity : edit_first_area(project).entities.edit()) {
        if (auto* door = std::get_if<Door>(&entity.kind)) {
            // The hero would arrive inside the locked door, which is solid.
            door->lock.until = Until::signal;
            door->arrival.x = door->side == Side::left ? -12 : 12;
        }
    }
    const Area& area = first_area(project);
    for (const Trip trip : trips_of(area)) {
        const Scenario scenario{trip, {}, {double_jump_loadout}};
        const StagedArea once = compile_staged(project, area, scenario);
        CHECK((once.area == staged(project, area, scenario)));
        CHECK(once.stage.hash == compile(project, once.area).hash);
    }
}

TEST_CASE("A trip that needs a move which the area does not teach is for experts", "[slow]") {
    Project project = room_with_a_pit();
    edit_first_area(project).settings.abilities = dash_slide_abilities;
    CHECK(work_out_matrix(project, first_area(project)).at(0, 0)->grade == Grade::expert);
    CHECK_FALSE(matrix_verdict(project, {}).ok());
    CHECK(matrix_verdict(project, {.is_casual = false}).ok());
}

TEST_CASE("A cell is as bad as its worst variant, which a broken promise shows", "[slow]") {
    Project project = room_with_a_pit();
    const Id platform = place(project, {152, 96}, Platform{});
    CHECK(matrix_verdict(project, {}).ok());

    variation_of(project, platform).chance = 0.9;
    const Verdict verdict = matrix_verdict(project, {});
    REQUIRE_FALSE(verdict.ok());
    CHECK(verdict.witness->circumstances.scenario.variant == Variant{{platform, true}});
    CHECK(matrix_verdict(project, {.loadouts = {{double_jump_loadout}}}).ok());
}

TEST_CASE("A promise about a trip or a loadout that is gone fails", "[slow]") {
    const Project project = room_with_a_pit();
    CHECK(matrix_verdict(project, {.loadouts = {{double_jump_loadout}, {Id{5}}}}).reason ==
          "the project has no such loadout");
    CHECK(matrix_verdict(project, {.trip = Trip{{Id{5}}}}).reason == "the area has no such trip");
}

TEST_CASE("The matrix points out the platform that an upgrade makes needless", "[slow]") {
    Project project = room_with_a_pit();
    place(project, {152, 96}, falling_platform());
    const Matrix matrix = work_out_matrix(project, first_area(project));
    REQUIRE(matrix.skips.size() == 2);
    CHECK(describe(first_area(project), matrix, matrix.skips[0]) ==
          "Double jump skips the falling platform at 152, 96");

    project.loadouts = {Loadout{Id{78}, "Wall jump", {{Ability::wall_jump}}}};
    CHECK(work_out_matrix(project, first_area(project)).skips.empty());
}

TEST_CASE("A trip cannot go through another door", "[slow]") {
    Project project = room_with_a_pit();
    place(project, {112, 96}, Platform{.size = {128, 8}});
    place(project, {176, -200}, Door{.size = {16, 296}, .side = Side::top});
    const Matrix matrix = work_out_matrix(project, first_area(project));
    CHECK(describe(first_area(project), matrix.trips[0]) == "Left to Right");
    CHECK(matrix.at(0, 0)->grade == Grade::none);
}

TEST_CASE("A locked door stops a trip's route, and is safe to lean on") {
    Project project = level("..........\n..........\n..........\n##########");
    const auto [left, right] = add_side_doors(project);
    CHECK(fate_on_trip(project, "120 right") == Fate::exit);
    CHECK(fate_on_trip(project, "120 left") == Fate::died);

    for (const Id door : {left, right}) {
        std::get<Door>(edit_entity(edit_first_area(project), door).kind).lock = {Until::signal};
    }
    CHECK(fate_on_trip(project, "120 right") == Fate::running);
    CHECK(fate_on_trip(project, "120 left") == Fate::running);
}

TEST_CASE("An exit in a trip's way ends it, even in a roll, unless it is locked") {
    Project project = level("..........\n..........\n..........\n##########");
    const auto [left, right] = add_side_doors(project);
    AreaSettings& settings = edit_first_area(project).settings;
    settings.moveset = Moveset::dodge_roll;
    settings.abilities = {Ability::jump, Ability::dash};
    const Id exit = place(project, {48, 16}, Exit{.size = {2, 32}});
    const std::string roll = "3 right, 1 right dash, 200 right";
    CHECK(fate_on_trip(project, roll, {{left}, {right}}) == Fate::died);
    std::get<Exit>(edit_entity(edit_first_area(project), exit).kind).lock = {Until::signal};
    CHECK(fate_on_trip(project, roll, {{left}, {right}}) == Fate::exit);
}

TEST_CASE("The end of the last wave is no arrival at a door") {
    Project project = level("..........\n..........\n..........\n##########");
    const auto [left, right] = add_side_doors(project);
    edit_first_area(project).waves = {{.advance = Advance::time, .time = 200}};
    CHECK(fate_on_trip(project, "300", {{left}}) == Fate::exit);
    CHECK(fate_on_trip(project, "300", {{left}, {right}}) == Fate::died);
    CHECK(fate_on_trip(project, "120 right", {{left}, {right}}) == Fate::exit);
}

TEST_CASE("A room with more trips than are tried fails its check") {
    Project project = level("..........\n..........\n..........\n##########");
    add_side_doors(project);
    for (int door = 2; door < 11; ++door) {
        CHECK_FALSE(has_too_many_trips(first_area(project)));
        place(project, {16 * door, -200}, Door{.side = Side::top});
    }
    CHECK(check_area(project, first_area(project)).find(Claim::layout)->reason ==
          "the room has more than 90 trips");
}

TEST_CASE("The game fails its check when the room with the exit fits nowhere") {
    Project project = level("..........\n..........\n....S.....\n##########");
    add_side_doors(project);
    Project other = level("..........\n..........\n....E.....\n##########");
    const Id door = place(other, {64, 0}, Door{.side = Side::top});
    Area last = first_area(other);
    last.id = {2};
    last.name = "Vault";
    project.areas.emplace_back(last);
    CHECK(check_project(project).game.front().reason ==
          "no room of the map has an exit, as \"Vault\" fits nowhere with seed 1");

    std::get<Door>(edit_entity(project.areas[1].edit(), door).kind).side = Side::left;
    edit_entity(project.areas[1].edit(), door).position = {0, 0};
    CHECK(check_project(project).ok());
}

TEST_CASE("The matrix tries no variant that no seed can give") {
    Project project = level("S.........E\n###########");
    for (const int x : {40, 100}) {
        variation_of(project, place(project, {x, 8}, Killzone{})) = {0, "one of", 1};
    }
    const auto presences = [&] {
        std::set<std::size_t> counts;
        for (const auto& [name, variant] : sample_variants(first_area(project)).variants) {
            counts.insert(with_variant(first_area(project), variant).entities->size());
        }
        return counts;
    };
    CHECK(presences() == std::set<std::size_t>{3});
    variation_of(project, place(project, {0, -50}, Platform{})).jitter = {8, 8};
    CHECK(presences() == std::set<std::size_t>{4});
}

TEST_CASE("A promise about no upgrades outlasts a new loadout that has none") {
    Project project = level("S...E\n#####");
    project.loadouts = {Loadout{Id{5}, "New"}};
    CHECK(matrix_verdict(project, {.loadouts = {Ref<Loadout>{}}}).ok());
}

TEST_CASE("A kept route says that its door is gone, and outlasts its loadout", "[slow]") {
    Project project = room_with_a_pit();
    const Trip trip = trips_of(first_area(project)).front();
    const Scenario scenario{.trip = trip, .loadout = {double_jump_loadout}};
    const Stage stage = compile(project, staged(project, first_area(project), scenario));
    edit_first_area(project).routes = {
        Route{.id = {3}, .inputs = find_route(stage, {.polish = 0}).inputs, .scenario = scenario}};
    edit_first_area(project).promises = {{AllCoins{}}};
    const auto verdict = [&] {
        return *check_area(project, first_area(project)).find(Claim::route);
    };
    remove_loadout(project, double_jump_loadout);
    CHECK(verdict().ok());
    std::erase_if(edit_first_area(project).entities.edit(),
                  [&](const Entity& entity) { return entity.id == trip.to.id; });
    CHECK(verdict().reason == "its door was deleted");
}

} // namespace ghostline::test
