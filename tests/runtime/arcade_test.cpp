#include "arcade/arcade.h"
#include "arcade/control_help.h"
#include "arcade/splits_view.h"
#include "image/compositor.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

using namespace arcade;

constexpr double one_frame = 1.0 / ticks_per_second;

Project corridors(std::uint64_t count, std::string_view sketch = "S.o.E\n#####") {
    Project project = level(sketch);
    Area area = first_area(project);
    project.areas.clear();
    for (area.id = {1}; area.id.bits <= count; ++area.id.bits) {
        area.name = std::to_string(area.id.bits);
        project.areas.emplace_back(area);
    }
    return project;
}

void remove_spawn(Project& project, Id area) {
    std::erase_if(edit_area(project, area).entities.edit(),
                  [](const Entity& entity) { return std::holds_alternative<Spawn>(entity.kind); });
}

/// Someone at the arcade, and the records that a host would have stored.
struct Visitor {
    explicit Visitor(const Project& project, const Records& records = {},
                     std::optional<Id> area = {})
        : arcade(project, records, area), stored(records) {}

    void send(const WindowEvent& event) { arcade.handle(event, window); }
    void hold(const std::string& key, bool down = true) { send(KeyChanged{key, key, down}); }
    void tap(const std::string& key) {
        hold(key);
        hold(key, false);
    }
    void tap(MenuKey button) {
        send(PadChanged{.menu = {button}});
        send(PadChanged{});
    }
    void click(const RectF& place) {
        send(MouseMoved{Placement(window).to_window(place.centre())});
        send(MouseChanged{MouseButton::left, true});
        send(MouseChanged{MouseButton::left, false});
    }
    void choose(std::string_view label) {
        const Menu menu = arcade.menu();
        const auto found = std::ranges::find(menu.items, label, &MenuItem::label);
        REQUIRE(found != menu.items.end());
        click(menu.slot(static_cast<int>(found - menu.items.begin())));
    }

    void wait(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            arcade.advance(one_frame);
        }
        if (const std::optional<Records> news = arcade.take_news()) {
            merge(stored, *news);
        }
    }
    void walk_until(const std::function<bool()>& is_there) {
        hold("Right");
        for (int tick = 0; tick < 3000 && !is_there(); ++tick) {
            wait(1);
        }
        hold("Right", false);
        REQUIRE(is_there());
    }
    void walk_into_area(std::uint64_t id) {
        walk_until([&] { return game().area().id == Id{id}; });
    }
    /// Returns the time.
    int finish() {
        walk_until([&] { return arcade.screen() == Screen::results; });
        return race().splits().back().ticks;
    }

    const Race& race() const { return *arcade.race(); }
    const Game& game() const { return race().game(); }
    Image picture() { return composite(arcade.draw(painter, window)); }

    Size window{1000, 400};
    Arcade arcade;
    Records stored;
    Painter painter;
};

/// The records after one more whole run, which dawdles at the start.
Records after_a_run(const Project& project, int dawdle, const Records& records = {}) {
    Visitor visitor(project, records);
    visitor.tap("Enter");
    visitor.wait(dawdle);
    visitor.finish();
    return visitor.stored;
}

} // namespace

TEST_CASE("A finished run is the best for the game and for each area, after a restart too") {
    const Project project = corridors(3);
    Visitor visitor(project);
    REQUIRE(visitor.arcade.screen() == Screen::title);
    visitor.tap("Enter");
    CHECK(visitor.race().ghost() == nullptr);
    const int time = visitor.finish();
    CHECK(visitor.race().is_record());

    const Bests bests(project, visitor.stored);
    REQUIRE(bests.of_run().size() == 3);
    CHECK(bests.of_run().back().split == time);
    CHECK(bests.of_area({2}).ticks() == time / 3);
    CHECK(bests.of_area({2}).coins == 1);
}

TEST_CASE("Only a faster run replaces a best") {
    const Project project = corridors(2);
    const Records first = after_a_run(project, 30);
    CHECK(after_a_run(project, 30, first) == first);
    CHECK(after_a_run(project, 31, first) == first);

    const Records faster = after_a_run(project, 29, first);
    CHECK(Bests(project, faster).of_run().back().split == first.runs[0].ticks() - 1);
    CHECK(Bests(project, faster).of_area({1}).ticks() == first.clears[0].ticks() - 1);
}

