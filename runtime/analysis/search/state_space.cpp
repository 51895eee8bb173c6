#include "search/state_space.h"

#include "distances/field_stack.h"

#include <bit>

namespace ghostline {
namespace {

/// Position buckets run from 16 px down to 2, and speed buckets from 2 px a tick down to a half.
constexpr std::array<Resolution, StateSpace::rungs> ladder{{
    {8, fraction_bits + 4, fraction_bits + 1},
    {6, fraction_bits + 3, fraction_bits + 1},
    {4, fraction_bits + 3, fraction_bits},
    {3, fraction_bits + 2, fraction_bits},
    {2, fraction_bits + 2, fraction_bits - 1},
    {1, fraction_bits + 1, fraction_bits - 1},
}};

int doublings(Length usual, Length actual) {
    const auto bits = [](Length length) {
        return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(length)));
    };
    return bits(actual) - bits(usual);
}

int scale_bits_of(const Stage& stage) {
    const Stage usual = empty_stage({}, {}, {}, stage.moveset);
    const int speed =
        doublings(mobility_of(usual, fullest_powers(stage)).across, mobility_of(stage).across);
    const int size = doublings(usual.shape.half_width, stage.shape.half_width);
    return std::max(std::min(speed, size), -2);
}

/// Times that are this close count as one.
int ticks_alike(const Hero& hero, const Resolution& resolution) {
    if (!resolution.is_timeless) {
        return 2 * resolution.hold;
    }
    const bool is_at_rest = hero.body.on_floor && hero.held.empty() && hero.body.velocity.x == 0;
    return is_at_rest ? 2 * ladder[0].hold : limits::route_ticks;
}

std::size_t count_niches(const Lattice& lattice) {
    return std::bit_ceil(
        std::clamp<std::size_t>(std::size_t{8} * lattice.count(), 1 << 16, 1 << 18));
}

} // namespace

StateSpace::StateSpace(const Runner& runner, Point start, SearchDepth depth)
    : log_(runner.log()), starting_powers_(starting_powers(runner.stage())),
      lattice_(lattice_for(runner.stage(), start)), timetable_(runner.stage()),
      devices_(runner.stage().devices), device_places_(find_device_places(runner.stage())),
      place_of_device_(devices_.size(), -1), strikes_(runner.stage()),
      scale_bits_(scale_bits_of(runner.stage())),
      long_jump_speed_(mobility_of(runner.stage(), {{Ability::jump}}).across * 7 / 8),
      niche_count_(count_niches(lattice_)), depth_(depth) {
    for (int place = 0; place < std::ssize(device_places_.all()); ++place) {
        place_of_device_[find_device(devices_, device_places_[place].entity) - devices_.data()] =
            place;
    }
}

Resolution StateSpace::resolution(int rung) const {
    const Resolution& resolution = ladder[rung];
    return {resolution.hold, resolution.position_bits + scale_bits_,
            resolution.speed_bits + scale_bits_};
}

StateSpace::NearbyDevices StateSpace::devices_around(const Moment& moment) const {
    NearbyDevices nearby;
    const auto note_change = [&](int elapsed) {
        nearby.elapsed = std::min(nearby.elapsed.value_or(elapsed), elapsed);
    };
    if (const int left = DeviceLog::timers_end(moment.devices) - moment.tick; left > 0) {
        // Roughly, as it matters everywhere.
        note_change(left / 2);
    }
    const std::span<const std::uint32_t> near = device_places_.near(moment.hero.body.feet);
    if (near.empty()) {
        return nearby;
    }
    const Device* moving = nullptr;
    log_.walk_back(moment.devices, [&](const Device& device, const DeviceState& state) {
        const int place = place_of_device_[&device - devices_.data()];
        if (place < 0 || !device.is_spent(state.set_off_at, moment.tick) ||
            !std::ranges::binary_search(near, static_cast<std::uint32_t>(place))) {
            return;
        }
        if (device.response != Response::runs_path) {
            nearby.hash += hash_of(place);
            if (moment.tick - state.set_off_at < device.busy_ticks) {
                note_change(moment.tick - state.set_off_at);
            }
        } else if (std::exchange(moving, &device) != &device) {
            const auto time = time_on_path(device.path, device.response, &state, moment.tick);
            if (time && *time < cycle_ticks(device.path)) {
                note_change(*time);
            }
        }
    });
    return nearby;
}

inline std::uint64_t StateSpace::hash_progress(const Moment& moment, int ticks_alike) const {
    const Upgrades powers = powers_of(moment.hero);
    std::uint64_t progress = powers == starting_powers_ ? 0 : hash_of(powers.bits());
    progress += moment.hero.vias_passed == 0 ? 0 : hash_of(0, moment.hero.vias_passed);
    if (moment.devices != DeviceLog::root) {
        const Progress errands = log_.progress_at(moment.devices);
        progress += errands == log_.errands().at_start() ? 0 : hash_of(1, errands);
        const NearbyDevices nearby = devices_around(moment);
        progress +=
            nearby.elapsed ? hash_of(nearby.hash, *nearby.elapsed / ticks_alike) : nearby.hash;
    }
    return progress;
}

