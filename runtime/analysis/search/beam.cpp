#include "search/beam.h"

#include "search/key_set.h"

namespace ghostline {
namespace {

constexpr int longest_hold = 8;
/// A jump's speed fades too fast to count for longer.
constexpr int upright_momentum_ticks = 4;

struct Candidate {
    Moment moment;
    /// Leads to the start of this step; `inputs` are those since.
    Trail::Link link = Trail::root;
    std::array<Input, longest_hold> inputs{};
    std::uint64_t key = 0;
};

/// A score, lower being better, and the candidate that has it.
using Ranking = std::vector<std::pair<Cost, int>>;

class BeamSearch {
public:
    BeamSearch(const SearchContext& context, const BeamPlan& plan)
        : context_(context), plan_(plan), niches_(context.space.niche_count()) {}

    SearchResult run(const Inputs& route, int kept_ticks) {
        best_ticks_ = static_cast<int>(route.size());
        Candidate old_route{context_.runner.start()};
        follow_route(old_route, route, kept_ticks);
        while (old_route.moment.tick + 1 < best_ticks_ && !context_.effort().is_over()) {
            // The old route always runs along, so the beam cannot die out or fall behind it.
            step_start_ = old_route.moment.tick;
            beam_.push_back(old_route);
            for (const Candidate& candidate : beam_) {
                if (!context_.effort().is_over()) {
                    branch(candidate, candidate.key);
                }
            }
            select();
            follow_route(old_route, route, plan_.grain.hold);
        }
        return {trail_.inputs_to(best_link_), best_ticks_ < std::ssize(route)};
    }

private:
    struct Niche {
        int entered_at = -1;
        int counted_at = -1;
        int count = 0;
    };

    void follow_route(Candidate& old_route, const Inputs& route, int ticks) {
        for (; ticks > 0 && old_route.moment.tick < std::ssize(route); --ticks) {
            old_route.link = trail_.extend(old_route.link, route[old_route.moment.tick], 1);
            context_.runner.advance(old_route.moment, route[old_route.moment.tick]);
        }
    }

    /// Tries every way to the end of this step, deciding again wherever the situation changes.
    void branch(const Candidate& from, std::uint64_t first_key) {
        const int done = from.moment.tick - step_start_;
        for (const Input input : context_.space.choices_at(from.moment)) {
            Candidate candidate = from;
            context_.runner.hold(candidate.moment, input, plan_.grain.hold - done);
            const int ticks = candidate.moment.tick - step_start_;
            std::fill(candidate.inputs.begin() + done, candidate.inputs.begin() + ticks, input);
            if (candidate.moment.has_arrived()) {
                finish(candidate);
            }
            if (!candidate.moment.is_running()) {
                continue;
            }
            candidate.key = context_.space.key_of(candidate.moment, plan_.grain);
            if (ticks == plan_.grain.hold) {
                // A slow candidate may not have left its own key yet.
                if (candidate.key == first_key || !seen_.contains(candidate.key)) {
                    enter(candidate);
                }
            } else if (seen_midway_.insert(hash_of(candidate.key + candidate.moment.tick))) {
                branch(candidate, first_key);
            }
        }
    }

    void enter(const Candidate& candidate) {
        const Estimate estimate = context_.estimate(candidate.moment);
        const Cost score = estimate.remaining - plan_.momentum_ticks * estimate.gain_across -
                           upright_momentum_ticks * estimate.gain_upright;
        ranking_.emplace_back(score, static_cast<int>(candidates_.size()));
        candidates_.push_back(candidate);
    }

