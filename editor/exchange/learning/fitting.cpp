#include "learning/fitting.h"

#include "base/text.h"
#include "learning/candidates.h"

#include <nlopt.h>

#include <numeric>

namespace ghostline {
namespace {

/// A value to choose, and those that have to be chosen again for each way that it goes.
struct Decision {
    std::string_view name;
    std::string_view dependents;
};

/// A name with no dot is an ability.
constexpr std::array movement_decisions{
    Decision{"classic_run.speed"},
    Decision{"gravity.falling"},
    Decision{"gravity.rising"},
    Decision{"gravity.fall_speed"},
    Decision{"classic_run.instant_start", "classic_run.acceleration"},
    Decision{"classic_run.instant_stop", "classic_run.braking"},
    Decision{"classic_run.instant_air_start", "classic_run.air_acceleration"},
    Decision{"classic_run.instant_air_stop", "classic_run.air_braking"},
    Decision{"gravity.order",
             "classic_jump.speed gravity.acts_on_floor air_jump.speed wall_jump.speed "
             "classic_jump.release_speed classic_jump.release_scale"},
    Decision{"classic_jump.release",
             "classic_jump.release_speed classic_jump.release_scale classic_jump.release_gravity"},
    Decision{"classic_jump.trigger"},
    Decision{"classic_jump.buffer"},
    Decision{"classic_jump.adds_speed", "classic_jump.coyote_time classic_jump.speed"},
    Decision{"double_jump", "air_jump.speed air_jump.boost air_jump.count"},
    Decision{"wall_jump",
             "wall_jump.speed wall_jump.push wall_jump.grace wall_jump.lock wall_jump.slide_speed"},
    Decision{"wall_jump.slides", "wall_jump.slide_speed"},
    Decision{"classic_jump.endless_coyote"},
    Decision{"dash",
             "classic_dash.speed classic_dash.time classic_dash.end_speed classic_dash.recharge"},
};

constexpr std::array body_decisions{Decision{"body.width"}, Decision{"body.height"},
                                    Decision{"physics.shape"}, Decision{"physics.constant_speed"},
                                    Decision{"physics.snap_length"}};

const TuningValue& tuning_value(std::string_view name) {
    return *std::ranges::find(tuning_values(), name, &TuningValue::name);
}

bool is_ability(std::string_view name) {
    return name.find('.') == std::string_view::npos;
}

/// More of it lets a hero do more.
bool is_a_grant(std::string_view name) {
    return is_ability(name) || name.ends_with("coyote") || name.ends_with("trigger") ||
           (tuning_value(name).whole && !name.starts_with("body") &&
            tuning_value(name).choices.empty() && !tuning_value(name).is_switch);
}

/// A miss counts for less and less as it grows, so what no hero could explain has little say.
double robust_cost(double miss, double scale) {
    return std::log1p(miss * miss / (scale * scale));
}

HeroGuess plainest_hero(const Tuning& known) {
    Tuning tuning = known;
    tuning.classic_run = {.speed = known.classic_run.speed,
                          .instant_start = true,
                          .instant_stop = true,
                          .instant_air_start = true,
                          .instant_air_stop = true};
    tuning.classic_jump = {.speed = known.classic_jump.speed,
                           .release = JumpRelease::nothing,
                           .coyote_time = 0,
                           .buffer = 0};
    tuning.gravity = {known.gravity.rising, known.gravity.falling};
    tuning.air_jump = {};
    tuning.wall_jump = {.grace = 0, .lock = 0, .slides = false};
    return {tuning, {Ability::jump}};
}

class HeroFitter {
public:
    HeroFitter(Follower& follower, const Tuning& known, ShouldStop should_stop)
        : follower_(follower),
          candidates_(candidates_in(follower.recording(), follower.rate())), best_{plainest_hero(
                                                                                 known)},
          resumes_(follower.recording().size(), true), should_stop_(std::move(should_stop)) {
        double fastest = 0;
        for (const RecordedTick& tick : follower.recording()) {
            fastest = std::max(fastest, std::abs(tick.velocity.y));
        }
        // Where no cap is seen, there is none within reach.
        best_.hero.tuning.gravity.fall_speed = 2 * fastest;
        best_.hero.tuning = within_ranges(best_.hero.tuning);
        best_.cost = step_cost(best_.hero);
    }