std::uint64_t StateSpace::key_of(const Moment& moment, const Resolution& resolution) const {
    const Hero& hero = moment.hero;
    const Position feet = hero.body.feet;
    const int alike = ticks_alike(hero, resolution);
    std::uint64_t key =
        duplicate_key(hero, resolution) + hash_progress(moment, alike) +
        (moment.fight ? hash_attacks(*moment.fight, moment.tick, resolution.hold) : 0);
    if (resolution.is_exact_at_speed &&
        direction_of(hero.held) * hero.body.velocity.x >= long_jump_speed_) {
        key = hash_of(key, feet.x >> (fraction_bits - 2 + scale_bits_));
    }
    if (!timetable_.has_any_near(feet)) {
        return key;
    }
    return hash_of(key + timetable_.at(feet, moment.tick).within_cycle / alike);
}

std::uint32_t StateSpace::niche_of(const Moment& moment) const {
    const Body& body = moment.hero.body;
    const int cell_bits = ladder[0].position_bits + scale_bits_;
    const Length cell = (body.feet.x >> cell_bits) * (1 << 24) + ((body.feet.y - 1) >> cell_bits);
    const int speed = speed_bucket(body.velocity.x, ladder[0].speed_bits + scale_bits_);
    const int footing = body.on_floor || body.is_climbing || is_clinging(moment.hero) ? 1 : 0;
    const int time =
        timetable_.has_any_near(body.feet)
            ? timetable_.at(body.feet, moment.tick).within_cycle / (ticks_per_second / 2)
            : 0;
    const std::uint64_t progress = hash_progress(moment, ticks_per_second / 2);
    return static_cast<std::uint32_t>(
        scramble(((cell * 256 + speed) * 2 + footing) * 64 + time + progress) & (niche_count_ - 1));
}

int StateSpace::lull_at(const Moment& moment) const {
    const bool is_quiet = !moment.fight || moment.fight->enemies.empty();
    const bool is_changing = moment.devices != DeviceLog::root && devices_around(moment).elapsed;
    return is_quiet && !is_changing ? timetable_.at(moment.hero.body.feet, moment.tick).lull : 0;
}

Choices StateSpace::every_input(const Hero& hero) {
    const bool has_chords = has_two_buttons(moveset_of(hero));
    Input buttons = both_directions;
    buttons.set(Button::jump, !has_chords);
    buttons.set(Button::dash, hero.abilities.has(Ability::dash));
    buttons.set(Button::slide, hero.abilities.has(Ability::slide));
    for (const Input input : useful_inputs(hero)) {
        buttons = buttons | input;
    }
    Choices choices;
    for (unsigned bits = 0; bits <= buttons.bits; ++bits) {
        const Input input = Input::from_bits(bits);
        const bool cancels = (!has_chords && (input & both_directions) == both_directions) ||
                             (input.has(Button::up) && input.has(Button::down));
        if (input.without(buttons).empty() && !cancels) {
            choices.add(input);
        }
    }
    return choices;
}

Work StateSpace::patience() const {
    constexpr std::array<Work, 4> work_per_state{3, 30, 180, 3000};
    return work_per_state[static_cast<std::size_t>(depth_)] *
           static_cast<Work>(most_states(lattice_));
}

std::size_t StateSpace::most_states() const {
    constexpr std::array<std::size_t, 4> times{1, 1, 3, 24};
    return times[static_cast<std::size_t>(depth_)] * most_states(lattice_);
}

std::size_t StateSpace::most_states(const Lattice& lattice) {
    return std::clamp<std::size_t>(std::size_t{300} * lattice.count(), 500'000, 1'500'000);
}

std::size_t StateSpace::most_bytes(const Stage& stage) {
    constexpr std::size_t bytes_per_state = 48;
    constexpr std::size_t bytes_per_cell = 32;
    const Lattice lattice = lattice_for(stage, stage.spawn.value_or(stage.bounds.origin()));
    const std::size_t fields = every_grant(stage) != Upgrades{} ? most_fields(lattice) : 1;
    return bytes_per_state * most_states(lattice) + bytes_per_cell * lattice.count() * fields;
}

int skip_lull(Runner& runner, const StateSpace& space, Moment& moment) {
    const int lull = space.lull_at(moment);
    if (lull == 0) {
        return 0;
    }
    Moment next = moment;
    runner.advance(next, {});
    if (next.hero != moment.hero) {
        return 0;
    }
    moment.tick += lull;
    return lull;
}

std::uint64_t hold_until_key_changes(Runner& runner, const StateSpace& space,
                                     const Resolution& resolution, Moment& moment,
                                     std::uint64_t key, Input input) {
    constexpr int most_holds = 16;
    for (int holds = 0; holds < most_holds; ++holds) {
        const Body before = moment.hero.body;
        runner.hold(moment, input, resolution.hold);
        const std::uint64_t new_key = space.key_of(moment, resolution);
        if (new_key == key && space.is_waiting(moment) && skip_lull(runner, space, moment) > 0) {
            return space.key_of(moment, resolution);
        }
        const bool is_stuck = moment.hero.body == before && !space.is_near_motion(moment);
        if (new_key != key || is_stuck || !moment.is_running()) {
            return new_key;
        }
    }
    return key;
}

} // namespace ghostline
