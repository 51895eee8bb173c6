#include "search/random_play.h"

#include "search/casual_route.h"
#include "search/trimming.h"
#include "search/visited_places.h"
#include "stepping/footing.h"
#include "stepping/techniques.h"
#include "stepping/timing.h"

namespace ghostline {
namespace {

/// What both styles keep, and how they choose.
struct RandomPlay {
    explicit RandomPlay(const SearchContext& search)
        : context(search), runner(search.runner), places(search) {}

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

    /// A moveset lists going onwards first, so the first ones are favoured.
    Input pick_input(const Moment& moment) {
        const Choices choices = context.space.choices_at(moment);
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

    /// Chance leaves in presses that do nothing.
    SearchResult tidied(Inputs route, int kept_ticks,
                        const std::function<bool(const Inputs&)>& is_fit) const {
        context.effort().allow(context.space.patience() / 8);
        return {trim_route(runner, std::move(route), kept_ticks, is_fit), true, 0};
    }

    const SearchContext& context;
    Runner& runner;
    VisitedPlaces places;
    Dice dice;
    Trail trail;
    KeySet seen;
};

bool can_go_on(const Moment& moment) {
    return moment.is_running() && moment.tick < limits::route_ticks;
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
RandomLeg play_random_leg(RandomPlay& play, const Moment& from) {
    constexpr int longest_fall = 4 * ticks_per_second;
    RandomLeg leg{from};
    const Input first = play.pick_input(from);
    leg.hold(play.runner, first, 1 + play.dice.below(20));
    for (int changes = play.dice.below(6); changes > 0 && !leg.is_over; --changes) {
        const Input input = play.pick_input(leg.end);
        leg.hold(play.runner, input, play.pick_ticks(casual_slip, 38));
    }
    if (!has_footing(leg.end.hero) && !flies(leg.end.hero)) {
        leg.hold(play.runner, leg.end.hero.held, longest_fall);
    }
    // A pause keeps even an early press inside the next leg.
    for (int pause = 0; pause < casual_slip && leg.end.is_running(); ++pause) {
        leg.press(play.runner, leg.end.hero.held);
    }
    return leg;
}

/// Returns the route if the leg arrives.
std::optional<Inputs> try_random_leg(RandomPlay& play) {
    const PlayedState from = play.places.pick(play.dice);
    const RandomLeg leg = play_random_leg(play, from.moment);
    const Hero& hero = leg.end.hero;
    const StateSpace& space = play.context.space;
    const std::uint64_t key = hash_of(space.key_of(leg.end, space.resolution(1)), hero.held.bits);
    const bool is_new_footing =
        can_go_on(leg.end) && (has_footing(hero) || flies(hero)) && !play.seen.contains(key);
    if ((!is_new_footing && !leg.end.has_arrived()) ||
        !leg.techniques.used().without(play.runner.stage().techniques).empty() ||
        !is_forgiving(play.runner, from.moment, leg.inputs)) {
        return std::nullopt;
    }
    Trail::Link link = from.link;
    for (const Input input : leg.inputs) {
        link = play.trail.extend(link, input, 1);
    }
    if (is_new_footing) {
        play.seen.insert(key);
        play.places.add({leg.end, link}, play.dice);
        return std::nullopt;
    }
    Inputs route = play.trail.inputs_to(link);
    return is_casual(play.runner, route) ? std::optional(std::move(route)) : std::nullopt;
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
    constexpr int inputs_in_a_try = 10;
    const Resolution resolution = context.space.resolution(3);
    RandomPlay play(context);
    play.set_out_along(run, [](std::span<const Moment>, int) { return true; });
    for (Work new_at = context.effort().spent();
         !play.is_over() && context.effort().spent() - new_at < stall_limit;) {
        PlayedState visit = play.places.pick(play.dice);
        for (int count = 0; count < inputs_in_a_try && can_go_on(visit.moment); ++count) {
            const Input input = play.pick_input(visit.moment);
            const int start = visit.moment.tick;
            play.runner.hold(visit.moment, input, play.pick_ticks(1, 50));
            visit.link = play.trail.extend(visit.link, input, visit.moment.tick - start);
            if (can_go_on(visit.moment) &&
                play.seen.insert(context.space.key_of(visit.moment, resolution)) &&
                play.places.add(visit, play.dice)) {
                new_at = context.effort().spent();
            }
        }
        if (visit.moment.has_arrived()) {
            return play.tidied(play.trail.inputs_to(visit.link), 0, {});
        }
    }
    return {};
}

SearchResult play_casually_at_random(const SearchContext& context,
                                     std::span<const Input> casual_run) {
    RandomPlay play(context);
    play.set_out_along(with_time_to_react(casual_run), starts_a_leg);
    while (!play.is_over()) {
        if (std::optional<Inputs> route = try_random_leg(play)) {
            return play.tidied(std::move(*route), reaction_ticks,
                               [&](const Inputs& other) { return is_casual(play.runner, other); });
        }
    }
    return {};
}

} // namespace ghostline
