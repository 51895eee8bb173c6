#include "search/casual_route.h"

#include "search/casual_steps.h"
#include "stepping/footing.h"
#include "stepping/timing.h"

namespace ghostline {
namespace {

class CasualSearch {
public:
    CasualSearch(const SearchContext& context, const CasualPlan& plan)
        : context_(context), plan_(plan), search_(context, plan.stall_limit),
          visits_(plan.roaming > 0 ? context.space.lattice().count() : 0),
          first_landing_(context.runner.start()) {}

    void set_out_along(const SearchStart& origin) {
        CasualSteps steps = steps_for(context_.runner, parts_[0]);
        CasualNode node = after_kept(steps, origin.inputs.first(origin.kept_ticks));
        start_at(steps, node);
        for (auto rest = origin.inputs.subspan(origin.kept_ticks); !rest.empty();) {
            const Input input = rest.front();
            rest = rest.subspan(1);
            node = steps.after(node, input, 1);
            file_step(node);
            if (!node.moment.is_running() || !node.techniques.keeps_to(context_.runner.stage()) ||
                context_.effort().is_over()) {
                return;
            }
            // A press just after a landing could slip to before it, so the leg cannot end there.
            const auto pause = rest.first(std::min<std::size_t>(rest.size(), casual_slip));
            if (node.has_landed && std::ranges::count(pause, input) == std::ssize(pause)) {
                if (!steps.close_leg(node)) {
                    return;
                }
                node.cost = node.moment.tick * cost_of_tick / 4;
                start_at(steps, node);
            }
        }
    }

    SearchResult run() {
        while (!search_.is_over()) {
            const std::span<const CasualNode*> batch = search_.take_batch();
            const int parts = count_parts(batch.size());
            context_.runner.in_parts(parts, [&](Runner& runner, int part) {
                // Nodes with one key share a part, so none is tested once another has passed.
                for (const CasualNode* node : batch) {
                    if (node->key % parts == static_cast<unsigned>(part)) {
                        visit(runner, *node, parts_[part]);
                    }
                }
            });
            file(std::span(parts_).first(parts));
        }
        return search_.result();
    }

private:
    /// A node whose timing was good.
    struct Passed {
        std::uint64_t key = 0;
        Trail::Link link = Trail::root;
        /// Only if the hero is in control there, and not bouncing.
        std::optional<Cost> remaining;
    };

    /// What one part of a batch has found. It has cache lines to itself.
    struct alignas(64) Part {
        std::vector<Passed> passed;
        std::vector<CasualNode> next;
        /// Room for those of one node, before they are weighed.
        std::vector<CasualNode> branches;
        std::optional<Trail::Link> arrival;
        /// These last as long as the search.
        std::deque<Moment> landings;
    };

    CasualSteps steps_for(Runner& runner, Part& part) const {
        return {context_, plan_, search_.trail, runner, part.landings};
    }

    /// Timing is tested from their last landing or, if that leg is already tight, from their end.
    CasualNode after_kept(CasualSteps& steps, std::span<const Input> kept) {
        CasualNode node{context_.runner.start(), &first_landing_};
        for (const Input input : kept) {
            node = steps.after(node, input, 1);
            file_step(node);
            if (node.has_landed) {
                first_landing_ = node.moment;
            }
        }
        if (!steps.is_forgiving_so_far(node)) {
            first_landing_ = node.moment;
        }
        node.cost = node.moment.tick * cost_of_tick / 4;
        node.changes_in_air = 0;
        node.techniques = {};
        return node;
    }

    void start_at(const CasualSteps& steps, CasualNode node) {
        if (weigh(steps, context_.effort(), node)) {
            queue(node);
        }
    }

    /// Gives it its key and its estimate. False if it is not worth following.
    bool weigh(const CasualSteps& steps, Effort& effort, CasualNode& node) const {
        if (!node.techniques.keeps_to(context_.runner.stage())) {
            return false;
        }
        effort.spend(4);
        if (!node.moment.is_running() || node.moment.tick >= limits::route_ticks) {
            return node.moment.has_arrived();
        }
        node.key = steps.key_of(node);
        if (search_.seen.contains(node.key)) {
            return false;
        }
        node.remaining = context_.estimate(node.moment).remaining;
        return true;
    }

