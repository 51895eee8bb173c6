#include "search/space.h"

#include <bit>
#include <numeric>

namespace ghostline {
namespace {

/// Position buckets run from 16 px down to 2, and speed buckets from 2 px a tick down to a half.
constexpr std::array<Grain, Space::rungs> ladder{{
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
    const Stage usual{.physics = compile_physics({}), .abilities = stage.abilities};
    const int speed = doublings(mobility_of(usual).across, mobility_of(stage).across);
    const int size = doublings(usual.physics.shape.half_width, stage.physics.shape.half_width);
    return std::max(std::min(speed, size), -2);
}

/// The time matters from as far off as one jump, since that is where a hero has to wait.
Fixtures find_movers(const Stage& stage) {
    std::vector<Fixture> movers;
    for (const Fixtures* fixtures : {&stage.platforms, &stage.triggers}) {
        std::ranges::copy_if(fixtures->all(), std::back_inserter(movers),
                             [](const Fixture& fixture) { return Path::moves(fixture.path); });
    }
    return {std::move(movers), 2 * mobility_of(stage).jump_length};
}

/// The time within a cycle that suits all the movers near `feet`. Where their cycles have no short
/// common multiple it is a few of the longest, in which most of their meetings come up.
int local_time(const Fixtures& movers, Position feet, int tick) {
    constexpr int most_cycles = 4;
    std::int64_t common = 1;
    std::int64_t longest = 1;
    for (const std::uint32_t index : movers.near(feet)) {
        const Path& path = movers[index].path;
        const std::int64_t cycle = std::max(cycle_ticks(path), 1);
        if (path.repeat != Repeat::once) {
            longest = std::max(longest, cycle);
            common = std::min(std::lcm(common, cycle), most_cycles * longest);
        } else if (tick + path.phase_ticks < cycle) {
            return -tick;
        }
    }
    return tick % static_cast<int>(common);
}

std::size_t count_niches(const Lattice& lattice) {
    return std::bit_ceil(
        std::clamp<std::size_t>(std::size_t{8} * lattice.count(), 1 << 16, 1 << 18));
}

} // namespace

Space::Space(const Stage& stage, Point start)
    : lattice_(lattice_for(stage, start)), movers_(find_movers(stage)),
      scale_bits_(scale_bits_of(stage)), niche_count_(count_niches(lattice_)) {}

Grain Space::grain(int rung) const {
    const Grain& grain = ladder[rung];
    return {grain.hold, grain.position_bits + scale_bits_, grain.speed_bits + scale_bits_};
}

std::uint64_t Space::key_of(const Moment& moment, const Grain& grain) const {
    const std::uint64_t key = duplicate_key(moment.hero, grain);
    const Position feet = moment.hero.body.feet;
    if (!is_near_motion(feet)) {
        return key;
    }
    return hash_of(key + local_time(movers_, feet, moment.tick) / (2 * grain.hold));
}

std::size_t Space::niche_of(const Moment& moment) const {
    const Body& body = moment.hero.body;
    const int cell_bits = ladder[0].position_bits + scale_bits_;
    const Length cell = (body.feet.x >> cell_bits) * (1 << 24) + ((body.feet.y - 1) >> cell_bits);
    const int speed = speed_bucket(body.velocity.x, ladder[0].speed_bits + scale_bits_);
    const int footing = body.on_floor || is_clinging(moment.hero) ? 1 : 0;
    const int time = local_time(movers_, body.feet, moment.tick) / (ticks_per_second / 2);
    return scramble(((cell * 256 + speed) * 2 + footing) * 64 + time) & (niche_count_ - 1);
}

std::size_t Space::most_states(const Lattice& lattice) {
    return std::clamp<std::size_t>(std::size_t{300} * lattice.count(), 500'000, 1'500'000);
}

std::size_t Space::most_bytes(const Stage& stage) {
    constexpr std::size_t bytes_per_state = 48;
    constexpr std::size_t bytes_per_cell = 32;
    const Lattice lattice = lattice_for(stage, stage.spawn.value_or(stage.bounds.origin()));
    return bytes_per_state * most_states(lattice) + bytes_per_cell * lattice.count();
}

std::uint64_t stride(Runner& runner, const Space& space, const Grain& grain, Moment& moment,
                     std::uint64_t key, Input input) {
    constexpr int most_holds = 16;
    for (int holds = 0; holds < most_holds; ++holds) {
        const Body before = moment.hero.body;
        runner.hold(moment, input, grain.hold);
        const std::uint64_t new_key = space.key_of(moment, grain);
        const bool is_stuck = moment.hero.body == before && !space.is_near_motion(before.feet);
        if (new_key != key || is_stuck || !moment.is_running()) {
            return new_key;
        }
    }
    return key;
}

} // namespace ghostline
