#include "stage/surroundings.h"

namespace ghostline {

Zones::Zones(std::vector<Zone> zones, Length margin) : zones_(std::move(zones)) {
    std::vector<Box> boxes;
    boxes.reserve(zones_.size());
    for (const Zone& zone : zones_) {
        boxes.push_back(zone.box.grown(margin));
    }
    index_ = BucketIndex(boxes);
}

Surroundings compile_surroundings(const Tuning& tuning, const Physics& physics) {
    const Speed stroke_speed = to_speed(tuning.water.stroke_speed);
    Medium water{.gravity = to_share(tuning.water.gravity),
                 .pace = to_share(tuning.water.speed),
                 .sink_speed = to_speed(tuning.water.sink_speed)};
    const Physics at_surface = adapted(physics, water);
    water.stroke_speed = stroke_speed;
    return {.on_ice = adapted(physics, {.grip = to_share(tuning.terrain.ice_grip)}),
            .under_water = adapted(physics, water),
            .at_surface = at_surface,
            .ladder_speed = to_speed(tuning.terrain.ladder_speed),
            .conveyor_speed = to_speed(tuning.terrain.conveyor_speed),
            .stroke_speed = stroke_speed,
            .gravity = thrown_gravity(physics)};
}

} // namespace ghostline
