// How often the route finder is wrong, on levels that nobody tuned it for. Each of the counts of
// levels can be set in the environment.
#include "benchmarks/benchmarks.h"
#include "search/finder.h"
#include "support/environment.h"
#include "support/levels.h"
#include "support/wild_levels.h"

#include <fmt/core.h>

#include <numeric>

namespace ghostline::bench {
namespace {

using test::number_from;

using Seeds = std::vector<unsigned>;

/// The length of each route, or 0 for none, with the abilities of a ghost of style `moves`. The
/// levels are shared among the cores.
std::vector<int> solve_levels(const Seeds& seeds, RouteStyle moves, const RouteRequest& request) {
    std::vector<int> ticks(seeds.size());
    thread_pool()(static_cast<int>(seeds.size()), [&](int index) {
        const Project project = test::wild_level(seeds[index]);
        const Stage stage = with_abilities(test::stage_of(project),
                                           abilities_for(moves, test::first_area(project)));
        const Finding finding = find_route(stage, request);
        ticks[index] = finding.found() ? finding.ticks() : 0;
    });
    return ticks;
}

Seeds with_answer(const Seeds& seeds, const std::vector<int>& ticks, bool has_route) {
    Seeds chosen;
    for (std::size_t index = 0; index < seeds.size(); ++index) {
        if ((ticks[index] > 0) == has_route) {
            chosen.push_back(seeds[index]);
        }
    }
    return chosen;
}

Seeds first_of(Seeds seeds, int count) {
    seeds.resize(std::min<std::size_t>(seeds.size(), count));
    return seeds;
}

/// Returns the seeds that still have no route.
Seeds look_again(const Seeds& seeds, RouteStyle style, SearchDepth depth) {
    const std::vector<int> ticks =
        solve_levels(seeds, style, {.style = style, .polish = 0, .depth = depth});
    const Seeds missed = with_answer(seeds, ticks, true);
    std::string which;
    for (const unsigned seed : missed) {
        which += fmt::format(" {}", seed);
    }
    print_figure(
        fmt::format("  of {} left, {} finds one in", seeds.size(),
                    depth == SearchDepth::harder ? "a harder search" : "100 times the work"),
        static_cast<double>(missed.size()), "", which);
    return with_answer(seeds, ticks, false);
}

/// Returns the seeds that have a route.
Seeds count_misses(RouteStyle style, int levels, int hundredfold) {
    // The finder was tuned on lower ones.
    const unsigned first_seed = style == RouteStyle::fast ? 7001 : 8001;
    Seeds seeds(levels);
    std::iota(seeds.begin(), seeds.end(), first_seed);
    const std::vector<int> ticks = solve_levels(seeds, style, {.style = style, .polish = 0});
    Seeds none = with_answer(seeds, ticks, false);
    print_figure(fmt::format("of {} levels, no {} route is found in", levels, name_of(style)),
                 static_cast<double>(none.size()), "");
    if (style == RouteStyle::casual) {
        none = with_answer(none, solve_levels(none, style, {.polish = 0}), true);
        print_figure("  an expert with the same moves has one in", static_cast<double>(none.size()),
                     "");
    }
    none = look_again(none, style, SearchDepth::harder);
    look_again(first_of(none, hundredfold), style, SearchDepth::hundredfold);
    return with_answer(seeds, ticks, true);
}

void compare_lengths(const Seeds& seeds) {
    if (seeds.empty()) {
        return;
    }
    const std::vector<int> usual = solve_levels(seeds, RouteStyle::fast, {});
    const std::vector<int> best = solve_levels(
        seeds, RouteStyle::fast, {.polish = 100 * usual_polish, .depth = SearchDepth::hundredfold});
    double sum = 0;
    double worst = 0;
    int beaten = 0;
    for (std::size_t index = 0; index < seeds.size(); ++index) {
        const double over = std::max(100.0 * usual[index] / best[index] - 100, 0.0);
        sum += over;
        worst = std::max(worst, over);
        beaten += over > 0 ? 1 : 0;
    }
    print_figure(fmt::format("of {} fastest routes, the long search beats", seeds.size()), beaten,
                 "");
    print_figure("  they are longer than its routes by, mean",
                 sum / static_cast<double>(seeds.size()), "%");
    print_figure("  and at worst", worst, "%");
}

} // namespace

void misses() {
    const int levels = number_from("LEVELS", 2000);
    const Seeds solved = count_misses(RouteStyle::fast, levels, number_from("HUNDREDFOLD", levels));
    compare_lengths(first_of(solved, number_from("LENGTHS", levels)));
    count_misses(RouteStyle::casual, number_from("CASUAL_LEVELS", levels),
                 number_from("CASUAL_HUNDREDFOLD", levels));
}

} // namespace ghostline::bench
