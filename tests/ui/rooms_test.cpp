#include "support/catch.h"
#include "support/levels.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

Project pit_room() {
    Project project = level(R"(
        ######################
        #....................#
        #....................#
        #....................#
        #....................#
        #....................#
        #..S.................#
        #######........#######)");
    edit_first_area(project).settings.abilities = {Ability::jump};
    return project;
}

void place_doors(Driver& driver) {
    driver.click("Door");
    driver.click_at(driver.cell({1, 6}));
    driver.click("Door");
    driver.click_at(driver.cell({20, 6}));
}

void show_matrix_between_doors(Driver& driver) {
    place_doors(driver);
    driver.click("Verdict/Find routes as I edit");
    driver.press("Ctrl+M");
    driver.settle();
}

} // namespace

TEST_CASE("A door goes on the nearest edge and opens the wall, in one step") {
    Driver driver(pit_room());
    place_doors(driver);
    CHECK(terrain_text(driver.area(), {0, 3, 1, 5}) == "#/./././#");
    CHECK(describe(driver.area(), trips_of(driver.area()).back()) == "Right to Left");
    // An attempt that ends in a death has a way in, and no way out.
    const Trip back = trips_of(driver.area()).back();
    CHECK(trip_or_first(driver.area(), {back.from}).from == back.from);
    driver.press("Ctrl+Z");
    driver.press("Ctrl+Z");
    CHECK(driver.area().entities->size() == 1);
    CHECK(terrain_text(driver.area(), {0, 3, 1, 5}) == "#/#/#/#/#");
}

TEST_CASE("A matrix that rests on a guess says so in every cell", "[slow]") {
    Project project = pit_room();
    place(project, {152, 112}, Platform{});
    edit_first_area(project).doubts = {{DoubtTopic::level, "the pit is empty"}};
    Driver driver(project);
    show_matrix_between_doors(driver);
    CHECK(driver.shows("Left to Right/No upgrades/Casual?"));
    CHECK(driver.says("It rests on the import's guesses"));
}

TEST_CASE("The chances of things side by side do not hide each other") {
    Project project = pit_room();
    for (const int x : {100, 108}) {
        const Id coin = place(project, {x, 64}, Coin{});
        edit_entity(edit_first_area(project), coin).variation.chance = x == 100 ? 0.25 : 0.75;
    }
    Driver driver(project);
    CHECK(!driver.rect_of("25%").overlaps(driver.rect_of("75%")));
}

TEST_CASE("The matrix shows the variant that fails, and becomes a promise", "[slow]") {
    Project project = pit_room();
    const Id platform = place(project, {152, 112}, Platform{});
    Driver driver(project);
    show_matrix_between_doors(driver);
    CHECK(driver.shows("Left to Right/No upgrades/Casual"));

    driver.ui().workspace().select({platform});
    driver.wait(1);
    driver.enter("Chance", "0.5");
    driver.settle();
    CHECK(driver.says("all 2 variants"));
    driver.click("Left to Right/No upgrades/No route found");
    CHECK(driver.editor().ghosts.scenario().variant == Variant{{platform, true}});

    driver.click("Promise it");
    driver.settle();
    CHECK(driver.says("Every trip is always casual"));
    CHECK(driver.says("no route found"));
}

TEST_CASE("Flipping through variants changes what is played, and not the project") {
    Project project = pit_room();
    const Id platform = place(project, {152, 112}, Platform{});
    edit_entity(edit_first_area(project), platform).variation.jitter = {30, 0};
    Driver driver(project);
    driver.press("V");
    driver.press("V");
    CHECK(driver.says("Seed 2"));
    driver.press("F5");
    const Area wanted = with_variant(driver.area(), variant_for(driver.area(), 2));
    CHECK(wanted.entities != driver.area().entities);
    CHECK(*driver.editor().playtest.screen().game().area().entities == *wanted.entities);
    CHECK(driver.steps() == 0);
}

TEST_CASE("The map is rerolled, played, and opens its rooms") {
    Driver driver(open_project(source_path("samples/rooms")).project);
    driver.click("Map");
    const RoomMap before = *driver.editor().map_page.map;
    driver.click("Reroll");
    CHECK(driver.editor().map_page.map->links != before.links);
    driver.press("Ctrl+Z");
    CHECK(driver.editor().map_page.map->links == before.links);

    driver.click("Map/The Way Out");
    CHECK(driver.area().name == "The Way Out");
    driver.click("Map");
    driver.click("Play the map");
    CHECK(driver.editor().playtest.screen().game().area().name == "Atrium");
    CHECK(driver.editor().playtest.screen().game().visit().map->links == before.links);
}

TEST_CASE("The classic moveset is set by a preset, by feel, and by each choice and number") {
    Driver driver(pit_room());
    driver.click("Movement");
    driver.choose("Moveset", "Classic");
    driver.click("Feel/Floaty");
    CHECK(driver.project().tuning.gravity.rising == 400);
    driver.enter("Feel/Jump height", "80");
    CHECK(driver.says("to 80 px high"));
    driver.enter("Feel/Time to top", "0");
    CHECK(driver.says("Refused"));
    driver.click("Classic run/Instant start");
    CHECK(driver.project().tuning.classic_run.instant_start);
    driver.click("Classic run");
    driver.click("Movement/This area");
    driver.choose("Classic jump/Release", "Clamp");
    CHECK(driver.area().tuning == TuningOverrides{{"classic_jump.release", 1}});
}

TEST_CASE("Tuning that makes no sense is refused at its field") {
    Driver driver(pit_room());
    driver.click("Movement");
    driver.enter("Jump/Time up", "0");
    CHECK(driver.says("Refused"));
    CHECK(driver.steps() == 0);

    driver.choose("Moveset", "Dodge roll");
    CHECK(driver.area().settings.moveset == Moveset::dodge_roll);
    CHECK(driver.says("20 to 56 px high"));
    driver.enter("Held jump/Min height", "80");
    CHECK(driver.says("Refused"));
    CHECK(driver.project().tuning.held_jump.min_height == 20);
    driver.enter("Held jump/Min height", "30");
    CHECK_FALSE(driver.says("Refused"));
    CHECK(driver.says("30 to 56 px high"));
}

TEST_CASE("A loadout is made in the Movement tab, and played with") {
    Driver driver(pit_room());
    driver.click("Movement");
    driver.click("Loadouts");
    driver.click("New loadout");
    driver.enter("Loadouts/Name", "Late game");
    driver.click("Loadouts/Abilities/Dash");
    driver.choose("Loadout", "Late game");
    driver.press("F5");
    CHECK(driver.editor().playtest.screen().game().state().hero.abilities.has(Ability::dash));
}

} // namespace ghostline::test
