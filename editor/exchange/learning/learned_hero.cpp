#include "learning/learned_hero.h"

#include "base/error.h"
#include "base/text.h"
#include "import/adjustments.h"
#include "learning/fitting.h"
#include "stepping/measures.h"
#include "tscn/game.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr double trusted_error = 2;
constexpr double least_explained = 0.7;

int steps_of(const Recording& recording) {
    const double rate = ticks_a_second(recording);
    const auto rises = [](const RecordedTick& tick) {
        return tick.velocity.y < 0 && tick.input.has(Button::jump);
    };
    const auto runs = [](const RecordedTick& tick) {
        return tick.velocity.x != 0 && direction_of(tick.input) != 0;
    };
    if (rate == 0 || std::ranges::none_of(recording, rises) ||
        std::ranges::none_of(recording, runs)) {
        const bool has_presses = std::ranges::any_of(
            recording, [](const RecordedTick& tick) { return !tick.input.empty(); });
        throw Error(has_presses ? "the hero has to run and jump in the recording. Are left, right "
                                  "and jump the right actions, and is y downwards?"
                                : "the hero has to run and jump in the recording, and nothing was "
                                  "pressed. Click in the game's window, and then play");
    }
    const int steps = rounded(std::min(rate / ticks_per_second, 100.0));
    if (steps < 1 || steps > 4 || std::abs(rate / (steps * ticks_per_second) - 1) > 0.05) {
        throw Error(fmt::format("its speeds suggest {:.0f} ticks a second; a hero can be learned "
                                "at 60, 120, 180 or 240, with vx and vy in pixels a second",
                                rate));
    }
    return steps;
}

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.empty()
               ? 0
               : values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

/// Some games let a hero fall for ever.
bool is_lost(const RecordedTick& tick, Rect bounds) {
    constexpr int furthest = 512;
    return !to_real(bounds.grown(furthest)).contains(tick.feet);
}

bool is_moving(const RecordedTick& tick) {
    return tick.velocity != Vec2{} || !tick.input.empty();
}

class FitJudge {
public:
    FitJudge(Follower& follower, Rect bounds, LearnedHero& learned)
        : follower_(follower), bounds_(bounds), recording_(follower.recording()), learned_(learned),
          second_(static_cast<std::size_t>(learned.rate)), causes_(recording_.size()) {}

    void judge() {
        find_misfits();
        learned_.explained_share = explained_share();
        learned_.error = drift(learned_.explained_share >= least_explained);
        for (std::size_t tick = 1; tick < causes_.size(); ++tick) {
            if (!causes_[tick].empty()) {
                note(static_cast<int>(tick) + 1, causes_[tick]);
            }
        }
    }

private:
    static constexpr std::string_view teleported =
        "the hero fell out of the level or was put elsewhere, as by a death";

    void find_misfits() {
        const std::vector<Miss>& misses =
            follower_.follow(learned_.hero, std::vector<bool>(recording_.size(), true));
        const double noticeable = 0.25 * learned_.hero.tuning.classic_run.speed / learned_.rate;
        for (std::size_t tick = 1; tick < recording_.size(); ++tick) {
            const Miss& miss = misses[tick];
            if (is_teleport(recording_, tick, learned_.rate) ||
                is_lost(recording_[tick], bounds_)) {
                causes_[tick] = teleported;
            } else if (length(miss.speed) > noticeable ||
                       length(miss.place) > std::max(noticeable, 1.0)) {
                learned_.overshoots +=
                    miss.speed.y < -noticeable && is_outjumped(tick, miss) ? 1 : 0;
                const bool was_pressed =
                    !recording_[tick].input.without(recording_[tick - 1].input).empty();
                causes_[tick] = was_pressed ? "a press did something else"
                                : std::abs(miss.speed.x) > std::abs(miss.speed.y)
                                    ? "it was stopped, pushed or carried sideways"
                                    : "it met a floor, or left one, that ours did not";
            }
        }
    }