    /// Legs are tested here and not when they are queued, as most nodes are never taken up.
    void visit(Runner& runner, CasualNode node, Part& part) const {
        CasualSteps steps = steps_for(runner, part);
        if (node.moment.has_arrived()) {
            // The whole route is tested once more, as the timing windows that a designer sees are.
            const bool ends_well = !part.arrival && steps.close_leg(node);
            node.landing = &first_landing_;
            part.arrival = ends_well && steps.is_forgiving_so_far(node) ? node.link : part.arrival;
            return;
        }
        if (node.remaining - plan_.horizon > search_.remaining() ||
            search_.seen.contains(node.key) ||
            std::ranges::count(part.passed, node.key, &Passed::key) > 0 ||
            !steps.is_well_timed(node)) {
            return;
        }
        const bool has_got_there = is_in_control(node.moment.hero) && !node.is_bouncing;
        part.passed.push_back(
            {node.key, node.link, has_got_there ? std::optional(node.remaining) : std::nullopt});
        part.branches.clear();
        steps.branch(node, part.branches);
        for (CasualNode& next : part.branches) {
            if (weigh(steps, runner.effort(), next)) {
                part.next.push_back(std::move(next));
            }
        }
    }

    void file(std::span<Part> parts) {
        for (Part& part : parts) {
            if (part.arrival) {
                search_.arrive(*part.arrival);
                return;
            }
            for (const Passed& passed : part.passed) {
                search_.seen.insert(passed.key);
                search_.approach(passed.link, passed.remaining.value_or(search_.remaining()));
            }
            part.passed.clear();
        }
        for (Part& part : parts) {
            for (CasualNode& node : part.next) {
                if (node.moment.has_arrived() || !search_.seen.contains(node.key)) {
                    file_step(node);
                    queue(node);
                }
            }
            part.next.clear();
        }
    }

    void file_step(CasualNode& node) {
        node.link =
            search_.trail.extend(node.link, node.input, std::exchange(node.unfiled_ticks, 0));
    }

    void queue(const CasualNode& node) {
        if (node.moment.has_arrived()) {
            search_.frontier.push(node, node.cost);
            return;
        }
        search_.frontier.push(node, node.cost + std::int64_t{node.remaining} * plan_.greed / 10 +
                                        plan_.crowding * search_.crowding.join(node.moment) +
                                        price_of_place(node.moment.hero));
    }

    std::int64_t price_of_place(const Hero& hero) {
        if (visits_.empty()) {
            return 0;
        }
        return std::int64_t{plan_.roaming} *
               visits_[context_.space.lattice().index_near(hero.body.feet)]++;
    }

    const SearchContext& context_;
    CasualPlan plan_;
    BestFirst<CasualNode> search_;
    /// By the lattice's index. Empty unless the plan roams.
    std::vector<int> visits_;
    Moment first_landing_;
    std::array<Part, most_parts> parts_;
};

} // namespace

CasualPlan plan_casual(const StateSpace& space, CasualRung rung) {
    Resolution resolution = space.resolution(rung.rung);
    resolution.hold = rung.hold;
    return {
        .resolution = resolution,
        .run_up = rung.times_take_off ? space.resolution(StateSpace::rungs - 1) : resolution,
        .changes_in_air = rung.changes_in_air,
        .greed = 40,
        // Jumps from one tick and the next go through the same niches, and each must have its turn.
        .crowding = rung.times_take_off ? 0 : 8 * cost_of_tick};
}

SearchResult find_casual_route(const SearchContext& context, const CasualPlan& plan,
                               const SearchStart& origin) {
    CasualSearch search(context, plan);
    if (origin.kept_ticks > 0) {
        search.set_out_along(origin);
    } else {
        search.set_out_along({with_time_to_react(origin.inputs), reaction_ticks});
    }
    return search.run();
}

Inputs with_time_to_react(std::span<const Input> inputs) {
    const auto idle = std::ranges::find_if_not(inputs, &Input::empty) - inputs.begin();
    Inputs later(std::max<std::ptrdiff_t>(reaction_ticks - idle, 0));
    later.insert(later.end(), inputs.begin(), inputs.end());
    return later;
}

bool is_casual(Runner& runner, std::span<const Input> inputs) {
    return watch_techniques(runner, inputs).keeps_to(runner.stage()) &&
           is_forgiving(runner, runner.start(), inputs);
}

Cost casual_cost(Runner& runner, std::span<const Input> inputs) {
    Moment moment = runner.start();
    Cost cost = 0;
    for (const Input input : inputs) {
        cost += cost_of_tick + (input != moment.hero.held ? price_of(moment.hero, input) : 0);
        runner.advance(moment, input);
    }
    return cost;
}

} // namespace ghostline
