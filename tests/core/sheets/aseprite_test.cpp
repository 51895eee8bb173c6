#include "aseprite_files.h"
#include "base/files.h"
#include "image/png.h"
#include "image/sheet_file.h"
#include "support/catch.h"
#include "support/folders.h"

namespace ghostline::test::ase {
namespace {

constexpr Color red = rgb(0xff0000);
constexpr Color green = rgb(0x00ff00);
constexpr Color blue = rgb(0x0000ff);
constexpr Color clear;

/// Row by row, with every transparent pixel alike.
std::vector<Color> colors_of(const Image& image) {
    std::vector<Color> colors;
    for_each_point(image.bounds(), [&](Point pixel) {
        colors.push_back(image.at(pixel).alpha == 0 ? clear : image.at(pixel));
    });
    return colors;
}

std::vector<Color> shown_by(const std::vector<std::string>& chunks, Header header = {}) {
    return colors_of(decode_sheet(file(header, {frame(chunks)})).frames.front().image);
}

} // namespace

TEST_CASE("A PNG is one frame") {
    const Image image({3, 2}, red);
    const SheetFile sheet = decode_sheet(encode_png(image));
    REQUIRE(sheet.frames.size() == 1);
    CHECK(sheet.frames[0].image == image);
}

TEST_CASE("A sprite gives its frames with their durations and linked cels") {
    const SheetFile sheet = decode_sheet(
        file({}, {frame({layer(), chunk(0x7777, "unknown"), raw_cel({}, {red, green})}, 40),
                  frame({cel({.position = {-1, 0}}, 1, word(0))}, 250)}));
    REQUIRE(sheet.frames.size() == 2);
    CHECK(sheet.frames[0].milliseconds == 40);
    CHECK(sheet.frames[1].milliseconds == 250);
    CHECK(colors_of(sheet.frames[0].image) == std::vector{red, green});
    CHECK(colors_of(sheet.frames[1].image) == std::vector{green, clear});
    CHECK(sheet.warnings.empty());
}

TEST_CASE("Reference layers and the layers of a hidden group are left out") {
    CHECK(shown_by({layer({.flags = 0, .type = 1}), layer({.depth = 1}), layer({.flags = 65}),
                    layer(), raw_cel({1}, {red, red}), raw_cel({2}, {green, green}),
                    raw_cel({3}, {blue})}) == std::vector{blue, clear});
}

TEST_CASE("A cel's z-index lifts it over later layers") {
    CHECK(shown_by({layer(), layer(), raw_cel({.z_index = 1}, {red}),
                    raw_cel({1}, {blue, blue})}) == std::vector{red, blue});
}

TEST_CASE("A translucent group is flattened before it is blended") {
    CHECK(shown_by({layer({.type = 1, .opacity = 128}), layer({.depth = 1}), layer({.depth = 1}),
                    raw_cel({1}, {red, red}), raw_cel({2}, {blue})}) ==
          std::vector{Color{0, 0, 255, 128}, Color{255, 0, 0, 128}});
}

TEST_CASE("The transparent index is clear, except on a background layer") {
    const std::string palette =
        chunk(0x0011, word(1) + byte(0) + byte(2) + byte(63) + zeros(4) + byte(63));
    const std::string indices = cel({}, 2, word(2) + word(1) + packed(byte(0) + byte(1)));
    const Header header{.depth = 8, .transparent_index = 1};
    CHECK(shown_by({palette, layer(), indices}, header) == std::vector{red, clear});
    CHECK(shown_by({palette, layer({.flags = 9}), indices}, header) == std::vector{red, blue});
}

TEST_CASE("A tilemap's tiles are flipped by the bits that its cel names") {
    const std::string tiles = packed(pixels({red, green, blue, white}));
    const std::string tileset =
        chunk(0x2023, double_word(0) + double_word(2) + double_word(1) + word(2) + word(2) +
                          zeros(18) + double_word(tiles.size()) + tiles);
    const auto shown_for = [&](std::uint32_t entry) {
        const std::string masks =
            double_word(0xff) + double_word(0x100) + double_word(0x200) + double_word(0x400);
        const std::string map =
            word(1) + word(1) + word(32) + masks + zeros(10) + packed(double_word(entry));
        return shown_by({tileset, layer({.type = 2}), cel({}, 3, map)}, {.size = {2, 2}});
    };
    CHECK(shown_for(0x100) == std::vector{green, red, white, blue});
    CHECK(shown_for(0x200) == std::vector{blue, white, red, green});
    CHECK(shown_for(0x500) == std::vector{blue, red, white, green});
    CHECK(shown_for(0xffffffff) == std::vector(4, clear));
}

TEST_CASE("A blend mode other than normal is named in a warning") {
    const SheetFile sheet = decode_sheet(
        file({}, {frame({layer({.blend_mode = 9}), layer({.flags = 0, .blend_mode = 1})})}));
    REQUIRE(sheet.warnings.size() == 1);
    CHECK(sheet.warnings[0].find("soft light") != std::string::npos);
}

TEST_CASE("A sprite cut short at any byte is refused, with the advice to export a PNG") {
    const std::string bytes = file({}, {frame({layer(), raw_cel({}, {red, green})})});
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        CHECK_FAILS_SAYING(decode_sheet(bytes.substr(0, size)), "exporting a PNG");
    }
    CHECK_FAILS_SAYING(decode_sheet(bytes.substr(0, 150)), "frame 1: cut short");
}

