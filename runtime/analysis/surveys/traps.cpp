#include "surveys/traps.h"

#include "surveys/trap_search.h"
#include "surveys/wasted_keys.h"

namespace ghostline {
namespace {

void add_survey(TrapSurvey& whole, TrapSurvey part, const WonFights& won) {
    whole.is_open_everywhere = whole.is_open_everywhere && part.is_open_everywhere;
    whole.is_unfinished = whole.is_unfinished || part.is_unfinished;
    for (Trap& trap : part.traps) {
        trap.won = won;
        whole.traps.push_back(std::move(trap));
    }
}

/// From every lock shut, by one signal at a time, to all but the last one open.
void survey_shut_locks(TrapSurvey& whole, const Stage& stage, const Inputs& way_out,
                       const ShouldStop& should_stop) {
    constexpr std::size_t most_states = 64;
    const std::vector<Opener> openers = openers_of(stage);
    WonFights all_shut;
    for (const Opener& opener : openers) {
        all_shut.unsent.insert(opener.sends);
    }
    // With each, the signals known to be in reach: opening a lock takes none away.
    std::vector<std::pair<WonFights, std::set<Signal>>> states{{all_shut, {}}};
    std::set<std::set<Signal>> seen{all_shut.unsent, {}};
    for (std::size_t index = 0; index < std::min(states.size(), most_states); ++index) {
        auto [won, sendable] = states[index];
        std::vector<Opener> awaited;
        for (const Opener& opener : openers) {
            if (won.unsent.contains(opener.sends)) {
                awaited.push_back(opener);
            }
        }
        if (awaited.empty()) {
            return;
        }
        const Stage after_fights = with_fights_won(stage, won);
        add_survey(whole,
                   search_for_traps(after_fights, way_out, should_stop, std::move(awaited),
                                    won.unsent.size() > 1 ? &sendable : nullptr),
                   won);
        for (const Signal signal : sendable) {
            WonFights next = won;
            next.unsent.erase(signal);
            if (seen.insert(next.unsent).second) {
                states.emplace_back(std::move(next), sendable);
            }
        }
    }
    whole.has_untried_locks = states.size() > most_states;
}

} // namespace

bool Trap::contains(Point feet) const {
    return std::ranges::any_of(region, [&](Rect strip) {
        return strip.contains(feet - Point{0, 1});
    });
}

TrapSurvey find_traps(const Stage& stage, const Inputs& way_out, const ShouldStop& should_stop) {
    const bool has_waves = !stage.arena.waves.empty();
    if (!has_waves && fullest_attacks(stage).empty() && !could_fight_through(stage)) {
        TrapSurvey survey = search_for_traps(stage, way_out, should_stop);
        find_wasted_keys(survey, stage, should_stop);
        return survey;
    }
    TrapSurvey whole{.is_open_everywhere = true};
    if (!ends_by_itself(stage)) {
        const Stage after_fights = with_fights_won(stage);
        add_survey(whole, search_for_traps(after_fights, way_out, should_stop), {});
    }
    if (!has_waves) {
        survey_shut_locks(whole, stage, way_out, should_stop);
    }
    find_wasted_keys(whole, stage, should_stop);
    return whole;
}

} // namespace ghostline