    const HeroGuess& hero() const { return best_.hero; }

    /// False if nothing got better.
    bool decide(std::span<const Decision> decisions, double least_gain) {
        const double before = best_.cost;
        for (const Decision& decision : decisions) {
            best_ = chosen(best_, decision.name, split(decision.dependents, " "), least_gain);
        }
        return best_.cost < before;
    }

    /// For a hero that is outside the model, the commonest numbers are not those that stay nearest.
    void polish() {
        std::vector<double> scales;
        for (const auto& [name, values] : candidates_) {
            if (bears_on(best_.hero, name) && !name.starts_with("classic_dash")) {
                polished_.push_back(&tuning_value(name));
            }
        }
        const auto window = static_cast<std::size_t>(follower_.rate() / 2);
        for (std::size_t tick = 1; tick < resumes_.size(); ++tick) {
            resumes_[tick] =
                tick % window == 0 ||
                (tick > 1 && is_teleport(follower_.recording(), tick - 1, follower_.rate()));
        }
        scales.assign(polished_.size(), 1);
        const double before = drift_cost(scales.data());
        const std::unique_ptr<nlopt_opt_s, void (*)(nlopt_opt)> optimiser(
            nlopt_create(NLOPT_LN_SBPLX, static_cast<unsigned>(scales.size())), nlopt_destroy);
        nlopt_set_min_objective(
            optimiser.get(),
            [](unsigned, const double* at, double*, void* self) {
                return static_cast<HeroFitter*>(self)->drift_cost(at);
            },
            this);
        nlopt_set_lower_bounds1(optimiser.get(), 0.25);
        nlopt_set_upper_bounds1(optimiser.get(), 4);
        nlopt_set_initial_step1(optimiser.get(), 0.1);
        nlopt_set_xtol_rel(optimiser.get(), 1e-4);
        nlopt_set_maxeval(optimiser.get(), 500);
        double after = before;
        nlopt_optimize(optimiser.get(), scales.data(), &after);
        // A small gain is got by bending true numbers towards what they cannot explain.
        if (after < 0.8 * before && before - after > 0.1 * static_cast<double>(resumes_.size())) {
            best_.hero = scaled_hero(scales.data());
        }
    }

private:
    struct Trial {
        HeroGuess hero;
        double cost = 0;
    };

    static bool bears_on(const HeroGuess& hero, std::string_view name) {
        if (is_ability(name)) {
            return true;
        }
        const auto lacks = [&](std::string_view group, Ability ability) {
            return name.starts_with(group) && !hero.abilities.has(ability);
        };
        return tuning_value(name).applies(hero.tuning) &&
               !lacks("air_jump", Ability::double_jump) &&
               !lacks("wall_jump", Ability::wall_jump) && !lacks("classic_dash", Ability::dash);
    }

    /// The least generous first, which wins a tie.
    std::vector<double> options_for(std::string_view name, const HeroGuess& hero) {
        if (name == "dash" && candidates_["classic_dash.speed"].empty()) {
            return {};
        }
        if (is_ability(name) || tuning_value(name).is_switch) {
            return {0, 1};
        }
        const TuningValue& value = tuning_value(name);
        if (const auto found = candidates_.find(name); found != candidates_.end()) {
            return found->second;
        }
        if (name.starts_with("body") || name.ends_with("snap_length")) {
            const double now = value.get(hero.tuning);
            return {now - 1,
                    now + 1,
                    now - 2,
                    now + 2,
                    now - 4,
                    now + 4,
                    std::round(now * 0.7),
                    std::round(now * 1.4)};
        }
        constexpr std::size_t longest_timer = 16;
        std::vector<double> counts(!value.choices.empty()           ? value.choices.size()
                                   : value.info.unit == Unit::ticks ? longest_timer
                                   : value.whole                    ? 3
                                                                    : 0);
        std::iota(counts.begin(), counts.end(), value.choices.empty() ? value.info.min : 0);
        return counts;
    }