TEST_CASE("Splits say how far ahead of the best run or behind it each exit was") {
    const Project project = corridors(3);
    Visitor visitor(project, after_a_run(project, 30), Id{1});
    visitor.walk_into_area(2);
    std::vector<Split> splits = visitor.race().splits();
    REQUIRE(splits.size() == 3);
    CHECK(splits[0].gap() == -30);
    CHECK(splits[0].is_area_best);
    CHECK(splits[1].status == Split::Status::current);
    CHECK(splits[2].status == Split::Status::to_come);

    visitor.wait(45);
    visitor.finish();
    splits = visitor.race().splits();
    CHECK(splits[2].gap() == 15);
    CHECK_FALSE(splits[1].is_area_best);
    CHECK_FALSE(visitor.race().is_record());
    CHECK(format_gap(-30) == "−0.50");
    CHECK(format_gap(15) == "+0.25");
    CHECK(gap_color(-30) != gap_color(15));
}

TEST_CASE(
    "The ghost repeats the best through its deaths and checkpoints, and can be switched off") {
    Project project = corridors(1, "S.......^....E\n##############");
    place(project, {48, 16}, Checkpoint{});
    Visitor first(project, {}, Id{1});
    std::vector<Vec2> path;
    first.hold("Right");
    while (first.game().phase() != Game::Phase::leaving && path.size() < 2000) {
        const Vec2 feet = path.emplace_back(to_pixels(first.game().state().hero.body.feet));
        // Jump is held through the death, which the next life ignores until it is pressed again.
        const bool has_died = first.game().results().back().deaths > 0;
        first.hold("Space", has_died && (feet.x > 100 || feet.x < 60));
        first.wait(1);
    }
    REQUIRE(first.game().results().back().deaths == 1);

    Visitor second(project, first.stored, Id{1});
    const Trace* ghost = second.race().ghost();
    REQUIRE(ghost != nullptr);
    REQUIRE(ghost->ticks() == std::ssize(path));
    CHECK(std::ranges::equal(path, std::span(ghost->samples).first(path.size()), {}, {},
                             &Sample::feet));

    second.wait(12);
    const DrawList haunted = second.race().draw(second.painter, second.window);
    second.tap("Esc");
    second.choose("Ghost");
    second.wait(1);
    CHECK(second.race().draw(second.painter, second.window).quads().size() <
          haunted.quads().size());
    CHECK_FALSE(second.stored.options.ghost);
}

TEST_CASE("A best is shown for as long as its inputs finish the area") {
    const Project project = corridors(2, "......\nS.o.E.\n######\n######");
    const Records records = after_a_run(project, 30);
    Project changed = project;
    Area& area = edit_first_area(changed);
    int coins = 1;
    SECTION("after a change to terrain that it never touched") {
        edit_terrain(area).set({2, 3}, 0);
    }
    SECTION("after an unused terrain is added") {
        std::get<CellsLayer>(find_layer(area, main_layer(area)->id)->kind)
            .terrains.push_back({9, 'x', "Ice"});
    }
    SECTION("after its coin is moved out of its way") {
        edit_entity(area, first_entity<Coin>(area)->id).position = {500, 0};
        coins = 0;
    }
    SECTION("with fewer abilities, as with --moves") {
        area.settings.abilities = {Ability::jump};
    }
    const Bests now(changed, records);
    CHECK(now.of_area({1}).ticks() == records.clears[0].ticks());
    CHECK(now.of_area({1}).coins == coins);
    REQUIRE_FALSE(now.of_run().empty());
    CHECK(now.of_run().back().split == records.runs[0].ticks());
}

TEST_CASE("A best that now comes to the exit sooner has the shorter time") {
    Project project = corridors(2, "S....E\n######");
    const Records records = after_a_run(project, 0);
    Area& area = edit_first_area(project);
    edit_entity(area, first_entity<Exit>(area)->id).position.x -= 32;
    const Records fresh = after_a_run(project, 0);
    REQUIRE(fresh.clears[0].ticks() < records.clears[0].ticks());
    const Bests now(project, records);
    CHECK(now.of_area({1}).ticks() == fresh.clears[0].ticks());
    CHECK(now.of_run().back().split == fresh.runs[0].ticks());
}

