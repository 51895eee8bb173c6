#include "learning/follower.h"

#include "learning/hero_ticks.h"
#include "step/step.h"

namespace ghostline {
namespace {

/// It is compiled once, for a hero as fast and as large as any that is tried, as that decides how
/// far around the hero the stage looks.
Stage roomy_stage(Project project, Area area, const Recording& recording) {
    double fastest = 0;
    for (const RecordedTick& tick : recording) {
        fastest = std::max(fastest, length(tick.velocity));
    }
    project.tuning = tuning_of(project, area);
    area.tuning.clear();
    project.tuning.gravity.fall_speed = 2 * fastest;
    project.tuning.physics.snap_length += project.tuning.body.height;
    project.tuning = within_ranges(project.tuning);
    return compile_slowed(project, std::move(area));
}

} // namespace

Follower::Follower(const Project& project, const Area& area, const Recording& recording)
    : recording_(recording), steps_(hero_steps(project, area)),
      stage_(roomy_stage(project, area, recording)), misses_(recording.size()) {}

void Follower::resume(State& state, const RecordedTick& from) const {
    constexpr double fastest = 6000;
    const RectF room = to_real(stage_.bounds.grown(1024));
    Body& body = state.hero.body;
    body.feet = {std::llround(std::clamp(from.feet.x, room.x, room.right()) * fixed_one),
                 std::llround(std::clamp(from.feet.y, room.y, room.bottom()) * fixed_one)};
    body.velocity = {to_speed(std::clamp(from.velocity.x, -fastest, fastest) / steps_),
                     to_speed(std::clamp(from.velocity.y, -fastest, fastest) / steps_)};
    body.on_floor = from.on_floor;
}

const std::vector<Miss>& Follower::follow(const HeroGuess& hero,
                                          const std::vector<bool>& resumes_at) {
    const Tuning tuning = slowed(hero.tuning, steps_);
    stage_.physics = compile_physics(tuning, Moveset::classic);
    stage_.shape = compile_shape(tuning.body, stage_.physics);
    stage_.abilities = hero.abilities;
    State state = start_state(stage_, stage_.bounds.centre());
    state.tick = 1;
    state.hero.held = recording_.front().input;
    for (std::size_t tick = 1; tick < recording_.size(); ++tick) {
        const RecordedTick& real = recording_[tick];
        if (tick == 1 || resumes_at[tick]) {
            resume(state, recording_[tick - 1]);
        }
        // What kills is a guess of the import's, and says nothing of how the hero moves.
        state.hero.fate = Fate::running;
        step(state, real.input, stage_, nullptr);
        const Body& body = state.hero.body;
        misses_[tick] = {to_pixels(body.feet) - real.feet,
                         to_pixels(widened(body.velocity)) - real.velocity / rate()};
    }
    return misses_;
}

} // namespace ghostline
