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
    std::vector<Box> reaches;
    reaches.reserve(fixtures_.size());
    for (const Fixture& fixture : fixtures_) {
        reaches.push_back(fixture.reach().grown(margin));
    }
    index_ = BucketIndex(reaches);
}

} // namespace ghostline
