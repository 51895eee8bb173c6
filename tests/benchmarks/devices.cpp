// Play and search on courses with slopes, surfaces and devices.
#include "benchmarks/benchmarks.h"
#include "search/finder.h"
#include "stage/free_place.h"
#include "support/courses.h"
#include "support/levels.h"

#include <fmt/core.h>

namespace ghostline::bench {
namespace {

std::vector<State> starts_by_devices(const Stage& stage) {
    std::vector<State> starts;
    for (const Fixture& trigger : stage.triggers.all()) {
        starts.push_back(
            start_state(stage, free_place_near(stage, to_pixels(trigger.box.origin()))));
    }
    return starts;
}

/// Millions of ticks a second of random play, which begins afresh from each start in turn.
double tick_rate_from(const Stage& stage, const std::vector<State>& starts) {
    constexpr int ticks = 3'000'000;
    constexpr int longest_life = 600;
    std::mt19937 random(1);
    const Inputs pressed = test::random_inputs(
        random, ticks,
        {Button::left, Button::right, Button::up, Button::jump, Button::dash, Button::slide});
    State state = starts.front();
    std::size_t lives = 0;
    const Timing timing = time_runs(3, [&] {
        for (const Input input : pressed) {
            step(state, input, stage, nullptr);
            if (state.hero.fate != Fate::running || state.tick == longest_life) {
                state = starts[++lives % starts.size()];
            }
        }
    });
    return ticks / timing.median / 1000;
}

int count_placed_devices(const Stage& stage) {
    const auto is_placed = [](const Fixture& each) { return each.role != Role::exit; };
    return static_cast<int>(std::ranges::count_if(stage.triggers.all(), is_placed));
}

} // namespace

void devices() {
    constexpr int least_devices = 30;
    std::vector<Stage> stages;
    for (unsigned seed = 1; stages.size() < 20; ++seed) {
        const std::string course = test::random_device_course({200, 40}, seed);
        const Stage stage = test::stage_of(test::level(course));
        if (count_placed_devices(stage) >= least_devices) {
            stages.push_back(stage);
            stages.push_back(test::stage_of(test::level(test::mirrored(course))));
        }
    }
    const Stage& course = stages.front();
    print_figure("random play on 200 x 40 with slopes and 30 devices",
                 tick_rate_from(course, {start_state(course, *course.spawn)}), "M ticks/s",
                 "at least 8");
    print_figure("the same, started beside each device in turn",
                 tick_rate_from(course, starts_by_devices(course)), "M ticks/s", "at least 8");
    for (const RouteStyle style : {RouteStyle::fast, RouteStyle::casual}) {
        std::vector<double> times;
        for (const Stage& each : stages) {
            const Stage stage = style == RouteStyle::fast
                                    ? each
                                    : with_abilities(each, {Ability::jump, Ability::wall_jump});
            Finding finding;
            const double time = cpu_milliseconds(
                [&] { finding = find_route(stage, {.style = style, .polish = 0}); });
            times.push_back(finding.found() ? time : HUGE_VAL);
        }
        std::ranges::sort(times);
        const std::string name = fmt::format("first {} route on 20 such courses", name_of(style));
        print_figure(name + ", median", times[times.size() / 2], "ms");
        print_figure(name + ", worst", times.back(), "ms",
                     style == RouteStyle::fast ? "at most 100" : "");
    }
}

} // namespace ghostline::bench
