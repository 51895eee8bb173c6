#include "search/random_legs.h"

#include "stepping/footing.h"
#include "stepping/timing.h"

namespace ghostline {
namespace {

class LegPlayer {
public:
    LegPlayer(Runner& runner, const Moment& from, std::span<const Input> first)
        : runner_(runner), leg_{from} {
        for (std::size_t tick = 0;
             tick < std::max<std::size_t>(casual_slip, first.size()) && now().is_running();
             ++tick) {
            press(tick < first.size() ? first[tick] : from.hero.held);
        }
        leg_.has_landed = false;
    }

    const Moment& now() const { return leg_.end; }
    bool is_over() const { return leg_.has_landed || !now().is_running(); }

    void hold(Input input, int ticks) {
        for (; ticks > 0 && !is_over(); --ticks) {
            press(input);
        }
    }

    RandomLeg finish() && {
        constexpr int longest_fall = 4 * ticks_per_second;
        if (!is_in_control(now().hero)) {
            hold(now().hero.held, longest_fall);
        }
        return std::move(leg_);
    }

private:
    void press(Input input) {
        const Hero before = now().hero;
        runner_.advance(leg_.end, input);
        leg_.inputs.push_back(input);
        leg_.techniques.note(before, now().hero);
        leg_.has_landed = touchdown_of(runner_, before, now()) == Touchdown::landing;
    }

    Runner& runner_;
    RandomLeg leg_;
};

struct HeldInput {
    Input input;
    int ticks = 0;
    /// Another is to be picked when its time comes.
    bool is_open = false;
};

/// What follows a leg's pause.
std::vector<HeldInput> list_held(std::span<const Input> leg) {
    std::vector<HeldInput> held{{leg.front()}};
    for (const Input input : leg.subspan(std::min<std::size_t>(casual_slip, leg.size()))) {
        if (held.back().input != input) {
            held.push_back({input});
        }
        ++held.back().ticks;
    }
    return held;
}

void vary(std::vector<HeldInput>& held, RandomPlayer& player) {
    Dice& dice = player.dice;
    const auto chosen = held.begin() + dice.below(std::ssize(held));
    const int size = 1 + dice.below(dice.chance_in_ten(7) ? 2 : 12);
    const int shift = dice.chance_in_ten(5) ? size : -size;
    switch (dice.below(8)) {
    case 0:
        chosen->ticks = 0;
        break;
    case 1:
        chosen->is_open = true;
        break;
    case 2:
        held.insert(held.begin(), {.ticks = player.pick_ticks(casual_slip, 38), .is_open = true});
        break;
    case 3:
    case 4:
        // Only one change moves, and the later ones keep their ticks.
        if (chosen + 1 != held.end()) {
            chosen[1].ticks -= shift;
        }
        [[fallthrough]];
    default:
        chosen->ticks += shift;
    }
}

} // namespace

RandomLeg play_random_leg(RandomPlayer& player, const PlayedState& from) {
    LegPlayer leg(player.runner, from.moment, from.unjudged);
    player.begin_try(leg.now().hero);
    const Input first = player.pick_input(leg.now());
    leg.hold(first, casual_slip + player.dice.below(20));
    const int most_changes = player.dice.chance_in_ten(5) ? 4 : 10;
    for (int changes = player.dice.below(most_changes); changes > 0 && !leg.is_over(); --changes) {
        const Input input = player.pick_input(leg.now());
        leg.hold(input, player.pick_ticks(casual_slip, 38));
    }
    return std::move(leg).finish();
}

RandomLeg play_varied_leg(RandomPlayer& player, const PlayedState& from) {
    std::vector<HeldInput> held = list_held(from.unjudged);
    do {
        vary(held, player);
    } while (player.dice.chance_in_ten(3));
    LegPlayer leg(player.runner, from.moment, {});
    player.begin_try(leg.now().hero);
    for (const HeldInput& each : held) {
        const Input input = each.is_open ? player.pick_input(leg.now()) : each.input;
        // No slip may swap two changes.
        leg.hold(input, input == leg.now().hero.held || each.ticks <= 0
                            ? each.ticks
                            : std::max(each.ticks, casual_slip));
    }
    return std::move(leg).finish();
}

} // namespace ghostline
