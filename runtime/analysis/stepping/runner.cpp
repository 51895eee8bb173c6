#include "stepping/runner.h"

#include "body/body.h"

namespace ghostline {

struct Runner::Helper {
    explicit Helper(const Runner& lead)
        : runner(lead.stage_, lead.start_feet_, effort, lead.hits_) {}

    Effort effort;
    Runner runner;
};

Runner::Runner(const Stage& stage, Point start, Effort& effort, Hits hits)
    : stage_(stage), effort_(effort), start_feet_(start),
      state_(start_state(stage, start)), start_{state_.hero}, log_(stage, state_.world.devices),
      hits_(hits), device_work_(std::ranges::count_if(stage.devices, &Device::acts_in_fights) / 8) {
    if (has_combat(stage)) {
        start_.fight = std::make_shared<const Fight>(state_.fight);
    }
}

Runner::~Runner() = default;

void Runner::in_parts(int parts, const std::function<void(Runner&, int)>& task) {
    if (parts == 1) {
        task(*this, 0);
        return;
    }
    while (std::ssize(helpers_) < parts) {
        helpers_.push_back(std::make_unique<Helper>(*this));
    }
    effort_.share_out(parts, [&](int part) { task(helpers_[part]->runner, part); });
    for (const std::unique_ptr<Helper>& helper : std::span(helpers_).first(parts)) {
        effort_.spend(std::exchange(helper->effort, Effort()).spent());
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

/// A hero who is a little to one side, or lower, meets flat ground all but alike, and a corner or a
/// hazard quite differently.
void Runner::take_wary_step(Input input) {
    State& before = trials_[0] = state_;
    step(state_, input, stage_, nullptr);
    const Body& body = before.hero.body;
    if (state_.hero.fate != Fate::running || (body.on_floor && state_.hero.body == body)) {
        return;
    }
    const Length by = stage_.clearance;
    const std::array<Position, 3> shifts{{{by, 0}, {-by, 0}, {0, by}}};
    const Obstacles obstacles(stage_, body.feet, before.tick, before.world.devices);
    for (const Position shift : std::span(shifts).first(body.on_floor ? 2 : 3)) {
        State& other = trials_[1] = before;
        carry(other.hero.body, obstacles, shift);
        step(other, input, stage_, nullptr);
        effort_.spend(1);
        const bool is_alike =
            other.hero.fate != Fate::died && other.hero.body.velocity == state_.hero.body.velocity;
        if (!is_alike && parts_from_us(other, shift, input)) {
            state_.hero.fate = Fate::died;
            return;
        }
    }
}

bool Runner::parts_from_us(State& other, Position shift, Input input) {
    constexpr int ticks_ahead = 2;
    State& ours = trials_[2] = state_;
    for (int tick = 0; tick < ticks_ahead; ++tick) {
        step(ours, input, stage_, nullptr);
        step(other, input, stage_, nullptr);
        effort_.spend(2);
    }
    const Position gap = other.hero.body.feet - ours.hero.body.feet - shift;
    return other.hero.fate == Fate::died ||
           (other.hero.fate == ours.hero.fate &&
            std::max(std::abs(gap.x), std::abs(gap.y)) > stage_.clearance + fixed_one / 2);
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
