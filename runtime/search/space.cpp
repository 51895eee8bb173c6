#include "search/space.h"

#include "search/field_stack.h"
#include "search/fights.h"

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
    const Physics usual = compile_physics({}, stage.physics.moveset);
    const int speed =
        doublings(mobility_of(usual, fullest_powers(stage)).across, mobility_of(stage).across);
    const int size = doublings(usual.shape.half_width, stage.physics.shape.half_width);
    return std::max(std::min(speed, size), -2);
}

/// The tallest shaft of open cells that comes down within `aside` of the box.
Length drop_onto(const Stage& stage, const Box& box, Length aside) {
    constexpr Length longest_drop = to_length(2048);
    constexpr int most_shafts = 64;
    const Length highest = std::max(box.y - longest_drop, to_length(stage.bounds.y));
    const Length spacing = std::max(to_length(12), (box.width + 2 * aside) / most_shafts);
    Length top = box.y;
    for (Length x = box.x - aside; x <= box.right() + aside && top > highest; x += spacing) {
        Length ceiling = highest;
        for (const CollisionGrid& grid : stage.terrain) {
            Point cell{grid.column_at(x), grid.row_at(box.y - 1)};
            while (grid.top_of(cell.y) > ceiling && grid.at(cell) != Collision::solid) {
                --cell.y;
            }
            ceiling = std::max(ceiling, grid.top_of(cell.y));
        }
        top = std::min(top, ceiling);
    }
    return box.y - top;
}

/// The time matters from as far off as one jump or one fall, since that is where a hero has to
/// wait.
Fixtures find_movers(const Stage& stage, bool reactive) {
    std::vector<Fixture> movers = reactive ? std::vector<Fixture>{} : threats_of(stage);
    for (const Fixtures* fixtures : {&stage.platforms, &stage.triggers}) {
        std::ranges::copy_if(
            fixtures->all(), std::back_inserter(movers), [&](const Fixture& fixture) {
                return Path::moves(fixture.path) && fixture.is_reactive == reactive;
            });
    }
    const Length jump = mobility_of(stage).jump_length;
    for (Fixture& mover : movers) {
        const Length drop = std::max<Length>(drop_onto(stage, mover.reach(), jump) - jump, 0);
        mover.box = Box::between(mover.box.origin() - Position{0, drop}, mover.box.end());
    }
    return {std::move(movers), 2 * jump};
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

Space::Space(const Runner& runner, Point start)
    : log_(runner.log()), starting_powers_(starting_powers(runner.stage())),
      lattice_(lattice_for(runner.stage(), start)), movers_(find_movers(runner.stage(), false)),
      reactive_(find_movers(runner.stage(), true)), scale_bits_(scale_bits_of(runner.stage())),
      niche_count_(count_niches(lattice_)) {}

Grain Space::grain(int rung) const {
    const Grain& grain = ladder[rung];
    return {grain.hold, grain.position_bits + scale_bits_, grain.speed_bits + scale_bits_};
}

Space::Stir Space::stir_around(const Moment& moment) const {
    Stir stir;
    for (const std::uint32_t index : reactive_.near(moment.hero.body.feet)) {
        const Fixture& platform = reactive_[index];
        const std::optional<int> started = log_.started_at(moment.starts, platform.entity);
        if (!is_under_way(platform.path, started, moment.tick)) {
            continue;
        }
        stir.hash += hash_of(index);
        if (const int elapsed = moment.tick - *started; elapsed < cycle_ticks(platform.path)) {
            stir.elapsed = std::min(stir.elapsed.value_or(elapsed), elapsed);
        }
    }
    return stir;
}

inline std::uint64_t Space::doings_of(const Moment& moment, int ticks_alike) const {
    const Upgrades powers = powers_of(moment.hero);
    std::uint64_t doings = powers == starting_powers_ ? 0 : hash_of(powers.bits());
    if (moment.starts != StartLog::root) {
        const Stir stir = stir_around(moment);
        doings += stir.elapsed ? hash_of(stir.hash, *stir.elapsed / ticks_alike) : stir.hash;
    }
    return doings;
}

std::uint64_t Space::key_of(const Moment& moment, const Grain& grain) const {
    const std::uint64_t key = duplicate_key(moment.hero, grain) + doings_of(moment, 2 * grain.hold);
    const Position feet = moment.hero.body.feet;
    if (movers_.near(feet).empty()) {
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
    const std::uint64_t doings = doings_of(moment, ticks_per_second / 2);
    return scramble(((cell * 256 + speed) * 2 + footing) * 64 + time + doings) & (niche_count_ - 1);
}

std::size_t Space::most_states(const Lattice& lattice) {
    return std::clamp<std::size_t>(std::size_t{300} * lattice.count(), 500'000, 1'500'000);
}

std::size_t Space::most_bytes(const Stage& stage) {
    constexpr std::size_t bytes_per_state = 48;
    constexpr std::size_t bytes_per_cell = 32;
    const Lattice lattice = lattice_for(stage, stage.spawn.value_or(stage.bounds.origin()));
    const std::size_t fields = count_triggers(stage, Role::upgrade) > 0 ? most_fields(lattice) : 1;
    return bytes_per_state * most_states(lattice) + bytes_per_cell * lattice.count() * fields;
}

std::uint64_t stride(Runner& runner, const Space& space, const Grain& grain, Moment& moment,
                     std::uint64_t key, Input input) {
    constexpr int most_holds = 16;
    for (int holds = 0; holds < most_holds; ++holds) {
        const Body before = moment.hero.body;
        runner.hold(moment, input, grain.hold);
        const std::uint64_t new_key = space.key_of(moment, grain);
        const bool is_stuck = moment.hero.body == before && !space.is_near_motion(moment);
        if (new_key != key || is_stuck || !moment.is_running()) {
            return new_key;
        }
    }
    return key;
}

} // namespace ghostline
