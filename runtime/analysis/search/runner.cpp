#include "search/runner.h"

#include "body/body.h"

namespace ghostline {

Runner::Runner(const Stage& stage, Point start, Effort& effort, Hits hits)
    : stage_(stage), effort_(effort), state_(start_state(stage, start)), start_{state_.hero},
      log_(stage, state_.world.devices), hits_(hits),
      device_work_(std::ranges::count_if(stage.devices, &Device::acts_in_fights) / 8) {
    if (has_combat(stage)) {
        start_.fight = std::make_shared<const Fight>(state_.fight);
    }
}

void Runner::store_fight(Moment& moment) {
    constexpr std::size_t remembered_ticks = 4096;
    const Fight& fight = state_.fight;
    if (hits_ == Hits::end_a_run &&
        fight.statistics.hits_taken > moment.fight->statistics.hits_taken) {
        state_.hero.fate = Fate::died;
    }
    const Work crowd = std::ssize(fight.enemies) + std::ssize(fight.bullets) / 2 + device_work_;
    effort_.spend(crowd * (state_.tick - moment.tick));
    // Jump and dash matter to a fight only in dialogue and while rooted. Forgetting them and the
    // directions otherwise lets more moments share one.
    Fighter& fighter = state_.fight.fighter;
    if (fighter.attack == Attack::none && !fighter.is_aiming() && stage_.arena.waves.empty()) {
        fighter.held = fighter.held & Input{Button::attack, Button::aim};
    }
    fights_.resize(remembered_ticks);
    std::shared_ptr<const Fight>& known = fights_[state_.tick % remembered_ticks];
    if (!known || *known != fight) {
        known = std::make_shared<const Fight>(fight);
        // A new copy counts as work, so the limit on work also limits memory.
        effort_.spend(16 + 8 * crowd);
    }
    moment.fight = known;
}

void Runner::hold(Moment& moment, Input input, int ticks) {
    const std::uint32_t situation = ticks > 1 ? situation_of(moment.hero) : 0;
    const int end = moment.tick + ticks;
    load(moment);
    do {
        take_step(input);
    } while (state_.tick < end && state_.hero.fate == Fate::running &&
             situation_of(state_.hero) == situation);
    // Whoever asked goes on to key and file the result, which costs about two ticks.
    effort_.spend(state_.tick - moment.tick + 2);
    store(moment);
}

/// A hero who flies a little to one side meets flat ground all but alike, and a corner or a hazard
/// quite differently.
bool Runner::is_about_to_graze(Input input) {
    const Body& body = state_.hero.body;
    const Length speed = std::max(std::abs(body.velocity.x), std::abs(body.velocity.y));
    if (body.on_floor || speed == 0) {
        return false;
    }
    constexpr int ticks_ahead = 3;
    const Position aside{-body.velocity.y * stage_.clearance / speed,
                         body.velocity.x * stage_.clearance / speed};
    const auto play_from = [&](State& trial, Position shift) {
        trial = state_;
        carry(trial.hero.body, Obstacles(stage_, body.feet, state_.tick, state_.world.devices),
              shift);
        for (int tick = 0; tick < ticks_ahead; ++tick) {
            step(trial, input, stage_, nullptr);
        }
        effort_.spend(ticks_ahead);
    };
    State& straight = trials_[0];
    State& other = trials_[1];
    play_from(straight, {});
    return straight.hero.fate == Fate::running &&
           std::ranges::any_of(std::array{aside, Position{} - aside}, [&](Position shift) {
               play_from(other, shift);
               const Position gap = other.hero.body.feet - straight.hero.body.feet;
               return other.hero.fate == Fate::died || (other.hero.fate == Fate::running &&
                                                        std::max(std::abs(gap.x), std::abs(gap.y)) >
                                                            2 * stage_.clearance + fixed_one);
           });
}

void Runner::load_devices(DeviceLog::Link link) {
    state_.world.devices = log_.states_at(link);
    loaded_ = link;
    effort_.spend(1 + (std::ssize(state_.world.devices) - std::ssize(log_.at_start())) / 4);
}

void Runner::store_devices(Moment& moment) {
    std::vector<DeviceState> news;
    state_.world.devices.reset_if([&](const DeviceState& each) {
        if (each.set_off_at <= moment.tick) {
            return false;
        }
        const bool is_kept = DeviceLog::keeps(*find_device(stage_.devices, each.entity));
        if (is_kept) {
            news.push_back(each);
        }
        return !is_kept;
    });
    std::ranges::sort(news, {}, &DeviceState::set_off_at);
    for (const DeviceState& each : news) {
        moment.devices = log_.extend(moment.devices, each);
    }
    loaded_ = moment.devices;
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

std::vector<Moment> Runner::play(const Moment& from, std::span<const Input> inputs, Hits hits) {
    const Hits usual = std::exchange(hits_, hits);
    std::vector<Moment> moments = play(from, inputs);
    hits_ = usual;
    return moments;
}

} // namespace ghostline
