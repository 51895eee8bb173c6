#include "game/controls.h"
#include "menus/control_help.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

constexpr std::string_view ladder_to_a_roof = R"(
    ........
    ........
    ........
    ###h####
    ...h....
    ...h....
    S..h....
    ########)";

/// A game that is played through its controls, with the hero's feet at `start`.
struct KeyedGame {
    explicit KeyedGame(Point start, const Project& project = level(ladder_to_a_roof))
        : game(project, first_area(project).id, start) {
        controls.follow(game);
    }

    KeyedGame& key(const std::string& name, bool down = true) {
        controls.handle(KeyChanged{name, name, down});
        return *this;
    }
    KeyedGame& wait(int ticks) {
        for (; ticks > 0; --ticks) {
            controls.follow(game);
            game.tick(controls.held() | controls.take_tapped());
        }
        return *this;
    }
    double height() const { return to_pixels(game.state().hero.body.feet.y); }
    bool did(EventKind kind) const { return game.attempt().trace.first(kind) != nullptr; }

    Game game;
    Controls controls;
};

} // namespace

TEST_CASE("the up key climbs at a ladder, and does not jump at its top until pressed again") {
    KeyedGame played({56, 112});
    CHECK(played.key("Up").wait(120).height() == 48);
    CHECK(!played.did(EventKind::jump));
    CHECK(played.key("Up", false).key("Up").wait(5).did(EventKind::jump));
}

TEST_CASE("away from a ladder the up key only jumps, and the down key only slides") {
    KeyedGame played({16, 112});
    CHECK(played.key("Up").key("Down").controls.held() == Input{Button::jump, Button::slide});
}

TEST_CASE("another jump key jumps off a ladder while up is held") {
    KeyedGame played({56, 112});
    CHECK(played.key("W").wait(10).key("Space").wait(2).did(EventKind::jump));
    CHECK(!played.game.state().hero.body.is_climbing);
}

TEST_CASE("down climbs from a ladder's top to the floor without sliding, by key or by pad") {
    KeyedGame played({56, 48});
    if (GENERATE(false, true)) {
        played.controls.handle(PadChanged{{PadControl::down}});
    } else {
        played.key("S");
    }
    CHECK(played.wait(120).height() == 112);
    CHECK(played.controls.held() == Input{Button::down});
}

TEST_CASE("with the ability, the down key and jump drop through a one-way floor") {
    Project project = level(".\n.\n.S\n.\n.\n####");
    place(project, {0, 48}, Platform{});
    edit_first_area(project).settings.abilities.set(Ability::drop_through);
    KeyedGame played({24, 48}, project);
    CHECK(played.key("Down").wait(3).key("Space").wait(40).height() == 80);
}

TEST_CASE("the controls list climbing only where there is a ladder") {
    const auto lists_it = [](const auto& played) {
        return std::ranges::count(menus::game_help(played), "Climb", &menus::ControlHelp::action) ==
               1;
    };
    CHECK(lists_it(level(ladder_to_a_roof)));
    CHECK(lists_it(KeyedGame({16, 112}).game));
    CHECK(!lists_it(level("S.E\n###")));
}

} // namespace ghostline::test
