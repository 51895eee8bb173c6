#include "drawing/device_sheet.h"
#include "drawing/fight_sheet.h"
#include "drawing/own_text.h"
#include "formats/open.h"
#include "game/game_screen.h"
#include "image/compositor.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"
#include "support/own_sprites.h"
#include "view/area_picture.h"
#include "view/fight_view.h"

namespace ghostline::test {
namespace {

constexpr std::string_view own_art_yard = R"(
    ..........
    ..........
    S..o.....E
    ##########)";

/// With the world's origin at 50, 50.
Image picture_near_origin(const std::function<void(DrawList&, Painter&)>& draw) {
    DrawList list({.origin = {-50, -50}, .size = {150, 150}});
    Painter painter;
    draw(list, painter);
    return composite(list);
}

Rect where_entity_is(const Project& project, const EntityKind& kind, Color color) {
    const Image image = picture_near_origin([&](DrawList& list, Painter& painter) {
        draw_entity(list, painter, project, {.kind = kind}, {});
    });
    return extent_of_color(image, color).moved({-50, -50});
}

bool shows_built_in_art(const Project& project, const DrawList& list) {
    const std::array sheets{picture_of(project, project.sprites.hero),
                            picture_of(project, project.sprites.props), device_sheet(),
                            fight_sheet(), bullet_sheet()};
    return std::ranges::any_of(list.batches(), [&](const Batch& batch) {
        return std::ranges::count(sheets, batch.picture) > 0;
    });
}

void replace_every_slot(Project& project) {
    for (const Slot slot : values_of<Slot>()) {
        if (slot != Slot::font) {
            give_clip(project, {slot}, {own_red}).fit = usual_fit(slot);
        }
    }
}

} // namespace

TEST_CASE("A pose with no art borrows the nearest of the user's, and never the built-in hero") {
    Project project = level(own_art_yard);
    give_clip(project, {Slot::hero_idle}, {own_red});
    give_clip(project, {Slot::hero_run}, {own_green});
    give_clip(project, {Slot::hero_jump}, {own_blue});
    const auto color_in = [&](Pose pose) {
        return picture_near_origin(
                   [&](DrawList& list, Painter&) { draw_hero(list, project, {}, {pose}, 0); })
            .at({50, 45});
    };
    CHECK(color_in(Pose::dash) == own_green);
    CHECK(color_in(Pose::fall) == own_blue);
    CHECK(color_in(Pose::death) == own_red);
    for (int pose = 0; pose <= static_cast<int>(Pose::swim); ++pose) {
        DrawList list({.origin = {-50, -50}, .size = {100, 100}});
        draw_hero(list, project, {}, {static_cast<Pose>(pose)}, 0);
        CHECK_FALSE(shows_built_in_art(project, list));
    }
}

TEST_CASE("The pivot stays on the feet, whichever way the hero or its art faces") {
    Project project = level(own_art_yard);
    SpriteClip& clip = give_clip(project, {Slot::hero_idle}, {own_red});
    clip.pivot = {2, 7};
    clip.scale = 2;
    CHECK(where_entity_is(project, Spawn{Facing::right}, own_red) == Rect{-4, -14, 16, 16});
    CHECK(where_entity_is(project, Spawn{Facing::left}, own_red) == Rect{-12, -14, 16, 16});
    clip.faces = Direction::left;
    CHECK(where_entity_is(project, Spawn{Facing::left}, own_red) == Rect{-4, -14, 16, 16});
}

TEST_CASE("Nine-sliced art keeps its borders at any size, and spikes stand on their wall") {
    Project project = level(own_art_yard);
    SpriteClip& slab = give_clip(project, {Slot::solid_platform}, {own_red, own_green, own_blue});
    slab.frame = {};
    slab.fit = ClipFit::nine_slice;
    slab.near_border = slab.far_border = {8, 0};
    const Platform platform{{70, 20}, Solidity::solid};
    CHECK(where_entity_is(project, platform, own_red) == Rect{0, 0, 8, 20});
    CHECK(where_entity_is(project, platform, own_green) == Rect{8, 0, 54, 20});
    CHECK(where_entity_is(project, platform, own_blue) == Rect{62, 0, 8, 20});

    give_clip(project, {Slot::spikes}, {own_red}).fit = ClipFit::copies;
    CHECK(where_entity_is(project, Killzone{{32, 12}, KillzoneLook::spikes_up}, own_red) ==
          Rect{0, 4, 32, 8});
    CHECK(where_entity_is(project, Killzone{{32, 12}, KillzoneLook::spikes_down}, own_red) ==
          Rect{0, 0, 32, 8});
    CHECK(where_entity_is(project, Killzone{{12, 32}, KillzoneLook::spikes_left}, own_red) ==
          Rect{4, 0, 8, 32});
    CHECK(where_entity_is(project, Killzone{{12, 32}, KillzoneLook::spikes_right}, own_red) ==
          Rect{0, 0, 8, 32});
}

TEST_CASE("One picture serves keys of every colour, which can still be told apart") {
    Project project = level(own_art_yard);
    give_clip(project, {Slot::key}, {white});
    CHECK_FALSE(where_entity_is(project, Key{KeyColor::gold}, white).empty());
    CHECK_FALSE(where_entity_is(project, Key{KeyColor::blue}, color_of(KeyColor::blue)).empty());
    give_clip(project, {Slot::key, "blue"}, {own_green});
    CHECK_FALSE(where_entity_is(project, Key{KeyColor::blue}, own_green).empty());
}

TEST_CASE("The user's bullet points the way that it flies") {
    Project project = level(own_art_yard);
    SpriteClip& arrow = give_clip(project, {Slot::orb_bullet}, {own_green, own_green, own_red});
    arrow.frame = {};
    arrow.pivot = {4, 4};
    const Arsenal arsenal{.styles = {{BulletLook::orb, white, to_length(3), to_length(3), 600}}};
    const double degrees = GENERATE(0, 35, 125, 200, 290);
    const Point velocity = rounded(direction_at(degrees) * 1000.0);
    const Bullet bullet{.velocity = {velocity.x, velocity.y}};
    const Image image = picture_near_origin([&](DrawList& list, Painter& painter) {
        draw_bullets(list, painter, project, {&bullet, 1}, arsenal, 0);
    });
    const Color tip = image.at(rounded(direction_at(degrees) * 16.0) + Point{50, 50});
    CHECK((tip.red == 255 && tip.green == 0));
}

TEST_CASE("With every slot replaced, no kind of entity shows built-in art") {
    Project project = level(own_art_yard);
    replace_every_slot(project);
    project.enemies.emplace_back(EnemyType{});
    Painter painter;
    for (const EntityKind& kind : every_kind<EntityKind>()) {
        DrawList list({.origin = {-50, -50}, .size = {200, 200}});
        draw_entity(list, painter, project, {.kind = kind}, {});
        INFO(kind_of(kind));
        CHECK_FALSE(shows_built_in_art(project, list));
    }
}

TEST_CASE(
    "With every slot replaced, the samples play with no built-in art, and to the same hashes") {
    const std::string sample = GENERATE("heist", "hammer", "barrage", "caverns");
    const Project plain = open_project(source_path("samples/" + sample)).project;
    Project project = plain;
    replace_every_slot(project);
    CHECK(stage_of(project).hash == stage_of(plain).hash);
    Painter painter;
    std::mt19937 random(7);
    for (const Shared<Area>& area :
         std::span(project.areas).first(std::min<std::size_t>(2, project.areas.size()))) {
        GameScreen screen(Game(project, area->id));
        const Input buttons{Button::left, Button::right, Button::jump, Button::dash,
                            Button::attack};
        int tick = 0;
        for (const Input input : random_inputs(random, 300, buttons)) {
            screen.advance(to_seconds(1), input, {});
            if (++tick % 12 == 0) {
                REQUIRE_FALSE(
                    shows_built_in_art(project, screen.draw(painter, {480, 270}, nullptr, "")));
            }
        }
    }
}

TEST_CASE("A sheet of letters is the font, with capitals for the small letters that it lacks") {
    Project project = level(own_art_yard);
    give_clip(project, {Slot::font}, {own_red, {}, own_green}).letters = "HI";
    Painter painter;
    CHECK(font_of(painter, project).glyph(U'i', 11).picture->at({}) == own_green);
    CHECK(font_of(painter, project).glyph(U'H', 24).picture->size() == Size{16, 16});
    CHECK(*font_of(painter, project).glyph(U'7', 11).picture == *Font().glyph(U'7', 11).picture);
    CHECK(*font_of(painter, level(own_art_yard)).glyph(U'H', 11).picture ==
          *Font().glyph(U'H', 11).picture);
}

} // namespace ghostline::test
