#include "benchmarks/routes.h"

#include "benchmarks/benchmarks.h"
#include "search/finder.h"
#include "support/courses.h"
#include "support/levels.h"
#include "support/puzzles.h"

#include <fmt/core.h>

#include <chrono>

namespace ghostline::bench {
namespace {

constexpr Abilities casual_moves{Ability::jump, Ability::wall_jump};

double time_to_first(const Stage& stage, RouteStyle style, Finding& finding) {
    return cpu_milliseconds([&] { finding = find_route(stage, {.style = style, .polish = 0}); });
}

/// The given puzzle of a size, and ten generated ones, each with its mirror image.
std::vector<Stage> courses_of(Size size, std::string_view given) {
    std::vector<Stage> stages;
    for (const test::Puzzle& puzzle : test::puzzles()) {
        if (puzzle.name.starts_with(given) && puzzle.stage.abilities == dash_slide_abilities) {
            stages.push_back(puzzle.stage);
        }
    }
    for (unsigned seed = 1; seed <= 10; ++seed) {
        const std::string course = test::random_course(size, seed);
        stages.push_back(test::stage_of(test::level(course)));
        stages.push_back(test::stage_of(test::level(test::mirrored(course))));
    }
    return stages;
}

/// The worst time over the stages. Not to find a route counts as for ever.
double slowest_first(const std::vector<Stage>& stages, RouteStyle style, Abilities abilities) {
    double slowest = 0;
    for (const Stage& stage : stages) {
        Finding finding;
        const double time = time_to_first(with_abilities(stage, abilities), style, finding);
        slowest = std::max(slowest, finding.found() ? time : HUGE_VAL);
    }
    return slowest;
}

void first_routes(Size size, std::string_view given, int target) {
    const std::vector<Stage> stages = courses_of(size, given);
    double slowest = 0;
    for (const Abilities abilities :
         {Abilities{Ability::jump}, dash_slide_abilities.without({Ability::slide}),
          dash_slide_abilities}) {
        slowest = std::max(slowest, slowest_first(stages, RouteStyle::fast, abilities));
    }
    const std::string name = fmt::format("on {} x {} courses, worst", size.width, size.height);
    print_figure("first route " + name, slowest, "ms", fmt::format("at most {}", target));
    print_figure("casual route " + name, slowest_first(stages, RouteStyle::casual, casual_moves),
                 "ms", "at most 500");
}

void puzzle_answers() {
    int wrong = 0;
    double slowest_route = 0;
    double slowest_small_none = 0;
    double slowest_none = 0;
    double all_none = 0;
    for (const test::Puzzle& puzzle : test::puzzles()) {
        Finding finding;
        const double time = time_to_first(puzzle.stage, RouteStyle::fast, finding);
        wrong += finding.found() == puzzle.best_ticks.has_value() ? 0 : 1;
        const bool is_small = puzzle.stage.bounds.width <= 60 * 16;
        double& slowest =
            finding.found() ? slowest_route : (is_small ? slowest_small_none : slowest_none);
        slowest = std::max(slowest, time);
        all_none += finding.found() ? 0 : time;
    }
    print_figure("wrong answers to the puzzles and their mirror images", wrong, "", "0");
    print_figure("first route on a puzzle, worst", slowest_route, "ms", "at most 2000");
    print_figure("no route found on puzzles up to 60 cells wide, worst", slowest_small_none, "ms");
    print_figure("no route found on the larger puzzles, worst", slowest_none, "ms");
    print_figure("no route found on them all, together", all_none, "ms");
}

void no_route_on_every_core() {
    const std::vector<test::Puzzle> puzzles = test::puzzles();
    const Stage& stage = std::ranges::find(puzzles, "runup_boost_chain with jump,wall_jump,dash",
                                           &test::Puzzle::name)
                             ->stage;
    for (const int threads : {1, 0}) {
        const RouteRequest request{.polish = 0, .share_out = thread_pool(threads)};
        print_figure(fmt::format("the slowest of those by the clock, on {}",
                                 threads == 1 ? "one core" : "every core"),
                     clock_milliseconds([&] { find_route(stage, request); }), "ms");
    }
}

/// The best known is the shortest of that route, the default's, and the given puzzle's own.
void routes_after_half_a_second() {
    std::vector<test::Puzzle> courses = test::puzzles();
    std::erase_if(courses,
                  [](const test::Puzzle& each) { return !each.name.starts_with("course_200"); });
    for (unsigned seed = 3; seed <= 8; ++seed) {
        courses.push_back(
            {.stage = test::stage_of(test::level(test::random_course({200, 40}, seed)))});
    }
    double sum = 0;
    double worst = 0;
    for (const test::Puzzle& course : courses) {
        const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
        int early = INT32_MAX;
        const auto note = [&](const Finding& so_far) {
            early =
                so_far.found() && std::chrono::steady_clock::now() < end ? so_far.ticks() : early;
        };
        const int last =
            find_route(course.stage, {.on_progress = note, .share_out = thread_pool()}).ticks();
        const double share = 100.0 * early / std::min(last, course.best_ticks.value_or(last));
        sum += share;
        worst = std::max(worst, share);
    }
    print_figure("length on 200 x 40 after 0.5 s against the best known, mean",
                 sum / static_cast<double>(courses.size()), "%");
    print_figure("the same, worst", worst, "%", "at most 102");
}

} // namespace

void routes() {
    first_routes({60, 20}, "first_steps", 10);
    first_routes({200, 40}, "course_200", 50);
    first_routes({600, 60}, "course_600", 200);
    routes_in_the_editor();
}

void quick_routes() {
    answers_to_edits();
    puzzle_answers();
    no_route_on_every_core();
    routes_after_half_a_second();
}

} // namespace ghostline::bench
