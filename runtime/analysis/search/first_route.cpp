#include "search/first_route.h"

namespace ghostline {
namespace {

/// How many ticks already taken are worth one that is still to go.
constexpr int first_greed = 4;
/// The price of each earlier state in the same niche.
constexpr Cost price_of_crowding = 64 * cost_of_tick;
/// Speed towards the exit counts as if it lasted this many ticks.
constexpr int momentum_ticks = 4;

class FirstRouteSearch {
public:
    FirstRouteSearch(const SearchContext& context, const Grain& grain, Work stall_limit)
        : context_(context), grain_(grain), search_(context, stall_limit) {}

    void set_out_along(const SearchStart& origin) {
        // Ticks that are played already count for little, so that the search keeps most of them.
        constexpr Cost cost_of_old_tick = cost_of_tick / 4;
        for (const Moment& moment : origin.moments) {
            offer({moment}, context_.space.key_of(moment, grain_));
        }
        Node node{context_.runner.start(), Trail::root};
        if (origin.kept_ticks == 0 && origin.moments.empty()) {
            offer(node, context_.space.key_of(node.moment, grain_));
        }
        for (const Input input : origin.inputs) {
            context_.runner.advance(node.moment, input);
            if (!node.moment.is_running() || context_.effort().is_over()) {
                return;
            }
            node.link = search_.trail.extend(node.link, input, 1);
            node.cost += cost_of_old_tick;
            if (node.moment.tick >= origin.kept_ticks) {
                offer(node, context_.space.key_of(node.moment, grain_));
            }
        }
    }

    SearchResult run() {
        return search_.run([&](const Node& node) { follow(node); });
    }

private:
    struct Node {
        Moment moment;
        Trail::Link link = Trail::root;
        Cost cost = 0;
    };

    void follow(const Node& from) {
        const std::uint64_t from_key = context_.space.key_of(from.moment, grain_);
        for (const Input input : context_.space.choices_at(from.moment)) {
            Moment moment = from.moment;
            const std::uint64_t key = hold_until_key_changes(context_.runner, context_.space,
                                                             grain_, moment, from_key, input);
            const int ticks = moment.tick - from.moment.tick;
            if (context_.is_goal ? context_.is_goal(moment) : moment.has_arrived()) {
                search_.arrive(search_.trail.extend(from.link, input, ticks));
                return;
            }
            if (moment.is_running() && moment.tick < limits::route_ticks &&
                !search_.seen.contains(key)) {
                offer({moment, search_.trail.extend(from.link, input, ticks),
                       from.cost + context_.cost_of(ticks, moment)},
                      key);
            }
        }
    }

    void offer(const Node& node, std::uint64_t key) {
        if (!search_.seen.insert(key)) {
            return;
        }
        const Estimate estimate = context_.estimate(node.moment);
        search_.approach(node.link, estimate.remaining);
        const std::int64_t to_go =
            std::max(estimate.remaining - momentum_ticks * estimate.gain_across, 0);
        search_.frontier.push(node, node.cost + first_greed * to_go +
                                        price_of_crowding * search_.crowding.join(node.moment));
        context_.effort().spend(3);
    }

    const SearchContext& context_;
    Grain grain_;
    BestFirst<Node> search_;
};

} // namespace

SearchResult find_first_route(const SearchContext& context, const Grain& grain,
                              const SearchStart& origin, Work stall_limit) {
    FirstRouteSearch search(context, grain, stall_limit);
    search.set_out_along(origin);
    return search.run();
}

} // namespace ghostline