    /// Some games make the same jump a tick late, which does no harm.
    bool is_outjumped(std::size_t tick, const Miss& miss) const {
        const double ours = recording_[tick].velocity.y + miss.speed.y * learned_.rate;
        const bool is_a_jump = ours < 0 && ours < recording_[tick - 1].velocity.y;
        const auto soon = std::span(recording_)
                              .subspan(tick)
                              .first(std::min<std::size_t>(3, recording_.size() - tick));
        return is_a_jump && std::ranges::none_of(soon, [&](const RecordedTick& each) {
                   return each.velocity.y < 0.9 * ours;
               });
    }

    double explained_share() const {
        int moving = 0;
        int explained = 0;
        for (std::size_t start = 0; start < recording_.size(); start += second_) {
            const std::size_t length = std::min(second_, recording_.size() - start);
            const auto counts = [&](const RecordedTick& tick) {
                return is_moving(tick) && !is_lost(tick, bounds_);
            };
            if (std::ranges::any_of(std::span(recording_).subspan(start, length), counts)) {
                ++moving;
                explained += std::ranges::all_of(std::span(causes_).subspan(start, length),
                                                 [](std::string_view cause) {
                                                     return cause.empty() || cause == teleported;
                                                 })
                                 ? 1
                                 : 0;
            }
        }
        return 1.0 * explained / std::max(moving, 1);
    }

    double drift(bool leaves_out_misfits) {
        const auto is_left_out = [&](std::size_t tick) {
            return causes_[tick] == teleported || (leaves_out_misfits && !causes_[tick].empty());
        };
        std::vector<bool> resumes(recording_.size());
        for (std::size_t tick = 1; tick < resumes.size(); ++tick) {
            resumes[tick] = tick % (2 * second_) == 0 || is_left_out(tick - 1);
        }
        const std::vector<Miss>& misses = follower_.follow(learned_.hero, resumes);
        std::vector<double> distances;
        for (std::size_t tick = 0; tick < recording_.size(); ++tick) {
            learned_.path.push_back(recording_[tick].feet + misses[tick].place);
            if (!is_left_out(tick) && is_moving(recording_[tick])) {
                distances.push_back(length(misses[tick].place));
            }
        }
        return percentile(std::move(distances), 0.95);
    }

    void note(int tick, std::string_view why) {
        std::vector<Unexplained>& all = learned_.unexplained;
        if (!all.empty() && tick - all.back().last <= learned_.rate / 4) {
            all.back().last = tick;
            all.back().why = why == teleported ? why : all.back().why;
        } else {
            all.push_back({tick, tick, why});
        }
    }

    Follower& follower_;
    Rect bounds_;
    const Recording& recording_;
    LearnedHero& learned_;
    std::size_t second_;
    /// Empty for a tick that is explained.
    std::vector<std::string_view> causes_;
};

} // namespace

std::vector<std::string> LearnedHero::doubts() const {
    std::vector<std::string> found;
    if (error > trusted_error || explained_share < least_explained) {
        found.push_back(fmt::format("a hero who fits your game poorly: it strays by {:.1f} px, and "
                                    "explains {:.0f}% of the recording",
                                    error, 100 * explained_share));
    }
    if (overshoots > 1) {
        found.push_back(fmt::format(
            "a hero who jumped more than yours did, {} times in the recording", overshoots));
    }
    std::vector<std::string> unseen;
    for (const WantedMove& move : moves) {
        if (move.is_needed && !move.is_seen) {
            unseen.emplace_back(move.name);
        }
    }
    if (!unseen.empty()) {
        found.push_back("a hero learned without " + join(unseen, ", or "));
    }
    return found;
}

