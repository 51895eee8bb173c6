#include "learning/hero_ticks.h"

namespace ghostline {
namespace {

void slow_entity(Entity& entity, int steps) {
    if (Path* path = path_of(entity)) {
        for (PathKey& key : path->keys) {
            key.tick *= steps;
        }
        path->return_ticks *= steps;
        path->phase_ticks *= steps;
    }
    if (Schedule* schedule = schedule_of(entity)) {
        schedule->on_ticks *= steps;
        schedule->off_ticks *= steps;
        schedule->phase_ticks *= steps;
    }
}

} // namespace

int hero_steps(const Project& project, const Area& area) {
    const bool has_a_rate =
        std::ranges::count(tuning_groups_of(area.settings.moveset), "physics") > 0;
    return has_a_rate ? steps_per_tick(tuning_of(project, area).physics.tick_rate) : 1;
}

Tuning slowed(Tuning tuning, int steps) {
    for (const TuningValue& value : tuning_values()) {
        const double was = steps > 1 ? value.get(tuning) : 0;
        const Unit unit = steps > 1 ? value.info.unit : Unit::none;
        if (unit == Unit::speed || unit == Unit::acceleration) {
            value.set(tuning, was / (unit == Unit::speed ? steps : steps * steps));
        } else if (unit == Unit::ticks || unit == Unit::duration || unit == Unit::seconds) {
            value.set(tuning, std::min(was * steps, value.info.max));
        }
    }
    tuning.physics.tick_rate = TickRate::hz_60;
    return tuning;
}

Stage compile_slowed(const Project& project, Area area) {
    const int steps = hero_steps(project, area);
    Project slow = project;
    slow.tuning = slowed(tuning_of(project, area), steps);
    area.tuning.clear();
    for (Entity& entity : area.entities.edit()) {
        slow_entity(entity, steps);
    }
    return compile(slow, area);
}

Inputs repeated(const Inputs& inputs, int steps) {
    Inputs all;
    for (const Input input : inputs) {
        all.insert(all.end(), steps, input);
    }
    return all;
}

std::optional<Inputs> unrepeated(const Inputs& inputs, int steps) {
    Inputs firsts;
    for (std::size_t tick = 0; tick < inputs.size(); tick += steps) {
        firsts.push_back(inputs[tick]);
    }
    return repeated(firsts, steps) == inputs ? std::optional(firsts) : std::nullopt;
}

} // namespace ghostline
