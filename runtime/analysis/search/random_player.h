// What random play needs in both styles: seeded presses, and rounds of tries on any threads.
#pragma once

#include "search/trimming.h"
#include "search/visited_places.h"

namespace ghostline {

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
        // A hero with two buttons jumps by pressing both.
        for (int left = 6; left > 0 && heading != 0 && (input & towards(heading)).empty(); --left) {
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
    /// Each `play` has luck of its own.
    explicit RandomPlay(const SearchContext& search, std::uint8_t play = 0)
        : context(search), runner(search.runner), places(search), number(play), dice(number, 0) {}

    /// Goes on from each moment of the run that `is_start(moments, tick)`.
    template <class IsStart>
    void set_out_along(std::span<const Input> run, IsStart is_start) {
        const std::vector<Moment> moments = runner.play(runner.start(), run);
        Trail::Link link = Trail::root;
        for (int tick = 0; tick < std::ssize(moments) && moments[tick].is_running(); ++tick) {
            link = tick > 0 ? trail.extend(link, run[tick - 1], 1) : link;
            if (is_start(moments, tick)) {
                places.add({moments[tick], link}, moments[tick], dice);
            }
        }
    }

    bool is_over() const {
        return places.empty() || places.is_full() || context.effort().is_over() ||
               trail.size() >= context.space.most_states();
    }

    /// Makes a round of tries on any threads. Gives each start that `pick()` chose, and what
    /// `try_from(player, start)` came to.
    template <class Pick, class TryFrom>
    auto play_round(Pick pick, TryFrom try_from) {
        // Few, as no try can go on from another of its round.
        constexpr int tries = 8 * most_parts;
        using Start = std::invoke_result_t<Pick>;
        using Played = std::invoke_result_t<TryFrom, RandomPlayer&, const Start&>;
        std::vector<std::pair<Start, Played>> round(tries);
        std::ranges::generate(round, [&] { return std::pair(pick(), Played{}); });
        runner.in_parts(most_parts, [&](Runner& helper, int part) {
            RandomPlayer player{context.space, helper, Dice(number, dice_made + part)};
            for (auto& [start, played] : part_of(std::span(round), part, most_parts)) {
                played = try_from(player, start);
            }
        });
        dice_made += most_parts;
        return round;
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
    std::uint8_t number;
    Dice dice;
    std::uint32_t dice_made = 1;
    Trail trail;
    KeySet seen;
};

inline bool can_go_on(const Moment& moment) {
    return moment.is_running() && moment.tick < limits::route_ticks;
}

} // namespace ghostline
