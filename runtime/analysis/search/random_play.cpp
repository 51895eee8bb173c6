#include "search/random_play.h"

#include "search/casual_route.h"
#include "search/trimming.h"
#include "search/visited_places.h"
#include "stepping/footing.h"
#include "stepping/techniques.h"
#include "stepping/timing.h"

namespace ghostline {
namespace {

/// Makes the presses of one thread's tries.
struct RandomPlayer {
    const StateSpace& space;
    Runner& runner;
    Dice dice;
    /// The way that the try in hand keeps to, or 0.
    int heading = 0;

    /// Half of all tries press on the way that the hero is going, as a long jump needs.
    void begin_try(const Hero& hero) {
        heading = dice.chance_in_ten(5) ? travel_direction(hero) : 0;
    }

    Input pick_input(const Moment& moment) {
        Input input = pick_any_input(moment);
        for (int left = 6; left > 0 && heading != 0 && direction_of(input) != heading; --left) {
            input = pick_any_input(moment);
        }
        return input;
    }

    /// A moveset lists going onwards first, so the first ones are favoured.
    Input pick_any_input(const Moment& moment) {
        const Choices choices = space.choices_at(moment);
        if (dice.chance_in_ten(2) && std::ranges::count(choices, moment.hero.held) > 0) {
            return moment.hero.held;
        }
        const std::ptrdiff_t count = choices.end() - choices.begin();
        const int index = dice.below(count);
        return choices.begin()[dice.chance_in_ten(5) ? index : std::min(index, dice.below(count))];
    }

    /// As often a short time as a long one.
    int pick_ticks(int least, int most) {
        return least + dice.below(dice.chance_in_ten(5) ? 2 * least + 4 : most - least);
    }
};

/// What both styles keep.
struct RandomPlay {
    /// Each `number` has dice of its own.
    explicit RandomPlay(const SearchContext& search, std::uint64_t number = 0)
        : context(search), runner(search.runner), places(search), next_seed(number << 19),
          dice(next_seed++) {}

    /// Goes on from each moment of the run that `is_start(moments, tick)`.
    template <class IsStart>
    void set_out_along(std::span<const Input> run, IsStart is_start) {
        const std::vector<Moment> moments = runner.play(runner.start(), run);
        Trail::Link link = Trail::root;
        for (int tick = 0; tick < std::ssize(moments) && moments[tick].is_running(); ++tick) {
            link = tick > 0 ? trail.extend(link, run[tick - 1], 1) : link;
            if (is_start(moments, tick)) {
                places.add({moments[tick], link}, dice);
            }
        }
    }

    bool is_over() const {
        return places.empty() || places.is_full() || context.effort().is_over() ||
               trail.size() >= context.space.most_states();
    }

    /// Makes a round of tries on any threads, and gives what each `try_from(player, moment)` came
    /// to, with the link that it began at.
    template <class TryFrom>
    auto play_round(TryFrom try_from) {
        // Few, as no try can go on from another of its round.
        constexpr int tries = 8 * most_parts;
        using Played = std::invoke_result_t<TryFrom, RandomPlayer&, const Moment&>;
        std::vector<PlayedState> starts(tries);
        std::ranges::generate(starts, [&] { return places.pick(dice); });
        std::vector<std::pair<Trail::Link, Played>> played(tries);
        runner.in_parts(most_parts, [&](Runner& helper, int part) {
            RandomPlayer player{context.space, helper, Dice(next_seed + part)};
            for (int index = part * tries / most_parts; index < (part + 1) * tries / most_parts;
                 ++index) {
                player.begin_try(starts[index].moment.hero);
                played[index] = {starts[index].link, try_from(player, starts[index].moment)};
            }
        });
        next_seed += most_parts;
        return played;
    }

    /// Chance leaves in presses that do nothing.
    SearchResult tidied(Inputs route, int kept_ticks,
                        const std::function<bool(const Inputs&)>& is_fit) const {
        context.effort().allow(context.space.patience() / 8);
        return {trim_route(runner, std::move(route), kept_ticks, is_fit), true, 0};
    }

    const SearchContext& context;
    Runner& runner;
    VisitedPlaces places;
    std::uint64_t next_seed;
    Dice dice;
    Trail trail;
    KeySet seen;
};

bool can_go_on(const Moment& moment) {
    return moment.is_running() && moment.tick < limits::route_ticks;
}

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

/// The inputs from one footing to the next.
struct RandomLeg {
    Moment end;
    Inputs inputs;
    TechniqueWatch techniques;
    bool is_over = false;

    void press(Runner& runner, Input input) {
        const Hero before = end.hero;
        runner.advance(end, input);
        inputs.push_back(input);
        techniques.note(before, end.hero);
        is_over = !end.is_running() || has_landed(before, end.hero);
    }

