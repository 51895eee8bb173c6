#include "search/practice.h"

#include "search/casual_route.h"
#include "search/random_legs.h"
#include "stepping/footing.h"
#include "stepping/timing.h"

namespace ghostline {
namespace {

/// A leg that fails more of its tests than this is not worth practising.
constexpr int most_faults = 16;
constexpr int rivals_of_a_pick = 10;
constexpr int most_plays = 48;
/// One that has been varied this often with no gain is as good as it gets.
constexpr int most_vain_picks = 600;

struct LegTry {
    PlayedState from;
    /// It varies the unjudged inputs, instead of going on after them.
    bool varies = false;
};

struct TestedLeg {
    RandomLeg leg;
    int faults = 0;
};

/// The best leg so far between two places, if it is too tight.
struct TightLeg {
    PlayedState leg;
    std::uint64_t goal = 0;
    int faults = 0;
    Cost remaining = 0;
    /// Since it last got better.
    int picks = 0;
};

class Practice {
public:
    /// Coarse keys let a play spread far, and fine ones find the one spot to jump from.
    Practice(const SearchContext& context, std::uint8_t number)
        : play_(context, context.luck * most_plays + number),
          resolution_(context.space.resolution(number % 2 == 0 ? 1 : StateSpace::rungs - 1)) {}

    SearchResult run(std::span<const Input> casual_run, Work stall_limit) {
        set_out_along(with_time_to_react(casual_run));
        const auto pick = [&] { return pick_try(); };
        const auto make = [&](RandomPlayer& player, const LegTry& start) {
            return make_try(player, start);
        };
        const Effort& effort = play_.context.effort();
        gained_at_ = effort.spent();
        while (!play_.is_over() && effort.spent() - gained_at_ < stall_limit) {
            for (const auto& [tried, tested] : play_.play_round(pick, make)) {
                if (std::optional<Inputs> route =
                        tested ? file(tried.from, *tested) : std::nullopt) {
                    return play_.tidied(
                        std::move(*route), reaction_ticks,
                        [&](const Inputs& other) { return is_casual(play_.runner, other); });
                }
            }
        }
        return {play_.trail.inputs_to(nearest_), false, remaining_};
    }

private:
    void set_out_along(std::span<const Input> run) {
        play_.set_out_along(run, [&](std::span<const Moment> moments, int tick) {
            return tick == reaction_ticks - casual_slip ||
                   (tick >= reaction_ticks && touchdown_of(play_.runner, moments[tick - 1].hero,
                                                           moments[tick]) == Touchdown::landing);
        });
    }

    LegTry pick_try() {
        const TightLeg* tight = play_.dice.chance_in_ten(4) ? pick_tight_leg() : nullptr;
        if (tight == nullptr) {
            return {play_.places.pick(play_.dice, rivals_of_a_pick)};
        }
        // What is too tight from one pixel may forgive from the next.
        const PlayedState& from = play_.dice.chance_in_ten(3)
                                      ? play_.places.pick_near(tight->leg, play_.dice)
                                      : tight->leg;
        return {{from.moment, from.link, tight->leg.unjudged}, true};
    }

    /// Favours those that are nearly forgiving, those near the exit, and those that are little
    /// tried. Null if none that it looks at is still worth it.
    const TightLeg* pick_tight_leg() {
        Dice& dice = play_.dice;
        TightLeg* best = nullptr;
        for (int rivals = 1 + dice.below(rivals_of_a_pick); rivals > 0 && !tight_.empty();
             --rivals) {
            TightLeg& rival = tight_[dice.below(std::ssize(tight_))];
            const auto wins = [&](int by) {
                return by < 2   ? rival.faults < best->faults
                       : by < 5 ? rival.remaining < best->remaining
                                : rival.picks < best->picks;
            };
            if (rival.picks < most_vain_picks && !play_.places.has(rival.goal) &&
                (best == nullptr || wins(dice.below(6)))) {
                best = &rival;
            }
        }
        if (best != nullptr) {
            ++best->picks;
        }
        return best;
    }

    std::uint64_t key_of(const Moment& end) const {
        return hash_of(play_.context.space.key_of(end, resolution_), end.hero.held.bits);
    }

    /// No place is visited after the exit.
    std::uint64_t goal_of(const Runner& runner, const Moment& end) const {
        return end.has_arrived() ? 0 : play_.places.place_of(runner, end);
    }

    std::uint64_t way_of(const Runner& runner, const Moment& from, const Moment& end) const {
        return hash_of(play_.places.place_of(runner, from), goal_of(runner, end));
    }

