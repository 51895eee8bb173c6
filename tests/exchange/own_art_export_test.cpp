#include "base/files.h"
#include "exchange/godot_checks.h"
#include "exchange/godot_engine.h"
#include "exchange/godot_text.h"
#include "export/losses.h"
#include "formats/project_files.h"
#include "game/export.h"
#include "image/png.h"
#include "model/clip_frames.h"
#include "resources.h"
#include "support/catch.h"
#include "support/levels.h"
#include "support/own_sprites.h"

namespace ghostline::godot_test {
namespace {

using test::give_clip;

Project reskinned_project() {
    Project project = test::level(R"(
        ..........
        S..o..^..E
        ##########)");
    test::place(project, {40, 0}, Platform{{48, 8}});
    test::place(project, {80, 8}, Label{"Hi"});
    give_clip(project, {Slot::hero_run}, {test::own_red, test::own_green}).pivot = {2, 8};
    give_clip(project, {Slot::coin}, {test::own_blue, white}).frame_ticks = 7;
    give_clip(project, {Slot::spikes}, {rgb(0x123456)}).fit = ClipFit::copies;
    give_clip(project, {Slot::one_way_platform}, {rgb(0x654321)}).fit = ClipFit::nine_slice;
    give_clip(project, {Slot::hud_panel}, {rgb(0x224422)}).fit = ClipFit::nine_slice;
    give_clip(project, {Slot::font}, {white, white}).letters = "HI";
    return project;
}

void use_font_file(Project& project) {
    std::vector<std::string> warnings;
    project.images.edit()[{"art/font.otf"}] =
        decode_image_file("font", std::string(*resource("fonts/bold")), warnings);
    project.sprites.clips.edit().back() = {.slot = Slot::font, .images = {{"art/font.otf"}}};
}

} // namespace

TEST_CASE("A Godot export has the user's hero, things, panels and font") {
    const Exported exported = export_godot(reskinned_project(), {});
    const auto has_color = [&](const std::string& name, Color color) {
        return std::ranges::any_of(exported.files, [&](const ExportedFile& file) {
            return file.name.starts_with("ghostline/art/" + name) && file.name.ends_with(".png") &&
                   !test::extent_of_color(decode_image(file.bytes), color).empty();
        });
    };
    CHECK(has_color("own", test::own_green));
    CHECK(has_color("coin", test::own_blue));
    CHECK(has_color("spikes", rgb(0x123456)));
    CHECK(has_color("one", rgb(0x654321)));
    CHECK(has_color("sign", rgb(0x224422)));
    CHECK(bytes_of(exported, "ghostline/art/coin.tres").find(R"("duration": 7)") !=
          std::string::npos);
    CHECK(bytes_of(exported, "ghostline/hero.tscn").find("offset = Vector2(-6, -8)") !=
          std::string::npos);
    CHECK(bytes_of(exported, "ghostline/game.tscn").find("hud_font") != std::string::npos);
    CHECK(bytes_of(exported, "ghostline/art/font.tres").find("glyphs/105/size") !=
          std::string::npos);
}

TEST_CASE("Godot gets the hero's double jump only if the user has drawn one") {
    Project project = reskinned_project();
    const auto has_double_jump = [&] {
        return std::ranges::any_of(export_godot(project).files, [](const ExportedFile& file) {
            return file.name.ends_with(".tres") &&
                   file.bytes.find("double_jump") != std::string::npos &&
                   file.bytes.find("SpriteFrames") != std::string::npos;
        });
    };
    CHECK_FALSE(has_double_jump());
    SpriteClip flip = *find_clip(project.sprites, {Slot::hero_run});
    flip.slot = Slot::hero_double_jump;
    project.sprites.clips.edit().push_back(flip);
    CHECK(has_double_jump());
}

TEST_CASE("In Godot the user's art loads, and looks as it does here", "[godot]") {
    if (!has_godot()) {
        return;
    }
    Project project = reskinned_project();
    if (GENERATE(false, true)) {
        use_font_file(project);
    }
    const GodotProject godot(project);
    godot.check_loads();
    check_same_pictures(project, godot);
}

TEST_CASE("An exported game carries the user's art, and a Tiled export says that it cannot") {
    Project project = reskinned_project();
    use_font_file(project);
    const test::ScratchFolder folder;
    const Exported exported =
        export_game(project, System::gnu_linux, folder.write("player", "program"));
    for (const ProjectPath& path : images_in_use(project)) {
        CHECK(std::ranges::any_of(exported.files, [&](const ExportedFile& file) {
            return file.name.ends_with(path.path);
        }));
    }
    CHECK(lost_in_tiled(project).contains("the art of the Sprites page"));
}

} // namespace ghostline::godot_test
