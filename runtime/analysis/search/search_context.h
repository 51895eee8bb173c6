// What the searches for one route share.
#pragma once

#include "search/field_stack.h"
#include "search/frontier.h"
#include "search/key_set.h"
#include "search/state_space.h"
#include "search/trail.h"

namespace ghostline {

struct SearchContext {
    Runner& runner;
    const StateSpace& space;
    const FieldStack& field;
    /// What counts as arriving, if not an exit. Only for `find_first_route`, which asks it of every
    /// moment that it comes to, dead or alive.
    std::function<bool(const Moment&)> is_goal;

    Effort& effort() const { return runner.effort(); }

    Estimate estimate(const Moment& moment) const {
        return field.at(moment.hero, runner.progress_of(moment));
    }

    /// Of the ticks that led to `moment`. A wait counts for little, or a search would try all else
    /// to the full before it waited for a platform.
    Cost cost_of(int ticks, const Moment& moment) const {
        return space.is_waiting(moment) ? std::min(ticks, ticks_per_second) * cost_of_tick / 8
                                        : ticks * cost_of_tick;
    }
};

/// Inputs that a search may set out along.
struct SearchStart {
    std::span<const Input> inputs;
    /// The route has to begin with this many of them.
    int kept_ticks = 0;
    /// Any of these in place of the runner's start, with no inputs. Only for `find_first_route`.
    std::span<const Moment> moments;
};

/// A route if it arrives, and otherwise the nearest that a search came.
struct SearchResult {
    Inputs inputs;
    bool arrives = false;
    Cost remaining = std::numeric_limits<Cost>::max();
};

/// Counts the states met in each niche.
class Crowding {
public:
    explicit Crowding(const StateSpace& space) : space_(space), counts_(space.niche_count()) {}

    /// Returns how many were there before. Waiting is never crowded out.
    int join(const Moment& moment) {
        if (space_.is_waiting(moment)) {
            return 0;
        }
        std::uint16_t& count = counts_[space_.niche_of(moment)];
        return count < UINT16_MAX ? count++ : count;
    }

private:
    const StateSpace& space_;
    std::vector<std::uint16_t> counts_;
};

/// What a best-first search keeps: the states that it has met and has yet to follow, and the
/// nearest that it has come to its goal.
template <class Node>
class BestFirst {
public:
    /// `stall_limit` is the work that it may do without coming any nearer.
    BestFirst(const SearchContext& context, Work stall_limit)
        : frontier(context.space.most_waiting()), crowding(context.space), context_(context),
          stall_limit_(stall_limit), nearer_at_(context.effort().spent()) {}

    Frontier<Node> frontier;
    Crowding crowding;
    KeySet seen;
    Trail trail;

    Cost remaining() const { return best_.remaining; }

    void approach(Trail::Link link, Cost remaining) {
        if (remaining < best_.remaining) {
            best_.remaining = remaining;
            link_ = link;
            nearer_at_ = context_.effort().spent();
        }
    }

    void arrive(Trail::Link link) {
        best_ = {.arrives = true, .remaining = 0};
        link_ = link;
    }

    /// Hands `follow` the most promising state, until one arrives or the search gives up.
    template <class Follow>
    SearchResult run(Follow follow) {
        while (!frontier.empty() && !is_over()) {
            follow(frontier.pop());
        }
        return {trail.inputs_to(link_), best_.arrives, best_.remaining};
    }

private:
    bool is_over() const {
        return best_.arrives || context_.effort().is_over() ||
               trail.size() >= context_.space.most_states() ||
               context_.effort().spent() - nearer_at_ > stall_limit_;
    }

    const SearchContext& context_;
    Work stall_limit_;
    Work nearer_at_;
    /// Its inputs are those up to `link_`.
    SearchResult best_;
    Trail::Link link_ = Trail::root;
};

} // namespace ghostline
