#include "base/files.h"
#include "image/png.h"
#include "support/catch.h"
#include "support/levels.h"
#include "support/own_sprites.h"
#include "ui/driver.h"

namespace ghostline::test {
namespace {

std::string write_strip(const Driver& driver, const std::string& name,
                        const std::vector<Color>& colors) {
    return driver.home().write(name, encode_png(strip_of(colors, {32, 32}, {10, 8, 12, 22})));
}

const SpriteClip* clip_in(Driver& driver, Slot slot) {
    return find_clip(driver.project().sprites, {slot});
}

constexpr std::string_view sprite_yard = R"(
    ..........
    S..o.....E
    ##########)";

} // namespace

TEST_CASE("A folder that is dropped anywhere is reviewed, and reskins the game in one step") {
    Driver driver(level(sprite_yard));
    write_strip(driver, "pack/player/idle.png", {own_red, own_red});
    write_strip(driver, "pack/player/run.png", {own_green, own_green});
    write_strip(driver, "pack/coin.png", {own_blue, own_blue});
    driver.send(FilesDropped{{driver.home() / "pack"}});
    CHECK(driver.editor().navigator.page == Page::sprites);
    driver.click("Use this art/Coin");
    driver.click("Replace 2 sprites");
    CHECK(driver.steps() == 1);
    CHECK(clip_in(driver, Slot::coin) == nullptr);

    driver.click("Sprites/Level/Coin");
    driver.click("Your art/pack / coin");
    driver.press("Ctrl+1");
    const Image canvas = driver.picture_of("Canvas/View");
    CHECK_FALSE(extent_of_color(canvas, own_red).empty());
    CHECK_FALSE(extent_of_color(canvas, own_blue).empty());
}

TEST_CASE("The pivot is dragged and frames are picked on the image, each as one step") {
    Driver driver(level(sprite_yard));
    driver.click("Tools/Sprites");
    driver.click("Sprites/Level/Coin");
    driver.send(
        FilesDropped{{write_strip(driver, "thing.png", {own_red, own_green, own_blue, white})}});
    const Point pivot = clip_in(driver, Slot::coin)->pivot;
    const Vec2 cross = driver.rect_of("Preview/Pivot").centre();
    driver.drag({cross, cross + Vec2{20, 0}, cross + Vec2{40, 0}});
    CHECK(clip_in(driver, Slot::coin)->pivot.x > pivot.x);
    CHECK(clip_in(driver, Slot::coin)->pivot.y == pivot.y);
    CHECK(driver.steps() == 2);

    const RectF image = driver.rect_of("Sheet/Image");
    driver.drag(
        {image.centre() - Vec2{image.width / 8, 0}, image.centre() + Vec2{image.width / 8, 0}});
    CHECK(clip_in(driver, Slot::coin)->frame == Rect{32, 0, 32, 32});
    CHECK(clip_in(driver, Slot::coin)->frames == 2);
    CHECK(driver.steps() == 3);
    for (const WidgetRecord& widget : driver.widgets()) {
        INFO(widget.path);
        CHECK((!widget.is_control || widget.has_tooltip));
    }
}

TEST_CASE("Files that are dropped one after another each go by their own name") {
    Driver driver(level(sprite_yard));
    driver.click("Tools/Sprites");
    driver.click("Sprites/Hero/Idle");
    for (const char* name : {"coin.png", "door.png", "run.png"}) {
        driver.send(FilesDropped{{write_strip(driver, name, {own_red})}});
    }
    CHECK(driver.project().sprites.clips->size() == 3);
    CHECK(clip_in(driver, Slot::hero_idle) == nullptr);
    CHECK(clip_in(driver, Slot::exit) != nullptr);
}

TEST_CASE("A sprite follows the artist's file, and keeps its last good art when that breaks") {
    Driver driver(level(sprite_yard));
    driver.press("Ctrl+7");
    const std::string file = write_strip(driver, "coin.png", {own_red, own_red});
    driver.send(FilesDropped{{file}});
    const auto frames = [&] {
        return ClipFrames(*driver.project().images, *clip_in(driver, Slot::coin)).count();
    };
    write_strip(driver, "coin.png", {own_red, own_green, own_blue});
    driver.wait(30);
    CHECK(frames() == 3);

    write_file(file, "not a picture");
    driver.wait(60);
    CHECK(driver.says("The last good version is shown"));
    driver.send(FilesDropped{{file}});
    CHECK(driver.says("not a readable image"));
    CHECK(frames() == 3);
}

TEST_CASE("One platform's tiles are picked on the sheet, and repeat between its ends") {
    Project project = level(sprite_yard);
    const Id platform = place(project, {32, 0}, Platform{{96, 16}});
    Driver driver(project);
    driver.editor().navigator.inspect(platform);
    driver.wait(1);
    driver.choose("Inspector/Art", project.tilesets.front()->name);
    const RectF sheet = driver.rect_of("Inspector/Sheet");
    const double tile =
        16 * sheet.width / picture_of(project, project.tilesets.front()->image)->size().width;
    driver.drag({sheet.origin() + Vec2{1.5, 0.5} * tile, sheet.origin() + Vec2{3.5, 0.5} * tile});
    const EntityArt art = *driver.ui().workspace().only_selected()->art;
    CHECK(art.tiles == Rect{1, 0, 3, 1});
    CHECK(art.fit == ArtFit::repeat);
    CHECK(art.near_border == Point{16, 0});
}

} // namespace ghostline::test
