// For each mechanic: a puzzle that needs it, the same without it, and one where it does not help.
#include "base/text.h"
#include "runtime/fights.h"
#include "runtime/search/searching.h"
#include "support/courses.h"
#include "surveys/reach.h"

namespace ghostline::test {
namespace {

using Addition = std::function<void(Project&)>;

/// In its sketch, `1` marks cells that are there when it helps and `2` those that are there when
/// it does not.
struct Riddle {
    std::string name;
    std::string sketch;
    /// What those marks stand for, and what they are otherwise.
    char symbol = '.';
    char otherwise = '.';
    Abilities abilities = jump_only;
    /// Puts what a sketch cannot show at the bottom middle of each marked cell.
    std::function<void(Project&, Point)> put;
    Addition always;
};

Stage stage_with_mark(const Riddle& puzzle, char mark) {
    std::string sketch;
    std::vector<Point> feet;
    int row = 0;
    for (const std::string_view line : split(puzzle.sketch, "\n")) {
        int column = 0;
        for (const char each : trimmed(line)) {
            if (each == mark) {
                feet.push_back({column * 16 + 8, row * 16 + 16});
            }
            sketch += each == mark                 ? puzzle.symbol
                      : each == '1' || each == '2' ? puzzle.otherwise
                                                   : each;
            ++column;
        }
        sketch += '\n';
        ++row;
    }
    Project project = level(sketch);
    edit_first_area(project).settings.edges = enclosed_edges;
    for (const Point foot : puzzle.put ? feet : std::vector<Point>{}) {
        puzzle.put(project, foot);
    }
    if (puzzle.always) {
        puzzle.always(project);
    }
    return stage_with(project, puzzle.abilities);
}

auto putting(const EntityKind& kind) {
    return [kind](Project& project, Point foot) {
        const Entity at_origin{.kind = kind};
        place(project, foot - foot_of(at_origin), kind);
    };
}

Addition placing(Point position, const EntityKind& kind) {
    return [=](Project& project) { place(project, position, kind); };
}

/// The gate of a puzzle on this stands at x 192.
constexpr const char* gated_hall = R"(
    ############.######
    ...................
    ...................
    1....S.........2..E
    ###################)";

constexpr const char* cliff_face = R"(
    ..................
    ................E.
    .............#####
    .............#####
    .............#####
    .............#####
    .............#####
    .............#####
    2.....S.....1#####
    ##################)";

constexpr const char* tall_shaft = R"(
    ..................
    ................E.
    22..........1#####
    22..........1#####
    22..........1#####
    22..........1#####
    22..........1#####
    22....S.....1#####
    ##################)";

std::vector<Riddle> riddles() {
    const Addition gate = placing({192, 0}, Gate{{16, 64}});
    const auto lever = [](SwitchMode mode, YieldsTo by = YieldsTo::touch) {
        return putting(Lever{.yields_to = by, .mode = mode, .on_ticks = 130});
    };
    const Wiring turns_on{OnSignal::turns_on};
    return {
        {"slope",
         R"(
            ..............
            ............E.
            .........1####
            ........1#####
            2..S...1######
            ##############)",
         '/',
         '.',
         {}},
        {"ladder", tall_shaft, 'h'},
        {"water", tall_shaft, '~'},
        {"updraught", tall_shaft, '.', '.', jump_only, putting(Wind{{16, 16}, Direction::up})},
        {"spring", cliff_face, '*'},
        {"key", R"(
            ###################
            ............l......
            ............l......
            1....S......l..2..E
            ###################)",
         'k'},
        {"crumbling", R"(
            ......................
            ......................
            .S...................E
            ###....11....11....###
            2.)",
         '%'},
        {"crumbling floor", R"(
            ..........
            .S........
            ######11##
            ##22#....#
            #####...E#
            ##########)",
         '%', '#'},
        {"conveyor",
         R"(
            ####################
            ...!!!!!!!!!!!!.....
            S..!!!!!!!!!!!!....E
            22#111111111111#####)",
         '>',
         '#',
         jump_only,
         {},
         [](Project& project) { project.tuning.terrain.conveyor_speed = 120; }},
        {"refill",
         R"(
            ..................
            ................E.
            .............#####
            .............#####
            .............#####
            ............1#####
            .............#####
            .............#####
            .............#####
            .............#####
            2.....S......#####
            ##################)",
         '+',
         '.',
         {Ability::jump, Ability::double_jump}},
        {"switch", gated_hall, '.', '.', jump_only, lever(SwitchMode::once), gate},
        {"timed switch", gated_hall, '.', '.', jump_only, lever(SwitchMode::timed), gate},
        {"toggle", gated_hall, '.', '.', jump_only, lever(SwitchMode::toggle), gate},
        {"struck switch",
         gated_hall,
         '.',
         '.',
         {Ability::jump, Ability::hammer},
         lever(SwitchMode::once, YieldsTo::hammer),
         placing({192, 0}, Gate{{32, 64}})},
        {"laser switch", gated_hall, '.', '.', jump_only, lever(SwitchMode::once),
         placing({192, 0}, Killzone{.size = {16, 64}, .wiring = {OnSignal::turns_off}})},
        {"bridge", R"(
            ......................
            ......................
            1...S..............2.E
            #######..........#####
            .)",
         '.', '.', jump_only, lever(SwitchMode::once),
         placing({112, 48}, Platform{.size = {160, 8}, .wiring = turns_on})},
        {"teleporter", R"(
            ###################
            .........#.........
            .........#.........
            2..S..1..#........E
            ###################)",
         '.', '.', jump_only,
         [](Project& project, Point foot) {
             putting(Teleporter{.pair = foot.x > 50 ? "A" : "B"})(project, foot);
         },
         [](Project& project) {
             place(project, {176, 32}, Teleporter{});
             place(project, {120, 16}, Teleporter{{8, 8}, "B"});
         }},
        {"stomp",
         R"(
            ..................
            ................E.
            .............#####
            .............#####
            .............#####
            2.....S....1.#####
            ##################)",
         '.',
         '.',
         {Ability::jump, Ability::stomp},
         [](Project& project, Point foot) {
             place(project, foot, Enemy{define(project, dummy(1))});
         }},
        {"drop through",
         R"(
            ..........
            .S........
            #####111##
            ##22#....#
            #####...E#
            ##########)",
         '=',
         '#',
         {Ability::jump, Ability::drop_through}},
    };
}

} // namespace