    /// Gives only a leg that is worth filing. It changes nothing that the threads share.
    std::optional<TestedLeg> make_try(RandomPlayer& player, const LegTry& start) const {
        const Moment& from = start.from.moment;
        RandomLeg leg = (start.varies ? play_varied_leg : play_random_leg)(player, start.from);
        const bool is_new_footing = can_go_on(leg.end) && is_in_control(leg.end.hero) &&
                                    !play_.seen.contains(key_of(leg.end));
        if (!(is_new_footing || leg.end.has_arrived()) ||
            !leg.techniques.keeps_to(player.runner.stage())) {
            return std::nullopt;
        }
        int allowed = 0;
        if (!play_.places.has(goal_of(player.runner, leg.end))) {
            const auto known = ways_.find(way_of(player.runner, from, leg.end));
            allowed = known == ways_.end() ? most_faults : tight_[known->second].faults;
        }
        const int faults = count_timing_faults(player.runner, from, leg.inputs, allowed);
        return faults <= allowed ? std::optional(TestedLeg{std::move(leg), faults}) : std::nullopt;
    }

    /// Returns the route if the leg completes one.
    std::optional<Inputs> file(const PlayedState& from, const TestedLeg& tested) {
        const RandomLeg& leg = tested.leg;
        if (tested.faults > 0) {
            keep_if_best(from, tested);
            return std::nullopt;
        }
        if (!leg.end.has_arrived() && !play_.seen.insert(key_of(leg.end))) {
            return std::nullopt;
        }
        const Moment judged = leg.has_landed || leg.end.has_arrived()
                                  ? leg.end
                                  : start_of_open_leg(play_.runner, from.moment, leg.inputs);
        const auto unjudged = leg.inputs.begin() + (judged.tick - from.moment.tick);
        Trail::Link link = from.link;
        std::for_each(leg.inputs.begin(), unjudged,
                      [&](Input input) { link = play_.trail.extend(link, input, 1); });
        if (!leg.end.has_arrived()) {
            if (const Cost remaining = play_.context.estimate(leg.end).remaining;
                leg.has_landed && remaining < remaining_) {
                remaining_ = remaining;
                nearest_ = link;
            }
            note_gain(play_.places.add({judged, link, {unjudged, leg.inputs.end()}}, leg.end,
                                       play_.dice));
            return std::nullopt;
        }
        Inputs route = play_.trail.inputs_to(link);
        return is_casual(play_.runner, route) ? std::optional(std::move(route)) : std::nullopt;
    }

    /// One that is only as good takes the old one's place too, so that practice can cross a level
    /// stretch.
    void keep_if_best(const PlayedState& from, const TestedLeg& tested) {
        const Moment& end = tested.leg.end;
        const auto [known, is_new] =
            ways_.try_emplace(way_of(play_.runner, from.moment, end), tight_.size());
        if (is_new) {
            tight_.push_back({.goal = goal_of(play_.runner, end),
                              .faults = tested.faults,
                              .remaining = play_.context.estimate(end).remaining});
        }
        if (TightLeg& kept = tight_[known->second]; tested.faults <= kept.faults) {
            kept.leg = {from.moment, from.link, tested.leg.inputs};
            note_gain(tested.faults < kept.faults);
            kept.picks = tested.faults < kept.faults ? 0 : kept.picks;
            kept.faults = tested.faults;
        }
    }

    void note_gain(bool is_gain) {
        gained_at_ = is_gain ? play_.context.effort().spent() : gained_at_;
    }

    RandomPlay play_;
    Resolution resolution_;
    /// When it last came to a new place, or made a leg more forgiving.
    Work gained_at_ = 0;
    /// Of its landings, the one nearest the exit.
    Trail::Link nearest_ = Trail::root;
    Cost remaining_ = std::numeric_limits<Cost>::max();
    std::vector<TightLeg> tight_;
    /// Their indices, by the places that they join.
    std::unordered_map<std::uint64_t, std::size_t> ways_;
};

} // namespace

SearchResult practise(const SearchContext& context, const SearchResult& nearest) {
    // A flier is only tested for staying alive, so practice would line it up to the pixel.
    if (flies(context.runner.start().hero)) {
        return nearest;
    }
    // The first legs shut out others to the same footings, so a play that is stuck may stay so.
    const auto stall_limit = static_cast<Work>(context.space.most_states());
    SearchResult best = nearest;
    for (std::uint8_t number = 0;
         number < most_plays && !best.arrives && !context.effort().is_over(); ++number) {
        // The nearest footing may be in a dead end, so some plays go back to the first.
        SearchResult result = Practice(context, number)
                                  .run(number % 3 == 2 ? nearest.inputs : best.inputs, stall_limit);
        if (result.arrives || result.remaining < best.remaining) {
            best = std::move(result);
        }
    }
    return best;
}

} // namespace ghostline
