#include "search/beam.h"

#include "search/route_to_beat.h"

#include <bit>

namespace ghostline {
namespace {

constexpr int longest_hold = 8;
/// A jump's speed fades too fast to count for longer.
constexpr int upright_momentum_ticks = 4;
/// What it is worth to be ahead of the route to beat, besides the ticks gained.
constexpr Cost bonus_for_a_lead = 12 * cost_of_tick;

struct Candidate {
    Moment moment;
    /// Leads to the start of this step; `inputs` are those since.
    Trail::Link link = Trail::root;
    std::array<Input, longest_hold> inputs{};
    std::uint64_t key = 0;
    /// The later tick at which the route to beat is much as this is now, or 0.
    int along = 0;
};

/// The keys of one step, which must be hashes. It forgets a few, and never has to be cleared.
class RecentKeys {
public:
    explicit RecentKeys(std::size_t count) : slots_(std::bit_ceil(4 * count)) {}

    /// False if it was there already.
    bool insert(std::uint64_t key, int tick) {
        const std::uint64_t dated = key + tick * 0x9e3779b97f4a7c15;
        return std::exchange(slots_[dated & (slots_.size() - 1)], dated) != dated;
    }

private:
    std::vector<std::uint64_t> slots_;
};

/// A candidate's score, and where it is among the parts. As a number, it sorts by the score.
struct Rank {
    std::uint64_t bits = 0;

    Rank() = default;
    Rank(Cost score, std::size_t part, std::size_t index)
        : bits(std::uint64_t{static_cast<std::uint32_t>(score + out_of_reach)} << 32 | part << 24 |
               index) {}

    auto operator<=>(const Rank&) const = default;
    std::size_t part() const { return bits >> 24 & 0xff; }
    std::size_t index() const { return bits & 0xffffff; }
    void add(Cost penalty) { bits += static_cast<std::uint64_t>(penalty) << 32; }
};

/// All of a candidate that ranking reads. That is done on one thread, and waits mostly for memory.
struct Likeness {
    std::uint64_t key = 0;
    std::uint32_t niche = 0;
};

/// What one part of the beam leads to in one step. It has cache lines to itself.
struct alignas(64) Branches {
    std::vector<Candidate> candidates;
    std::vector<Likeness> likenesses;
    /// The best first, once a batch is over.
    std::vector<Rank> ranking;
    /// The first to arrive.
    std::optional<Candidate> arrival;
    RecentKeys seen_midway{256};

    void note_arrival(const Candidate& candidate) {
        if (candidate.moment.has_arrived() &&
            (!arrival || candidate.moment.tick < arrival->moment.tick)) {
            arrival = candidate;
        }
    }
};

class BeamSearch {
public:
    BeamSearch(const SearchContext& context, const BeamPlan& plan, const Inputs& route)
        : context_(context), plan_(plan), to_beat_(context, route),
          niches_(context.space.niche_count()), distinct_(std::size_t{8} * plan.width),
          best_ticks_(to_beat_.ticks()) {}

    SearchResult run(int kept_ticks) {
        Trail::Link link = Trail::root;
        int linked = 0;
        for (step_start_ = kept_ticks;
             step_start_ + 1 < best_ticks_ && !context_.effort().is_over();
             step_start_ += plan_.resolution.hold) {
            for (; linked < step_start_; ++linked) {
                link = trail_.extend(link, to_beat_.input_at(linked), 1);
            }
            // The route to beat always runs along, so the beam cannot die out or fall behind it.
            // A search that is warier than the game may have it end early.
            if (const Moment& moment = to_beat_.at(step_start_); moment.is_running()) {
                beam_.push_back({moment, link});
            }
            branch_out();
            select();
        }
        return {trail_.inputs_to(best_link_), best_ticks_ < to_beat_.ticks()};
    }

private:
    struct Niche {
        int entered_at = -1;
        int counted_at = -1;
        int count = 0;
    };

    void branch_out() {
        // A stop is noticed only between batches.
        constexpr std::size_t largest_batch = 1024;
        for (std::span<const Candidate> rest = beam_;
             !rest.empty() && !context_.effort().is_over();) {
            const auto batch = rest.first(std::min(rest.size(), largest_batch));
            rest = rest.subspan(batch.size());
            const int parts = count_parts(batch.size());
            context_.runner.in_parts(parts, [&](Runner& runner, int part) {
                for (const Candidate& candidate : part_of(batch, part, parts)) {
                    if (candidate.along > 0) {
                        shadow(runner, candidate, parts_[part]);
                    }
                    branch(runner, candidate, candidate.key, parts_[part]);
                }
                std::ranges::sort(parts_[part].ranking);
            });
        }
    }

    /// Presses what the route to beat does from there, for as long as that keeps close to it.
    void shadow(Runner& runner, Candidate candidate, Branches& found) const {
        const Moment& moment = candidate.moment;
        for (int done = 0; done < plan_.resolution.hold && moment.is_running(); ++done) {
            candidate.inputs[done] = to_beat_.input_at(candidate.along++);
            runner.advance(candidate.moment, candidate.inputs[done]);
        }
        found.note_arrival(candidate);
        if (moment.is_running()) {
            candidate.key = context_.space.key_of(moment, plan_.resolution);
            candidate.along = to_beat_.is_close(moment, candidate.along) ? candidate.along : 0;
            enter(std::move(candidate), found);
        }
    }

    /// Tries every way to the end of this step, deciding again wherever the situation changes.
    void branch(Runner& runner, const Candidate& from, std::uint64_t first_key,
                Branches& found) const {
        for (const Input input : context_.space.choices_at(from.moment, plan_.inputs)) {
            try_input(runner, from, input, first_key, found);
        }
    }

