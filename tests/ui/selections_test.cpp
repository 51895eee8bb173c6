#include "image/png.h"
#include "support/catch.h"
#include "support/levels.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

constexpr Rect yard_cells{0, 0, 16, 4};

Project yard() {
    return level(R"(
        ................
        .##.#...........
        .#=.#...........
        ................
        ................
        .S............E.
        ################)");
}

void select_cells(Driver& driver, Point first, Point last) {
    driver.press("M");
    driver.drag({driver.cell(first), driver.cell(last)});
}

/// A platform in cell (2, 3) whose path goes two cells right and one up.
Id place_lift(Project& project) {
    return place(
        project, {32, 48},
        Platform{.size = {16, 8}, .path = {.keys = {{}, {.tick = 60, .offset = {32, -16}}}}});
}

} // namespace

TEST_CASE("A region moved onto itself and other terrain is undone and redone exactly") {
    Driver driver(yard());
    const Project before = driver.project();
    select_cells(driver, {0, 0}, {3, 3});
    driver.drag({driver.cell({1, 1}), driver.cell({4, 1}), driver.cell({2, 1})});
    CHECK(terrain_text(driver.area(), {0, 1, 6, 2}) == "..###./..#=#.");
    const Project after = driver.project();
    CHECK(driver.steps() == 1);

    driver.press("Ctrl+Z");
    CHECK(driver.project() == before);
    driver.press("Ctrl+Y");
    CHECK(driver.project() == after);
}

TEST_CASE("A region stops at the area's edge, and loses no cell") {
    Driver driver(yard());
    select_cells(driver, {1, 1}, {4, 2});
    driver.drag({driver.cell({4, 1}), driver.cell({0, 1})});
    CHECK(terrain_text(driver.area(), {0, 1, 5, 2}) == "##.#./#=.#.");
}

TEST_CASE("Pasting makes the scenery layer that the area lacks") {
    Driver driver(yard());
    driver.click("Layers/New layer");
    driver.click("New foreground terrain");
    CHECK(driver.shows("Palette/In front"));
    driver.click_at(driver.cell({8, 1}));
    select_cells(driver, {8, 1}, {8, 1});
    driver.press("Ctrl+C");
    driver.press("Ctrl+T");
    driver.press("Ctrl+V");
    driver.click_at(driver.cell({10, 5}));
    const Layer& made = driver.area().layers.back();
    CHECK(made.in_front);
    CHECK_FALSE(made.collides());
    CHECK(std::get<CellsLayer>(made.kind).cells.at({10, 5}) != 0);
}

TEST_CASE("An area whose terrain layer was deleted can be given another") {
    Driver driver(yard());
    driver.click("Layers/" + main_layer(driver.area())->name);
    driver.click("Inspector/Delete layer");
    REQUIRE(main_layer(driver.area()) == nullptr);
    driver.click("Layers/New layer");
    driver.click("New terrain that collides");
    driver.click_at(driver.cell({8, 1}));
    CHECK(terrain_text(driver.area(), {7, 1, 3, 1}) == ".#.");
}

TEST_CASE("Shift adds to a region, and Ctrl takes from it") {
    Driver driver(yard());
    select_cells(driver, {1, 1}, {2, 2});
    driver.hold("Shift");
    driver.drag({driver.cell({4, 1}), driver.cell({4, 2})});
    driver.hold("Shift", false);
    driver.hold("Ctrl");
    driver.click_at(driver.cell({1, 2}));
    driver.hold("Ctrl", false);
    CHECK(driver.says("5 cells"));

    driver.press("Delete");
    CHECK(terrain_text(driver.area(), {0, 1, 6, 2}) == "....../.#....");
}

TEST_CASE("A flipped region turns its terrain, and its platforms with their paths") {
    Project project = yard();
    const Id lift = place_lift(project);
    Driver driver(project);
    select_cells(driver, {0, 0}, {5, 3});
    driver.press("X");
    CHECK(terrain_text(driver.area(), {0, 1, 6, 2}) == ".#.##./.#.=#.");
    const Entity& flipped = *find_entity(driver.area(), lift);
    CHECK(flipped.position == Point{48, 48});
    CHECK(path_of(flipped)->keys.back().offset == Point{-32, -16});

    driver.press("X");
    CHECK(driver.area() == first_area(project));
}