TEST_CASE("A best that no longer finishes is hidden, and is back when the change is undone") {
    const Project project = corridors(2, "S....E\n######");
    const Records records = after_a_run(project, 30);
    Project walled = project;
    edit_terrain(edit_first_area(walled)).set({2, 0}, 1);
    const Bests now(walled, records);
    CHECK_FALSE(now.of_area({1}).ghost);
    CHECK(now.of_area({2}).ghost);
    CHECK(now.of_run().empty());

    // A faster time under other rules does not take its place.
    Project quicker = project;
    quicker.tuning.run.speed *= 2;
    const Bests undone(project, after_a_run(quicker, 30, records));
    CHECK(undone.of_area({1}).ticks() == records.clears[0].ticks());
    REQUIRE_FALSE(undone.of_run().empty());
    CHECK(undone.of_run().back().split == records.runs[0].ticks());
}

TEST_CASE("A game of one area keeps its bests under a new id, as an edited sketch has") {
    Project project = corridors(1);
    const Records records = after_a_run(project, 0);
    edit_first_area(project).id = {7};
    CHECK(Bests(project, records).of_area({7}).ticks() == records.clears[0].ticks());
    CHECK(Bests(project, records).of_run().size() == 1);
}

TEST_CASE(
    "A best run holds through renaming, but not once the game is longer or in another order") {
    Project project = corridors(2);
    const Records records = after_a_run(project, 0);
    edit_first_area(project).name = "Renamed";
    CHECK(Bests(project, records).of_run().size() == 2);
    CHECK(Bests(corridors(3), records).of_run().empty());
    std::swap(project.areas[0], project.areas[1]);
    CHECK(Bests(project, records).of_run().empty());
}

TEST_CASE("Stored inputs that do not reach the exit are no best, and keep no real one out") {
    const Project project = corridors(1);
    Records records = after_a_run(project, 0);
    records.clears[0].inputs.resize(3);
    records.runs[0].legs[0].inputs.resize(3);
    CHECK_FALSE(Bests(project, records).of_area({1}).ghost);
    CHECK(Bests(project, records).of_run().empty());
    CHECK(Bests(project, after_a_run(project, 9, records)).of_area({1}).ghost);
}

TEST_CASE("A slower clear with more coins is kept beside the fastest") {
    const Project project = corridors(1, "o..S..E\n#######");
    Visitor visitor(project, after_a_run(project, 0), Id{1});
    const std::optional<int> fastest = visitor.arcade.bests().of_area({1}).ticks();
    visitor.hold("Left");
    visitor.wait(20);
    visitor.hold("Left", false);
    visitor.finish();
    const Bests bests(project, visitor.stored);
    CHECK(bests.of_area({1}).coins == 1);
    CHECK(bests.of_area({1}).ticks() == fastest);
}

TEST_CASE("Restarting a later area costs the run its time, but not the area") {
    const Project project = corridors(2);
    Visitor visitor(project, {}, Id{1});
    visitor.wait(50);
    visitor.tap("R");
    CHECK(visitor.game().timer_ticks() == 0);
    visitor.walk_into_area(2);
    const int walk = visitor.game().timer_ticks();
    visitor.wait(40);
    visitor.tap("R");
    CHECK(visitor.finish() == 2 * walk + 40);

    const Bests bests(project, visitor.stored);
    CHECK(bests.of_area({2}).ticks() == walk);
    CHECK(bests.of_run().back().split == 2 * walk + 40);
}

TEST_CASE("Part of the game sets area bests, and no best run") {
    Visitor visitor(corridors(3), {}, Id{2});
    visitor.finish();
    CHECK(visitor.stored.clears.size() == 2);
    CHECK(visitor.stored.runs.empty());
}

TEST_CASE("Closing the window in the last doorway keeps the run") {
    Visitor visitor(corridors(1), {}, Id{1});
    visitor.walk_until([&] { return visitor.game().phase() == Game::Phase::leaving; });
    visitor.send(CloseRequested{});
    visitor.wait(0);
    CHECK(visitor.arcade.wants_to_quit());
    CHECK(visitor.stored.runs.size() == 1);
}

