#include "benchmarks/benchmarks.h"
#include "support/levels.h"

#include <cstdlib>

namespace {

thread_local std::size_t allocations = 0;

} // namespace

// Replaced for the whole program, to count.
void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) {
        return memory;
    }
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

namespace ghostline::bench {
namespace {

/// 200 wandering gunners over a hero who shoots back, and whom hits cost nothing.
Project crowded_sky() {
    constexpr int enemies = 200;
    const std::string wall(80, '#');
    std::string sketch = wall + "\n";
    for (int row = 0; row < 57; ++row) {
        sketch += ".\n";
    }
    Project project = test::level(sketch + std::string(40, '.') + "S\n" + wall);
    project.tuning.energy.hit_cost = 0;
    project.tuning.energy.shot_cost = 0;
    const Emitter fan{.aim = Aim::predicting, .count = 5, .speed = 60, .rate = 1.6};
    project.weapons.emplace_back(Weapon{{1}, "Fan", {.emitter = fan}});
    project.enemies.emplace_back(EnemyType{
        .id = {2}, .health = limits::health, .movement = {MovementKind::wander}, .weapon = {{1}}});
    AreaSettings& settings = test::edit_first_area(project).settings;
    settings.moveset = Moveset::fly;
    settings.abilities = usual_abilities(Moveset::fly);
    for (int index = 0; index < enemies; ++index) {
        test::place(project, {160 + 50 * (index % 20), 300 + 45 * (index / 20)}, Enemy{{{2}}});
    }
    return project;
}

} // namespace

void encounters() {
    constexpr int ticks = 2000;
    const Stage stage = test::stage_of(crowded_sky());
    State state = start_state(stage, *stage.spawn);
    Events events;
    std::size_t fewest_bullets = limits::bullets;
    std::size_t allocated = 0;
    const auto tick = [&] {
        const std::size_t before = allocations;
        events.clear();
        step(state, Input{Button::attack} | towards(state.tick % 200 < 100 ? 1 : -1), stage,
             &events);
        allocated += allocations - before;
        fewest_bullets = std::min(fewest_bullets, state.fight.bullets.size());
    };
    time_runs(ticks, tick);
    fewest_bullets = limits::bullets;
    allocated = 0;
    const Timing timing = time_runs(ticks, tick);
    print_figure("enemies", static_cast<double>(state.fight.enemies.size()), "", "200");
    print_figure("the fewest bullets", static_cast<double>(fewest_bullets), "", "at least 5000");
    print_figure("a tick", timing.median, "ms", "under 1");
    print_figure("the slowest tick", timing.worst, "ms");
    print_figure("allocations in 2,000 ticks", static_cast<double>(allocated), "", "0");
}

} // namespace ghostline::bench
