#include "movesets.h"
#include "stepping/measures.h"

using namespace ghostline;
using namespace ghostline::test;

namespace {

Project two_buttons(Abilities extras = {}) {
    return open_ground(Moveset::two_button, extras);
}

std::string jump_charged_for(int ticks) {
    return "5 right, " + std::to_string(ticks) + " right left, ";
}

} // namespace

TEST_CASE("a charge under a quarter of a second is the small jump, and any longer one the large") {
    const int ticks = GENERATE(1, 14, 15, 16, 300);
    const double apex = apex_of(trace_of(two_buttons(), jump_charged_for(ticks) + "60 right"));
    CHECK(apex >= (ticks < 15 ? 33 : 65));
    CHECK(apex <= (ticks < 15 ? 40 : 72));
}

TEST_CASE("the two jumps get onto ledges of two and four tiles, and no higher") {
    const auto climbs = [](int cells, int charge) {
        const std::string script =
            "200 right, " + std::to_string(charge) + " right left, 200 right";
        return trace_of(with_moves(cliff(cells), Moveset::two_button), script).fate == Fate::exit;
    };
    CHECK(climbs(2, 5));
    CHECK(!climbs(3, 5));
    CHECK(climbs(4, 20));
    CHECK(!climbs(5, 20));
}

TEST_CASE("the button held longer is the direction, and letting go of it turns round") {
    Player player(two_buttons());
    player.play("5 left, 20 left right");
    CHECK(mode_name(player.hero()) == "charging");
    CHECK(player.velocity().x == Approx(-90).margin(0.01));
    player.play("10 right");
    CHECK(player.count(EventKind::jump) == 0);
    CHECK(player.velocity().x == Approx(90).margin(0.01));
    const Trace again =
        trace_of(two_buttons(), "5 left, 20 left right, 1 right, 2 left right, 60 right");
    CHECK(apex_of(again) < 40);
}

TEST_CASE("letting go of both buttons jumps, and the direction is locked in the air") {
    Player player(two_buttons());
    player.play(jump_charged_for(20) + "10, 20 left");
    CHECK(!player.hero().body.on_floor);
    CHECK(player.velocity().x == Approx(90).margin(0.01));
    CHECK(player.play("40 left").velocity().x == Approx(-90).margin(0.01));
}

TEST_CASE("the two-button hero heeds no other button") {
    const Trace trace =
        trace_of(two_buttons(abilities_of(Moveset::two_button)), "9 jump dash slide");
    CHECK(trace.samples.back().feet == trace.at(0).feet);
}

TEST_CASE("a double tap runs for as long as it is held") {
    const auto speed_after = [](std::string_view script, Abilities extras = {Ability::run}) {
        return rounded(Player(two_buttons(extras)).play(script).velocity().x);
    };
    CHECK(speed_after("4 right, 4, 30 right") == 140);
    CHECK(speed_after("4 right, 4, 9 right, 3 right left, 9 right") == 140);
    CHECK(speed_after("4 right, 4, 30 right, 1, 30 right") == 90);
    CHECK(speed_after("4 right, 15, 30 right") == 90);
    CHECK(speed_after("4 right, 4, 30 right", {}) == 90);
}

TEST_CASE("both buttons on the second tap make a dash jump, even a little apart") {
    const std::string chord = GENERATE("", "3 left, ", "3 right, ");
    const std::string script = "4 left, 4, " + chord + "5 left right, 5 left";
    Player player(two_buttons({Ability::dash_jump}));
    CHECK(player.play(script).count(EventKind::dash_jump) == 1);
    CHECK(player.velocity().x == Approx(-220).margin(0.01));
    CHECK(player.play("60").count(EventKind::jump) == 0);
    CHECK(Player(two_buttons()).play(script).count(EventKind::dash_jump) == 0);
}

TEST_CASE("an air spin gains speed only the way that the hero is going, and only once") {
    const auto spun = [](const std::string& taps) {
        Player player(two_buttons({Ability::air_spin}));
        CHECK(player.play(jump_charged_for(20) + "5, " + taps).count(EventKind::air_spin) == 1);
        return rounded(player.velocity().x);
    };
    CHECK(spun("2 right, 2, 2 right, 2, 2 right") == 130);
    CHECK(spun("2 left, 2, 2 left") == 90);
}

TEST_CASE("a slam goes straight down, and bounces the way that is held") {
    const auto [held, speed] =
        GENERATE(table<std::string, int>({{"left", -90}, {"right", 90}, {"", 0}}));
    const std::string script = jump_charged_for(2) + "12 right, 1 right left";
    Player player(two_buttons({Ability::slam}));
    CHECK(player.play(script).velocity() == Vec2{0, 480});
    CHECK(player.play("12 " + held).count(EventKind::bounce) == 1);
    CHECK(rounded(player.velocity().x) == speed);
    CHECK(apex_of(trace_of(two_buttons({Ability::slam}), script + ", 60")) ==
          Approx(85).margin(0.2));
    CHECK(Player(two_buttons()).play(script).count(EventKind::slam) == 0);
}

TEST_CASE("with a double jump in hand, a tap in the air jumps and a full charge slams") {
    const Project project = two_buttons({Ability::slam, Ability::double_jump});
    const std::string flying = jump_charged_for(20) + "5 right, ";
    Player tapping(project);
    CHECK(tapping.play(flying + "3 right left, 3 right").count(EventKind::double_jump) == 1);
    CHECK(tapping.count(EventKind::slam) == 0);
    CHECK(tapping.play("1 right left").count(EventKind::slam) == 1);
    CHECK(Player(project).play(flying + "15 right left").count(EventKind::slam) == 1);
}
