// The route finder with the classic moveset.
#include "movement/classic_feel.h"
#include "runtime/classic/classic.h"
#include "runtime/search/searching.h"
#include "stepping/measures.h"
#include "support/courses.h"

namespace ghostline::test {
namespace {

bool has_classic_route(const Project& project, RouteStyle style = RouteStyle::fast) {
    const Stage stage = stage_of(project);
    const Finding finding = first_route(stage, style);
    return finding.found() && arrives(stage, finding.inputs);
}

void check_both_routes(const Project& project) {
    CHECK(has_classic_route(project));
    CHECK(has_classic_route(project, RouteStyle::casual));
}

} // namespace

TEST_CASE("every classic shape and preset has a fast and a casual route along a course") {
    const int mix = GENERATE(0, 1, 2);
    Project project = classic_level(random_course({60, 20}, 1 + mix), values_of<BodyForm>()[mix],
                                    mix == 0 ? Abilities{} : moves_of(Moveset::classic));
    static_cast<ClassicTuning&>(project.tuning) =
        with_preset(project.tuning, values_of<FeelPreset>()[mix]);
    CAPTURE(mix);
    check_both_routes(project);
}

TEST_CASE("the finder dashes up to a ledge and across a gap that a classic jump cannot make",
          "[slow]") {
    for (const Project& project : {cliff(5), chasm(8)}) {
        check_both_routes(with_moves(project, Moveset::classic, {Ability::dash}));
        CHECK_FALSE(has_classic_route(with_moves(project, Moveset::classic)));
    }
}

TEST_CASE("the finder dashes straight up to a ledge that no slanting dash reaches") {
    CHECK(has_classic_route(with_moves(cliff(7), Moveset::classic, {Ability::dash})));
}

TEST_CASE("the finder chains refills with classic dashes", "[slow]") {
    Project project = with_moves(chasm(16), Moveset::classic, {Ability::dash});
    CHECK_FALSE(has_classic_route(project));
    for (const int x : {224, 304}) {
        place(project, {x, -32}, Refill{});
    }
    check_both_routes(project);
}

TEST_CASE("the finder climbs a wall for as far as stamina lasts", "[slow]") {
    const auto wall_of = [](int cells) {
        return with_moves(cliff(cells), Moveset::classic, {Ability::climb});
    };
    check_both_routes(wall_of(9));
    CHECK_FALSE(has_classic_route(wall_of(20)));
}

TEST_CASE("the finder goes up a shaft by classic wall jumps") {
    std::string sketch = "#....E\n";
    for (int row = 0; row < 12; ++row) {
        sketch += "#...##\n";
    }
    check_both_routes(
        classic_level(sketch + "#.S.##\n######", BodyForm::box, {Ability::wall_jump}));
}

TEST_CASE("the finder rides a platform with a round body") {
    Project project = with_moves(cliff(8), Moveset::classic);
    project.tuning.physics.shape = BodyForm::capsule;
    place(project, {144, 128}, rising_platform(96));
    check_both_routes(project);
}

TEST_CASE("the classic moveset's measures and jump guide cover each of its abilities", "[slow]") {
    const std::vector<JumpLimits> rows = measure_jump_limits({}, Moveset::classic);
    const JumpLimits& plain = rows.front();
    CHECK(plain.highest_ledge == 52);
    for (const JumpLimits& row : rows) {
        CAPTURE(row.abilities.bits, row.widest_gap, row.highest_ledge.value_or(0));
        CHECK(row.is_complete);
        CHECK((row.widest_gap > plain.widest_gap + 40) ==
              (row.abilities.has(Ability::dash) || row.abilities.has(Ability::double_jump)));
        CHECK((row.highest_ledge.value_or(9999) > 200 || !row.abilities.has(Ability::climb)));
    }
    const Stage stage = stage_of(classic_ground(moves_of(Moveset::classic)));
    CHECK(jumps_in(jump_guide(stage, *stage.spawn, 1)) ==
          "Jump; Jump and dash; Jump and dash up; Double jump");
}

} // namespace ghostline::test
