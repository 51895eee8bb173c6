#include "search/beam.h"

#include "search/key_set.h"

namespace ghostline {
namespace {

constexpr int longest_hold = 8;
/// A jump's speed fades too fast to count for longer.
constexpr int upright_momentum_ticks = 4;

struct Racer {
    Moment moment;
    /// Leads to the start of this step; `inputs` are those since.
    Trail::Link link = Trail::root;
    std::array<Input, longest_hold> inputs{};
    std::uint64_t key = 0;
};

/// A score, lower being better, and the racer that has it.
using Ranking = std::vector<std::pair<Cost, int>>;

class BeamSearch {
public:
    BeamSearch(const SearchContext& context, const BeamPlan& plan)
        : context_(context), plan_(plan), niches_(context.space.niche_count()) {}

    SearchResult run(const Inputs& route, int kept_ticks) {
        best_ticks_ = static_cast<int>(route.size());
        Racer pacer{context_.runner.start()};
        follow_route(pacer, route, kept_ticks);
        while (pacer.moment.tick + 1 < best_ticks_ && !context_.effort().is_over()) {
            // The old route always runs along, so the beam cannot die out or fall behind it.
            step_start_ = pacer.moment.tick;
            beam_.push_back(pacer);
            for (const Racer& racer : beam_) {
                if (!context_.effort().is_over()) {
                    branch(racer, racer.key);
                }
            }
            select();
            follow_route(pacer, route, plan_.grain.hold);
        }
        return {trail_.inputs_to(best_link_), best_ticks_ < std::ssize(route)};
    }

private:
    struct Niche {
        int entered_at = -1;
        int counted_at = -1;
        int count = 0;
    };

    void follow_route(Racer& pacer, const Inputs& route, int ticks) {
        for (; ticks > 0 && pacer.moment.tick < std::ssize(route); --ticks) {
            pacer.link = trail_.extend(pacer.link, route[pacer.moment.tick], 1);
            context_.runner.advance(pacer.moment, route[pacer.moment.tick]);
        }
    }

    /// Tries every way to the end of this step, deciding again wherever the situation changes.
    void branch(const Racer& from, std::uint64_t first_key) {
        const int done = from.moment.tick - step_start_;
        for (const Input input : useful_inputs(from.moment.hero)) {
            Racer racer = from;
            context_.runner.hold(racer.moment, input, plan_.grain.hold - done);
            const int ticks = racer.moment.tick - step_start_;
            std::fill(racer.inputs.begin() + done, racer.inputs.begin() + ticks, input);
            if (racer.moment.has_arrived()) {
                finish(racer);
            }
            if (!racer.moment.is_running()) {
                continue;
            }
            racer.key = context_.space.key_of(racer.moment, plan_.grain);
            if (ticks == plan_.grain.hold) {
                // A slow racer may not have left its own key yet.
                if (racer.key == first_key || !seen_.contains(racer.key)) {
                    enter(racer);
                }
            } else if (seen_midway_.insert(hash_of(racer.key + racer.moment.tick))) {
                branch(racer, first_key);
            }
        }
    }

    void enter(const Racer& racer) {
        const Estimate estimate = context_.field.at(racer.moment.hero);
        const Cost score = estimate.remaining - plan_.momentum_ticks * estimate.gain_across -
                           upright_momentum_ticks * estimate.gain_upright;
        ranking_.emplace_back(score, static_cast<int>(entrants_.size()));
        entrants_.push_back(racer);
    }

    void finish(const Racer& racer) {
        if (racer.moment.tick < best_ticks_) {
            best_ticks_ = racer.moment.tick;
            best_link_ = extend_trail(racer);
        }
    }

    Trail::Link extend_trail(const Racer& racer) {
        Trail::Link link = racer.link;
        const int ticks = racer.moment.tick - step_start_;
        for (int first = 0, end = 1; first < ticks; ++end) {
            if (end == ticks || racer.inputs[end] != racer.inputs[first]) {
                link = trail_.extend(link, racer.inputs[first], end - first);
                first = end;
            }
        }
        return link;
    }

    /// What a racer pays for the company and the age of its niche. Call it best racer first.
    Cost handicap_of(const Racer& racer) {
        Niche& niche = niches_[context_.space.niche_of(racer.moment)];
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
            if (seen_midway_.insert(entrants_[index].key)) {
                distinct.emplace_back(score + handicap_of(entrants_[index]), index);
            }
            context_.effort().spend(2);
        }
        std::ranges::sort(distinct);
        distinct.resize(std::min<std::size_t>(distinct.size(), plan_.width));
        beam_.clear();
        for (const auto& [score, index] : distinct) {
            admit(entrants_[index]);
        }
        ranking_.clear();
        entrants_.clear();
        seen_midway_.clear();
    }

    void admit(Racer racer) {
        racer.link = extend_trail(racer);
        seen_.insert(racer.key);
        Niche& niche = niches_[context_.space.niche_of(racer.moment)];
        if (niche.entered_at < 0) {
            niche.entered_at = step_start_;
        }
        beam_.push_back(racer);
    }

    const SearchContext& context_;
    BeamPlan plan_;
    std::vector<Niche> niches_;
    KeySet seen_;
    Trail trail_;
    std::vector<Racer> beam_;

    // Of the step in hand.
    int step_start_ = 0;
    std::vector<Racer> entrants_;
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