    void try_input(Runner& runner, Candidate candidate, Input input, std::uint64_t first_key,
                   Branches& found) const {
        const Moment& moment = candidate.moment;
        const int done = moment.tick - step_start_;
        runner.hold(candidate.moment, input, plan_.resolution.hold - done);
        const int ticks = moment.tick - step_start_;
        std::fill(candidate.inputs.begin() + done, candidate.inputs.begin() + ticks, input);
        found.note_arrival(candidate);
        if (!moment.is_running()) {
            return;
        }
        candidate.key = context_.space.key_of(moment, plan_.resolution);
        if (ticks < plan_.resolution.hold) {
            if (found.seen_midway.insert(candidate.key, moment.tick)) {
                branch(runner, candidate, first_key, found);
            }
            return;
        }
        // A slow candidate may not have left its own key yet.
        if (candidate.key == first_key || !seen_.contains(candidate.key)) {
            candidate.along = to_beat_.later_tick_like(moment);
            enter(std::move(candidate), found);
        }
    }

    void enter(Candidate candidate, Branches& found) const {
        const Estimate estimate = context_.estimate(candidate.moment);
        const int lead = candidate.along - candidate.moment.tick;
        const Cost score = estimate.remaining - plan_.momentum_ticks * estimate.gain_across -
                           upright_momentum_ticks * estimate.gain_upright -
                           (lead > 0 ? bonus_for_a_lead + lead * cost_of_tick : 0);
        found.ranking.emplace_back(score, &found - parts_.data(), found.candidates.size());
        found.likenesses.push_back({candidate.key, context_.space.niche_of(candidate.moment)});
        found.candidates.push_back(std::move(candidate));
    }

    Trail::Link extend_trail(const Candidate& candidate) {
        Trail::Link link = candidate.link;
        const int ticks = candidate.moment.tick - step_start_;
        for (int first = 0, end = 1; first < ticks; ++end) {
            if (end == ticks || candidate.inputs[end] != candidate.inputs[first]) {
                link = trail_.extend(link, candidate.inputs[first], end - first);
                first = end;
            }
        }
        return link;
    }

    /// What is added to a score for the better candidates in its niche, and for the niche's age.
    /// Call it for the best candidate first.
    Cost penalty_of(Likeness likeness) {
        Niche& niche = niches_[likeness.niche];
        if (std::exchange(niche.counted_at, step_start_) != step_start_) {
            niche.count = 0;
        }
        const int age = niche.entered_at < 0 ? 0 : step_start_ - niche.entered_at;
        return plan_.crowding * niche.count++ + plan_.staleness * age;
    }

    Likeness likeness_at(Rank rank) const { return parts_[rank.part()].likenesses[rank.index()]; }

    static std::vector<Rank> merge_rankings(std::span<Branches> parts) {
        if (parts.size() == 1) {
            return parts[0].ranking;
        }
        const std::vector<Rank> first = merge_rankings(parts.first(parts.size() / 2));
        const std::vector<Rank> second = merge_rankings(parts.subspan(parts.size() / 2));
        std::vector<Rank> both(first.size() + second.size());
        std::ranges::merge(first, second, both.begin());
        return both;
    }

    /// The best of each key, with their penalties.
    std::vector<Rank> rank_candidates() {
        const std::vector<Rank> ranking =
            merge_rankings(std::span(parts_).first(count_parts(beam_.size())));
        context_.effort().spend(2 * std::ssize(ranking));
        std::vector<Rank> distinct;
        distinct.reserve(ranking.size());
        for (const Rank rank : ranking) {
            if (const Likeness likeness = likeness_at(rank);
                distinct_.insert(likeness.key, step_start_)) {
                distinct.emplace_back(rank).add(penalty_of(likeness));
            }
        }
        return distinct;
    }

    void select() {
        std::vector<Rank> ranking = rank_candidates();
        const auto end =
            ranking.begin() + std::min<std::ptrdiff_t>(std::ssize(ranking), plan_.width);
        std::ranges::nth_element(ranking, end);
        std::sort(ranking.begin(), end);
        beam_.clear();
        std::for_each(ranking.begin(), end, [&](Rank rank) { admit(rank); });
        for (Branches& found : parts_) {
            if (found.arrival && found.arrival->moment.tick < best_ticks_) {
                best_ticks_ = found.arrival->moment.tick;
                best_link_ = extend_trail(*found.arrival);
            }
            found.candidates.clear();
            found.likenesses.clear();
            found.ranking.clear();
        }
    }

    void admit(Rank rank) {
        Candidate& candidate = parts_[rank.part()].candidates[rank.index()];
        candidate.link = extend_trail(candidate);
        seen_.insert(candidate.key);
        Niche& niche = niches_[likeness_at(rank).niche];
        if (niche.entered_at < 0) {
            niche.entered_at = step_start_;
        }
        beam_.push_back(std::move(candidate));
    }

    const SearchContext& context_;
    BeamPlan plan_;
    RouteToBeat to_beat_;
    std::vector<Niche> niches_;
    KeySet seen_;
    Trail trail_;
    std::vector<Candidate> beam_;

    // Of the step in hand.
    int step_start_ = 0;
    std::array<Branches, most_parts> parts_;
    RecentKeys distinct_;

    int best_ticks_ = 0;
    Trail::Link best_link_ = Trail::root;
};

} // namespace

SearchResult run_beam(const SearchContext& context, const BeamPlan& plan, const Inputs& route,
                      int kept_ticks) {
    return BeamSearch(context, plan, route).run(kept_ticks);
}

} // namespace ghostline