TEST_CASE("the finder uses each mechanic where it is needed, and is not fooled by it", "[slow]") {
    for (const Riddle& puzzle : riddles()) {
        CAPTURE(puzzle.name);
        const Stage needed = stage_with_mark(puzzle, '1');
        CHECK(arrives(needed, first_route(needed).inputs));
        CHECK(first_route(needed, RouteStyle::casual).found());
        for (const char mark : {'0', '2'}) {
            CAPTURE(mark);
            const RouteRequest glance{.polish = 0, .depth = SearchDepth::glance};
            const Outcome outcome = find_route(stage_with_mark(puzzle, mark), glance).outcome;
            CHECK((outcome == Outcome::not_found || outcome == Outcome::impossible));
        }
    }
}

TEST_CASE("random courses of every mechanic have both routes, mirrored too", "[slow]") {
    for (unsigned seed = 1; seed <= 8; ++seed) {
        const std::string course = random_device_course({90, 30}, seed);
        for (const std::string& sketch : {course, mirrored(course)}) {
            CAPTURE(sketch);
            const Stage stage = stage_with(level(sketch), jump_only);
            CHECK(arrives(stage, first_route(stage).inputs));
            CHECK(first_route(stage, RouteStyle::casual).found());
        }
    }
}

TEST_CASE("the finder waits for a laser, and knows when it never goes off for long enough") {
    const auto through = [](int lasers) {
        const std::string row = std::string(lasers, '!');
        const std::string wall(lasers + 6, '#');
        return stage_with(level(wall + "\n#.." + row + "..#\n#S." + row + ".E#\n" + wall),
                          jump_only);
    };
    const Finding casual = first_route(through(3), RouteStyle::casual);
    REQUIRE(casual.found());
    CHECK(casual.ticks() > 60);
    CHECK(find_route(through(12), {.polish = 0, .depth = SearchDepth::glance}).outcome ==
          Outcome::not_found);
}

