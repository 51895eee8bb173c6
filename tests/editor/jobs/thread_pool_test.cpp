#include "base/error.h"
#include "search/finder.h"
#include "support/catch.h"
#include "support/levels.h"

#include <atomic>

namespace ghostline::test {

TEST_CASE("A pool runs every task once, and passes on a failure when the rest are done") {
    const ShareOut share_out = thread_pool(3);
    std::vector<int> runs(100);
    for (int round = 0; round < 50; ++round) {
        share_out(100, [&](int task) { ++runs[task]; });
    }
    CHECK(runs == std::vector(100, 50));

    std::atomic<int> done = 0;
    const auto fail_one = [&](int task) { task == 3 ? throw Error("three") : ++done; };
    CHECK_FAILS_SAYING(share_out(10, fail_one), "three");
    CHECK(done == 9);
}

TEST_CASE("Threads share a search among devices, with a hero who can attack") {
    Project project = level(R"(
        ..........................
        ..........................
        ..........................
        .S..k..l.................E
        ###%%%###................#
    )");
    edit_first_area(project).settings.abilities = {Ability::jump, Ability::slash};
    const Stage stage = stage_of(project);
    const ShareOut pool = thread_pool(3);
    int batches = 0;
    const ShareOut counted = [&](int count, const std::function<void(int)>& task) {
        ++batches;
        pool(count, task);
    };
    const Finding finding = find_route(stage, {.depth = SearchDepth::harder,
                                               .should_stop = [&] { return batches >= 10; },
                                               .share_out = counted});
    CHECK(finding.outcome == Outcome::not_found);
    CHECK(batches >= 10);
}

} // namespace ghostline::test
