#include "menus/control_help.h"
#include "runtime/visitor.h"

namespace ghostline::test {
namespace {

void remove_spawn(Project& project, Id area) {
    std::erase_if(edit_area(project, area).entities.edit(),
                  [](const Entity& entity) { return std::holds_alternative<Spawn>(entity.kind); });
}

} // namespace

TEST_CASE("Pausing stops the timer, and the key that resumes does not jump") {
    Visitor visitor(corridors(2), {}, Id{1});
    visitor.dawdle(10);
    SECTION("by Esc") {
        visitor.tap("Esc");
    }
    SECTION("by Start") {
        visitor.tap(PadControl::start);
    }
    SECTION("by the host") {
        visitor.standalone.pause();
    }
    visitor.wait(60);
    CHECK(visitor.game().timer_ticks() == 10);
    visitor.hold("Space");
    visitor.wait(5);
    CHECK(visitor.game().timer_ticks() == 15);
    CHECK(visitor.game().state().hero.body.on_floor);
    visitor.hold("Space", false);
    visitor.hold("Space");
    visitor.wait(5);
    CHECK_FALSE(visitor.game().state().hero.body.on_floor);
}

TEST_CASE("A direction still held from the game does not run through a menu") {
    Visitor visitor(corridors(2), {}, Id{1});
    visitor.hold("Down");
    visitor.send(PadChanged{{PadControl::down}});
    visitor.standalone.pause();
    visitor.send(KeyChanged{"Down", "Down", true, true});
    visitor.wait(60);
    const int life = visitor.game().life();
    visitor.tap("Enter");
    CHECK(visitor.standalone.screen() == Screen::playing);
    CHECK(visitor.game().life() == life);
}

TEST_CASE("The pause menu restarts the run, comes back from the area select, and quits") {
    Visitor visitor(corridors(2), {}, Id{1});
    visitor.walk_into_area(2);
    visitor.tap("Esc");
    visitor.choose("Select area");
    CHECK(visitor.standalone.grid().chosen() == 1);
    visitor.click(AreaGrid::back_button);
    REQUIRE(visitor.standalone.screen() == Screen::paused);
    visitor.choose("Restart run");
    CHECK(visitor.game().area().name == "1");
    CHECK(visitor.game().timer_ticks() == 0);
    visitor.tap("Esc");
    visitor.tap("Up");
    CHECK_FALSE(visitor.standalone.wants_to_quit());
    visitor.tap("Enter");
    CHECK(visitor.standalone.wants_to_quit());
}

TEST_CASE("The area select scrolls to the last of many areas, which is played alone") {
    Visitor visitor(corridors(20));
    visitor.tap(PadControl::down);
    visitor.tap(PadControl::a);
    const AreaGrid& grid = visitor.standalone.grid();
    REQUIRE_FALSE(grid.card(18));
    SECTION("by holding down on a pad") {
        visitor.send(PadChanged{{PadControl::down}});
        visitor.wait(90);
        visitor.tap(PadControl::a);
    }
    SECTION("by the wheel") {
        visitor.send(WheelTurned{{0, -40}});
        visitor.click(grid.card(18).value());
    }
    visitor.finish();
    CHECK(visitor.game().results().size() == 1);
    CHECK(visitor.game().area().name == "19");
    visitor.choose("Next area");
    CHECK(visitor.game().area().name == "20");
}

TEST_CASE("An area whose exit leads back into it still ends when played alone") {
    Project project = corridors(1);
    Area& area = edit_first_area(project);
    std::get<Exit>(edit_entity(area, first_entity<Exit>(area)->id).kind).leads_to = {area.id};
    Visitor visitor(project);
    visitor.choose("Select area");
    visitor.tap("Enter");
    const int time = visitor.finish();
    CHECK(visitor.standalone.bests().of_area({1}).ticks() == time);
}

TEST_CASE("An area with no spawn cannot be chosen, and stops a run without a record") {
    Project project = corridors(3);
    remove_spawn(project, {1});
    remove_spawn(project, {3});
    Visitor visitor(project);
    visitor.choose("Select area");
    visitor.picture();
    visitor.tap("Enter");
    CHECK(visitor.standalone.screen() == Screen::areas);
    visitor.tap("Esc");
    visitor.choose("Start run");
    visitor.finish();
    visitor.picture();
    CHECK(visitor.game().area().name == "2");
    CHECK(visitor.stored.runs.empty());

    remove_spawn(project, {2});
    Visitor stranded(project);
    stranded.picture();
    CHECK(stranded.standalone.menu().items.front().label == "Select area");
}

TEST_CASE("Any events, in any window, leave records that all hold") {
    Project project = corridors(14, "S.E\n###");
    project.name = "Очень длинное название\nигры 忍者 " + std::string(300, 'W');
    edit_area(project, {2}).name = project.name + "\xff";
    remove_spawn(project, {13});
    const std::array keys{"Right", "Right", "Up", "Down", "Enter", "Enter", "Esc", "R", "Space"};
    const std::array windows{Size{1, 1}, Size{320, 180}, Size{200, 900}, Size{2000, 120}};
    std::mt19937 random(6);
    Visitor visitor(project);
    std::set<Screen> seen;
    for (int turn = 0; turn < 3000; ++turn) {
        visitor.window = windows[random() % windows.size()];
        const std::string key = keys[random() % keys.size()];
        visitor.hold(key, random() % 3 != 0);
        if (random() % 8 == 0) {
            visitor.click({random() % 480 * 1.0, random() % 270 * 1.0, 0, 0});
        }
        visitor.wait(static_cast<int>(random() % 30));
        visitor.standalone.draw(visitor.painter, visitor.window);
        seen.insert(visitor.standalone.screen());
    }
    CHECK(seen.size() >= 7);
    REQUIRE_FALSE(visitor.stored.clears.empty());
    const Bests bests(project, visitor.stored);
    for (const Clear& clear : visitor.stored.clears) {
        CHECK(bests.of_area(clear.area).ticks().value() <= clear.ticks());
    }
}

TEST_CASE("A long name is cut between letters, to fit its room") {
    Font font;
    const std::string cut = shortened(font, "Длинное\nназвание области", 20, 150);
    CHECK(cut == "Длинное наз…");
    CHECK(text_width(font, cut, 20) <= 150);
    CHECK(shortened(font, "Short", 20, 150) == "Short");
}

TEST_CASE("The help names only moves that the hero has, by keys that make them") {
    Project project = level("S\n#");
    edit_first_area(project).settings.abilities = {Ability::dash};
    const std::vector<ControlHelp> help = game_help(Game(project, first_area(project).id));
    CHECK(std::ranges::count(help, "Jump", &ControlHelp::action) == 0);
    const auto dash = std::ranges::find(help, "Dash", &ControlHelp::action);
    REQUIRE(dash != help.end());
    CHECK(dash->keys == default_game_keys().at(Button::dash));
    CHECK(std::ranges::count(help, "Attack", &ControlHelp::action) == 0);
}

TEST_CASE("The help names the keys of the hero's attacks") {
    Project project = level("S\n#");
    edit_first_area(project).settings.abilities = {Ability::hammer, Ability::fireball};
    const std::vector<ControlHelp> help = game_help(Game(project, first_area(project).id));
    for (const auto& [action, button] :
         {std::pair("Attack", Button::attack), std::pair("Fireball", Button::aim)}) {
        const auto line = std::ranges::find(help, action, &ControlHelp::action);
        REQUIRE(line != help.end());
        CHECK(line->keys == default_game_keys().at(button));
    }
}

TEST_CASE("A game of rooms starts in the map's first room, which its card plays from too") {
    Project project = level("..........\n..........\n....S.....\n##########");
    place(project, {0, 0}, Door{});
    place(project, {144, 0}, Door{.side = Side::right});
    for (const std::uint64_t id : {2, 3}) {
        Area room = first_area(project);
        room.id = {id};
        project.areas.emplace_back(room);
    }
    remove_spawn(project, {2});
    project.map.first_room = {{3}};

    Visitor visitor(project);
    visitor.choose("Start run");
    CHECK(visitor.standalone.race()->game().area().id == Id{3});

    visitor.tap("Esc");
    visitor.choose("Select area");
    CHECK(visitor.standalone.grid().chosen() == 1);
    CHECK_FALSE(visitor.standalone.grid().card(2));
    visitor.tap("Enter");
    visitor.walk_until([&] { return visitor.standalone.race()->game().results().size() > 2; });
}

TEST_CASE("A game's controls include what its pickups give") {
    Project project = level("S...E\n#####");
    edit_first_area(project).settings.abilities = {Ability::jump};
    CHECK(std::ranges::count(game_help(project), "Dash", &ControlHelp::action) == 0);
    place(project, {40, 8}, Upgrade{.ability = Ability::dash});
    CHECK(std::ranges::count(game_help(project), "Dash", &ControlHelp::action) == 1);
}

} // namespace ghostline::test
