#include "body/fixtures.h"

namespace ghostline {

std::optional<int> time_on_path(const Path& path, Response response, const DeviceState* state,
                                int tick) {
    if (state == nullptr || tick < state->moving_since) {
        return std::nullopt;
    }
    const int time = tick - state->moving_since;
    const int cycle = cycle_ticks(path);
    if (path.repeat == Repeat::once || time < cycle) {
        return std::min(time, cycle);
    }
    const bool goes_on = response == Response::runs_path && tick - time % cycle < state->on_until;
    return goes_on ? std::optional(time % cycle) : std::nullopt;
}

Position offset_on_path(const Path& path, Response response, const DeviceState* state, int tick) {
    const int time = time_on_path(path, response, state, tick).value_or(0);
    return time > 0 ? path_offset(path, time - path.phase_ticks)
                    : to_position(path.keys.front().offset);
}

Box Fixture::reach() const {
    const Box extent = to_box(path_extent(path));
    return Box::between(box.origin() + extent.origin(), box.end() + extent.end());
}

Fixtures::Fixtures(std::vector<Fixture> fixtures, Length margin) : fixtures_(std::move(fixtures)) {
    std::vector<Box> surroundings;
    reaches_.reserve(fixtures_.size());
    surroundings.reserve(fixtures_.size());
    for (Fixture& fixture : fixtures_) {
        fixture.offsets.reset();
        const Box reach = fixture.reach();
        reaches_.push_back(reach.grown(fixed_one));
        surroundings.push_back(reach.grown(margin));
    }
    index_ = BucketIndex(surroundings);
}

void Fixtures::tabulate_paths() {
    // Every edit pays for this.
    int ticks_left = 16'384;
    for (Fixture& fixture : fixtures_) {
        const int cycle = cycle_ticks(fixture.path);
        if (cycle == 0 || cycle > ticks_left || fixture.path.repeat == Repeat::once) {
            continue;
        }
        std::vector<Position> offsets(cycle);
        for (int time = 0; time < cycle; ++time) {
            offsets[time] = path_offset(fixture.path, time - fixture.path.phase_ticks);
        }
        fixture.offsets = std::make_shared<const std::vector<Position>>(std::move(offsets));
        ticks_left -= cycle;
    }
}

} // namespace ghostline