TEST_CASE("Impossible sizes and damaged chunks are refused by name") {
    const auto compressed = [](int side, const std::string& bytes) {
        return cel({}, 2, word(side) + word(side) + bytes);
    };
    CHECK_FAILS_SAYING(shown_by({}, {.size = {65535, 65535}}), "65535 x 65535");
    CHECK_FAILS_SAYING(shown_by({}, {.size = {16000, 16000}}), "more than 64 megapixels");
    CHECK_FAILS_SAYING(shown_by({}, {.depth = 24}), "colour depth of 24");
    CHECK_FAILS_SAYING(shown_by({layer(), compressed(65535, "x")}), "more than 256 MB");
    CHECK_FAILS_SAYING(shown_by({layer(), compressed(4000, "x")}), "cannot hold");
    CHECK_FAILS_SAYING(shown_by({layer(), compressed(2, packed("abc"))}), "pixels are damaged");
    CHECK_FAILS_SAYING(shown_by({zeros(6)}), "chunk 1: a size of 0 bytes");
    CHECK_FAILS_SAYING(shown_by({raw_cel({}, {red})}), "layer 1, which does not exist");
    CHECK_FAILS_SAYING(shown_by({layer(), cel({}, 1, word(0))}), "linked to frame 1");
    CHECK_FAILS_SAYING(shown_by({layer({.depth = 2})}), "2 groups deep");
}

TEST_CASE("Other people's sprites look as Aseprite exports them") {
    const auto folder = shared_data("public/aseprite");
    if (!folder) {
        test::report_skip("the shared data is absent");
        return;
    }
    int compared = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(*folder)) {
        if (entry.path().extension() != ".aseprite") {
            continue;
        }
        const std::string stem = (entry.path().parent_path() / entry.path().stem()).string();
        INFO(stem);
        const SheetFile sheet = decode_sheet(read_file(entry.path()));
        // The picture beside tileset.aseprite is of its tiles, not of a frame.
        if (!sheet.warnings.empty() || entry.path().stem() == "tileset") {
            continue;
        }
        for (std::size_t index = 0; index < sheet.frames.size(); ++index) {
            const std::string numbered = stem + "_0" + std::to_string(index + 1) + ".png";
            const bool is_numbered = index > 0 || std::filesystem::exists(numbered);
            const std::string reference = is_numbered ? numbered : stem + ".png";
            if (std::filesystem::exists(reference)) {
                const bool same = colors_of(sheet.frames[index].image) ==
                                  colors_of(decode_image(read_file(reference)));
                CHECK(same);
                ++compared;
            }
        }
    }
    CHECK(compared == 20);
}

} // namespace ghostline::test::ase
