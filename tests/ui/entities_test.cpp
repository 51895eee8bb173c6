#include "support/catch.h"
#include "support/levels.h"
#include "ui/driver.h"
#include "view/entity_view.h"

namespace ghostline::test {
namespace {

template <class Kind>
const Entity& only(Driver& driver) {
    return *first_entity<Kind>(driver.area());
}

const Path& platform_path(Driver& driver) {
    return *path_of(only<Platform>(driver));
}

Vec2 handle_at(Driver& driver, Handle::Kind kind, Point side = {}) {
    const double reach = 7 / driver.editor().navigator.viewport().zoom();
    for (const Handle& handle : driver.editor().tools.handles(driver.ui().workspace(), reach)) {
        if (handle.kind == kind && handle.side == side) {
            return driver.window_of(handle.at);
        }
    }
    throw std::runtime_error("there is no such handle");
}

/// A platform at (144, 160) that goes 96 px to the right in 2 s.
void make_moving_platform(Driver& driver) {
    driver.click("Palette/Platform");
    driver.click_at(driver.cell({10, 10}));
    driver.drag({handle_at(driver, Handle::Kind::new_key), driver.window_of({168 + 96, 164})});
}

} // namespace

TEST_CASE("Each kind of entity is placed with a click, snapped to its cell") {
    const auto [name, bounds] =
        GENERATE(table<std::string, Rect>({{"Killzone", {160, 296, 16, 8}},
                                           {"Exit", {152, 272, 32, 32}},
                                           {"Platform", {144, 288, 48, 8}},
                                           {"Coin", {162, 290, 12, 12}},
                                           {"Checkpoint", {160, 272, 16, 32}},
                                           {"Spawn", {160, 280, 16, 24}}}));
    Driver driver;
    driver.click("Palette/" + name);
    driver.click_at(driver.window_of({163, 291}));
    CHECK(bounds_of(*driver.ui().workspace().only_selected()) == bounds);
    CHECK(driver.area().entities->size() == (name == "Spawn" ? 2 : 3));
    CHECK(driver.steps() == 1);
}

TEST_CASE("Spikes stand on the nearest terrain, and a drag into the air makes a laser") {
    Driver driver;
    driver.drag({driver.cell({10, 5}), driver.cell({14, 5})});
    driver.click("Palette/Killzone");
    driver.drag({driver.cell({11, 6}), driver.cell({13, 6})});
    const auto placed = [&] { return *driver.ui().workspace().only_selected(); };
    CHECK(std::get<Killzone>(placed().kind).look == KillzoneLook::spikes_down);
    CHECK(bounds_of(placed()) == Rect{176, 96, 48, 8});

    driver.drag({driver.cell({20, 18}), driver.cell({20, 14})});
    CHECK(std::get<Killzone>(placed().kind).look == KillzoneLook::laser);
    CHECK(bounds_of(placed()) == Rect{324, 224, 8, 80});
}

TEST_CASE("An entity is moved, resized, duplicated and deleted, each in one step") {
    Driver driver;
    driver.click("Palette/Platform");
    driver.click_at(driver.cell({10, 10}));
    driver.drag(
        {driver.window_of({168, 164}), driver.window_of({180, 170}), driver.window_of({201, 131})});
    CHECK(only<Platform>(driver).position == Point{176, 128});

    const Vec2 edge = handle_at(driver, Handle::Kind::entity_edge, {-1, 0});
    driver.drag({edge, edge - Vec2{32 * driver.editor().navigator.viewport().zoom(), 0}});
    CHECK(bounds_of(only<Platform>(driver)) == Rect{144, 128, 80, 8});

    driver.press("Ctrl+D");
    CHECK(bounds_of(*driver.ui().workspace().only_selected()) == Rect{224, 128, 80, 8});
    driver.press("Delete");
    CHECK(bounds_of(only<Platform>(driver)) == Rect{144, 128, 80, 8});
    CHECK(driver.steps() == 5);
}

TEST_CASE("Ctrl switches snapping off for a drag") {
    Driver driver;
    driver.press("S");
    driver.hold("Ctrl");
    driver.drag({driver.window_of({56, 292}), driver.window_of({67, 292})});
    CHECK(only<Spawn>(driver).position.x == Approx(67).margin(1));
}

TEST_CASE("A box selects several, and a shared field is edited for them all") {
    Driver driver;
    driver.click("Palette/Killzone");
    for (const int column : {10, 14, 30}) {
        driver.click_at(driver.cell({column, 18}));
    }
    driver.press("S");
    driver.drag({driver.cell({8, 15}), driver.cell({16, 20})});
    CHECK(driver.shows("2 killzones"));
    driver.choose("Inspector/Look", "Laser");
    CHECK(std::ranges::count_if(*driver.area().entities, [](const Entity& entity) {
              const auto* zone = std::get_if<Killzone>(&entity.kind);
              return zone != nullptr && zone->look == KillzoneLook::laser;
          }) == 2);
}

TEST_CASE("Typing in the inspector is one step, and its letters are not shortcuts") {
    Driver driver;
    driver.click("Palette/Label");
    driver.click_at(driver.cell({10, 10}));
    driver.press("Esc");
    driver.click("Inspector/Text");
    driver.press("Ctrl+A");
    driver.press("E");
    driver.type("Прыжок ## 100%s");
    driver.click_at(driver.cell({30, 3}));
    CHECK(std::get<Label>(only<Label>(driver).kind).text == "Прыжок ## 100%s");
    CHECK(driver.editor().tools.tool == Tool::select);
    CHECK(driver.steps() == 2);
}

TEST_CASE("A path is dragged out on the canvas, and the timeline scrubs it") {
    Driver driver;
    make_moving_platform(driver);
    CHECK(platform_path(driver).keys == std::vector<PathKey>{{0, {}}, {120, {96, 0}}});

    driver.drag({driver.window_of({264, 164}), driver.window_of({264, 100})});
    CHECK(platform_path(driver).keys[1].offset == Point{96, -64});

    const Image at_start = driver.picture_of("Canvas/View");
    driver.click_at(
        {driver.rect_of("Platform at 9, 10/Key 2").centre().x, driver.rect_of("Ruler").centre().y});
    CHECK(driver.editor().playhead.tick() == 120);
    CHECK(driver.picture_of("Canvas/View") != at_start);
}

TEST_CASE("A row of the timeline keeps its name when another platform is added") {
    Driver driver;
    make_moving_platform(driver);
    const Id first = driver.ui().workspace().selection().front();
    driver.ui().workspace().edit_area("Add", [](Area& area) {
        add_entity(area, {Id{1}, {32, 48}, rising_platform()});
    });
    driver.wait(1);
    driver.click("Platform at 2, 3");
    CHECK(driver.ui().workspace().is_selected(Id{1}));
    driver.click("Platform at 9, 10");
    CHECK(driver.ui().workspace().is_selected(first));
}

TEST_CASE("A platform that waits to be stepped on has no phase") {
    Driver driver;
    make_moving_platform(driver);
    driver.enter("Phase", "0.5");
    REQUIRE(platform_path(driver).phase_ticks == 30);
    driver.choose("Starts", "Stepped on");
    CHECK_FALSE(driver.shows("Phase"));
    CHECK(driver.shows("Repeat"));
    CHECK(platform_path(driver).phase_ticks == 0);
}

TEST_CASE("The path tool adds a key with each click, and Backspace drops the last") {
    Driver driver;
    driver.click("Palette/Platform");
    driver.click_at(driver.cell({10, 10}));
    driver.press("P");
    for (const Vec2 place : {Vec2{232, 164}, Vec2{232, 100}, Vec2{400, 100}}) {
        driver.click_at(driver.window_of(place));
    }
    driver.press("Backspace");
    driver.press("Enter");
    REQUIRE(platform_path(driver).keys.size() == 3);
    CHECK(platform_path(driver).keys[2].offset == Point{64, -64});
    CHECK(driver.editor().tools.tool == Tool::select);
}

TEST_CASE("A key is retimed by dragging it on the timeline, and eased from its popup") {
    Driver driver;
    make_moving_platform(driver);
    const Vec2 first = driver.rect_of("Platform at 9, 10/Key 1").centre();
    const Vec2 second = driver.rect_of("Platform at 9, 10/Key 2").centre();
    driver.drag({second, (first + second) / 2.0});
    CHECK(platform_path(driver).keys[1].tick == 60);

    driver.click("Platform at 9, 10/Key 1", MouseButton::right);
    driver.choose("Key popup/Easing", "Linear");
    CHECK(platform_path(driver).keys[0].easing == Easing::linear);
    CHECK(driver.steps() == 4);
}

TEST_CASE("A typed key time is undone exactly, whatever the timeline's zoom") {
    Driver driver;
    make_moving_platform(driver);
    driver.enter("Key/Time", "1");
    driver.enter("Key/Time", "10");
    CHECK(platform_path(driver).keys[1].tick == 600);
    driver.move_to(driver.rect_of("Ruler").centre());
    driver.send(WheelTurned{{0, 3}});
    driver.press("Ctrl+Z");
    CHECK(platform_path(driver).keys[1].tick == 60);

    driver.enter("Key/Time", "0,5");
    CHECK(platform_path(driver).keys[1].tick == 30);
}

TEST_CASE("Undoing a platform while its key's popup is open closes the popup") {
    Driver driver;
    make_moving_platform(driver);
    const Project made = driver.project();
    driver.click("Platform at 9, 10/Key 2", MouseButton::right);
    REQUIRE(driver.shows("Key popup/Easing"));
    driver.press("Ctrl+Z");
    driver.press("Ctrl+Z");
    CHECK(first_entity<Platform>(driver.area()) == nullptr);
    CHECK_FALSE(driver.shows("Key popup/Easing"));
    driver.press("Ctrl+Y");
    driver.press("Ctrl+Y");
    CHECK(driver.project() == made);
}

TEST_CASE("Growing an area leftwards leaves terrain, platforms and keys where they were") {
    Driver driver;
    make_moving_platform(driver);
    const Area before = driver.area();
    const Vec2 edge = handle_at(driver, Handle::Kind::area_edge, {-1, 0});
    driver.drag({edge, edge - Vec2{80 * driver.editor().navigator.viewport().zoom(), 0}});
    CHECK(driver.area().bounds == Rect{-80, 0, 720, 368});
    CHECK(driver.area().entities == before.entities);
    CHECK(terrain_of(driver.area()) == terrain_of(before));
}

TEST_CASE("A width that is typed for several leaves each its own height") {
    Project project = level("S....\n#####");
    const Id low = place(project, {32, 0}, Killzone{{16, 8}});
    const Id tall = place(project, {48, 0}, Killzone{{16, 64}});
    Driver driver(project);
    driver.ui().workspace().select({low, tall});
    driver.wait(1);
    driver.enter("Inspector/Size/Width", "24");
    CHECK(std::get<Killzone>(find_entity(driver.area(), low)->kind).size == Size{24, 8});
    CHECK(std::get<Killzone>(find_entity(driver.area(), tall)->kind).size == Size{24, 64});
}

TEST_CASE("Deleting keys never takes the platform") {
    Driver driver;
    make_moving_platform(driver);
    SECTION("from a key's popup") {
        driver.click("Platform at 9, 10/Key 2", MouseButton::right);
        driver.click("Key popup/Delete");
        CHECK_FALSE(driver.shows("Key popup/Delete"));
    }
    SECTION("with the path tool") {
        driver.press("P");
        for (int press = 0; press < 4; ++press) {
            driver.press("Backspace");
        }
    }
    REQUIRE(first_entity<Platform>(driver.area()) != nullptr);
    CHECK(platform_path(driver).keys.empty());
}

TEST_CASE("The place tool follows the custom type that it holds") {
    Project project = level("S....\n#####");
    project.entity_types.emplace_back(EntityType{.id = {9}, .name = "Lamp"});
    Driver driver(project);
    driver.click("Palette/Lamp");
    Workspace& workspace = driver.ui().workspace();
    workspace.edit("Resize", [](Project& next) { next.entity_types[0].edit().size = {32, 48}; });
    driver.wait(1);
    CHECK(std::get<Custom>(driver.editor().tools.entity).size == Size{32, 48});
    workspace.edit("Delete", [](Project& next) { next.entity_types.clear(); });
    driver.wait(1);
    CHECK(driver.editor().tools.tool == Tool::select);
}

} // namespace ghostline::test
