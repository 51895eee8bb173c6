#include "image/compositor.h"
#include "sheets/layouts.h"
#include "sheets/template_sheet.h"
#include "support/catch.h"
#include "support/flat_sheets.h"
#include "support/levels.h"
#include "tiling/tile_cache.h"

namespace ghostline::test {
namespace {

CellsLayer& ground_of(Project& project) {
    Area& area = edit_first_area(project);
    return std::get<CellsLayer>(find_layer(area, main_layer(area)->id)->kind);
}

void put_shape(Project& project, Point cell, CellShape shape) {
    CellsLayer& ground = ground_of(project);
    ground.cells.set(cell, static_cast<CellValue>(shaped_terrain(ground, 1, shape)));
}

/// The first pixels of terrain in a column, from the top.
std::vector<Color> crust_at(const Image& image, int x, int depth) {
    std::vector<Color> crust;
    for (int y = 0; y < image.size().height && std::ssize(crust) < depth; ++y) {
        crust.insert(crust.end(), image.at({x, y}).alpha != 0 ? 1 : 0, image.at({x, y}));
    }
    return crust;
}

Project hill() {
    return level(R"(
        S...........
        ..../##\....
        .../####\...
        ############
        ############)");
}

} // namespace

TEST_CASE("The top edge of a set runs unbroken over flat ground, 45° and 2:1 slopes") {
    Project project = hill();
    put_shape(project, {9, 2}, {CellForm::low_slope, {Flip::x}});
    put_shape(project, {8, 2}, {CellForm::high_slope, {Flip::x}});
    std::erase_if(project.tilesets[0].edit().autotiles[0].tiles,
                  [](const AutotileTile& each) { return each.tile.y > 3; });
    const Image picture = ground_picture(project);
    for (int x = 16; x < picture.size().width; ++x) {
        INFO("column " << x);
        REQUIRE(crust_at(picture, x, 12) == crust_at(picture, x % 16, 12));
    }
}

TEST_CASE("Every shape, turned every way, is drawn where it collides and nowhere else") {
    const bool has_art = GENERATE(true, false);
    for (const CellForm form :
         {CellForm::half, CellForm::slope, CellForm::low_slope, CellForm::high_slope}) {
        for (unsigned bits = 0; bits < 8; ++bits) {
            const CellShape shape{form, Flips::from_bits(bits)};
            Project project = level("S..\n...\n...");
            ground_of(project).terrains[0].autotile = has_art ? "solid" : "";
            put_shape(project, {1, 1}, shape);
            const Image picture = ground_picture(project);
            const Image wanted = silhouette_of(shape, {16, 16});
            int stray = 0;
            int missing = 0;
            for_each_point(wanted.bounds(), [&](Point at) {
                const bool is_drawn = picture.at(at + Point{16, 16}).alpha != 0;
                stray += is_drawn && wanted.at(at).alpha == 0 ? 1 : 0;
                missing += !is_drawn && wanted.at(at).alpha != 0 ? 1 : 0;
            });
            CHECK(stray == 0);
            // The art's own corners are rounded.
            CHECK(missing <= (has_art ? 4 : 0));
        }
    }
}

TEST_CASE("A set's own slope tile is used, and mirrored for the slope that it lacks") {
    Project project = hill();
    Tileset& tileset = project.tilesets[0].edit();
    tileset.autotiles[0].slopes = {{.tile = {8, 0}}};
    const Picture sheet = picture_of(project, tileset.image);
    const Image picture = ground_picture(project);
    for_each_point(Rect{1, 1, 15, 15}, [&](Point at) {
        const Color drawn = sheet->at(Point{128, 0} + at);
        REQUIRE(picture.at(Point{64, 16} + at) == drawn);
        REQUIRE(picture.at({127 - at.x, 16 + at.y}) == drawn);
    });
}

TEST_CASE("A set on a dual grid gets slopes too") {
    Project project = hill();
    const sheets::Format format{&sheets::layout_named("corner16_4x4"), AutotileKind::dual_grid};
    Tileset& tileset = project.tilesets[0].edit();
    project.images.edit()[tileset.image] =
        ImageFile{.frames = {{std::make_shared<const Image>(sheets::draw_template(format))}}};
    tileset.autotiles = {{"solid", format.kind, sheets::tiles_of(*format.layout)}};
    const Image picture = ground_picture(project);
    CHECK(picture.at({66, 18}).alpha == 0);
    CHECK(crust_at(picture, 72, 6) == crust_at(picture, 24, 6));
}

TEST_CASE("Rules neither stand things on a slope nor put them in its cell") {
    Project project = hill();
    RuleSet& rules = project.rule_sets[0].edit();
    const int floor = GENERATE(1, pattern::any_terrain);
    rules.groups = {{.rules = {{.pattern = {{0, 0, 0}, {0, -floor, 0}, {0, floor, 0}},
                                .alternatives = {{{0, 9}}}}}}};
    const Area& area = first_area(project);
    const auto layer = std::ranges::find(area.layers, "Rooftop props", &Layer::name);
    std::set<int> columns;
    for (const Tile& tile : TileCache().of(project, area, *layer).tiles_in(area.bounds)) {
        columns.insert(tile.cell.x);
    }
    CHECK(columns == std::set{0, 1, 2, 5, 6, 9, 10, 11});
}

TEST_CASE("Water fills the open part of a slope, and has no surface under a roof") {
    const Project project = level(R"(
        S.#..
        #~#~/
        #~~/#
        #####)");
    const Image picture = ground_picture(project);
    const Color deep = picture.at({16, 47});
    CHECK(deep.alpha < 255);
    CHECK(picture.at({48, 33}) == deep);
    CHECK(picture.at({32, 32}) == deep);
    CHECK(picture.at({16, 16}) != deep);
}

TEST_CASE("Water does not show on the dry side of a slope that holds it back") {
    const Image picture = ground_picture(level("S...\n#~/\\\n####"));
    CHECK(picture.at({33, 24}).alpha != 0);
    CHECK(picture.at({62, 24}).alpha == 0);
}

} // namespace ghostline::test
