#include "base/error.h"
#include "core/sheets/aseprite_files.h"
#include "formats/project_files.h"
#include "model/clip_frames.h"
#include "resources.h"
#include "support/catch.h"
#include "support/levels.h"
#include "support/own_sprites.h"

namespace ghostline::test {
namespace {

ImageFile decoded_file(std::string bytes) {
    std::vector<std::string> warnings;
    return decode_image_file("art", std::move(bytes), warnings);
}

/// Four frames, each with its number in its red, that last 50, 100, 150 and 200 ms.
ImageFile file_with_tags(const std::vector<ase::Tag>& tags) {
    std::vector<std::string> frames;
    for (std::uint8_t index = 0; index < 4; ++index) {
        std::vector<std::string> chunks{ase::raw_cel({}, {Color{index, 0, 0, 255}})};
        if (index == 0) {
            chunks.insert(chunks.begin(), {ase::layer(), ase::tags(tags)});
        }
        frames.push_back(ase::frame(chunks, 50 * (index + 1)));
    }
    return decoded_file(ase::file({}, frames));
}

std::vector<int> frames_played(const ImageFile& file, const std::string& tag) {
    const Images images{{{"a"}, file}};
    const SpriteClip clip{.images = {{"a"}}, .tag = tag};
    const ClipFrames frames(images, clip);
    std::vector<int> played(frames.count());
    for (int index = 0; index < frames.count(); ++index) {
        played[index] = frames.frame(index).picture->at({}).red;
    }
    return played;
}

} // namespace

TEST_CASE("An Aseprite tag plays its frames in its direction") {
    const ImageFile file = file_with_tags({{"forward", 1, 3},
                                           {"reverse", 1, 3, 1},
                                           {"bounce", 1, 3, 2},
                                           {"back", 1, 3, 3},
                                           {"long", 2, 900},
                                           {"beyond", 7, 9}});
    CHECK(frames_played(file, "forward") == std::vector{1, 2, 3});
    CHECK(frames_played(file, "reverse") == std::vector{3, 2, 1});
    CHECK(frames_played(file, "bounce") == std::vector{1, 2, 3, 2});
    CHECK(frames_played(file, "back") == std::vector{3, 2, 1, 2});
    CHECK(frames_played(file, "long") == std::vector{2, 3});
    CHECK(frames_played(file, "beyond") == std::vector{0});
    CHECK(frames_played(file, "") == std::vector{0, 1, 2, 3});
}

TEST_CASE("A clip keeps Aseprite's frame times, and loops unless it plays once") {
    const Images images{{{"a"}, file_with_tags({{"run", 0, 1}})}};
    SpriteClip clip{.images = {{"a"}}, .tag = "run"};
    const auto shown = [&](int tick) {
        return ClipFrames(images, clip).at(tick).picture->at({}).red;
    };
    CHECK(std::vector<int>{shown(2), shown(3), shown(8), shown(9)} == std::vector{0, 1, 1, 0});
    clip.plays_once = true;
    CHECK(shown(9) == 1);
}

TEST_CASE("A list of tags that is cut short is refused") {
    const std::string tags = ase::chunk(0x2018, ase::word(60'000) + ase::zeros(20));
    CHECK_THROWS_AS(decoded_file(ase::file({}, {ase::frame({ase::layer(), tags})})), Error);
}

TEST_CASE("A strip's frames follow its width, and counted ones run on into the next row") {
    const Images images{{{"a"}, ImageFile{{{std::make_shared<const Image>(Size{30, 20})}}}}};
    SpriteClip clip{.images = {{"a"}}, .frame = {10, 0, 10, 10}};
    CHECK(ClipFrames(images, clip).count() == 2);
    clip.frames = 99;
    CHECK(ClipFrames(images, clip).count() == 5);
    CHECK(ClipFrames(images, clip).frame(2).source == Rect{0, 10, 10, 10});
    clip.frame = {500, 500, 10, 10};
    CHECK(ClipFrames(images, clip).at(0).source == Rect{0, 0, 30, 20});
}

TEST_CASE("Clips, their images and the font are saved and read back") {
    Project project = level("S");
    give_clip(project, {Slot::key, "red"}, {own_red, own_blue}).fit = ClipFit::nine_slice;
    project.images.edit()[{"art/font.otf"}] = decoded_file(std::string(*resource("fonts/bold")));
    project.sprites.clips.edit().push_back({.slot = Slot::font, .images = {{"art/font.otf"}}});
    std::map<std::string, std::string> files;
    for (ProjectFile& file : encode_project(project)) {
        files[file.name] = std::move(file.bytes);
    }
    const LoadedProject loaded =
        decode_project("game", [&](const std::string& name) { return files.at(name); });
    CHECK(loaded.project.sprites == project.sprites);
    CHECK(*loaded.project.images->at({"art/own-keyred.png"}) ==
          *project.images->at({"art/own-keyred.png"}));
    CHECK(files.at("art/font.otf") == *resource("fonts/bold"));
}

TEST_CASE("A font whose outlines are some other table is refused") {
    std::string font(*resource("fonts/bold"));
    const std::size_t outlines = font.find("CFF ");
    font.replace(font.find("post"), 4, "CFF ");
    font.replace(outlines, 4, "post");
    CHECK_FAILS_SAYING(decoded_file(font), "not a readable font");
}

TEST_CASE("A font that is cut short or damaged is refused") {
    const std::string_view font = *resource("fonts/bold");
    for (const std::size_t size : {std::size_t{5}, std::size_t{40}, font.size() / 2}) {
        CHECK_THROWS_WITH(decoded_file(std::string(font.substr(0, size))),
                          "art: not a readable font: the file is cut short or damaged");
    }
    std::string damaged(font);
    for (std::size_t at = 1000; at < damaged.size(); at += 1001) {
        ++damaged[at];
    }
    CHECK_THROWS_AS(decoded_file(damaged), Error);
}

} // namespace ghostline::test