TEST_CASE("What is cut in one editor is pasted in another, paths and all") {
    std::string clipboard;
    {
        Project project = yard();
        place_lift(project);
        Driver driver(project);
        select_cells(driver, {1, 1}, {3, 3});
        driver.press("Ctrl+X");
        CHECK(first_entity<Platform>(driver.area()) == nullptr);
        CHECK(terrain_text(driver.area(), {0, 1, 6, 2}) == "....#./....#.");
        clipboard = ImGui::GetClipboardText();
    }
    Driver other;
    ImGui::SetClipboardText(clipboard.c_str());
    other.press("Ctrl+V");
    other.click_at(other.cell({11, 6}));
    CHECK(terrain_text(other.area(), {10, 5, 3, 3}) == "##./#=./...");
    const Entity& lift = *first_entity<Platform>(other.area());
    CHECK(lift.position == Point{176, 112});
    CHECK(path_of(lift)->keys.back().offset == Point{32, -16});
    CHECK(other.steps() == 1);
}

TEST_CASE("Sketch text pastes as terrain, and other text is refused with a reason") {
    Driver driver;
    ImGui::SetClipboardText("#.#\r\n===\r\n.#.\r\n");
    driver.press("Ctrl+V");
    driver.click_at(driver.cell({11, 6}));
    CHECK(terrain_text(driver.area(), {10, 5, 3, 3}) == "#.#/===/.#.");

    ImGui::SetClipboardText("a shopping list");
    driver.press("Ctrl+V");
    CHECK(driver.says("neither a piece of a level nor a sketch"));
}

TEST_CASE("A stamp is put down again and again, and is saved with the project") {
    Driver driver(yard());
    select_cells(driver, {1, 1}, {3, 1});
    driver.click("Save as a stamp…");
    driver.type("Ledge");
    driver.press("Enter");
    driver.click_at(driver.cell({8, 0}));
    driver.click_at(driver.cell({12, 3}));
    CHECK(terrain_text(driver.area(), yard_cells) ==
          ".......##......./.##.#.........../.#=.#.........../...........##...");

    driver.ui().workspace().save_as(driver.home() / "game");
    const Project reopened = open_project(driver.home() / "game").project;
    REQUIRE(reopened.stamps.size() == 1);
    CHECK(reopened.stamps.front()->name == "Ledge");
    CHECK(reopened == driver.project());
}

TEST_CASE("A locked layer is neither painted nor selected") {
    Driver driver(yard());
    driver.click("Layers/" + main_layer(driver.area())->name + "/Locked");
    const CellGrid before = terrain_of(driver.area());
    driver.click_at(driver.cell({8, 1}));
    CHECK(driver.says("is locked"));
    select_cells(driver, {0, 0}, {4, 3});
    driver.press("Delete");
    CHECK(terrain_of(driver.area()) == before);
}

TEST_CASE("Background terrain, foreground terrain and placed tiles show, and stop nobody") {
    const std::string kind =
        GENERATE("New background terrain", "New foreground terrain", "New layer of placed tiles");
    Driver driver(yard());
    const std::size_t layers = driver.area().layers.size();
    driver.click("Layers/New layer");
    driver.click(kind);
    REQUIRE(driver.area().layers.size() == layers + 1);
    driver.move_to({1, 1});
    const Image before = driver.picture_of("Canvas/View");
    driver.drag({driver.cell({7, 2}), driver.cell({7, 5})});
    driver.move_to({1, 1});
    CHECK(driver.picture_of("Canvas/View") != before);
    CHECK(Player(driver.project()).play("200 right").hero().fate == Fate::exit);

    driver.click("Inspector/Delete layer");
    CHECK(driver.area().layers.size() == layers);
}

