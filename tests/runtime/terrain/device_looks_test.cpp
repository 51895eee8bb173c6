#include "game/game_screen.h"
#include "game/hud.h"
#include "image/compositor.h"
#include "support/catch.h"
#include "support/levels.h"
#include "view/condition.h"
#include "view/entity_view.h"
#include "view/ghost_view.h"
#include "view/hitboxes.h"

namespace ghostline::test {
namespace {

constexpr Id shown_device{5};

Project long_floor(const std::string& things = "") {
    return level(".\n.\n.S" + things + "\n" + std::string(200, '#'));
}

Image look_of(const Project& project, const EntityKind& kind, SceneState scene = {}) {
    DrawList list({.origin = {-40, -40}, .size = {160, 120}});
    Painter painter;
    scene.shows_markers = false;
    draw_entity(list, painter, project, {.id = shown_device, .kind = kind}, scene);
    return composite(list);
}

SceneState scene_after(int ticks, int on_until = for_good) {
    SceneState scene{.tick = ticks, .previews_paths = false};
    scene.devices.set({shown_device, 0, Lasts::life, on_until});
    return scene;
}

int opacity_in(const Image& image) {
    int sum = 0;
    for_each_point(image.bounds(), [&](Point at) { sum += image.at(at).alpha; });
    return sum;
}

Custom acting_as(const Acting& acting) {
    return {.acts_as = acting};
}

} // namespace

TEST_CASE("every device is seen in play, unlike any other, and a shape is not seen") {
    const Project project = long_floor();
    std::vector<EntityKind> kinds{
        Refill{},
        Wind{},
        Teleporter{},
        Teleporter{.pair = "B"},
        Lever{.yields_to = YieldsTo::touch},
        Lever{.yields_to = YieldsTo::touch, .mode = SwitchMode::timed},
        Lever{.yields_to = YieldsTo::touch, .mode = SwitchMode::toggle},
        Breakable{.yields_to = YieldsTo::touch},
        Platform{.surface = Solidity::solid, .wiring = {OnSignal::turns_off}},
        Platform{.surface = Solidity::solid, .wiring = {OnSignal::turns_on}},
        Upgrade{.ability = Ability::drop_through},
        Upgrade{.ability = Ability::stomp},
        Upgrade{.ability = Ability::climb}};
    for (const Direction direction : values_of<Direction>()) {
        kinds.emplace_back(Spring{.direction = direction});
    }
    for (const KeyColor color : values_of<KeyColor>()) {
        kinds.emplace_back(Key{color});
        kinds.emplace_back(KeyLock{.color = color});
    }
    std::vector<Image> seen{look_of(project, FreeShape{})};
    CHECK(opacity_in(seen.front()) == 0);
    for (const EntityKind& kind : kinds) {
        INFO(kind_of(kind));
        const Image look = look_of(project, kind);
        CHECK(std::ranges::count(seen, look) == 0);
        seen.push_back(look);
    }
}

TEST_CASE("keys differ in shape, for players who cannot tell their colours apart") {
    const Project project = long_floor();
    std::set<int> areas;
    for (const KeyColor color : values_of<KeyColor>()) {
        areas.insert(opacity_in(look_of(project, Key{color})));
    }
    CHECK(areas.size() == 4);
}

TEST_CASE("a used key or lock is gone, a refill leaves its outline, and a spring jumps") {
    const Project project = long_floor();
    CHECK(opacity_in(look_of(project, Key{}, scene_after(1))) == 0);
    CHECK(opacity_in(look_of(project, KeyLock{}, scene_after(1))) == 0);
    const int outline = opacity_in(look_of(project, Refill{}, scene_after(149)));
    CHECK(outline > 0);
    CHECK(outline < opacity_in(look_of(project, Refill{}, scene_after(150))) / 3);
    CHECK_FALSE(look_of(project, Spring{}, scene_after(1)) == look_of(project, Spring{}));
    CHECK(look_of(project, Spring{}, scene_after(30)) == look_of(project, Spring{}));
}

TEST_CASE("a scheduled thing is faint while off, and warns for its last 15 ticks") {
    const Project project = long_floor();
    const auto at = [&](int tick) {
        return opacity_in(look_of(project, Killzone{.schedule = {.is_timed = true}}, {tick}));
    };
    CHECK(at(60) < at(59) / 3);
    CHECK(at(104) == at(60));
    for (int tick = 105; tick < 120; ++tick) {
        CHECK(at(tick) > 2 * at(60));
        CHECK(at(tick) < at(120));
    }
}

TEST_CASE("a gate is drawn shut again when its signal ends, and open while its schedule is off") {
    const Entity gate{.id = shown_device, .kind = Gate{}};
    CHECK(condition_of(gate, scene_after(59, 60)).open_for == 59);
    CHECK(!condition_of(gate, scene_after(60, 60)).open_for);
    const Entity timed{.kind = Gate{.lock = {}, .schedule = {.is_timed = true}}};
    CHECK(!condition_of(timed, {59}).open_for);
    CHECK(condition_of(timed, {65}).open_for == 5);
}

TEST_CASE("a custom entity with no art is seen in play as what it acts as") {
    const Project project = long_floor();
    CHECK(opacity_in(look_of(project, Custom{})) == 0);
    CHECK(opacity_in(look_of(project, acting_as({Key{}}))) > 0);
    CHECK(opacity_in(look_of(project, acting_as({Key{}}), scene_after(1))) == 0);
    CHECK(opacity_in(look_of(project, acting_as({Killzone{.look = KillzoneLook::none}}))) > 0);

    Custom lift = acting_as({Platform{.starts = PathStart::stepped_on}});
    lift.path.keys = {{0, {}}, {60, {32, 0}}};
    const Entity entity{.id = shown_device, .kind = lift};
    CHECK(bounds_in(project, entity, {.tick = 60, .previews_paths = false}).x == 0);
    CHECK(bounds_in(project, entity, scene_after(60)).x == 32);
}

TEST_CASE("a teleport draws no line between its ends, and the camera goes with the hero") {
    Project project = long_floor();
    place(project, {1000, 16}, Teleporter{});
    place(project, {2000, 16}, Teleporter{});
    GameScreen screen(Game(project, first_area(project).id, Point{900, 48}));
    const auto place_on_screen = [&] {
        return screen.view({960, 540}).to_output(screen.hero().feet).x;
    };
    double before = 0;
    for (int tick = 0; tick < 200 && screen.hero().feet.x < 1500; ++tick) {
        before = place_on_screen();
        screen.advance(to_seconds(1), {Button::right});
    }
    REQUIRE(screen.hero().feet.x > 1500);
    CHECK(place_on_screen() == Approx(before).margin(12));

    DrawList between({.origin = {1200, -50}, .size = {600, 200}});
    Painter painter;
    draw_trace(between, painter, screen.game().attempt().trace, {});
    CHECK(between.quads().empty());

    screen.rewind(to_seconds(1));
    CHECK(place_on_screen() == Approx(before).margin(24));
}

TEST_CASE("the keys that are held show over the game") {
    Project project = long_floor();
    place(project, {60, 40}, Key{});
    Game game(project, first_area(project).id);
    Painter painter;
    const auto key_pictures = [&] {
        DrawList list({.size = {960, 540}});
        draw_hud(list, painter, game);
        return std::ranges::count(list.quads(), Rect{0, 16, 16, 16}, &Quad::source);
    };
    CHECK(key_pictures() == 0);
    for (int tick = 0; tick < 40; ++tick) {
        game.tick({Button::right});
    }
    CHECK(key_pictures() == 1);
}

TEST_CASE("the hitbox view shows ladders, water and the inside of a shape") {
    Project project = long_floor("..h~");
    place(project, {112, 16}, FreeShape{});
    const Player player(project);
    DrawList list({.size = {200, 64}});
    Painter painter;
    draw_hitboxes(list, painter, player.stage, player.state);
    const Image image = composite(list);
    CHECK(image.at({72, 40}).alpha > 0);
    CHECK(image.at({88, 40}).alpha > 0);
    CHECK(image.at({72, 40}) != image.at({88, 40}));
    CHECK(image.at({168, 40}).alpha > 0);
    CHECK(image.at({120, 24}).alpha == 0);
}

} // namespace ghostline::test
