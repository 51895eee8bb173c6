#include "menus/control_help.h"
#include "runtime/visitor.h"

namespace ghostline::test {
namespace {

Project runway() {
    std::string sketch;
    for (int row = 0; row < 20; ++row) {
        sketch += std::string(120, '.') + '\n';
    }
    return level(sketch + ".S" + std::string(117, '.') + "E\n" + std::string(120, '#'));
}

GameScreen screen_of(const Project& project) {
    return GameScreen(Game(project, first_area(project).id));
}

} // namespace

TEST_CASE("The hero and the camera move evenly on any display") {
    const double rate = GENERATE(75, 120, 144);
    GameScreen screen = screen_of(runway());
    const auto run_a_frame = [&] {
        const Vec2 before{screen.drawn_feet().x, screen.view({960, 540}).origin.x};
        screen.advance(1 / rate, {Button::right});
        return Vec2{screen.drawn_feet().x, screen.view({960, 540}).origin.x} - before;
    };
    for (int frame = 0; frame < 5 * rate; ++frame) {
        run_a_frame();
    }
    const double speed = to_pixels_per_second(screen.game().state().hero.body.velocity.x);
    REQUIRE(speed > 100);
    for (int frame = 0; frame < 30; ++frame) {
        const Vec2 moved = run_a_frame();
        CHECK(moved.x == Approx(speed / rate).epsilon(0.01));
        CHECK(moved.y == Approx(speed / rate).epsilon(0.05));
    }
}

TEST_CASE("A press shows in the very next frame, and drawing between ticks changes no tick") {
    const Project project = runway();
    GameScreen screen = screen_of(project);
    screen.advance(to_seconds(5.2), {});
    const State before = screen.game().state();
    screen.advance(1.0 / 144, {Button::jump}, {Button::jump});
    CHECK(screen.drawn_feet().y < screen.hero().feet.y);
    CHECK(screen.game().state() == before);
}

TEST_CASE("A platform is drawn between its ticks, as its rider is") {
    const Entity lift{.kind = Platform{.path = {.keys = {{}, {60, {120, 0}}}}}};
    const auto x_at = [&](int tick, double share) {
        return bounds_in(lift, {.tick = tick, .share_of_tick = share}).x;
    };
    REQUIRE(x_at(20, 0) < x_at(21, 0));
    CHECK(x_at(20, 0.5) == Approx((x_at(20, 0) + x_at(21, 0)) / 2));
}

TEST_CASE("Every window shows the same part of the level") {
    const Size window =
        GENERATE(Size{320, 180}, Size{1366, 768}, Size{3440, 1440}, Size{700, 1000});
    const GameScreen screen = screen_of(runway());
    const View view = screen.view(window);
    const RectF frame = to_real(picture_frame(window));
    CHECK(length(view.to_world(frame.origin()) - screen.view({960, 540}).origin) < 0.01);
    CHECK(frame.width / view.zoom == Approx(480).margin(0.5));
    CHECK(frame.height / view.zoom == Approx(270));

    Painter painter;
    const Image picture = composite(screen.draw_world(painter, window, nullptr, 0));
    CHECK((picture.at({0, window.height - 1}) == black) ==
          (window.width == 3440 || window.width == 700));
}

TEST_CASE("The clock and the level wait for the first input, and again after a restart") {
    Visitor visitor(corridors(2), {}, Id{1});
    visitor.wait(100);
    CHECK(visitor.game().timer_ticks() == 0);
    CHECK(visitor.game().state().tick == 0);
    visitor.play(inputs("1 right, 9"));
    CHECK(visitor.game().timer_ticks() == 10);
    visitor.tap("R");
    visitor.wait(100);
    CHECK(visitor.game().timer_ticks() == 0);
}

TEST_CASE("A player rebinds a key and a button, which are kept and told of") {
    Visitor visitor(corridors(1));
    visitor.choose("Options");
    visitor.choose("Keys and buttons");
    visitor.choose("Jump");
    visitor.tap("R");
    visitor.choose("Attack");
    visitor.tap(PadControl::a);
    visitor.choose("Dash");
    visitor.tap("Esc");
    visitor.wait(1);
    CHECK(visitor.standalone.screen() == Screen::bindings);
    const Bindings bindings = rebound({}, visitor.stored.options.bindings);
    CHECK(bindings.keys.at(Button::dash) == default_game_keys().at(Button::dash));
    CHECK(bindings.pad.at(Button::jump) == PadControls{PadControl::y});

    Visitor later(corridors(1), visitor.stored, Id{1});
    later.play(inputs("1 right, 5"));
    later.tap("Space");
    later.wait(3);
    CHECK(later.game().state().hero.body.on_floor);
    later.hold("R");
    later.wait(3);
    CHECK_FALSE(later.game().state().hero.body.on_floor);
    CHECK(game_help(later.game(), bindings)[1].keys == std::vector<std::string>{"R"});
}

TEST_CASE("A pad that is picked up and is unknown is set up by pressing each control") {
    Visitor visitor(corridors(1), {}, Id{1});
    // Two buttons, a trigger that rests at -1, and the stick's x.
    const std::vector<double> rest{0, 0, -1, 0};
    const auto move = [&](std::size_t input, double value) {
        std::vector<double> moved = rest;
        moved[input] = value;
        visitor.send(UnknownPadChanged{"Odd pad", moved});
        visitor.send(UnknownPadChanged{"Odd pad", rest});
    };
    visitor.send(UnknownPadChanged{"Odd pad", rest});
    CHECK(visitor.standalone.screen() == Screen::playing);
    move(0, 1);
    REQUIRE(visitor.standalone.screen() == Screen::pad);
    visitor.wait(120);
    move(1, 1);
    move(0, 1);
    move(2, 1);
    move(1, 1);
    move(3, -1);
    move(3, 1);
    for (int skipped = 0; skipped < 13; ++skipped) {
        move(1, 1);
    }
    CHECK(visitor.standalone.screen() == Screen::paused);
    const PadLayout layout = visitor.standalone.take_pad_layout().value();
    CHECK(read_pad(layout, rest).down.empty());
    CHECK(read_pad(layout, std::vector{0.0, 1.0, 1.0, -0.5}) ==
          PadChanged{{PadControl::a, PadControl::x, PadControl::stick_left},
                     {PadControl::stick_left}});
}

TEST_CASE("A player races the designer's slowest route that is not yet beaten, and earns its par") {
    Project project = corridors(1, "S.......E\n#########");
    for (const char* script : {"30, 200 right", "200 right", "200 left"}) {
        edit_first_area(project).routes.emplace_back(
            Route{.id = {hash_bytes(script)}, .name = script, .inputs = inputs(script)});
    }
    Visitor visitor(project, {.options = {.races_designer = true}}, Id{1});
    const std::vector<ParGhost> pars = visitor.race().pars(0);
    REQUIRE(pars.size() == 2);
    CHECK(visitor.race().ghost() == &*pars[0].trace);
    visitor.play(inputs("1 right, 10"));
    visitor.finish();
    const AreaBest& best = visitor.standalone.bests().of_area({1});
    CHECK(best.has_earned(pars[0]));
    CHECK_FALSE(best.has_earned(pars[1]));
    visitor.choose("Play again");
    CHECK(visitor.race().ghost() == &*pars[1].trace);
}

} // namespace ghostline::test
