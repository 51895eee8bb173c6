#include "base/files.h"
#include "image/png.h"
#include "sheets/detect.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/sample_sheets.h"

#include <random>

namespace ghostline::test {
namespace {

void check_recognised(const SampleSheet& sheet) {
    INFO(sheet.name);
    const sheets::Guess guess = sheets::detect(sheet.image).front();
    CHECK(guess.format.layout->name == sheet.format.layout->name);
    CHECK(name_of(guess.format.kind) == name_of(sheet.format.kind));
    CHECK(guess.format.geometry == sheet.format.geometry);
    CHECK(guess.is_confident);
}

} // namespace

TEST_CASE("Every template is recognised, at even and odd tile sizes", "[slow]") {
    for (const int tile : {8, 11, 16, 21, 28, 48}) {
        for (const sheets::Format& format : every_format(tile)) {
            check_recognised(template_sheet(format));
        }
    }
}

TEST_CASE("The built-in art is recognised in every layout and disguise", "[slow]") {
    for (const sheets::Format& format : every_format(16)) {
        std::ranges::for_each(disguises_of(converted(starter_sheets().front(), format)),
                              check_recognised);
    }
}

TEST_CASE("Other people's sheets are recognised in every disguise", "[slow]") {
    const std::vector<SampleSheet> found = public_sheets();
    if (found.empty()) {
        test::report_skip("the shared data is absent");
    }
    for (const SampleSheet& sheet : found) {
        std::ranges::for_each(disguises_of(sheet), check_recognised);
    }
}

TEST_CASE("Layouts of the same shape are offered too, after the right one") {
    const auto guesses =
        sheets::detect(template_sheet(format_of("blob47_gamemaker_12x4", 16)).image);
    REQUIRE(guesses.size() == 2);
    CHECK(guesses[1].format.layout->name == "blob47_godot_12x4");
    CHECK(guesses[1].score < guesses[0].score);
}

TEST_CASE("Oblong tiles are recognised") {
    sheets::Format format;
    format.geometry.tile = {16, 24};
    check_recognised(template_sheet(format));
}

TEST_CASE("Spacing after the last tile is allowed") {
    const SampleSheet sheet = with_gutters(starter_sheets().front(), 0, 2);
    Image image({12 * 18, 4 * 18});
    sheets::copy_pixels(sheet.image, sheet.image.bounds(), image, {});
    check_recognised({"padded", image, sheet.format});
}

TEST_CASE("Tile borders that a packer repeated outwards are a margin and spacing") {
    const SampleSheet sheet = starter_sheets().front();
    Image image({12 * 18, 4 * 18});
    const auto source = [](int pixel) {
        return pixel / 18 * 16 + std::clamp(pixel % 18 - 1, 0, 15);
    };
    for_each_point(image.bounds(), [&](Point pixel) {
        image.at(pixel) = sheet.image.at({source(pixel.x), source(pixel.y)});
    });
    check_recognised({"extruded", image, {.geometry = {{16, 16}, 1, 2}}});
}

TEST_CASE("A line ruled round each tile is part of the tile") {
    const SampleSheet ruled =
        with_gutters(template_sheet(format_of("edge16_4x4", 30)), 1, 2, white);
    check_recognised({"ruled", ruled.image, format_of("edge16_4x4", 32)});
}

TEST_CASE("With its tile size stated, a set may be the top left of a larger image") {
    const SampleSheet sheet = starter_sheets().front();
    Image image({200, 130});
    sheets::copy_pixels(sheet.image, sheet.image.bounds(), image, {});
    CHECK(sheets::detect(image, {.tile = Size{16, 16}}).front().format == sheet.format);
}

TEST_CASE("A known layout gets its geometry even from an image with nothing drawn yet") {
    const sheets::Format format = format_of("rpgmaker_a2_2x3", 16);
    CHECK(detect_format(Image(format.sheet_size()), *format.layout) == format);
}

TEST_CASE("Noise of a size that fits is only a doubtful guess") {
    Image image({64, 64});
    std::mt19937 random(1);
    for_each_point(image.bounds(), [&](Point pixel) { image.at(pixel) = rgb(random()); });
    CHECK_FALSE(sheets::detect(image).front().is_confident);
}

TEST_CASE("A sheet of several sets is only a doubtful guess") {
    const std::string name = GENERATE("tiles.png", "sandstone.png");
    const Image image = decode_image(read_file(source_path("samples/heist/art") / name));
    CHECK(std::ranges::none_of(sheets::detect(image), &sheets::Guess::is_confident));
}

TEST_CASE("A fair score is confident only if the tiles join up") {
    SampleSheet sheet = template_sheet(format_of("box_3x3", 16));
    fill(sheet.image, {16, 0, 4, 16}, white);
    const sheets::Guess guess = sheets::detect(sheet.image).front();
    REQUIRE(guess.score > 0.35);
    REQUIRE(guess.score < 0.6);
    CHECK_FALSE(guess.is_confident);
}

TEST_CASE("An image that fits nothing is told so in one plain sentence") {
    const Image image = cropped(starter_sheets().front().image, {0, 0, 190, 61});
    CHECK_THROWS_WITH(sheets::detect(image),
                      "an image of 190 x 61 px does not divide into the tiles of one autotile set");
    CHECK_FAILS_SAYING(sheets::detect(Image({101, 37}, white)), "101 x 37 px does not divide");
    CHECK_FAILS_SAYING(sheets::detect(image, {.tile = Size{32, 32}}), "too small");
    CHECK_FAILS_SAYING(detect_format(image, sheets::full_layout()),
                       "needs 12 x 4 tiles, such as 180 x 60 or 192 x 64 px");
    CHECK_FAILS_SAYING(detect_format(image, sheets::full_layout(), {.tile = Size{32, 32}}),
                       "384 x 128 px");
}

} // namespace ghostline::test