TEST_CASE("Pausing stops the timer, and the key that resumes does not jump") {
    Visitor visitor(corridors(2), {}, Id{1});
    visitor.wait(10);
    SECTION("by Esc") {
        visitor.tap("Esc");
    }
    SECTION("by Start") {
        visitor.tap(MenuKey::pause);
    }
    SECTION("by the host") {
        visitor.arcade.pause();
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
    visitor.send(PadChanged{.menu = {MenuKey::down}});
    visitor.arcade.pause();
    visitor.send(KeyChanged{"Down", "Down", true, true});
    visitor.wait(60);
    const int life = visitor.game().life();
    visitor.tap("Enter");
    CHECK(visitor.arcade.screen() == Screen::playing);
    CHECK(visitor.game().life() == life);
}

TEST_CASE("The pause menu restarts the run, comes back from the area select, and quits") {
    Visitor visitor(corridors(2), {}, Id{1});
    visitor.walk_into_area(2);
    visitor.tap("Esc");
    visitor.choose("Select area");
    CHECK(visitor.arcade.grid().chosen() == 1);
    visitor.click(AreaGrid::back_button);
    REQUIRE(visitor.arcade.screen() == Screen::paused);
    visitor.choose("Restart run");
    CHECK(visitor.game().area().name == "1");
    CHECK(visitor.game().timer_ticks() == 0);
    visitor.tap("Esc");
    visitor.tap("Up");
    CHECK_FALSE(visitor.arcade.wants_to_quit());
    visitor.tap("Enter");
    CHECK(visitor.arcade.wants_to_quit());
}

TEST_CASE("The area select scrolls to the last of many areas, which is played alone") {
    Visitor visitor(corridors(20));
    visitor.tap(MenuKey::down);
    visitor.tap(MenuKey::accept);
    const AreaGrid& grid = visitor.arcade.grid();
    REQUIRE_FALSE(grid.card(18));
    SECTION("by holding down on a pad") {
        visitor.send(PadChanged{.menu = {MenuKey::down}});
        visitor.wait(90);
        visitor.tap(MenuKey::accept);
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
    CHECK(visitor.arcade.bests().of_area({1}).ticks() == time);
}

TEST_CASE("An area with no spawn cannot be chosen, and stops a run without a record") {
    Project project = corridors(3);
    remove_spawn(project, {1});
    remove_spawn(project, {3});
    Visitor visitor(project);
    visitor.choose("Select area");
    visitor.picture();
    visitor.tap("Enter");
    CHECK(visitor.arcade.screen() == Screen::areas);
    visitor.tap("Esc");
    visitor.choose("Start run");
    visitor.finish();
    visitor.picture();
    CHECK(visitor.game().area().name == "2");
    CHECK(visitor.stored.runs.empty());

    remove_spawn(project, {2});
    Visitor stranded(project);
    stranded.picture();
    CHECK(stranded.arcade.menu().items.front().label == "Select area");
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
        visitor.arcade.draw(visitor.painter, visitor.window);
        seen.insert(visitor.arcade.screen());
    }
    CHECK(seen.size() == 5);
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
    CHECK(visitor.arcade.race()->game().area().id == Id{3});

    visitor.tap("Esc");
    visitor.choose("Select area");
    CHECK(visitor.arcade.grid().chosen() == 1);
    CHECK_FALSE(visitor.arcade.grid().card(2));
    visitor.tap("Enter");
    visitor.walk_until([&] { return visitor.arcade.race()->game().results().size() > 2; });
}

TEST_CASE("A game's controls include what its pickups give") {
    Project project = level("S...E\n#####");
    edit_first_area(project).settings.abilities = {Ability::jump};
    CHECK(std::ranges::count(game_help(project), "Dash", &ControlHelp::action) == 0);
    place(project, {40, 8}, Upgrade{.ability = Ability::dash});
    CHECK(std::ranges::count(game_help(project), "Dash", &ControlHelp::action) == 1);
}

} // namespace ghostline::test
