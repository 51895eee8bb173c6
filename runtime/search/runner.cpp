#include "search/runner.h"

#include "search/repertoire.h"

namespace ghostline {

void Runner::hold(Moment& moment, Input input, int ticks) {
    const std::uint32_t situation = situation_of(moment.hero);
    const int end = moment.tick + ticks;
    state_.hero = moment.hero;
    state_.tick = moment.tick;
    do {
        step(state_, input, stage_, nullptr);
    } while (state_.tick < end && state_.hero.fate == Fate::running &&
             situation_of(state_.hero) == situation);
    // Whoever asked goes on to key and file the result, which costs about two ticks.
    effort_.spend(state_.tick - moment.tick + 2);
    moment = {state_.hero, state_.tick};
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
