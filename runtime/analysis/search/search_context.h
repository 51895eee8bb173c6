// What the searches for one route share.
#pragma once

#include "distances/field_stack.h"
#include "search/key_set.h"
#include "search/state_space.h"
#include "search/trail.h"
#include "stepping/frontier.h"

namespace ghostline {

struct SearchContext {
    Runner& runner;
    const StateSpace& space;
    const FieldStack& field;
    /// What counts as arriving, if not an exit. Only for `find_first_route`, which asks it of every
    /// moment that it comes to, dead or alive.
    std::function<bool(const Moment&)> is_goal;
    /// Seeds practice, so that a second search with much the same field is not the first again.
    std::uint8_t luck = 0;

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

/// A search that follows many states at once splits them into parts, for any threads to take.
/// How it splits them does not depend on the threads, so neither does its answer.
constexpr int most_parts = 16;

inline int count_parts(std::size_t states) {
    constexpr std::size_t least_in_a_part = 48;
    return static_cast<int>(std::clamp<std::size_t>(states / least_in_a_part, 1, most_parts));
}

template <class Item>
std::span<Item> part_of(std::span<Item> items, int part, int parts) {
    const std::size_t first = items.size() * part / parts;
    return items.subspan(first, items.size() * (part + 1) / parts - first);
}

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
    /// It followed every state that it could tell apart.
    bool ran_dry = false;
    /// The greatest `flying_speed` among them. Only from `find_first_route`.
    Speed top_speed = 0;
};

/// Counts the states met in each niche.
class Crowding {
public:
    explicit Crowding(const StateSpace& space) : space_(space), counts_(space.niche_count()) {}

    /// A hero who waits has none, and so is never crowded out.
    std::optional<std::uint32_t> niche_of(const Moment& moment) const {
        return space_.is_waiting(moment) ? std::nullopt : std::optional(space_.niche_of(moment));
    }

    /// Returns how many were there before.
    int join(std::optional<std::uint32_t> niche) {
        return !niche ? 0 : counts_[*niche] < UINT16_MAX ? counts_[*niche]++ : UINT16_MAX;
    }
    int join(const Moment& moment) { return join(niche_of(moment)); }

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

    /// The states to follow next, which last until the next push. That is one, until the search
    /// is stuck: it is then more concerned to try them all than with their order.
    std::span<const Node*> take_batch() {
        constexpr Work stall_before_batches = 200'000;
        constexpr Work stall_per_state = 2'000;
        constexpr Work largest_batch = 1024;
        const Work size = stalled_for() > stall_before_batches
                              ? std::min(stalled_for() / stall_per_state, largest_batch)
                              : 1;
        batch_.clear();
        while (std::ssize(batch_) < size && !frontier.empty()) {
            batch_.push_back(&frontier.pop());
        }
        return batch_;
    }

    /// A state has arrived, or it gives up.
    bool is_over() const {
        return best_.arrives || frontier.empty() || context_.effort().is_over() ||
               trail.size() >= context_.space.most_states() || stalled_for() > stall_limit_;
    }

    SearchResult result() const {
        return {.inputs = trail.inputs_to(link_),
                .arrives = best_.arrives,
                .remaining = best_.remaining,
                .ran_dry = !best_.arrives && frontier.empty() && !frontier.may_have_dropped_any()};
    }

private:
    /// The work since it last came nearer.
    Work stalled_for() const { return context_.effort().spent() - nearer_at_; }

    const SearchContext& context_;
    std::vector<const Node*> batch_;
    Work stall_limit_;
    Work nearer_at_;
    /// Its inputs are those up to `link_`.
    SearchResult best_;
    Trail::Link link_ = Trail::root;
};

} // namespace ghostline