TEST_CASE("a newcomer waits for a crumbled bridge to come back") {
    const Stage stage = stage_with(level(R"(
        ############################
        #..l.......................#
        #..l.......................#
        #E.l.S....................k#
        #######%%%%%%%%%%%%%%%%%%###
        #^^^^^^^^^^^^^^^^^^^^^^^^^^#)"),
                                   jump_only);
    CHECK(first_route(stage, RouteStyle::casual).found());
}

TEST_CASE("ice that cannot be stopped on is no casual route, where plain ground is") {
    const auto across = [](char floor) {
        return stage_with(level(std::string(".\n.\n.\n.S.........E\n###...") + floor + "...##"),
                          jump_only);
    };
    CHECK(first_route(across('#'), RouteStyle::casual).found());
    CHECK(first_route(across('_')).found());
}

TEST_CASE("of two locks for one key, the finder opens the one that leads on") {
    const Stage stage = stage_with(level(R"(
        ########################
        #..#......l.........l..#
        #E.l......l..S...k..l..#
        #..l..k...l.........l..#
        ########################)"),
                                   jump_only);
    for (const RouteStyle style : {RouteStyle::fast, RouteStyle::casual}) {
        CHECK(arrives(stage, first_route(stage, style).inputs));
    }
}

TEST_CASE("a lock is called impossible only if too few keys can be touched") {
    const auto outcome_of = [](std::string_view row) {
        const std::string wall(row.size(), '#');
        std::string above(row);
        std::ranges::replace_if(
            above, [](char each) { return each != 'l' && each != '#'; }, '.');
        return find_route(
                   stage_of(level(wall + "\n" + above + "\n" + std::string(row) + "\n" + wall)),
                   {.polish = 0, .depth = SearchDepth::glance})
            .outcome;
    };
    CHECK(outcome_of("#S.l.E#") == Outcome::impossible);
    CHECK(outcome_of("#S.l..kE#") == Outcome::impossible);
    CHECK(outcome_of("#Sk.l.l.E#") == Outcome::impossible);
    CHECK(outcome_of("#kkl.Sk.l.l.E#") == Outcome::found);
    CHECK(outcome_of("#kl.Sk.l.l.E#") == Outcome::impossible);
    CHECK(outcome_of("#Sk.lkl.E#") == Outcome::found);
}

TEST_CASE("the finder breaks blocks, and shoots a switch that it cannot get to", "[slow]") {
    Project project = level("############\n.\n.\n.S.........E\n############");
    edit_first_area(project).settings.edges = enclosed_edges;
    SECTION("a wall of blocks") {
        for (const int y : {16, 32, 48}) {
            place(project, {96, y}, Breakable{});
        }
        for (const Ability attack : {Ability::slash, Ability::hammer, Ability::fireball}) {
            const Stage stage = stage_with(project, {Ability::jump, attack});
            CHECK(arrives(stage, first_route(stage).inputs));
            CHECK(first_route(stage, RouteStyle::casual).found());
        }
        CHECK(first_route(stage_with(project, jump_only)).outcome == Outcome::impossible);
    }
    SECTION("a switch beyond a killzone") {
        place(project, {96, 16}, Killzone{{48, 48}, {}, {}, {}, {OnSignal::turns_off}});
        place(project, {160, 52}, Lever{.yields_to = YieldsTo::fireball});
        const Stage stage = stage_with(project, {Ability::jump, Ability::fireball});
        const Finding finding = first_route(stage);
        CHECK(arrives(stage, finding.inputs));
        CHECK_FALSE(find_route(stage, {.earlier = finding.inputs, .polish = 0}).is_fought);
    }
}

TEST_CASE("the reach map goes behind a lock that has a key, and up a ladder") {
    const auto unreached = [](std::string_view key) {
        return map_reach(stage_with(level("#######o#\n#...l..h#\n#S." + std::string(key) +
                                          "l..h#\n#########"),
                                    {}))
            .coins_out_of_reach.size();
    };
    CHECK(unreached("k") == 0);
    CHECK(unreached(".") == 1);
}

} // namespace ghostline::test