    void finish(const Candidate& candidate) {
        if (candidate.moment.tick < best_ticks_) {
            best_ticks_ = candidate.moment.tick;
            best_link_ = extend_trail(candidate);
        }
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
    Cost penalty_of(const Candidate& candidate) {
        Niche& niche = niches_[context_.space.niche_of(candidate.moment)];
        if (std::exchange(niche.counted_at, step_start_) != step_start_) {
            niche.count = 0;
        }
        const int age = niche.entered_at < 0 ? 0 : step_start_ - niche.entered_at;
        return plan_.crowding * niche.count++ + plan_.staleness * age;
    }

    void select() {
        std::ranges::sort(ranking_);
        Ranking distinct;
        for (const auto& [score, index] : ranking_) {
            if (seen_midway_.insert(candidates_[index].key)) {
                distinct.emplace_back(score + penalty_of(candidates_[index]), index);
            }
            context_.effort().spend(2);
        }
        std::ranges::sort(distinct);
        distinct.resize(std::min<std::size_t>(distinct.size(), plan_.width));
        beam_.clear();
        for (const auto& [score, index] : distinct) {
            admit(candidates_[index]);
        }
        ranking_.clear();
        candidates_.clear();
        seen_midway_.clear();
    }

    void admit(Candidate candidate) {
        candidate.link = extend_trail(candidate);
        seen_.insert(candidate.key);
        Niche& niche = niches_[context_.space.niche_of(candidate.moment)];
        if (niche.entered_at < 0) {
            niche.entered_at = step_start_;
        }
        beam_.push_back(candidate);
    }

    const SearchContext& context_;
    BeamPlan plan_;
    std::vector<Niche> niches_;
    KeySet seen_;
    Trail trail_;
    std::vector<Candidate> beam_;

    // Of the step in hand.
    int step_start_ = 0;
    std::vector<Candidate> candidates_;
    Ranking ranking_;
    KeySet seen_midway_;

    int best_ticks_ = 0;
    Trail::Link best_link_ = Trail::root;
};

class Trimmer {
public:
    Trimmer(Runner& runner, Inputs route)
        : runner_(runner), route_(std::move(route)), moments_(runner.play(runner.start(), route_)) {
    }

    Inputs run(int kept_ticks) && {
        for (int begin = kept_ticks; begin < std::ssize(route_) && !runner_.effort().is_over();) {
            const int end = end_of_hold(begin);
            if (!try_without_hold(begin, end) && !try_without_tick(begin)) {
                begin = end;
            }
        }
        return std::move(route_);
    }

private:
    int end_of_hold(int begin) const {
        int end = begin + 1;
        while (end < std::ssize(route_) && route_[end] == route_[begin]) {
            ++end;
        }
        return end;
    }

    /// Lets the input before it, or the one after, take its time.
    bool try_without_hold(int begin, int end) {
        if (begin == 0 || end == std::ssize(route_) || route_[begin - 1] == route_[begin]) {
            return false;
        }
        return std::ranges::any_of(std::array{route_[begin - 1], route_[end]}, [&](Input input) {
            Inputs changed = route_;
            std::fill(changed.begin() + begin, changed.begin() + end, input);
            return adopt(std::move(changed), begin);
        });
    }

    bool try_without_tick(int tick) {
        Inputs changed = route_;
        changed.erase(changed.begin() + tick);
        return adopt(std::move(changed), tick);
    }

    /// Makes it the route if it arrives. One that strays from the old path is soon given up.
    bool adopt(Inputs changed, int first_change) {
        const Length leeway = 2 * runner_.stage().shape.height;
        Moment moment = moments_[first_change];
        while (moment.is_running() && moment.tick < std::ssize(changed)) {
            runner_.advance(moment, changed[moment.tick]);
            const Position apart = moment.hero.body.feet - moments_[moment.tick].hero.body.feet;
            if (std::abs(apart.x) + std::abs(apart.y) > leeway) {
                return false;
            }
        }
        if (moment.has_arrived()) {
            changed.resize(moment.tick);
            route_ = std::move(changed);
            moments_ = runner_.play(runner_.start(), route_);
        }
        return moment.has_arrived();
    }

    Runner& runner_;
    Inputs route_;
    std::vector<Moment> moments_;
};

} // namespace

SearchResult run_beam(const SearchContext& context, const BeamPlan& plan, const Inputs& route,
                      int kept_ticks) {
    return BeamSearch(context, plan).run(route, kept_ticks);
}

Inputs trim_route(Runner& runner, Inputs route, int kept_ticks) {
    return Trimmer(runner, std::move(route)).run(kept_ticks);
}

} // namespace ghostline
