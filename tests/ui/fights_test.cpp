#include "enemies/definitions.h"
#include "merging/merge.h"
#include "support/catch.h"
#include "support/levels.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

Project fight_yard() {
    return level(R"(
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        .S................E.
        ####################)");
}

/// Through the menu, as the palette may have scrolled out of sight.
void put(Driver& driver, std::string_view kind, Point cell) {
    driver.ui().commands.trigger("place_" + std::string(kind));
    driver.wait(1);
    driver.click_at(driver.cell(cell));
}

const Weapon& first_weapon(Driver& driver) {
    return *driver.project().weapons.front();
}

const WeaponPreview& preview_in(Driver& driver) {
    return *driver.editor().enemy_editor.range.preview();
}

void add_wave(Driver& driver, std::string_view kind) {
    driver.click("Add wave");
    driver.click("add/" + std::string(kind));
}

} // namespace

TEST_CASE("The first enemy that is placed brings a definition, and patrols on the timeline") {
    Driver driver(fight_yard());
    put(driver, "enemy", {10, 6});
    REQUIRE(driver.project().enemies.size() == 1);
    CHECK(driver.steps() == 1);

    driver.click("Add key");
    const Image at_rest = driver.picture_of("Canvas/View");
    driver.editor().playhead.go_to(70);
    driver.wait(1);
    CHECK(to_pixels(driver.editor().canvas_state.fight_preview.at(70).fight.enemies.at(0).at).x >
          180);
    CHECK(driver.picture_of("Canvas/View") != at_rest);

    driver.click("Edit Guard");
    driver.enter("Definition/Health", "7");
    driver.click("Add rule");
    CHECK(driver.project().enemies.front()->health == 7);
    CHECK(driver.project().enemies.front()->rules.size() == 1);
}

TEST_CASE("Deleting a definition that is in use asks first, and can be undone") {
    Driver driver(fight_yard());
    put(driver, "enemy", {10, 6});
    const Project before = driver.project();
    driver.click("Enemies");
    driver.click("Definition/Delete");
    CHECK(driver.says("The enemy at 168, 112"));
    driver.click("Cancel");
    CHECK(driver.project() == before);

    driver.click("Definition/Delete");
    driver.click("Delete");
    CHECK(driver.project().enemies.empty());
    CHECK(first_entity<Enemy>(driver.area()) == nullptr);
    driver.press("Ctrl+Z");
    CHECK(driver.project() == before);

    driver.click("Duplicate");
    driver.click("Definition/Delete");
    CHECK(driver.project() == before);
}

TEST_CASE("The pattern editor fires at a dragged target, and its slider changes the phase") {
    Driver driver(fight_yard());
    driver.click("Enemies");
    driver.click("New weapon");
    driver.choose("Part/Aim", "Tracking");
    const Vec2 target = driver.rect_of("Range/Target").centre();
    driver.drag({target, target + Vec2{200, -100}});
    driver.click("Restart");
    driver.wait(100);
    CHECK(preview_in(driver).hits() > 0);
    CHECK(to_pixels(preview_in(driver).bullets().front().at).x > 50);

    driver.choose("Part/Kind", "Phases, by health");
    driver.click("Add part");
    driver.click("Emitter");
    driver.enter("Part/Count", "12");
    REQUIRE(first_weapon(driver).root.children.size() == 2);
    CHECK(first_weapon(driver).root.children[0].emitter.aim == Aim::tracking);
    driver.click("Restart");
    driver.wait(10);
    CHECK(preview_in(driver).bullets().size() == 1);

    const RectF slider = driver.rect_of("Preview/Health");
    driver.click_at({slider.x + slider.width / 4, slider.centre().y});
    driver.click("Restart");
    driver.wait(10);
    CHECK(preview_in(driver).bullets().size() == 12);
}

TEST_CASE("A weapon that names itself is a problem that leads to it, and still previews") {
    Driver driver(fight_yard());
    driver.click("Enemies");
    driver.click("New weapon");
    driver.click("Add part");
    driver.click("Another weapon");
    driver.enter("Definition/Name", "Loop");
    driver.choose("Part/Weapon", "Loop");
    driver.wait(20);
    CHECK(preview_in(driver).bullets().size() == 1);

    driver.click("Overview");
    driver.click("The weapon \"Loop\" refers to itself");
    CHECK(driver.editor().navigator.page == Page::enemies);
}