    void hold(Runner& runner, Input input, int ticks) {
        for (; ticks > 0 && !is_over; --ticks) {
            press(runner, input);
        }
    }
};

/// A few inputs, of which the last is held until the hero has a footing.
RandomLeg play_random_leg(RandomPlayer& player, const Moment& from) {
    constexpr int longest_fall = 4 * ticks_per_second;
    RandomLeg leg{from};
    const Input first = player.pick_input(from);
    leg.hold(player.runner, first, 1 + player.dice.below(20));
    for (int changes = player.dice.below(6); changes > 0 && !leg.is_over; --changes) {
        const Input input = player.pick_input(leg.end);
        leg.hold(player.runner, input, player.pick_ticks(casual_slip, 38));
    }
    if (!is_in_control(leg.end.hero)) {
        leg.hold(player.runner, leg.end.hero.held, longest_fall);
    }
    // A pause keeps even an early press inside the next leg.
    for (int pause = 0; pause < casual_slip && leg.end.is_running(); ++pause) {
        leg.press(player.runner, leg.end.hero.held);
    }
    return leg;
}

std::uint64_t key_of(const StateSpace& space, const RandomLeg& leg) {
    return hash_of(space.key_of(leg.end, space.resolution(1)), leg.end.hero.held.bits);
}

/// Only a casual one that arrives, or comes to a footing that is not in `seen`.
std::optional<RandomLeg> try_random_leg(RandomPlayer& player, const Moment& from,
                                        const KeySet& seen) {
    RandomLeg leg = play_random_leg(player, from);
    const bool is_new_footing = can_go_on(leg.end) && is_in_control(leg.end.hero) &&
                                !seen.contains(key_of(player.space, leg));
    const bool is_good = (is_new_footing || leg.end.has_arrived()) &&
                         leg.techniques.keeps_to(player.runner.stage()) &&
                         is_forgiving(player.runner, from, leg.inputs);
    return is_good ? std::optional(std::move(leg)) : std::nullopt;
}

/// Returns the route if the leg arrives.
std::optional<Inputs> file_leg(RandomPlay& play, Trail::Link link, const RandomLeg& leg) {
    if (!leg.end.has_arrived() && !play.seen.insert(key_of(play.context.space, leg))) {
        return std::nullopt;
    }
    for (const Input input : leg.inputs) {
        link = play.trail.extend(link, input, 1);
    }
    if (!leg.end.has_arrived()) {
        play.places.add({leg.end, link}, play.dice);
        return std::nullopt;
    }
    Inputs route = play.trail.inputs_to(link);
    return is_casual(play.runner, route) ? std::optional(std::move(route)) : std::nullopt;
}

std::optional<Inputs> play_legs(RandomPlay& play, Work work) {
    const auto try_from = [&](RandomPlayer& player, const Moment& from) {
        return try_random_leg(player, from, play.seen);
    };
    const Effort& effort = play.context.effort();
    for (const Work start = effort.spent(); !play.is_over() && effort.spent() - start < work;) {
        for (const auto& [link, leg] : play.play_round(try_from)) {
            if (std::optional<Inputs> route = leg ? file_leg(play, link, *leg) : std::nullopt) {
                return route;
            }
        }
    }
    return std::nullopt;
}

bool starts_a_leg(std::span<const Moment> moments, int tick) {
    const int landing = tick - casual_slip;
    return tick == reaction_ticks ||
           (tick > reaction_ticks && moments[landing].hero.held == moments[tick].hero.held &&
            has_landed(moments[landing - 1].hero, moments[landing].hero));
}

} // namespace

SearchResult play_at_random(const SearchContext& context, std::span<const Input> run,
                            Work stall_limit) {
    RandomPlay play(context);
    play.set_out_along(run, [](std::span<const Moment>, int) { return true; });
    const auto try_from = [&](RandomPlayer& player, const Moment& from) {
        return play_random_steps(player, from, play.seen);
    };
    for (Work new_at = context.effort().spent();
         !play.is_over() && context.effort().spent() - new_at < stall_limit;) {
        for (auto& [link, steps] : play.play_round(try_from)) {
            for (const RandomStep& step : steps) {
                link = play.trail.extend(link, step.input, step.ticks);
                if (step.end.has_arrived()) {
                    return play.tidied(play.trail.inputs_to(link), 0, {});
                }
                if (play.seen.insert(step.key) && play.places.add({step.end, link}, play.dice)) {
                    new_at = context.effort().spent();
                }
            }
        }
    }
    return {};
}

SearchResult play_casually_at_random(const SearchContext& context,
                                     std::span<const Input> casual_run) {
    // The first legs shut out others to the same footings, and so a play that has no luck soon may
    // never have any. Half of the work goes on short ones, and half on one that can spread far.
    constexpr int short_plays = 16;
    const Work short_play = context.effort().left() / (2 * short_plays);
    for (int number = 0; number <= short_plays && !context.effort().is_over(); ++number) {
        RandomPlay play(context, number);
        play.set_out_along(with_time_to_react(casual_run), starts_a_leg);
        if (std::optional<Inputs> route =
                play_legs(play, number < short_plays ? short_play : unlimited_work)) {
            return play.tidied(std::move(*route), reaction_ticks,
                               [&](const Inputs& other) { return is_casual(play.runner, other); });
        }
    }
    return {};
}

} // namespace ghostline
