#include "search/random_play.h"

#include "search/random_player.h"

namespace ghostline {
namespace {

/// One input, and where holding it led.
struct RandomStep {
    Moment end;
    Input input;
    int ticks = 0;
    std::uint64_t key = 0;
};

/// Up to the last that arrives, or comes to a state that is not in `seen`.
std::vector<RandomStep> play_random_steps(RandomPlayer& player, Moment moment, const KeySet& seen) {
    constexpr std::size_t most_steps = 10;
    std::vector<RandomStep> steps;
    steps.reserve(most_steps);
    player.begin_try(moment.hero);
    while (steps.size() < most_steps && can_go_on(moment)) {
        const Input input = player.pick_input(moment);
        const int start = moment.tick;
        player.runner.hold(moment, input, player.pick_ticks(1, 50));
        steps.push_back({moment, input, moment.tick - start,
                         player.space.key_of(moment, player.space.resolution(3))});
        seen.expect(steps.back().key);
    }
    while (!steps.empty() && !steps.back().end.has_arrived() &&
           (!can_go_on(steps.back().end) || seen.contains(steps.back().key))) {
        steps.pop_back();
    }
    return steps;
}

} // namespace

SearchResult play_at_random(const SearchContext& context, std::span<const Input> run,
                            Work stall_limit) {
    RandomPlay play(context);
    play.set_out_along(run, [](std::span<const Moment>, int) { return true; });
    const auto pick = [&] { return play.places.pick(play.dice, 6); };
    const auto try_from = [&](RandomPlayer& player, const PlayedState& from) {
        return play_random_steps(player, from.moment, play.seen);
    };
    for (Work new_at = context.effort().spent();
         !play.is_over() && context.effort().spent() - new_at < stall_limit;) {
        for (const auto& [start, steps] : play.play_round(pick, try_from)) {
            Trail::Link link = start.link;
            for (const RandomStep& step : steps) {
                link = play.trail.extend(link, step.input, step.ticks);
                if (step.end.has_arrived()) {
                    return play.tidied(play.trail.inputs_to(link), 0, {});
                }
                if (play.seen.insert(step.key) &&
                    play.places.add({step.end, link}, step.end, play.dice)) {
                    new_at = context.effort().spent();
                }
            }
        }
    }
    return {};
}

} // namespace ghostline