    static void set(HeroGuess& hero, std::string_view name, double option) {
        if (is_ability(name)) {
            hero.abilities.set(*value_named<Ability>(name), option != 0);
        } else {
            const TuningValue& value = tuning_value(name);
            const bool is_number = !value.is_switch && value.choices.empty();
            value.set(hero.tuning, is_number ? std::clamp(std::round(option * 1000) / 1000,
                                                          value.info.min, value.info.max)
                                             : option);
        }
    }

    Trial chosen(Trial best, std::string_view name, const std::vector<std::string_view>& dependents,
                 double least_gain) {
        const Trial start = best;
        // What was granted to explain something may not be needed once more is known.
        if (bears_on(start.hero, name) && is_a_grant(name) &&
            !options_for(name, start.hero).empty()) {
            best.cost = std::numeric_limits<double>::infinity();
        }
        for (const double option :
             bears_on(start.hero, name) ? options_for(name, start.hero) : std::vector<double>{}) {
            Trial trial = start;
            set(trial.hero, name, option);
            trial.cost = step_cost(trial.hero);
            for (const std::string_view dependent : dependents) {
                trial = chosen(trial, dependent, {}, least_gain);
            }
            best = trial.cost < best.cost - least_gain ? trial : best;
        }
        return best;
    }

    /// Each tick starts from the recorded state, so one miss does not spoil those after it.
    double step_cost(const HeroGuess& hero) {
        if (should_stop_ && should_stop_()) {
            return std::numeric_limits<double>::infinity();
        }
        constexpr double resting_play = 0.12;
        double cost = 0;
        for (const Miss& miss : follower_.follow(hero, resumes_)) {
            const double place =
                std::max(std::abs(miss.place.x) + std::abs(miss.place.y) - resting_play, 0.0);
            cost += robust_cost(std::abs(miss.speed.x) + std::abs(miss.speed.y) + place,
                                0.6 / follower_.rate());
        }
        return cost;
    }

    HeroGuess scaled_hero(const double* scales) const {
        HeroGuess hero = best_.hero;
        for (std::size_t index = 0; index < polished_.size(); ++index) {
            set(hero, polished_[index]->name, polished_[index]->get(hero.tuning) * scales[index]);
        }
        return hero;
    }

    double drift_cost(const double* scales) {
        if (should_stop_ && should_stop_()) {
            return std::numeric_limits<double>::max();
        }
        double cost = 0;
        for (const Miss& miss : follower_.follow(scaled_hero(scales), resumes_)) {
            cost += robust_cost(length(miss.place), 1);
        }
        return cost;
    }

    Follower& follower_;
    Candidates candidates_;
    Trial best_;
    std::vector<bool> resumes_;
    std::vector<const TuningValue*> polished_;
    ShouldStop should_stop_;
};

} // namespace

HeroGuess fit_hero(Follower& follower, const Tuning& known, bool fits_body,
                   const ShouldStop& should_stop) {
    constexpr int most_rounds = 3;
    // About what one wrong tick costs, and what a few do.
    constexpr double least_gain = 2;
    constexpr double least_gain_for_body = 20;
    HeroFitter fitter(follower, known, should_stop);
    for (int round = 0; round < most_rounds; ++round) {
        bool is_better = fitter.decide(movement_decisions, least_gain);
        for (int turn = 0;
             fits_body && turn < most_rounds && fitter.decide(body_decisions, least_gain_for_body);
             ++turn) {
            is_better = true;
        }
        if (!is_better) {
            break;
        }
    }
    fitter.polish();
    HeroGuess hero = fitter.hero();
    BodyTuning& body = hero.tuning.body;
    body.low_height = std::min(body.low_height, body.height);
    ClassicDashTuning& dash = hero.tuning.classic_dash;
    dash.end_speed = std::min(dash.end_speed, dash.speed);
    return hero;
}

} // namespace ghostline
