#include "base/files.h"
#include "cli/run_command.h"
#include "image/png.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/sample_sheets.h"

namespace ghostline::test {

TEST_CASE("`tileset detect` recognises what `tileset template` draws") {
    const ScratchFolder scratch;
    const std::string sheet = scratch / "sheet.png";
    REQUIRE(run_command({"tileset", "template", "--layout", "corner16_4x4", "--grid", "dual",
                         "--tile", "24", "--margin", "2", "--spacing", "1", "-o", sheet})
                .code == 0);
    const auto json = run_command({"tileset", "detect", sheet, "--json"}).json();
    CHECK(json["layout"] == "corner16_4x4");
    CHECK(json["kind"] == "dual_grid");
    CHECK(json["tile"] == 24);
    CHECK(json["margin"] == 2);
    CHECK(json["spacing"] == 1);
    CHECK(json["sets"][0]["rect"] == std::vector{0, 0, 4, 4});
}

TEST_CASE("`tileset detect` lists every set on a whole sheet, and succeeds with none") {
    const ScratchFolder scratch;
    const Image box = template_sheet(format_of("box_3x3", 16)).image;
    Image image({160, 112});
    sheets::copy_pixels(box, box.bounds(), image, {16, 0});
    sheets::copy_pixels(box, box.bounds(), image, {96, 48});
    const std::string sheet = scratch.write("sheet.png", encode_png(image));
    const auto json = run_command({"tileset", "detect", sheet, "--json"}).json();
    CHECK(json["tile"] == 16);
    REQUIRE(json["sets"].size() == 2);
    CHECK(json["sets"][1]["layout"] == "box_3x3");
    CHECK(json["sets"][1]["rect"] == std::vector{6, 3, 3, 3});
    CHECK(json["sets"][1]["tiles"].size() == 9);
    CHECK(run_command({"tileset", "detect", sheet}).out.starts_with("2 sets, tiles of 16 x 16 px"));

    scratch.write("sheet.png", encode_png(Image({160, 112})));
    const auto empty = run_command({"tileset", "detect", sheet, "--tile", "16", "--json"});
    CHECK(empty.code == 0);
    CHECK(empty.json()["sets"].empty());
}

TEST_CASE("`tileset template` replaces an untouched template, and anything else only by force") {
    const ScratchFolder scratch;
    const std::string file = scratch / "sheet.png";
    std::vector<std::string> command{"tileset", "template", "--layout", "box_3x3", "-o", file};
    for (const sheets::Format& format : every_format(24)) {
        scratch.write("sheet.png", encode_png(template_sheet(format).image));
        CHECK(run_command(command).code == 0);
    }
    Image painted = decode_image(read_file(file));
    painted.at({20, 20}) = white;
    for (const std::string& bytes : {encode_png(painted), std::string("notes")}) {
        scratch.write("sheet.png", bytes);
        CHECK(run_command(command).complains_of("--force"));
        CHECK(read_file(file) == bytes);
    }
    command.emplace_back("--force");
    CHECK(run_command(command).code == 0);
    CHECK(decode_image(read_file(file)).size() == Size{48, 48});
}

TEST_CASE("`tileset generate` makes a clean set from a box, and says what it improvised") {
    const ScratchFolder scratch;
    const std::string box =
        scratch.write("box.png", encode_png(template_sheet(format_of("box_3x3", 16)).image));
    const std::string full = scratch / "full.png";
    std::vector<std::string> command{"tileset", "generate",        box,  "--from", "box_3x3",
                                     "--to",    "blob47_cr31_7x7", "-o", full};
    CHECK(run_command(command).out.find("Improvised the north east inner") != std::string::npos);
    command.emplace_back("--json");
    CHECK(run_command(command).json()["improvised"].size() == 4);
    CHECK(decode_image(read_file(full)).size() == Size{112, 112});
    CHECK(run_command({"tileset", "check", full, "--layout", "blob47_cr31_7x7"}).code == 0);
}

TEST_CASE("`tileset check` answers no for a seam, and for a missing tile") {
    const ScratchFolder scratch;
    const auto check_with_clear = [&](Rect part) {
        SampleSheet sheet = template_sheet({});
        fill(sheet.image, part.moved(tile_for(sheet, 4).origin()), {});
        return run_command({"tileset", "check", scratch.write("sheet.png", encode_png(sheet.image)),
                            "--layout", "blob47_godot_12x4", "--json"});
    };
    const CommandResult notched = check_with_clear({14, 0, 2, 2});
    CHECK(notched.code == 1);
    CHECK(notched.json()["missing"].empty());
    CHECK(notched.json()["seams"][0]["a"] == std::vector{1, 3});
    CHECK(notched.json()["seams"][0]["pixels"] == std::vector{0, 1});

    const CommandResult blank = check_with_clear({0, 0, 16, 16});
    CHECK(blank.code == 1);
    CHECK(blank.json()["missing"] == std::vector{4});
    CHECK(blank.json()["seams"].empty());
}

TEST_CASE("The tileset commands name the file or the flag that is wrong") {
    const ScratchFolder scratch;
    const std::string odd = scratch.write("odd.png", encode_png(Image({101, 37}, white)));
    CHECK(run_command({"tileset"}).complains_of("detect, generate, check, template or learn"));
    CHECK(run_command({"tileset", "detect", odd}).complains_of("odd.png: an image of 101 x 37 px"));
    CHECK(run_command({"tileset", "detect", odd, "--tile", "16x"}).complains_of("--tile"));
    CHECK(run_command({"tileset", "check", odd, "--layout", "blob"}).complains_of("box_3x3"));
    CHECK(run_command({"tileset", "check", odd, "--layout", "box_3x3", "--grid", "dual"})
              .complains_of("only corner layouts"));
    CHECK(run_command({"tileset", "detect", scratch.write("notes.ase", "hello")})
              .complains_of("exporting a PNG"));
    CHECK(
        run_command({"tileset", "generate", odd, "--from", "box_3x3", "--to", "box_3x3", "-o", odd})
            .complains_of("would be overwritten"));
}

} // namespace ghostline::test