TEST_CASE("A brush of several tiles is laid whole, and flips as one") {
    Driver driver(yard());
    driver.click("Layers/New layer");
    driver.click("New layer of placed tiles");
    const RectF sheet = driver.rect_of("Tiles/Sheet");
    const double tile =
        16 * sheet.width /
        picture_of(driver.project(), driver.project().tilesets[0]->image)->size().width;
    driver.drag({sheet.origin() + Vec2{0.5, 0.5} * tile, sheet.origin() + Vec2{1.5, 0.5} * tile});
    driver.click_at(driver.cell({8, 1}));
    driver.press("X");
    driver.click_at(driver.cell({8, 3}));

    const Layer& layer = *find_layer(driver.area(), driver.editor().tools.brush.layer);
    std::vector<PlacedTile> placed;
    for_each_filled(
        std::get<TilesLayer>(layer.kind).planes.front(),
        [&](Point, std::uint32_t packed) { placed.push_back(PlacedTile::unpack(packed)); });
    REQUIRE(placed.size() == 4);
    CHECK(placed[0].tile == Point{0, 0});
    CHECK(placed[1].tile == Point{1, 0});
    CHECK(placed[2].tile == Point{1, 0});
    CHECK(placed[3].tile == Point{0, 0});
    CHECK(placed[0].flips == Flips{});
    CHECK(placed[2].flips == Flips{Flip::x});
}

TEST_CASE("An image becomes a parallax layer, and dimming leaves the project alone") {
    Driver driver(yard());
    driver.home().write("Hills.png", encode_png(Image({32, 32}, rgb(0x30ff30))));
    driver.click("Layers/New layer");
    driver.click("New parallax image…");
    driver.click("Hills.png");
    driver.press("Enter");
    const Layer& layer = *find_layer(driver.area(), driver.editor().navigator.layer);
    CHECK(layer.name == "Hills");
    CHECK(layer.parallax.x < 1);

    const Image bright = driver.picture_of("Canvas/View");
    driver.press("D");
    CHECK(driver.picture_of("Canvas/View") != bright);
    CHECK(driver.steps() == 1);
}

TEST_CASE("Layers are reordered from their menu") {
    Driver driver(yard());
    const Layer terrain = *main_layer(driver.area());
    const auto position = [&] {
        return find_layer(driver.area(), terrain.id) - driver.area().layers.data();
    };
    const std::ptrdiff_t before = position();
    driver.click("Layers/" + terrain.name, MouseButton::right);
    driver.click("Send backward");
    CHECK(position() == before - 1);
}

TEST_CASE("A region flips in place, though one of its layers has an offset") {
    Project project = yard();
    Layer shifted = *main_layer(first_area(project));
    shifted.id = {77};
    shifted.offset = {8, 0};
    edit_first_area(project).layers.insert(edit_first_area(project).layers.begin(), shifted);
    Driver driver(project);
    select_cells(driver, {1, 1}, {4, 2});
    driver.press("X");
    CHECK(terrain_text(driver.area(), {0, 1, 6, 2}) == ".#.##./.#.=#.");
    driver.press("X");
    CHECK(driver.project() == project);
}

TEST_CASE("A region moves by the coarsest of its grids, so that its layers stay together") {
    Project project = yard();
    Layer coarse{.id = {77}, .grid = 32, .kind = emptied(*main_layer(first_area(project))).kind};
    std::get<CellsLayer>(coarse.kind).cells.set({1, 0}, 1);
    edit_first_area(project).layers.insert(edit_first_area(project).layers.begin(), coarse);
    Driver driver(project);
    select_cells(driver, {0, 0}, {5, 3});
    driver.press("Right");
    CHECK(terrain_text(driver.area(), {0, 1, 7, 1}) == "...##.#");
    CHECK(std::get<CellsLayer>(driver.area().layers.front().kind).cells.at({2, 0}) == 1);
}

TEST_CASE("Scenery that is added to an imported level is drawn in the game") {
    Project project = yard();
    Area& area = edit_first_area(project);
    std::get<CellsLayer>(find_layer(area, main_layer(area)->id)->kind).is_mask = true;
    Driver driver(project);
    driver.click("Layers/New layer");
    driver.click("New foreground terrain");
    CHECK_FALSE(std::get<CellsLayer>(driver.area().layers.back().kind).is_mask);
}

} // namespace ghostline::test