LearnedHero learn_hero(const Project& project, const Area& area, const Recording& recording,
                       const ShouldStop& should_stop) {
    const int steps = steps_of(recording);
    const auto is_elsewhere = [&](const RecordedTick& tick) {
        return tick.on_floor && is_lost(tick, area.bounds);
    };
    if (2 * std::ranges::count_if(recording, is_elsewhere) >
        std::ranges::count_if(recording, &RecordedTick::on_floor)) {
        throw Error(fmt::format("the hero is not in {} for most of it; is it of another level?",
                                in_quotes(area.name)));
    }
    Project trial = project;
    trial.tuning = tuning_of(project, area);
    trial.tuning.physics.tick_rate = static_cast<TickRate>(steps - 1);
    Area level = area;
    level.tuning.clear();
    level.settings.moveset = Moveset::classic;
    level.settings.loadout = {};
    // The time grows with the ticks, and two minutes show all that a hero can do.
    const Recording part(recording.begin(),
                         recording.begin() + std::min<std::ptrdiff_t>(std::ssize(recording),
                                                                      std::ptrdiff_t{120} * steps *
                                                                          ticks_per_second));
    Follower follower(trial, level, part);
    const bool knows_body = find_property(area.properties, tscn::scene_field) != nullptr;
    LearnedHero learned{.hero = fit_hero(follower, trial.tuning, !knows_body, should_stop),
                        .rate = steps * ticks_per_second};
    learned.moves = wanted_moves(part, learned.rate);
    trial.tuning = learned.hero.tuning;
    Follower judged(trial, level, recording);
    FitJudge(judged, area.bounds, learned).judge();
    learned.hero.tuning.physics.clearance =
        std::clamp(std::ceil(4 * 1.25 * learned.error) / 4, 0.5, 16.0);
    return learned;
}

void adopt_hero(Project& project, const LearnedHero& learned) {
    const Abilities abilities = learned.hero.abilities;
    const int height = project.tuning.body.height;
    project.tuning = learned.hero.tuning;
    project.sprites.hero_scale =
        std::clamp(project.sprites.hero_scale * project.tuning.body.height / height, 0.1, 16.0);
    set_moves(project, Moveset::classic, abilities);
    const std::vector<std::string_view> groups = tuning_groups_of(Moveset::classic);
    for_each_area(project, [&](Shared<Area>& area) {
        // The game has no lessons, so a newcomer may use all that its player can do.
        area.edit().techniques = {Technique::wall_climb};
        area.edit().teaches = abilities.without({Ability::jump, Ability::wall_jump});
        std::erase_if(area.edit().tuning, [&](const auto& each) {
            return std::ranges::count(groups, each.first.substr(0, each.first.find('.'))) > 0;
        });
    });
    std::vector<Doubt> doubts;
    for (const std::string& text : learned.doubts()) {
        doubts.push_back({DoubtTopic::hero, text});
    }
    doubt_the_hero(project, doubts);
}

std::string describe(const HeroGuess& hero) {
    const ClassicJumpTuning& jump = hero.tuning.classic_jump;
    std::vector<std::string> extras;
    const auto add = [&](bool has_it, const std::string& name) {
        if (has_it) {
            extras.push_back(name);
        }
    };
    add(jump.release != JumpRelease::nothing, "a jump that letting go shortens");
    add(jump.endless_coyote, "a first jump at any time after a ledge");
    add(!jump.endless_coyote && jump.coyote_time > 0,
        counted(jump.coyote_time, "tick") + " of coyote time");
    add(jump.buffer > 0, "a jump buffer of " + counted(jump.buffer, "tick"));
    add(hero.abilities.has(Ability::double_jump), counted(hero.tuning.air_jump.count, "air jump"));
    add(hero.abilities.has(Ability::wall_jump), "a wall jump");
    add(hero.abilities.has(Ability::dash), "a dash");
    return fmt::format("runs at {:.0f} px/s and jumps {:.1f} px{}{}", hero.tuning.classic_run.speed,
                       apex_of(jump_arcs(hero.tuning, Moveset::classic).full),
                       extras.empty() ? "" : ", with ", join(extras, ", "));
}

} // namespace ghostline