TEST_CASE("Waves are listed, their entries and paths are dragged, and play starts from one") {
    Driver driver(fight_yard());
    driver.click("Waves");
    add_wave(driver, "Dialogue");
    add_wave(driver, "Enemies");
    REQUIRE(driver.area().waves.size() == 2);
    const auto squad = [&] { return driver.area().waves[1].squads.at(0); };
    driver.drag({driver.window_of(to_real(squad().entry)), driver.window_of({-16, 40})});
    driver.drag({driver.window_of(to_real(squad().target)), driver.window_of({96, 40})});
    CHECK(squad().entry == Point{-16, 40});
    CHECK(squad().target == Point{96, 40});

    const double reach = 7 / driver.editor().navigator.viewport().zoom();
    const Handle plus = driver.editor().tools.handles(driver.ui().workspace(), reach).back();
    driver.drag({driver.window_of(plus.at), driver.window_of({200, 64})});
    REQUIRE(squad().path.keys.size() == 2);
    CHECK(squad().path.keys[1].offset == Point{104, 24});

    driver.click("Play from this wave");
    driver.hold_for("Right", 40);
    const State& state = driver.editor().playtest.screen().game().state();
    CHECK(state.fight.wave.index == 1);
    CHECK(state.fight.enemies.size() == 1);

    driver.press("Esc");
    driver.press("K");
    driver.press("Enter");
    CHECK(driver.area().routes.at(0)->head_start.wave == 1);
    insert_wave(driver.ui().workspace(), 0, WaveKind::checkpoint);
    CHECK(driver.area().routes.at(0)->head_start.wave == 2);
    move_wave(driver.ui().workspace(), 2, 1);
    CHECK(driver.area().routes.at(0)->head_start.wave == 1);
}

TEST_CASE("Esc leaves a dialogue's text as it was typed") {
    Driver driver(fight_yard());
    driver.click("Waves");
    add_wave(driver, "Dialogue");
    driver.click("Wave/Text");
    driver.type(" Run!");
    driver.press("Esc");
    CHECK(driver.area().waves.at(0).text == "Here they come. Run!");

    driver.click("Overview");
    CHECK(driver.says("lets the player skip the waves"));
}

TEST_CASE("A gate is as large as the drag that places it") {
    Driver driver(fight_yard());
    driver.ui().commands.trigger("place_gate");
    driver.wait(1);
    driver.drag({driver.cell({9, 1}), driver.cell({9, 6})});
    CHECK(bounds_of(*first_entity<Gate>(driver.area())) == Rect{144, 16, 16, 96});
}

TEST_CASE("An exit behind a fight says so, in place of a time") {
    Project project = fight_yard();
    Area& area = edit_first_area(project);
    area.settings.abilities.set(Ability::hammer);
    std::get<Exit>(edit_entity(area, first_entity<Exit>(area)->id).kind).lock.until =
        Until::enemies_beaten;
    Driver driver(project);
    CHECK(driver.says("14 start-up, 5 active and 16 recovery ticks"));
    put(driver, "enemy", {10, 6});
    driver.click("Verdict/Find routes as I edit");
    driver.settle();
    CHECK(driver.shows("Verdict/Fastest/Depends on a fight"));
}

TEST_CASE("A kept route that fights its way through becomes both ghosts", "[slow]") {
    Driver driver(open_project(source_path("samples/barrage")).project);
    driver.click("Verdict/Find routes as I edit");
    driver.settle();
    CHECK(driver.editor().ghosts.finder.found(RouteStyle::casual)->finding.is_fought);
    CHECK(driver.editor().ghosts.finder.found(RouteStyle::fast)->finding.is_fought);
}

TEST_CASE("Definitions that are added on both sides of a merge are all kept") {
    const Project base = fight_yard();
    Project mine = base;
    Project theirs = base;
    add_enemy(mine, Id{1}, Moveset::fly);
    add_weapon(theirs, Id{2});
    const Project merged = merge(base, mine, theirs, true).project;
    CHECK(merged.enemies == mine.enemies);
    CHECK(merged.weapons == theirs.weapons);
}

} // namespace ghostline::test
