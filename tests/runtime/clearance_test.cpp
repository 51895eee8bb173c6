// Routes for a hero who is only nearly the real game's.
#include "replay/trace.h"
#include "search/finder.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

Project with_clearance(std::string_view sketch, double clearance) {
    Project project = level(sketch);
    edit_first_area(project).settings.moveset = Moveset::classic;
    edit_first_area(project).settings.abilities = {Ability::jump};
    project.tuning.physics.clearance = clearance;
    return project;
}

} // namespace

TEST_CASE("A route with a clearance still arrives for a hero who is a little to one side",
          "[slow]") {
    const auto arrivals = [](double clearance) {
        const Stage stage = stage_of(with_clearance(R"(
            ....................
            ....................
            ....................
            ........#^^#........
            S...^^..####...^^..E
            ####################)",
                                                    clearance));
        const Finding finding = find_route(stage, {.polish = 1'000'000});
        REQUIRE(finding.found());
        Inputs inputs = finding.inputs;
        inputs.insert(inputs.end(), 5, inputs.back());
        return std::ranges::count_if(std::array{-2, -1, 0, 1, 2}, [&](int shift) {
            return replay(stage, *stage.spawn + Point{shift, 0}, inputs).fate == Fate::exit;
        });
    };
    CHECK(arrivals(0) < 5);
    CHECK(arrivals(3) == 5);
}

TEST_CASE("A way that is narrower than the clearance is still found") {
    CHECK(find_route(stage_of(with_clearance(R"(
        ^^^^^^^^^^
        ..........
        ..........
        ..........
        S...^....E
        ##########)",
                                             16)),
                     {.polish = 0})
              .found());
}

} // namespace ghostline::test
