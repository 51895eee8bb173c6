#include "dispatch/import.h"
#include "exchange/tiled_maps.h"
#include "import/collision_picture.h"
#include "support/catch.h"

namespace ghostline::test {
namespace {

std::string polygon_object(std::string_view points, std::string_view element = "polygon") {
    return fmt::format("<object x='0' y='0'><{} points='{}'/></object>", element, points);
}

std::string shaped_tile(int id, std::string_view points) {
    return fmt::format("<tile id='{}'><objectgroup>{}</objectgroup></tile>", id,
                       polygon_object(points));
}

/// Where the feet of a hero who is dropped at `x` come to rest.
double floor_under(Project project, int x) {
    place(project, {x, -8}, Spawn{});
    edit_first_area(project).settings.edges = {};
    return Player(project).play("30").feet().y;
}

/// What the pixel is to the hero, as the dialog shows it.
Color mark_at(const Project& project, Point pixel) {
    return collision_picture(project, first_area(project), {.size = {64, 32}}).at(pixel);
}

CellShape shape_at(const Project& project, Point cell) {
    const auto& painted = std::get<CellsLayer>(main_layer(first_area(project))->kind);
    return find_terrain(painted, painted.cells.at(cell))->shape();
}

std::size_t patches_in(const Project& project) {
    return stage_of(project).shaped->patches.size();
}

} // namespace

TEST_CASE("A polygon that is made of our cell shapes becomes cells that can be painted") {
    const LoadedProject loaded =
        imported(Maps().map(objects(polygon_object("0,32 32,16 48,0 64,0 64,32"), "Collision")));
    const Project& project = loaded.project;
    CHECK(collision_text(first_area(project)) == "..##/####");
    CHECK(shape_at(project, {0, 1}) == CellShape{CellForm::low_slope});
    CHECK(shape_at(project, {1, 1}) == CellShape{CellForm::high_slope});
    CHECK(shape_at(project, {2, 0}) == CellShape{CellForm::slope});
    CHECK(shape_at(project, {2, 1}) == CellShape{});
    CHECK(first_area(project).entities->empty());
    CHECK(project.tuning == Tuning{});
    CHECK(floor_under(project, 10) == Approx(24).margin(0.01));
}

TEST_CASE("Other polygons, lines, turned rectangles and ellipses keep their outlines") {
    const auto floor_of = [](const std::string& object, int x) {
        const Project project = imported(Maps().map(objects(object, "Collision"))).project;
        CHECK(collision_text(first_area(project)) == "..../....");
        CHECK(first_area(project).entities->size() == 1);
        return floor_under(project, x);
    };
    CHECK(floor_of(polygon_object("0,30 60,10 60,30"), 24) == Approx(20).margin(0.01));
    CHECK(floor_of(polygon_object("0,30 60,10", "polyline"), 24) == Approx(20).margin(0.01));
    CHECK(floor_of("<object x='0' y='5' width='60' height='4' rotation='30'/>", 26) ==
          Approx(5 + 20 / std::sqrt(3)).margin(0.01));
    CHECK(floor_of("<object x='2' y='7' width='60' height='20'><ellipse/></object>", 32) ==
          Approx(7).margin(0.01));
}

TEST_CASE("A tall one-way polygon has no floors inside it") {
    const Project project =
        imported(Maps().map(objects(polygon_object("0,32 32,0 32,32"), "One-way"))).project;
    CHECK(collision_text(first_area(project)) == "..../....");
    CHECK(std::get<FreeShape>(first_area(project).entities->at(0).kind).collision ==
          Collision::one_way);
}

TEST_CASE("A tile's slope becomes a shaped cell however it is flipped, even if it is drawn a "
          "little off") {
    const unsigned flips = GENERATE(range(0U, 8U));
    const unsigned gid = 1 | (flips & 1) << 31 | (flips & 2) << 29 | (flips & 4) << 27;
    const Project project =
        imported(Maps().map(tile_layer("World", fmt::format("0,{},0,0,0,0,0,0", gid)),
                            shaped_tile(0, "0.3,16 15.6,8.2 16.1,15.9")))
            .project;
    CHECK(simplest(shape_at(project, {1, 0})) ==
          simplest({CellForm::low_slope, Flips::from_bits(flips)}));
    CHECK(project.tilesets.front()->tile_shapes.empty());
    CHECK(patches_in(project) == 1);
}

TEST_CASE("Any other shape of a tile goes into its tileset, and collides only where it should") {
    const Maps maps;
    const std::string map = maps.map(tile_layer("Background", "1,1,1,1,0,0,0,0") +
                                         tile_layer("World", "0,0,0,0,1,0,2147483649,0"),
                                     shaped_tile(0, "0,16 16,4 16,16"));
    const Project project = imported(map).project;
    CHECK(project.tilesets.front()->tile_shapes.size() == 1);
    CHECK(first_area(project).entities->empty());
    CHECK(patches_in(project) == 2);
    CHECK(floor_under(project, 2) == Approx(26).margin(0.01));
    CHECK(floor_under(project, 46) == Approx(26).margin(0.01));
    CHECK(mark_at(project, {14, 28}) == mark_of(Collision::solid));
    CHECK(mark_at(project, {2, 20}) == Color{});

    Draft draft = read_foreign(map);
    correct_guess(draft, {"World", Meaning::deadly});
    CHECK(mark_at(imported(draft).project, {14, 28}) == mark_of(Collision::deadly));
    correct_guess(draft, {"World", Meaning::scenery});
    CHECK(mark_at(imported(draft).project, {14, 28}) == Color{});
}

TEST_CASE("One shaped tile can be solid on one layer and deadly on another") {
    const Project project = imported(Maps().map(tile_layer("World", "0,0,0,0,1,0,0,0") +
                                                    tile_layer("Spikes", "0,0,0,0,0,0,1,0"),
                                                shaped_tile(0, "0,16 16,4 16,16")))
                                .project;
    CHECK(patches_in(project) == 1);
    CHECK(mark_at(project, {14, 28}) == mark_of(Collision::solid));
    CHECK(mark_at(project, {46, 28}) == mark_of(Collision::deadly));
}

TEST_CASE("Two slopes in one cell both collide, and one inside a wall is left out") {
    const std::string rising = polygon_object("0,32 16,16 16,32");
    const Project project =
        imported(Maps().map(objects(rising + rising + polygon_object("0,16 16,32 0,32") +
                                        polygon_object("32,32 48,16 48,32") +
                                        "<object x='32' y='16' width='16' height='16'/>",
                                    "Collision")))
            .project;
    CHECK(patches_in(project) == 2);
    CHECK(mark_at(project, {1, 22}) == mark_of(Collision::solid));
    CHECK(mark_at(project, {14, 22}) == mark_of(Collision::solid));
}

TEST_CASE("The hero walks over the joints of shapes that were drawn by hand") {
    const LoadedProject loaded =
        imported(Maps().map(objects("<object x='0' y='30' width='21' height='2'/>" +
                                        polygon_object("20.4,29.2 40.2,19.6 40.2,32 20.4,32") +
                                        "<object x='40' y='18' width='24' height='14'/>",
                                    "Collision") +
                            objects("<object name='Player' x='8' y='28'/>")));
    CHECK(Player(loaded.project).play("60 right").feet() == Vec2{58, 18});
    CHECK(notes_mention(loaded.warnings, "step_height"));
}

TEST_CASE("A polygon that is past the limits of a shape is kept as lines") {
    std::string points = "200000,20 200000,30 0,30";
    for (int index = 0; index < 5000; ++index) {
        points += fmt::format(" {},{}", index, 20 + index % 2);
    }
    const LoadedProject loaded = imported(Maps().map(objects(polygon_object(points), "Collision")));
    CHECK(notes_mention(loaded.warnings, "no inside"));
    CHECK(floor_under(loaded.project, 30) == 20);
}

} // namespace ghostline::test
