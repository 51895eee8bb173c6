#include "runtime/search/searching.h"
#include "search/random_play.h"
#include "support/wild_levels.h"

namespace ghostline::test {

TEST_CASE("a search gives the same answer on any number of threads", "[slow]") {
    int shared_out = 0;
    // Backwards, as no order of the parts may matter.
    const ShareOut backwards = [&](int count, const std::function<void(int)>& task) {
        ++shared_out;
        while (count-- > 0) {
            task(count);
        }
    };
    std::set<Outcome> outcomes;
    for (unsigned seed = 1; seed <= 9; ++seed) {
        CAPTURE(seed);
        const Stage stage = stage_of(wild_level(seed));
        RouteRequest request{.polish = 2'000'000, .depth = SearchDepth::glance};
        const Finding alone = find_route(stage, request);
        outcomes.insert(alone.outcome);
        for (const ShareOut& threads : {backwards, thread_pool(3)}) {
            request.share_out = threads;
            CHECK(find_route(stage, request) == alone);
        }
    }
    CHECK(shared_out > 1000);
    CHECK(outcomes == std::set{Outcome::found, Outcome::not_found});
}

TEST_CASE("nor do routes that take another view, or practice", "[slow]") {
    const auto [seed, style] =
        GENERATE(std::pair{1435U, RouteStyle::fast}, std::pair{1899U, RouteStyle::casual});
    const Stage stage = stage_with(wild_level(seed), jump_only);
    const Finding alone = find_route(stage, {.style = style, .polish = 0});
    CHECK(alone.found());
    CHECK(find_route(stage, {.style = style, .polish = 0, .share_out = thread_pool(3)}) == alone);
}

TEST_CASE("nor does a route that random play comes upon") {
    const Stage stage = stage_with(level(R"(
        ..............................
        ..............................
        ..............................
        .S........##....^^..........E.
        #####....#####.######....#####
    )"),
                                   jump_only);
    const auto play = [&](const ShareOut& threads) {
        Effort effort({}, threads);
        Runner runner(stage, *stage.spawn, effort);
        const StateSpace space(runner, *stage.spawn);
        const TerrainMap map = map_terrain(stage, space.lattice(), effort);
        const FieldStack field(stage, map, {.start = *stage.spawn}, effort);
        return play_at_random({runner, space, field}, {}, space.patience()).inputs;
    };
    const Inputs alone = play({});
    CHECK(arrives(stage, alone));
    CHECK(play(thread_pool(3)) == alone);
}

} // namespace ghostline::test
