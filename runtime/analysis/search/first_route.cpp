#include "search/first_route.h"

#include "stepping/measures.h"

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
    FirstRouteSearch(const SearchContext& context, const Resolution& resolution, Work stall_limit,
                     InputsTried inputs)
        : context_(context), resolution_(resolution), inputs_(inputs),
          search_(context, stall_limit) {}

    void set_out_along(const SearchStart& origin) {
        // Ticks that are played already count for little, so that the search keeps most of them.
        constexpr Cost cost_of_old_tick = cost_of_tick / 4;
        for (const Moment& moment : origin.moments) {
            start_at({moment});
        }
        Node node{context_.runner.start(), Trail::root};
        if (origin.kept_ticks == 0 && origin.moments.empty()) {
            start_at(node);
        }
        for (const Input input : origin.inputs) {
            context_.runner.advance(node.moment, input);
            if (!node.moment.is_running() || context_.effort().is_over()) {
                return;
            }
            node.link = search_.trail.extend(node.link, input, 1);
            node.cost += cost_of_old_tick;
            if (node.moment.tick >= origin.kept_ticks) {
                start_at(node);
            }
        }
    }

    SearchResult run() {
        while (!search_.is_over()) {
            const std::span<const Node*> batch = search_.take_batch();
            // A goal of the caller's own may not be safe to ask from other threads.
            const int parts = context_.is_goal ? 1 : count_parts(batch.size());
            context_.runner.in_parts(parts, [&](Runner& runner, int part) {
                follow(runner, part_of(batch, part, parts), steps_[part].list);
            });
            file_steps(parts);
        }
        SearchResult result = search_.result();
        result.top_speed = top_speed_;
        return result;
    }

private:
    struct Node {
        Moment moment;
        Trail::Link link = Trail::root;
        Cost cost = 0;
        std::uint64_t key = 0;
    };

    /// Where one input leads. The node's link is still that of the node before.
    struct Step {
        Step(Node from, Input held) : node(std::move(from)), input(held) {}

        Node node;
        Input input;
        int ticks = 0;
        bool arrives = false;
        Estimate estimate;
        std::optional<std::uint32_t> niche;
    };

    /// Each has a cache line to itself, as each has a thread.
    struct alignas(64) Steps {
        std::vector<Step> list;
    };

    void start_at(Node node) {
        node.key = context_.space.key_of(node.moment, resolution_);
        if (search_.seen.insert(node.key)) {
            queue(node, context_.estimate(node.moment), search_.crowding.niche_of(node.moment));
        }
    }

    /// Lists the steps that lead somewhere new, and changes nothing else.
    void follow(Runner& runner, std::span<const Node*> nodes, std::vector<Step>& steps) const {
        steps.clear();
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            const Node* next = nodes[std::min(index + 2, nodes.size() - 1)];
            __builtin_prefetch(next);
            __builtin_prefetch(&next->key);
            if (try_inputs(runner, *nodes[index], steps)) {
                break;
            }
        }
        std::erase_if(steps, [&](const Step& step) {
            return !step.arrives && search_.seen.contains(step.node.key);
        });
        for (Step& step : steps) {
            const Moment& moment = step.node.moment;
            step.node.cost += context_.cost_of(step.ticks, moment);
            step.estimate = context_.estimate(moment);
            step.niche = search_.crowding.niche_of(moment);
        }
    }

    /// True if one arrives.
    bool try_inputs(Runner& runner, const Node& from, std::vector<Step>& steps) const {
        for (const Input input : context_.space.choices_at(from.moment, inputs_)) {
            Step& step = steps.emplace_back(from, input);
            Moment& moment = step.node.moment;
            step.node.key = hold_until_key_changes(runner, context_.space, resolution_, moment,
                                                   from.key, input);
            step.ticks = moment.tick - from.moment.tick;
            step.arrives = context_.is_goal ? context_.is_goal(moment) : moment.has_arrived();
            if (step.arrives) {
                return true;
            }
            search_.seen.expect(step.node.key);
            if (!moment.is_running() || moment.tick >= limits::route_ticks) {
                steps.pop_back();
            }
        }
        return false;
    }

    void file_steps(int parts) {
        for (Steps& steps : std::span(steps_).first(parts)) {
            for (Step& step : steps.list) {
                if (!step.arrives && !search_.seen.insert(step.node.key)) {
                    continue;
                }
                step.node.link = search_.trail.extend(step.node.link, step.input, step.ticks);
                if (step.arrives) {
                    search_.arrive(step.node.link);
                    return;
                }
                queue(step.node, step.estimate, step.niche);
            }
        }
    }

    void queue(const Node& node, const Estimate& estimate, std::optional<std::uint32_t> niche) {
        search_.approach(node.link, estimate.remaining);
        top_speed_ = std::max(top_speed_, flying_speed(node.moment.hero));
        const std::int64_t to_go =
            std::max(estimate.remaining - momentum_ticks * estimate.gain_across, 0);
        search_.frontier.push(node, node.cost + first_greed * to_go +
                                        price_of_crowding * search_.crowding.join(niche));
        context_.effort().spend(3);
    }

    const SearchContext& context_;
    Resolution resolution_;
    InputsTried inputs_;
    BestFirst<Node> search_;
    Speed top_speed_ = 0;
    std::array<Steps, most_parts> steps_;
};

} // namespace

SearchResult find_first_route(const SearchContext& context, const Resolution& resolution,
                              const SearchStart& origin, Work stall_limit, InputsTried inputs) {
    FirstRouteSearch search(context, resolution, stall_limit, inputs);
    search.set_out_along(origin);
    return search.run();
}

} // namespace ghostline
