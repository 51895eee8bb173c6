#include "runtime/checks/checking.h"

namespace ghostline::test {
namespace {

/// A closed hall, three cells high, in which locks and walls reach the roof.
Project hall(std::string_view row) {
    const std::string wall(row.size() + 2, '#');
    std::string above(row);
    std::ranges::replace_if(
        above, [](char each) { return each != 'l'; }, '.');
    return with_only(jump_only, level(wall + "\n#" + above + "#\n#" + above + "#\n#" +
                                      std::string(row) + "#\n" + wall));
}

bool passes(const Project& project) {
    return check_project(project).ok();
}

} // namespace

TEST_CASE("a key that can be wasted is a trap, with a ghost that wastes it", "[slow]") {
    const Project project = hall("..l.kS..l.E");
    const Verdict trap = verdict_of(project, Claim::trap);
    REQUIRE_FALSE(trap.ok());
    CHECK(mentions(trap.reason, "a gold key can be wasted on the lock at 56, 40"));
    CHECK(trace_of(project, *trap.witness).first(EventKind::key_used) != nullptr);

    Project accepted = project;
    edit_first_area(accepted).accepted_traps = {*trap.place};
    CHECK(passes(accepted));
}

TEST_CASE("a waste is blamed on the first lock that it takes, and on no other", "[slow]") {
    const ProjectCheck report = check_project(hall("l.l.kkS.l.l.E"));
    std::vector<std::string> traps;
    for (const Verdict& verdict : report.areas.front().verdicts) {
        if (verdict.subject == Claim::trap && !verdict.ok()) {
            traps.push_back(verdict.reason);
        }
    }
    REQUIRE(traps.size() == 1);
    CHECK(mentions(traps.front(), "the lock at 56, 40"));
}

TEST_CASE("a pit is a trap if the way out of it closes for a hero who waits") {
    Project project = with_only(jump_only, level(R"(
        ############
        #..........#
        #S........E#
        #####..#####
        ####....####
        ####....####
        ############)"));
    CHECK(passes(project));
    SECTION("as crumbled blocks come back") {
        const int crumbling = terrain_of(first_area(level("%"))).at({0, 0});
        edit_terrain(edit_first_area(project)).set({5, 3}, crumbling);
        edit_terrain(edit_first_area(project)).set({6, 3}, crumbling);
    }
    SECTION("as a timed switch runs out") {
        place(project, {56, 40}, Lever{"Hatch", YieldsTo::touch, SwitchMode::timed, 240});
        place(project, {80, 48}, Gate{{32, 16}, {Until::signal, "Hatch"}});
    }
    const Verdict trap = verdict_of(project, Claim::trap);
    REQUIRE_FALSE(trap.ok());
    CHECK(trap.place->y == 96);
}

TEST_CASE("a key is not wasted if there is one for every lock, or another behind it", "[slow]") {
    CHECK(passes(hall("..lkkS..l.E")));
    CHECK(passes(hall("k.l.kS..l.E")));
    CHECK(passes(hall("Sk.l.k.l.k.l.E")));
}

TEST_CASE("a drop from which the key cannot be fetched is a trap") {
    Project project = with_only(jump_only, level(R"(
        ############
        #..........#
        #k.S.......#
        ######..####
        ######..####
        ######..####
        ######...l.#
        ######...lE#
        ############)"));
    const Verdict trap = verdict_of(project, Claim::trap);
    REQUIRE_FALSE(trap.ok());
    CHECK(trap.place->y == 128);
}

TEST_CASE("a pit of slopes is a trap only if they are too steep to walk up", "[slow]") {
    const auto has_trap = [](int half_width) {
        Project project = with_only(jump_only, level(".\n.\n.S" + std::string(20, '.') + "E"));
        const double middle = 176;
        edit_first_area(project).bounds.height = 200;
        edit_first_area(project).settings.edges = enclosed_edges;
        place(project, {0, 48},
              FreeShape{{{0, 0},
                         {middle - half_width, 0},
                         {middle, 100},
                         {middle + half_width, 0},
                         {368, 0},
                         {368, 120},
                         {0, 120}}});
        return !verdict_of(project, Claim::trap).ok();
    };
    CHECK(has_trap(30));
    CHECK_FALSE(has_trap(110));
}

TEST_CASE("a checkpoint saves the key, and is a dead end if it can be reached without", "[slow]") {
    const auto verdict = [](std::string_view top) {
        return verdict_of(
            with_only(jump_only, level("############\n#..........#\n" + std::string(top) + R"(
            ######..####
            ######..####
            ######..####
            ######...l.#
            ######cc.lE#
            ############)")),
            Claim::checkpoint);
    };
    CHECK_FALSE(verdict("#k.S.......#").ok());
    CHECK(verdict("#S.k.......#").ok());
}

TEST_CASE("a key from one area opens a lock in the next, and the game knows if it can be missed") {
    const auto game_of = [](std::string_view first) {
        Project project = hall(first);
        append_area(project, "Vault", hall("S.l.E"));
        return check_project(project);
    };
    CHECK(game_of("S.k.E").ok());
    CHECK_FALSE(game_of("S...E").ok());
    CHECK_FALSE(game_of("k.S.E").ok());
    CHECK_FALSE(game_of("lS.k.E").ok());
}

TEST_CASE("a missing key is named as the reason") {
    CHECK(mentions(verdict_of(hall("S.l.kE"), Claim::any_route).reason,
                   "the lock at 56, 40 needs a gold key"));
}

TEST_CASE("a switch that walls the hero in is a trap") {
    Project project = hall("......S.E");
    place(project, {32, 56}, Lever{.yields_to = YieldsTo::touch});
    CHECK(passes(project));
    place(project, {80, 16},
          Platform{.size = {16, 48}, .surface = Solidity::solid, .wiring = {OnSignal::turns_on}});
    CHECK_FALSE(verdict_of(project, Claim::trap).ok());
}

TEST_CASE("a coin behind a lock counts as in reach only if the exit still is", "[slow]") {
    CHECK(verdict_on(hall("o.lkkS..l.E"), AllCoins{}).ok());
    CHECK_FALSE(verdict_on(hall("o.l.kS..l.E"), AllCoins{}).ok());
}

TEST_CASE("a lone teleporter, and a wire that nothing sends to, are pointed out") {
    Project project = hall("S......E");
    place(project, {48, 32}, Teleporter{});
    place(project, {80, 16}, Killzone{.wiring = {OnSignal::turns_on}});
    std::string reasons;
    for (const Verdict& verdict : check_first(project).verdicts) {
        reasons += verdict.reason;
    }
    CHECK(mentions(reasons, "has no other of its pair"));
    CHECK(mentions(reasons, "waits for a signal that nothing sends"));
}

} // namespace ghostline::test
