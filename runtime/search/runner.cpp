#include "search/runner.h"

#include "search/repertoire.h"

namespace ghostline {

void Runner::hold(Moment& moment, Input input, int ticks) {
    const std::uint32_t situation = situation_of(moment.hero);
    const int end = moment.tick + ticks;
    load(moment);
    do {
        step(state_, input, stage_, nullptr);
    } while (state_.tick < end && state_.hero.fate == Fate::running &&
             situation_of(state_.hero) == situation);
    // Whoever asked goes on to key and file the result, which costs about two ticks.
    effort_.spend(state_.tick - moment.tick + 2);
    store(moment);
}

void Runner::load_starts(StartLog::Link link) {
    state_.world.starts = log_.starts_to(link);
    loaded_ = link;
    effort_.spend(1 + std::ssize(state_.world.starts) / 4);
}

void Runner::store_starts(Moment& moment) {
    for (const PathStarted& start : state_.world.starts) {
        if (start.tick > moment.tick) {
            moment.starts = log_.extend(moment.starts, start);
        }
    }
    loaded_ = moment.starts;
}

std::vector<Moment> Runner::play(const Moment& from, std::span<const Input> inputs) {
    std::vector<Moment> moments;
    moments.reserve(inputs.size() + 1);
    moments.push_back(from);
    for (const Input input : inputs) {
        if (!moments.back().is_running()) {
            break;
        }
        advance(moments.emplace_back(moments.back()), input);
    }
    return moments;
}

} // namespace ghostline
